"""Follows damage through a run, and finds the call that did it, unless it was done on purpose."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from extractors.heap.snapshot import NULL
from extractors.probe.messages import ASSIGN, LOCAL
from heapgnn.faults.damage import Damage, Harm
from heapgnn.faults.excuses import is_by_hand, is_excused, is_intended_conversion
from heapgnn.faults.invariants import Invariant, Inverse
from heapgnn.faults.moments import Moment

_Found = dict[Hashable, tuple[Damage, Invariant]]
_LOCAL_HARMS = (Harm.BACK_LINK, Harm.SIBLING)


@dataclass(eq=False)
class Breach:
    """A call after which a promise no longer held.

    Attributes:
        sound_calls: How many calls had kept the context's promises before it.
        witnessed: False where the damage was done by one of the calls that went unchecked.
        besides: The other harms that the same call did.
        standing: False while a call that raised has not been shown to have done lasting damage.
        completed: Whether a later call or the caller finished the work, as was evidently meant.
    """

    moment: Moment
    damage: Damage
    invariant: Invariant
    sound_calls: int
    witnessed: bool = True
    besides: set[Harm] = field(default_factory=set)
    standing: bool = True
    completed: bool = False


class Judge:
    """Takes the moments of one context, in order.

    Attributes:
        unsound: The steps after which a promise did not hold, whoever's doing that was.
    """

    def __init__(self, promises: Sequence[Invariant]) -> None:
        self.breaches: list[Breach] = []
        self.unsound: set[int] = set()
        self._promises = promises
        self._fields = {name for promise in promises for name in promise.fields}
        # By holder, the damage that it has now, and the breach behind it unless it is nobody's.
        self._lasting: dict[int, dict[Hashable, tuple[Damage, Breach | None]]] = {}
        self._once_sound: set[int] = set()
        self._sound_calls = 0

    def see(self, moment: Moment) -> None:
        holder, step = moment.instance.holder, moment.step
        found: _Found = {
            damage.identity: (damage, promise)
            for promise in self._promises
            for damage in moment.outcomes[promise].damage
        }
        if step.call.stores and holder in self._lasting and holder in step.new:
            del self._lasting[holder]  # another object at a dead one's address
        lasting = self._lasting.setdefault(holder, {})
        if lasting:
            self._follow_up(moment, found, lasting)
        if not found:
            self._once_sound.add(holder)
            self._sound_calls += bool(step.call.stores)
            return
        if fresh := {key: each for key, each in found.items() if key not in lasting}:
            breach = self._breach(moment, fresh, lasting)
            lasting.update((key, (damage, breach)) for key, (damage, _) in fresh.items())
            if breach is not None:
                self.breaches.append(breach)
        if any(lasting[key][1] for key in found) or not _is_one_ring(moment, found):
            self.unsound.add(step.number)

    def _follow_up(
        self, moment: Moment, found: _Found, lasting: dict[Hashable, tuple[Damage, Breach | None]]
    ) -> None:
        call, instance = moment.step.call, moment.instance
        for key, (damage, breach) in list(lasting.items()):
            if key in found:
                if breach and not call.raised and not moment.step.code.is_client(call.function):
                    breach.standing = True
            elif damage.subject in instance.nodes.heap.rows and (
                instance.whole or damage.harm in _LOCAL_HARMS
            ):
                if breach and self._completes(moment, damage, breach.invariant):
                    breach.completed = True
                del lasting[key]

    def _completes(self, moment: Moment, damage: Damage, promise: Invariant) -> bool:
        """Whether the damage went by finishing the structure, and not by changing it again."""
        step, plan = moment.step, moment.plan
        if damage.harm is Harm.BACK_LINK and isinstance(promise, Inverse):
            edge = damage.expected, damage.subject
            if edge not in moment.outcomes[promise].witnesses:
                return False
            if damage.subject not in step.stored_to([promise.back]):
                return step.code.may_be_wired([promise.back])
        if step.new & (step.touched | moment.instance.inside) or moment.outcomes[promise].damage:
            return False
        if not step.call.stores:
            return damage.harm is Harm.OPEN_RING and step.code.may_be_wired(promise.fields)
        if damage.harm is Harm.OPEN_RING:
            return len(moment.relinked) == 1
        if damage.harm is Harm.SIZE and not step.stored_to([damage.field]):
            return damage.found > damage.expected and bool(moment.relinked)  # a node is put back
        if damage.harm is Harm.SIZE:  # a recount, and not a second miscount
            sites = (step.code.recording.sites[store[0]] for store in step.call.stores)
            return all(site.kind == ASSIGN for site in sites) and not moment.relinked
        pointers = plan.kin.pointers.get(moment.context, {})
        others = [name for name in pointers if name != damage.field]
        return not step.stored_to([*plan.forward, *others])

    def _breach(
        self, moment: Moment, fresh: _Found, lasting: dict[Hashable, tuple[Damage, Breach | None]]
    ) -> Breach | None:
        step, instance = moment.step, moment.instance
        earlier = self._damage_before(moment)
        unexplained = [damage for key, damage in earlier.items() if key not in lasting]
        done = {key: each for key, each in fresh.items() if key not in earlier}
        is_compared = step.call.stores and moment.earlier is not None and moment.earlier.whole
        if not is_compared or step.code.ran_side_by_side:
            done = {key: each for key, each in done.items() if self._is_touched(moment, each[0])}
        if (unexplained or not done) and self._may_have_gone_unchecked(moment, lasting):
            return self._unchecked_breach(moment, fresh, done)
        if not done or is_by_hand(moment) or is_intended_conversion(moment, done.values()):
            return None
        blameless = [damage for key, damage in earlier.items() if not lasting.get(key, (0, 0))[1]]
        if blameless and instance.holder != NULL:
            return None
        own = [
            each
            for each in done.values()
            if not is_excused(moment, *each)
            and not any(self._follows(moment, each[0], old) for old in earlier.values())
        ]
        return self._gravest(moment, own, witnessed=True) if own else None

    def _damage_before(self, moment: Moment) -> dict[Hashable, Damage]:
        if not moment.step.call.stores or moment.earlier is None:
            return {}
        outcomes = (promise.check(moment.earlier) for promise in self._promises)
        return {damage.identity: damage for outcome in outcomes for damage in outcome.damage}

    def _follows(self, moment: Moment, damage: Damage, old: Damage) -> bool:
        """Whether new damage may be only the result of working on a structure already broken."""
        if old.harm is Harm.SIZE:
            return damage.harm is not Harm.BACK_LINK and damage.harm is not Harm.SIZE
        if old.harm in (Harm.CYCLE, Harm.SHARED, Harm.OPEN_RING):
            return True
        return not old.objects.isdisjoint(damage.objects | moment.step.touched)

    def _is_touched(self, moment: Moment, damage: Damage) -> bool:
        is_returned = damage.subject == moment.instance.remainder
        return is_returned or bool(damage.objects & moment.step.stored_to(list(self._fields)))

    def _may_have_gone_unchecked(
        self, moment: Moment, lasting: dict[Hashable, tuple[Damage, Breach | None]]
    ) -> bool:
        """Whether damage that no checked call did can only be a skipped call's."""
        code = moment.step.code
        holder = moment.instance.holder
        return (
            (bool(code.recording.skipped) or code.ran_side_by_side)
            and holder != NULL
            and holder in self._once_sound
            and not lasting
            and not moment.step.call.raised
            and not code.may_be_wired(self._fields)
            and not any(
                code.functions[site.function].suspends and site.function in code.seen_running
                for name in self._fields
                for site in code.sites(name)
            )
        )

    def _unchecked_breach(self, moment: Moment, fresh: _Found, done: _Found) -> Breach | None:
        """A check that began at a new branch still blames its call for the nodes in its hands."""
        step = moment.step
        at_hand = (
            set() if step.code.is_client(step.call.function) else {*step.roots(LOCAL), *step.given}
        )
        at_hand = (at_hand | step.touched) - {moment.instance.holder}
        near = [each for each in fresh.values() if not each[0].objects.isdisjoint(at_hand)]
        near = [] if step.code.ran_side_by_side else near
        own = [*done.values()] or near or [*fresh.values()]
        if is_by_hand(moment) or is_intended_conversion(moment, own):
            return None
        if (done or near) and not (own := [e for e in own if not is_excused(moment, *e)]):
            return None
        if not (done or near) and any(damage.harm <= Harm.SHARED for damage, _ in own):
            own = [each for each in own if not is_excused(moment, *each, witnessed=False)]
        return self._gravest(moment, own, witnessed=bool(done or near)) if own else None

    def _gravest(
        self, moment: Moment, own: list[tuple[Damage, Invariant]], witnessed: bool
    ) -> Breach:
        place = {node: index for index, node in enumerate(moment.instance.members)}
        repeats = moment.plan.backs.keys() - {*moment.plan.branches, *moment.plan.chains}
        damage, promise = min(
            own, key=lambda e: (e[0].harm, place.get(e[0].subject, 0), e[0].through in repeats)
        )
        besides = {each.harm for each, _ in own}
        damage = _reread(moment, damage)
        # A call that refuses its argument should not have counted it.
        call = moment.step.call
        standing = not call.raised or (bool(call.line) and besides == {Harm.SIZE})
        return Breach(moment, damage, promise, self._sound_calls, witnessed, besides, standing)


def _is_one_ring(moment: Moment, found: _Found) -> bool:
    """A list that was closed on purpose has become a ring, and is listed as one."""
    instance = moment.instance
    return all(
        damage.harm is Harm.CYCLE
        and damage.field in moment.plan.chains
        and {end for _, end in instance.edges(damage.field)} == instance.inside
        for damage, _ in found.values()
    )


def _reread(moment: Moment, damage: Damage) -> Damage:
    """Where the nodes agree with each other, it is the holder's pointer that is wrong."""
    instance, earlier = moment.instance, moment.earlier
    if earlier is None or instance.holder == NULL or damage.witness != NULL:
        return damage
    anchor = moment.plan.anchors[moment.context]
    first = instance.firsts[0] if instance.firsts else NULL
    stale = Damage(Harm.STALE_FIRST, instance.holder, anchor, first, NULL)
    has_stayed = earlier.firsts == instance.firsts
    if damage.harm is Harm.BEFORE_FIRST and damage.found not in earlier.firsts:
        leads_here = any(
            first in instance.nodes.link(name).get(damage.found, ()) for name in moment.plan.forward
        )
        if leads_here and has_stayed:
            return stale._replace(expected=damage.found)
    if damage.harm is Harm.OPEN_RING and has_stayed:
        is_outside = instance.nodes.step(damage.field).get(first) == damage.found != NULL
        return stale._replace(expected=damage.found) if is_outside else damage
    if damage.harm is Harm.LAST and first == NULL and damage.found in moment.step.new:
        return stale._replace(expected=damage.found)
    return damage
