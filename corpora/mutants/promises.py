"""What each class of the corpus promises between calls, written from reading its source."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any

from corpora.mutants.invariants import (
    Buckets,
    Chain,
    Field,
    Ring,
    Tree,
    fields,
    follow,
    go_round,
    itself,
    read,
    require,
    require_inverse,
    require_levels,
    require_size,
    siblings,
    values,
)

Promise = Callable[[Any], None]


def length(name: str) -> Field:
    return lambda holder: len(read(holder, name))


def listed_siblings(children: str, next: str, prev: str) -> Field:
    """A node's children, where a list holds them and they also point at their neighbours."""

    def checked(node: Any) -> list[Any]:
        listed = list(read(node, children) or ())
        require_inverse(pairwise([None, *listed]), prev)
        require_inverse(pairwise([None, *reversed(listed)]), next)
        return listed

    return checked


def soup(document: Any) -> None:
    children = listed_siblings("contents", "next_sibling", "previous_sibling")
    # Tag.__getattr__ searches the document, and strings have no `contents`.
    tree = Tree(itself, lambda node: "contents" in vars(node) and read(node, children), "parent")
    tree(document)
    in_order, pending = [], document.contents[::-1]
    while pending:
        in_order.append(pending.pop())
        pending += vars(in_order[-1]).get("contents", [])[::-1]
    require_inverse(pairwise(in_order), "previous_element")
    require_inverse(pairwise([None, *reversed(in_order)]), "next_element")


def fibonacci_heap(least: str, child: str, next: str, prev: str, up: str, size: str) -> Promise:
    def ring(start: Any) -> list[Any]:
        Ring(itself, next, prev)(start)
        return go_round(start, next)

    def promise(heap: Any) -> None:
        tree = Tree(itself, lambda node: ring(read(node, child)), up)
        roots = ring(read(heap, least))
        require(all(read(root, up) is None for root in roots), "root has a parent")
        require_size(heap, size, sum(1 for root in roots for _ in tree.nodes(root)))

    return promise


def linkedit(prev: str | None) -> Promise:
    return lambda items: (Ring if items.circular else Chain)("_head", "next", prev, "_tail", "len")(
        items
    )


def cell_levels(head: Any, end: Any, first: int, height: int) -> list[list[Any]]:
    levels = [follow(head[first + level], first + level, end) for level in range(height)]
    require_levels(levels)
    return levels


def pyskiplist(index: Any) -> None:
    cell_levels(index._head, index._tail, 2, index._level)


def skiplistcollections(index: Any) -> None:
    lowest = cell_levels(index._head, index._nil, 3, index._level + 1)[0]
    require_inverse(pairwise([index._head, *lowest]), 2)
    require(not lowest or index._tail is lowest[-1], "tail")
    require_size(index, "_size", len(lowest))


def tryalgo_skip_list(index: Any) -> None:
    def at(level: int) -> Field:
        return lambda node: node.next[level]

    levels = [follow(first, at(level)) for level, first in enumerate(index.head.next)]
    require_levels(levels)
    require_size(index, "_len", len(levels[0]) if levels else 0)


def partition_refinement(partition: Any) -> None:
    Ring("classes", "succ", "prec")(partition)
    parts = go_round(partition.classes, "succ")
    for part in parts:
        Ring("items", "succ", "prec")(part)
    items = sum(len(go_round(part.items, "succ")) for part in parts)
    require_size(partition, length("items"), items)


def tokens(lexer: Any) -> None:
    Chain(lambda _: follow(lexer.token, "prev")[-1], prev="prev")(lexer)


def unproxied(name: str) -> Field:
    """A link that may be a weak proxy, through which a bound method gives the node itself."""
    return lambda node: read(node, name) and read(node, name).__sizeof__.__self__


def stacknqueue(ring: Any) -> None:
    # A new ring's tail is a spare node outside it.
    Ring(prev="prev", tail="tail" if ring.numItems else None, size="numItems", sentinels=1)(ring)


def tralda_children(node: Any) -> list[Any]:
    PROMISES["tralda.DLList"](node.children)
    return [cell._value for cell in follow(node.children._first, "_next")]


TRIE = Tree(children=values("children"))
PARENTED = Tree(parent="parent")
SUBTREE = Tree(itself)

# By top-level module and class name. A subclass with no entry keeps its base's promise.
PROMISES: dict[str, Promise] = {
    "al_struct.BinarySearchTree": Tree("_root", fields("_left", "_right")),
    "al_struct.DoublyLinkedList": Chain("_head", "_next", "_prev", "_tail", "_size"),
    "al_struct.Queue": Chain("_front", "_next", tail="_back", size="_size"),
    "al_struct.SinglyLinkedList": Chain("_head", "_next", size="_size"),
    "al_struct.Stack": Chain("_top", "_next", size="_size"),
    "algorithms.BST": Tree(),
    "algorithms.BTree": Tree(children="children"),
    "algorithms.LinkedListQueue": Chain("_front", tail="_rear", size="_size"),
    "algorithms.LinkedListStack": Chain(size=lambda stack: stack._top + 1),
    "algorithms.RBTree": PARENTED,
    "algorithms.SeparateChainingHashTable": Buckets("_table", "_len"),
    "algorithms.TreeNode": SUBTREE,
    "algorithms.WordDictionary": TRIE,
    "alltrees.BTree": Tree(children="children"),
    "alltrees.RedBlackTree": Tree(parent="parent", nil="NULL"),
    "alltrees.Tree": Tree(),
    "anytree.NodeMixin": Tree(itself, "_NodeMixin__children", "_NodeMixin__parent"),
    "bigtree.BaseNode": Tree(itself, "_BaseNode__children", "_BaseNode__parent"),
    "bigtree.BinaryNode": Tree(itself, "_BinaryNode__children", "_BinaryNode__parent"),
    "binarytree.Node": SUBTREE,
    "bintrees._ABCTree": Tree("_root", size="_count"),
    "boltons.LRI": Ring("_anchor", 1, 0, size=length("_link_lookup"), sentinels=1),
    "boltons.OrderedMultiDict": Ring(
        "root", 1, 0, size=lambda cells: sum(map(len, cells._map.values())), sentinels=1
    ),
    "bs4.BeautifulSoup": soup,
    "cachetools.LFUCache": Ring("_LFUCache__root", prev="prev"),
    "cachetools.TTLCache": Ring(
        "_TTLCache__root", prev="prev", size=length("_TTLCache__links"), sentinels=1
    ),
    "collections.OrderedDict": Ring(
        "_OrderedDict__hardroot",
        unproxied("next"),
        unproxied("prev"),
        size=dict.__len__,
        sentinels=1,
    ),
    "commonmark.Node": Tree(itself, siblings("first_child", "nxt", "prv", "last_child"), "parent"),
    "dns.BTree": Tree(children="children"),
    "dns.LRUCache": Ring("sentinel", prev="prev", size=length("data"), sentinels=1),
    "docutils.Element": Tree(itself, "children", "parent"),
    "doubly_py_linked_list.DoublyLinkedList": Chain(prev="prev", tail="tail", size="length"),
    "ds_toolkit.AVLTree": Tree(),
    "ds_toolkit.BinarySearchTree": Tree(),
    "ds_toolkit.DoublyLinkedList": Chain(prev="prev", tail="tail"),
    "ds_toolkit.LinkedListQueue": Chain("front", tail="rear", size="size"),
    "ds_toolkit.LinkedListStack": Chain("top", size="size"),
    "ds_toolkit.SinglyLinkedList": Chain(),
    "dsa.DoublyLinkedList": Chain(prev="prev", tail="tail", size="count"),
    "dsa.LinkedList": Chain(tail="tail", size="count"),
    "dsa.Tree": Tree(),
    "dsa.Trie": TRIE,
    "dsa_daa_kit.BST": Tree(),
    "dsa_daa_kit.DoublyLinkedList": Chain(prev="prev"),
    "dsa_daa_kit.LinkedList": Chain(),
    "dsaedge.AVLTree": Tree(),
    "dsaedge.BinarySearchTree": Tree(),
    "dsaedge.CircularDoublyLinkedList": Ring(prev="prev"),
    "dsaedge.CircularSinglyLinkedList": Ring(),
    "dsaedge.DoublyLinkedList": Chain(prev="prev", tail="tail"),
    "dsaedge.HashTable": Buckets("table"),
    "dsaedge.QueueLinkedList": Chain("front", tail="rear"),
    "dsaedge.RedBlackTree": Tree(parent="parent", nil="NIL"),
    "dsaedge.SinglyLinkedList": Chain(),
    "dsaedge.SplayTree": PARENTED,
    "dsaedge.StackLinkedList": Chain("top"),
    "dstructlib.BST": Tree(),
    "dstructlib.DoublyLinkedList": Chain(prev="prev", tail="tail"),
    "dstructlib.SinglyLinkedList": Chain(),
    "EasyDSA.BinarySearchTree": Tree("_root", fields("left_child", "right_child"), size="_count"),
    "EasyDSA.LinkedList": Chain("_head", tail="_tail", size="_count"),
    "ek_data_structures.BinaryTree": Tree(),
    "ek_data_structures.DoublyLinkedList": Chain(prev="prev"),
    "ek_data_structures.LinkedList": Chain(),
    "ezcode.FileSystem": Tree(children=values("inodes"), parent="parent"),
    "ezcode.Trie": TRIE,
    "fibheap.Fheap": fibonacci_heap("min", "child", "right", "left", "p", "num_nodes"),
    "fibonacci_heap_mod.Fibonacci_heap": fibonacci_heap(
        "m_min", "m_child", "m_next", "m_prev", "m_parent", "m_size"
    ),
    "graphql.Lexer": tokens,
    "intervaltree.IntervalTree": Tree("top_node", fields("left_node", "right_node")),
    "kdtree.Node": SUBTREE,
    "linkedit.doublyLinkedList": linkedit("prev"),
    "linkedit.singlyLinkedList": linkedit(None),
    "linkedlistx.CircularDoubleLinkedList": Ring(prev="prev", tail="tail"),
    "linkedlistx.CircularLinkedList": Ring(tail="tail"),
    "linkedlistx.DoubleLinkedList": Chain(prev="prev", tail="tail"),
    "linkedlistx.SingleLinkedList": Chain(tail="tail"),
    "networkx.PairingHeap": Tree(
        "_root", siblings("left", "next", "prev"), "parent", length("_dict")
    ),
    "ofnodes.SinglyLinkedList": Chain("_head", "_next", tail="_tail"),
    "ofnodes.Stack": Chain("_head", "_next"),
    "paddles.LinkedListDeque": Chain("_head", 2, 0, "_tail", "_length"),
    "paddles.LinkedListQueue": Chain("_head", 1, tail="_tail", size="_length"),
    "paddles.LinkedListStack": Chain("_head", 1, size="_length"),
    "parso.BaseNode": Tree(itself, "children", "parent"),
    "prezzemolo.AVLTree": Tree("_AVLTree__root"),
    "priority.PriorityTree": Tree("_root_stream", "children", "parent", length("_streams")),
    "pyavl3.AVLTree": Tree("_root", size="_n"),
    "pydatastructs.BinarySearchTree": SUBTREE,
    "pydatastructs.LinkedList": Chain(tail="tail"),
    "pygorithm.BinarySearchTree": Tree(children=fields("left_child", "right_child")),
    "pygorithm.CircularLinkedList": Ring("tail", tail="head", size="size"),
    "pygorithm.DoublyLinkedList": Chain(prev="previous"),
    "pygorithm.SinglyLinkedList": Chain(),
    "pygorithm.Trie": Tree(children=values("children"), parent="parent"),
    "pyinterview.ListNode": Chain(itself),
    "pyllist.dllist": Chain("first", prev="prev", tail="last", size="size"),
    "pyllist.sllist": Chain("first", tail="last", size="size"),
    "pylru.lrucache": Ring(prev="prev", size="listSize"),
    "pyskip.LinkedList": Chain(),
    "pyskiplist.dllist": Chain("_first", "_next", "_prev", "_last", "_size"),
    "pyskiplist.SkipList": pyskiplist,
    "pystructs.DoublyLinkedList": Chain("_head", prev="prev", tail="_tail", size="_size"),
    "pystructs.SinglyLinkedList": Chain("_head", tail="_tail", size="_size"),
    "pystructs.TreeMap": Tree("_root", size="_size"),
    "pythorn.BinarySearchTree": Tree(),
    "pythorn.CircularList": Ring("start", tail="end", size="size"),
    "pythorn.Queue_LinkedList": Chain("start"),
    "pythorn.SinglyList": Chain("start"),
    "pytrees.AVLTree": Tree(parent="parent", size="nodes_count"),
    "pytrees.BinarySearchTree": Tree(size="nodes_count"),
    "pytrees.IntervalTree": Tree(parent="parent", size="nodes_count"),
    "rbtree.RedBlackTree": Tree(
        "_root", parent="parent", size="size", nil=lambda tree: read(tree._root, "NIL")
    ),
    "skiplistcollections.SkipListDict": skiplistcollections,
    "stackNqueue.DoublyCircularLinkedList": stacknqueue,
    "suffix_trees.STree": lambda text: Tree(itself, values("transition_links"), "parent")(
        text.root
    ),
    "tralda.BaseBinarySearchTree": lambda ordered: Tree(
        parent="parent" if hasattr(ordered.root, "parent") else None
    )(ordered),
    "tralda.DLList": Chain("_first", "_next", "_prev", "_last", "_count"),
    "tralda.LinkedList": Chain("_first", "_next", tail="_last", size="_count"),
    "tralda.Tree": Tree(children=tralda_children, parent="parent"),
    "tryalgo.AbstractSkipList": tryalgo_skip_list,
    "tryalgo.PartitionRefinement": partition_refinement,
    "werkzeug._OrderedMultiDict": Chain("_first_bucket", prev="prev", tail="_last_bucket"),
    "xml.Document": Tree(
        itself, listed_siblings("childNodes", "nextSibling", "previousSibling"), "parentNode"
    ),
}


@cache
def promise_of(kind: type) -> Promise | None:
    names = (f"{base.__module__.partition('.')[0]}.{base.__name__}" for base in kind.__mro__)
    return next((PROMISES[name] for name in names if name in PROMISES), None)
