"""The ways in which a sound program breaks a shape on purpose."""

from collections.abc import Iterable

from extractors.heap.snapshot import NULL
from heapgnn.faults import vocabulary as words
from heapgnn.faults.damage import Damage, Harm
from heapgnn.faults.invariants import First, Invariant, Inverse, Last, Size, Topology
from heapgnn.faults.moments import Moment
from heapgnn.faults.nodes import Instance
from heapgnn.report.records import Shape


def is_by_hand(moment: Moment) -> bool:
    """Whether the caller is doing the wiring, through a setter, a constructor or a helper."""
    step = moment.step
    code, number = step.code, step.call.function
    if code.is_client(number):
        return False
    function = code.functions[number]
    if step.name == "__setstate__":  # the nodes round it may not have their own state yet
        return True
    if code.is_constructor(number):
        handed = [root for root in step.given[1:] if root not in step.new]
        is_node = step.subject in moment.plan.kin.types and moment.context == NULL
        if is_node:  # unless it also links the node into others
            sites = (code.recording.sites[store[0]] for store in step.call.stores)
            return all(code.is_constructor(s.function) and s.through == "self" for s in sites)
        return any(root in moment.instance.nodes.all for root in handed)
    if function.is_setter:
        return True
    is_private = step.name.startswith("_") and not step.name.endswith("__")
    return is_private and code.is_called_within(number)


def is_intended_conversion(moment: Moment, done: Iterable[tuple[Damage, Invariant]]) -> bool:
    """Whether the call made the structure into another one, which was its whole purpose."""
    harms = {damage.harm for damage, _ in done}
    step, plan, instance = moment.step, moment.plan, moment.instance
    if not step.call.stores:
        return False
    if Harm.CYCLE in harms and (words.mentions(step.name, words.CYCLE) or _ties_its_own(moment)):
        return True
    if step.name == "__del__" or words.mentions(step.name, words.TEARDOWN):
        return True
    is_flattening = words.mentions(step.name, words.FLATTENING) or "to_list" in step.name
    if is_flattening and len(plan.branches) == 2:
        return True
    if Harm.SHARED in harms and not moment.pairs and words.mentions(step.name, words.SHARING):
        return True
    if Harm.CYCLE in harms and _only_adds_links(moment):
        return True
    if not words.mentions(step.name, words.REORDERING) and (
        _joins_what_it_is_given(moment, harms)
        or (harms & {Harm.CYCLE, Harm.SHARED, Harm.OPEN_RING} and _changes_one_link(moment))
    ):
        return True
    nodes = instance.nodes
    if len(plan.branches) == 2 and Harm.CYCLE in harms:
        left, right = (nodes.edges(link) for link in plan.branches)
        answered = sum((end, source) in left for source, end in right)
        return answered >= 2 and 4 * answered >= 3 * len(right)  # a tree, threaded into a list
    for link in plan.chains:
        if link in plan.backs and moment.earlier is not None and Harm.BACK_LINK in harms:
            ends = [end for name in (link, plan.backs[link]) for _, end in nodes.edges(name)]
            is_tree = len(set(ends)) == len(ends) == len(nodes.all) - 1
            if is_tree and len(ends) > 1 and nodes.edges(plan.backs[link]) and not step.new:
                return not Inverse(link, plan.backs[link]).check(instance).witnesses
    return False


def is_excused(moment: Moment, damage: Damage, promise: Invariant, witnessed: bool = True) -> bool:
    if not witnessed:
        return _may_share_by_design(moment, promise)
    is_old = damage.subject not in moment.step.new
    if damage.harm is Harm.CYCLE and is_old and words.mentions(moment.step.name, words.REORDERING):
        return False
    if moment.instance.holder == NULL and _is_leftover(moment, damage):
        return True
    if _was_consumed(moment) or (isinstance(promise, First | Last | Size) and _is_view(moment)):
        return True
    if isinstance(promise, Topology):
        return _is_other_topology(moment, damage, promise)
    if isinstance(promise, Inverse) and all(map(words.is_child, promise.fields)):
        return not moment.outcomes[promise].witnesses  # still a tree, and not yet a list
    if isinstance(promise, Inverse):
        return _is_hidden(moment, damage, promise)
    if isinstance(promise, Last) and _shares_a_suffix(moment, damage):
        return True
    if isinstance(promise, First):
        return _only_descends(moment)
    step, holder = moment.step, moment.instance.holder
    sites = (step.code.recording.sites[store[0]] for store in step.call.stores)
    is_born = holder != NULL and step.constructs(holder)
    is_born = is_born and all(step.code.is_constructor(site.function) for site in sites)
    if isinstance(promise, Size):
        return is_born and damage.found == 0  # its nodes are placeholders
    return is_born and isinstance(promise, Last) and _is_placeholder(moment, damage)


def _is_view(moment: Moment) -> bool:
    """A cursor or a slice points into the middle of what another holder has."""
    inside = moment.instance.inside
    around = [each for each in moment.neighbours if inside and inside < each.inside]
    is_handle = any(moment.step.after.kind[each.holder] != moment.context for each in around)
    return is_handle or (bool(around) and not moment.step.stored_to(moment.plan.forward))


def _is_hidden(moment: Moment, damage: Damage, pair: Inverse) -> bool:
    """In dancing links a node leaves one ring, keeps its links, and stays in the other."""
    plan = moment.plan
    is_grid = len({*plan.backs.values()}) > 1 and not any(
        plan.is_named_pair(*each) for each in plan.backs.items()
    )
    is_bypassed = (damage.found, damage.subject) in moment.instance.nodes.edges(pair.link)
    return is_grid and is_bypassed


def _shares_a_suffix(moment: Moment, damage: Damage) -> bool:
    """A builder of persistent lists ends by stepping onto a list that it leaves as it is."""
    step = moment.step
    return (
        not moment.pairs
        and moment.instance.holder in step.stored_to([damage.field])
        and damage.found not in step.touched
        and any(
            end == damage.found and source in step.touched
            for source, end in moment.instance.edges(damage.through)
        )
    )


def _ties_its_own(moment: Moment) -> bool:
    """A function outside the holder's class makes a list, and then ties a loop in it by hand."""
    step, holder = moment.step, moment.instance.holder
    if step.subject is not None or holder == NULL or holder in step.given:
        return False
    sites = (step.code.recording.sites[store[0]] for store in step.call.stores)
    own = [site for site in sites if site.function == step.call.function]
    is_one_link = len(own) == 1 and own[0].field in moment.plan.chains
    return is_one_link and step.new >= moment.instance.inside


def _only_adds_links(moment: Moment) -> bool:
    """Filling the gaps of a tree with links to its own nodes makes an automaton of it."""
    step, plan = moment.step, moment.plan
    return (
        moment.earlier is not None
        and len(moment.relinked) > 2
        and step.new.isdisjoint(moment.instance.inside)
        and not step.stored_to(list(plan.backs.values()))
        and all(
            plan.kin.links[name] and (source, end) in moment.instance.edges(name)
            for name, source, end in moment.relinked
        )
    )


def _joins_what_it_is_given(moment: Moment, harms: set[Harm]) -> bool:
    """The caller chose the link: it appended a node of the list again, or gave a node two heirs."""
    step, earlier = moment.step, moment.earlier
    made = [edge for edge in moment.relinked if edge[1:] in moment.instance.edges(edge[0])]
    if earlier is None or len(made) != 1 or not step.new.isdisjoint(moment.instance.inside):
        return False
    link, source, target = made[0]
    others = (each for each in moment.neighbours if each.holder != moment.instance.holder)
    if moment.instance.holder not in step.touched and any(
        target in each.members[1:] for each in others
    ):
        return not moment.pairs  # two lists are made to meet
    if link not in moment.plan.chains or target not in step.given[1:]:
        return False
    if moment.instance.holder != NULL:
        return Harm.CYCLE in harms and len(moment.relinked) == 1 and target in earlier.inside
    back = moment.instance.nodes.step(moment.pairs.get(link, link))
    return source in step.given and step.touched == {source, target} and back.get(target) == source


def _only_descends(moment: Moment) -> bool:
    """A search may move its root down to a child, and let it remember the way back."""
    step, plan, earlier = moment.step, moment.plan, moment.earlier
    if not plan.branches or earlier is None or words.mentions(step.name, words.REMOVAL):
        return False
    storers = {step.code.recording.sites[store[0]].function for store in step.call.stores}
    return (
        storers == {step.call.function}
        and not step.code.stores_any(step.call.function, plan.backs.values())
        and not step.stored_to(plan.forward)
    )


def _is_placeholder(moment: Moment, damage: Damage) -> bool:
    """An empty list may start with a spare tail, and a ring buffer with both ends on one slot."""
    instance = moment.instance
    is_closed = any(len(instance.edges(n)) == len(instance.members) for n in moment.plan.chains)
    is_spare = len(instance.members) == 1 and damage.found != NULL
    return is_spare or (is_closed and damage.found in instance.firsts)


def _was_consumed(moment: Moment) -> bool:
    """Merging or splitting takes the nodes of a list, whose holder is not to be used again."""
    step, instance = moment.step, moment.instance
    if instance.holder == NULL or instance.holder in step.touched or len(moment.neighbours) < 2:
        return False
    own = instance.inside | (moment.earlier.inside if moment.earlier else set())
    others = (each for each in moment.neighbours if each.holder != instance.holder)
    is_self = step.subject is not None and step.given[0] == instance.holder
    taken = set().union(*(each.inside for each in others))
    return bool(own) and own <= taken if is_self else not own.isdisjoint(taken)


def _may_share_by_design(moment: Moment, promise: Invariant) -> bool:
    return isinstance(promise, Topology) and not any(n in moment.pairs for n in promise.links)


def _changes_one_link(moment: Moment) -> bool:
    """Making a cycle for a test, or opening a ring, is one store that moves nothing else."""
    step, instance, earlier = moment.step, moment.instance, moment.earlier
    if earlier is None or len({(name, source) for name, source, _ in moment.relinked}) != 1:
        return False
    if step.new & (instance.nodes.all | step.touched) or not earlier.inside <= instance.inside:
        return False
    name, source, target = max(
        moment.relinked, key=lambda edge: edge[1:] in instance.edges(edge[0])
    )
    if name in moment.plan.branches and (
        name in moment.pairs or target not in {*step.given} - {source}
    ):
        return False
    if instance.holder == NULL:
        return True
    then, now = (each.nodes.heap.rows[instance.holder] for each in (earlier, instance))
    stored = len(step.stored_to(moment.plan.forward))
    return stored <= 1 and all(then.get(name) == value for name, value in now.items())


def _is_leftover(moment: Moment, damage: Damage) -> bool:
    """A node that is taken out may be pointed at itself, to mark it so."""
    node = damage.subject
    is_loop = damage.harm is not Harm.SHARED and node in (damage.found, damage.expected)
    if not is_loop or node in moment.step.new:
        return False

    def is_entered(instance: Instance | None) -> bool:
        edges = (instance.nodes.edges(name) for name in moment.plan.fields) if instance else ()
        return any(end == node != source for some in edges for source, end in some)

    was_lone = moment.earlier is not None and len(moment.earlier.nodes.all) == 1
    return not (is_entered(moment.instance) or was_lone)


def _is_other_topology(moment: Moment, damage: Damage, promise: Topology) -> bool:
    step, instance, plan = moment.step, moment.instance, moment.plan
    nodes = instance.nodes
    old = instance.inside - step.new
    if promise.shape is Shape.TREE:
        has_parents = any(link in moment.pairs for link in promise.links)
        if has_parents and damage.harm is Harm.SHARED:
            return False
        # Sharing that only constructors make is a dag's, or a persistent structure's.
        reworked = not old.isdisjoint(step.stored_to(promise.links))
        is_plain = not any(plan.kin.links[link] for link in promise.links)
        if damage.harm is Harm.CYCLE:
            if shares_its_container(moment, damage.subject, damage.field):
                return False
            return not (has_parents or is_plain or (old and not step.new.isdisjoint(step.touched)))
        takes_over = damage.found in old and not step.new.isdisjoint(damage.objects)
        is_split = takes_over and not old.isdisjoint(
            {damage.subject, damage.expected} & step.touched
        )
        return not (is_split or (reworked and (is_plain or takes_over)))
    if promise.shape is Shape.CIRCULAR_LIST:
        return instance.holder == NULL and not old and not _is_ring_function(moment)
    if instance.holder != NULL or promise.shape is Shape.DAG:
        return False
    # A function may build a ring, or a list with a cycle, of nodes that are all its own.
    cycle, _ = nodes.reach([damage.found], promise.links)
    is_builder = not old and len(instance.members) > 1
    return (step.new.issuperset(cycle) and (len(cycle) > 1 or is_builder)) or len(
        instance.members
    ) == 1


def shares_its_container(moment: Moment, node: int, link: str) -> bool:
    """As nodes do whose constructor has `children=[]` for a default, or whose class has it."""
    rows = moment.instance.nodes.heap.rows
    container = rows.get(node, {}).get(link)
    if container not in moment.instance.nodes.heap.items or container in rows:
        return False
    return sum(rows.get(n, {}).get(link) == container for n in moment.instance.members) > 1


def _is_ring_function(moment: Moment) -> bool:
    step = moment.step
    return words.mentions(step.code.functions[step.call.function].name, words.RING)
