"""All that the probe recorded of one run."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from extractors.heap.snapshot import Snapshot, TypeInfo
from extractors.heap.wire import to_snapshot, type_infos
from extractors.probe import messages
from extractors.probe.capture import Capture
from extractors.probe.messages import Call, Function, Site


@dataclass
class Recording:
    """Built up from the probe's messages.

    Attributes:
        paths: Each function's file.
        mentions: By file, then by function, the attribute and global names in its code.
        wired_by_hand: The fields that doctests and uninstrumented test modules store.
        parts: Each site that stored to a part of a plain list, the list's length, and the index.
        skipped: By function, how many calls that store went unchecked.
        finished: Whether the probe saw the program out, as it cannot after `os._exit` or a kill.
        failure: What stopped the probe early, if anything did.
        others: Messages for other analyses, by tag.
    """

    types: tuple[TypeInfo, ...] = ()
    fields: tuple[str, ...] = ()
    functions: list[Function] = field(default_factory=list)
    paths: list[str] = field(default_factory=list)
    sites: list[Site] = field(default_factory=list)
    mentions: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    wired_by_hand: set[str] = field(default_factory=set)
    parts: list[tuple[int, ...]] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    skipped: dict[int, int] = field(default_factory=dict)
    had_children: bool = False
    finished: bool = False
    failure: str | None = None
    others: dict[str, list[tuple[Any, ...]]] = field(default_factory=dict)
    exit_code: int = 0
    _snapshots: dict[int, Snapshot] = field(default_factory=dict)

    @property
    def started(self) -> bool:
        """Whether the interpreter got as far as the probe, which an old one does not."""
        return self.finished or bool(self.mentions)

    def add(self, tag: str, *content: Any) -> None:
        if tag == messages.CALL:
            call = Call(*content)
            before = call.before and Capture(*call.before)
            self.calls.append(call._replace(before=before, after=Capture(*call.after)))
        elif tag == messages.TABLES:
            self.types += type_infos(content[0])
            self.fields += tuple(content[1])
        elif tag == messages.MODULE:
            self._add_module(*content)
        elif tag == messages.PART:
            self.parts.append(content)
        elif tag == messages.END:
            self.skipped, self.had_children, self.failure = content
            self.finished = True
        else:
            self.others.setdefault(tag, []).append(content)

    def snapshot(self, record: Capture) -> Snapshot:
        return to_snapshot(record, self.types, self.fields)

    def after(self, call: int) -> Snapshot:
        """The heap after a call, with its named roots. A large one is costly, so each is kept."""
        if call not in self._snapshots:
            record = self.calls[call].after
            roots = {name: target for name, target in reversed(record.roots) if name}
            self._snapshots[call] = self.snapshot(record._replace(roots=[*roots.items()][::-1]))
        return self._snapshots[call]

    def _add_module(
        self,
        path: str,
        functions: list[tuple[Any, ...]],
        sites: list[tuple[Any, ...]],
        mentions: dict[str, list[str]],
        wired_by_hand: Iterable[str],
    ) -> None:
        self.functions += map(Function._make, functions)
        self.paths += [path] * len(functions)
        self.sites += map(Site._make, sites)
        self.mentions[path] = mentions
        self.wired_by_hand.update(wired_by_hand)
