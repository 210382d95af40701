"""What field and class names say of a structure's intent.

Names only lower the evidence that an invariant needs. Without them, it is learned from the run.
"""

import re
from functools import lru_cache

from extractors.source.subtokens import subtokens

_MANGLED = re.compile(r"^_[A-Za-z]\w*?__(?=\w)")
_FILLER = frozenset(
    {"m", "p", "my", "the", "node", "nodes", "ptr", "pointer", "ref", "link", "item", "items"}
    | {"elem", "element", "elements", "entry", "entries", "cell", "val", "value", "list", "of"}
    | {"tree", "queue", "stack", "ll", "nodo", "no", "knoten"}
)


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEXT = _set(
    "next nxt nex nextval nextnode nref succ successor after forward fwd flink rlink newer post"
    " following siguiente sig proximo prox suivant weiter naechster nachfolger successivo"
)
PREVIOUS = _set(
    "prev previous prv pre prevval prevnode pref pred predecessor prior before back backward"
    " blink llink older last anterior ant precedent prec"
    " vorher vorgaenger zurueck precedente"
)
LEFT = _set("left l lft lchild leftchild izquierda izquierdo izq esquerda esq gauche links")
RIGHT = _set("right r rgt rchild rightchild derecha derecho der direita dir droite rechts")
CHILDREN = _set("children child childs kids subtrees hijos filhos enfants kinder")
PARENT = _set("parent par father up padre pai pere vater eltern")
HEAD = _set(
    "head first front start top root header headval begin sentinel dummy anchor"
    " cabeza cabeca primero primeiro inicio raiz tete racine kopf wurzel"
)
TAIL = _set("tail rear trailer tailval cola cauda")
# These are also what a program calls the node that it used last.
LOOSE_TAIL = _set("last end back bottom ultimo fim fin dernier ende")
SIZE = _set("size length len tamano tamanho taille laenge groesse")
# These also name counters that never fall.
LOOSE_SIZE = _set("count n num number cnt counter total anzahl cantidad")
NIL = _set("nil null tnull nill empty none")
RING = _set("circular circle ring cyclic cdll csll cll circ")
CYCLE = RING | _set("cycle cycles loop loops looped ciclo zyklus lasso rho")
REMOVAL = _set(
    "delete del delitem remove pop popleft erase discard dequeue extract"
    " eliminar borrar remover excluir supprimer loeschen entfernen"
)
# Operations that are meant to leave the same shape, in another order.
REORDERING = _set(
    "reverse reversed rev invert swap rotate rotation move sort partition reorder rearrange shuffle"
)
FLATTENING = _set("flatten convert dll thread threaded")
TEARDOWN = _set("dispose destroy teardown dealloc deallocate")
SHARING = _set("share shared intern dedupe deduplicate hashcons minimize minimise dag dawg")
MEASURES = SIZE | _set("count empty")


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    return tuple(word for word in subtokens(as_written(name)) if not word.isdigit())


def as_written(field: str) -> str:
    """`__next` for `_Node__next`."""
    return _MANGLED.sub("__", field)


@lru_cache(maxsize=4096)
def stem(field: str) -> str:
    """The name that a property and the field behind it share."""
    return as_written(field).lstrip("_")


def says(field: str, meanings: frozenset[str], also: frozenset[str] = frozenset()) -> bool:
    """Whether the name means just that: `tail_node` names a tail, and `last_used` does not."""
    telling = [word for word in words(field) if word not in _FILLER and word not in also]
    return bool(telling) and all(word in meanings for word in telling)


def mentions(name: str, meanings: frozenset[str]) -> bool:
    return not meanings.isdisjoint(words(name))


def is_next(field: str) -> bool:
    return says(field, NEXT) or words(field) == ("link",)


def is_child(field: str) -> bool:
    return says(field, CHILDREN) or is_side(field, LEFT) or is_side(field, RIGHT)


def is_side(field: str, side: frozenset[str]) -> bool:
    return says(field, side, also=CHILDREN | {"subtree", "son", "branch"})


def is_parent(field: str) -> bool:
    return says(field, PARENT) or words(field) == ("p",)


def are_neighbours(forward: str, back: str) -> bool:
    """Whether the two differ just as `next_sibling` and `previous_sibling` do."""
    if not (mentions(forward, NEXT) and mentions(back, PREVIOUS)):
        return False
    return set(words(forward)) - NEXT - _FILLER == set(words(back)) - PREVIOUS - _FILLER
