"""Decides whether an integer field of a holder counts its nodes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from extractors.probe.messages import ADJUST, ASSIGN
from heapgnn.faults import vocabulary as words
from heapgnn.faults.invariants import Size
from heapgnn.faults.moments import Moment

_MOST_SENTINELS = 2
_TOTALS = frozenset({"total", "counter"})
_BALANCE = frozenset({"height", "level", "balance", "bf", "color", "colour", "red", "black"})


def size_candidates(moments: Sequence[Moment]) -> Iterator[Size]:
    code, kind = moments[0].step.code, moments[0].context
    whole = [moment for moment in moments if moment.instance.whole]
    rows = (m.instance.nodes.heap.rows[m.instance.holder] for m in whole[:3] + whole[-3:])
    fields = {name: None for row in rows for name, v in row.items() if isinstance(v, tuple)}
    for field in fields:
        is_fixed = not code.sites(field)
        if code.steps(field) or (is_fixed and _is_measured(field, code.users(field, kind))):
            sentinels = _sentinels(field, whole)
            if 0 <= sentinels <= _MOST_SENTINELS:
                yield Size(field, sentinels)


def counts_nodes(size: Size, moments: Sequence[Moment]) -> bool:
    code, kind, plan = moments[0].step.code, moments[0].context, moments[0].plan
    rises = falls = odd = 0
    for moment, grown, added in _changes(size, moments):
        if grown == added:
            rises += added > 0
            falls += added < 0
        elif _counts_something_else(size, moment, grown, added):
            return False
        elif grown * added > 0 and abs(added) > abs(grown):
            odd += 1
    matched = rises + falls
    is_plain = not any(plan.kin.links[name] for name in plan.forward)
    if odd and matched <= (2 if is_plain else 8) * odd:
        return False
    users = code.users(size.field, kind)
    mentions = code.recording.mentions.get(code.recording.types[kind].path or "", {})
    if any("min" in mentions.get(user, ()) and user.endswith("__len__") for user in users):
        return False  # a window's count of all that it has seen
    is_measured = _is_measured(size.field, users)
    is_short = any(d.found < d.expected for m in moments for d in m.outcomes[size].damage)
    is_named = words.says(size.field, words.SIZE, also=frozenset({"current", "cur", "curr"}))
    # Where it never kept up with the nodes, the source must say that it was meant to.
    is_meant = is_measured or (is_named and _steps_with_links(size, moments[0]))
    is_shown = matched >= 4 or (is_plain and (matched >= 1 or (is_meant and is_short)))
    if is_named:
        return is_shown
    if words.says(size.field, words.LOOSE_SIZE) or is_measured:
        # A serial number never falls, and is read only where it is raised.
        storers = {code.functions[site.function].name for site in code.sites(size.field, kind)}
        may_fall = falls or any(words.mentions(name, words.REMOVAL) for name in storers)
        is_read = not words.mentions(size.field, _TOTALS) and not storers.issuperset(users)
        return is_shown and bool(is_measured or may_fall or is_read)
    return rises >= 2 and falls >= 2 and len(moments) >= 6 and _mostly_holds(size, moments)


def _steps_with_links(size: Size, moment: Moment) -> bool:
    code = moment.step.code
    return any(
        code.is_method_of(site.function, moment.context)
        and code.stores_any(site.function, moment.plan.forward)
        for site in code.steps(size.field)
    )


def _mostly_holds(size: Size, moments: Sequence[Moment]) -> bool:
    changes = [grown == added for _, grown, added in _changes(size, moments)]
    return sum(changes) >= 0.8 * len(changes)


def _is_measured(field: str, users: list[str]) -> bool:
    """Whether `__len__`, `size` or `is_empty` reads the field."""
    methods = (scope.rpartition(".")[2] for scope in users)
    also = frozenset({"get", "is"})
    return any(words.says(name, words.MEASURES, also) for name in methods) and not words.mentions(
        field, frozenset({"max", "capacity", "cap", "limit", "maxsize", "maxlen"})
    )


def _sentinels(field: str, moments: Sequence[Moment]) -> int:
    """How many more nodes there are than the field says, where there are fewest."""
    seen: set[int] = set()
    first_sights = []
    for moment in moments:
        holder = moment.instance.holder
        if holder not in seen:
            seen.add(holder)
            instance = moment.earlier if moment.earlier and moment.earlier.whole else None
            instance = instance or moment.instance
            size = instance.nodes.heap.integer(holder, field)
            if size is not None:
                first_sights.append((len(instance.members), len(instance.members) - size))
    fewest = min(first_sights, default=(0, -1))[0]
    gaps = Counter(gap for count, gap in first_sights if count == fewest)
    gap = gaps.most_common(1)[0][0] if gaps else -1
    first = moments[0]
    if not (fewest and first.step.code.sites(first.plan.anchors[first.context], first.context)):
        return gap
    # A first node that calls replace is a sentinel only if it starts uncounted, and stays so.
    sizes = ((m, m.instance.nodes.heap.integer(m.instance.holder, field)) for m in moments)
    later = next((len(m.instance.members) - size for m, size in sizes if size), 0)
    return gap if gap == fewest == later else 0


def _changes(size: Size, moments: Sequence[Moment]) -> Iterator[tuple[Moment, int, int]]:
    """Each call that changed the field or the number of nodes, with both changes."""
    latest: dict[int, tuple[int, int]] = {}
    for moment in moments:
        instance, holder = moment.instance, moment.instance.holder
        value = instance.nodes.heap.integer(holder, size.field)
        if value is None or not instance.whole:
            latest.pop(holder, None)
            continue
        now = value, len(instance.members)
        then, latest[holder] = latest.get(holder), now
        if not moment.step.call.stores or then == now:
            continue
        if moment.step.constructs(holder):
            if value and value == now[1] - size.sentinels:
                yield moment, value, value
            continue
        if then is None or now[0] - then[0] != now[1] - then[1]:
            earlier = moment.earlier
            old = earlier.nodes.heap.integer(holder, size.field) if earlier else None
            if earlier is None or old is None or not earlier.whole:
                continue
            then = old, len(earlier.members)
        if then != now:
            yield moment, now[0] - then[0], now[1] - then[1]


def _counts_something_else(size: Size, moment: Moment, grown: int, added: int) -> bool:
    """As it does in a multiset, an unrolled list, a trie, or a structure with tombstones."""
    step, plan = moment.step, moment.plan
    sites = step.code.recording.sites
    structural = {"", *map(words.stem, plan.kin.links)}
    stores = [(sites[site], address) for site, address, _, _ in step.call.stores]
    own = {site.kind for site, _ in stores if words.stem(site.field) == words.stem(size.field)}
    if ADJUST in own and abs(added) == 1:
        return True
    if added or not grown:
        return False
    # A removal that copies a successor's key into a node also stores links, and a tombstone not.
    is_marking = grown < 0 and not step.stored_to(list(plan.kin.links))
    return any(
        (site.kind != ASSIGN or is_marking) and words.stem(site.field) not in structural
        for site, address in stores
        if address in moment.instance.nodes.all and address not in step.new
        if not words.mentions(site.field, _BALANCE)
    )
