"""Works out a release's changelog from the workspace's earlier releases and its review log."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from math import inf
from pathlib import Path

from casewright.core.errors import InputError
from casewright.dataset.manifest import PACKED, PUBLISHED, Manifest, read_manifest, release_folders
from casewright.release.changelog import Change, ChangeKind, Changelog, Omission, VersionChanges, changed_parts
from casewright.release.privacy import PrivateText, has_private_url
from casewright.review.entries import Edit, Reopening, ReopenRequest
from casewright.review.hash_chain import parse_entry
from casewright.review.log import parse_note
from casewright.review.rounds import REJECTED_BY
from casewright.workspace.store import Store

_Event = Edit | Reopening | ReopenRequest
_EDITS = {
    "revised": "changed by a reviewer",
    "rewritten": "given a new prompt by a build",
    "remade": "made again by a build",
    "imported": "imported again",
}
_ON_RESULTS = "sent back since every model passed it, or every model failed it"
_ORDER: tuple[ChangeKind, ...] = ("corrected", "withdrawn", "restored", "confirmed", "reopened", "added")


class ReleaseHistory:
    """The versions up to one that is being packed. Earlier drafts are not among them, since none was published.

    `records` is a snapshot of the store, and `unfinished` holds the blockers of the cases still in review.
    """

    def __init__(self, root: Path, records: Store, new: Manifest, unfinished: Mapping[str, object]) -> None:
        self._records, self._new, self._unfinished = records, new, unfinished
        packed, published = records.metadata_names(PACKED.format("")), records.metadata_names(PUBLISHED.format(""))
        found, unusable = dict[str, Manifest](), set[str]()
        for folder in release_folders(root):
            if (manifest := self._read(folder)) is None:
                unusable.add(folder.name)
            elif not manifest.draft:
                found[folder.name] = manifest
        # A version that is packed again keeps its place, and so comes out the same though later ones exist.
        places: dict[str, float] = {version: at for at, version in enumerate(packed)}
        own = places.get(new.version, inf) if new.version in (*found, *published) else inf
        order = {name: (each.log_length, places.get(name, -1)) for name, each in found.items() if name != new.version}
        self._versions = [
            found[name] for name in sorted(order, key=order.__getitem__) if order[name] < (new.log_length, own)
        ]
        self._versions.append(new)
        lost = unusable.union(published).difference(found, [new.version])
        self.missing = tuple(sorted(name for name in lost if places.get(name, -1) < own))

    @property
    def is_first(self) -> bool:
        """Whether there is no earlier version to speak of."""
        return len(self._versions) == 1 and not self.missing

    def changelog(self, private: PrivateText, public: bool) -> Changelog:
        """Return the changelog, without any reason that has `private` text.

        A reason can state an answer. So a `public` changelog has none on a case whose answer is kept apart.
        """

        def omission(reason: str, apart: bool) -> Omission | None:
            if private.found_in(reason) or has_private_url(reason):
                return "private"
            return "with the answers" if public and (apart or self._new.answers_apart) else None

        versions, last_in = list[VersionChanges](), dict[str, Manifest]()
        for old, new in zip([None, *self._versions], self._versions, strict=False):
            kept = (
                name
                for name, entry in new.cases.items()
                if old and name in old.cases and entry.content_hash == old.cases[name].content_hash
            )
            versions.append(
                VersionChanges(
                    version=new.version,
                    previous=old.version if old else None,
                    cases=len(new.cases),
                    unchanged=sum(1 for _ in kept),
                    changes=_merged(self._changes(old, new, last_in, omission)) if old else (),
                )
            )
            last_in |= dict.fromkeys(new.cases, new)
        return Changelog(versions=tuple(versions), missing=self.missing)

    def _read(self, folder: Path) -> Manifest | None:
        """Return a release's manifest, unless it is damaged, renamed, or from another review than this workspace's."""
        with suppress(InputError):
            manifest = read_manifest(folder)
            last = next(self._records.log_lines(after=manifest.log_length - 1), None)
            same_log = not manifest.log_length or (last is not None and last[2] == manifest.log_head)
            if manifest.draft or (same_log and manifest.version == folder.name):
                return manifest
        return None

    def _changes(
        self,
        old: Manifest,
        new: Manifest,
        last_in: Mapping[str, Manifest],
        omission: Callable[[str, bool], Omission | None],
    ) -> Iterator[tuple[str, Change]]:
        """Yield each case's change. `last_in` holds the latest earlier version that had each case."""
        left_out = set(new.left_out)
        for case_id in sorted(old.cases.keys() | new.cases.keys()):
            if case_id not in last_in:
                yield case_id, Change(kind="added", suite=new.cases[case_id].suite)
                continue
            before, after = last_in[case_id], new.cases.get(case_id)
            events = [each for seq, each in self._events.get(case_id, ()) if before.log_length < seq <= new.log_length]
            parts = tuple(changed_parts(before.cases[case_id], after)) if after else ()
            if parts == ("evidence",) and after and after.inputs_digest == before.cases[case_id].inputs_digest:
                parts = ("outcome",)
            causes = [_ON_RESULTS for each in events if isinstance(each, Reopening)]
            causes += (_EDITS.get(each.cause, "edited") for each in events if isinstance(each, Edit) and parts)
            given = dict.fromkeys(self._reason(each) for each in events if isinstance(each, ReopenRequest))
            kind: ChangeKind
            if after is None:
                kind = "withdrawn"
                causes.append(
                    "left out, since it was still in review" if case_id in left_out else self._rejection(case_id)
                )
            elif case_id not in old.cases:
                kind = "restored"
            elif parts:
                kind = "corrected"
            elif causes or given:
                kind = "reopened" if new is self._new and case_id in self._unfinished else "confirmed"
            else:
                continue
            omissions = {reason: omission(reason, after is None and before.answers_apart) for reason in given}
            yield (
                case_id,
                Change(
                    kind=kind,
                    suite=(after or before.cases[case_id]).suite,
                    parts=parts,
                    causes=tuple(dict.fromkeys(causes)),
                    reasons=tuple(reason for reason, why in omissions.items() if not why),
                    omitted=tuple(sorted({why for why in omissions.values() if why})),
                ),
            )

    def _reason(self, request: ReopenRequest) -> str:
        return parse_note(self._records.note(request.note)).comment

    def _rejection(self, case_id: str) -> str:
        """Say what rejected a case. A reviewer's comment is never quoted, since it was not written for the card."""
        check = self._records.rejection(case_id)
        if check and check.name == REJECTED_BY:
            return "rejected in review"
        return f"removed by the check '{check.name}'" if check else "removed from the workspace"

    @cached_property
    def _events(self) -> dict[str, list[tuple[int, _Event]]]:
        """Each case's edits and reopenings since the first version, with their places in the log."""
        found = defaultdict[str, list[tuple[int, _Event]]](list)
        for seq, line, _ in self._records.log_lines(after=self._versions[0].log_length):
            if '"type":"verdict"' not in line and isinstance(entry := parse_entry(line), _Event):
                found[entry.case_id].append((seq, entry))
        return found


def _merged(changes: Iterator[tuple[str, Change]]) -> tuple[Change, ...]:
    """Put together the cases that changed alike."""
    ids = defaultdict[Change, list[str]](list)
    for case_id, change in changes:
        ids[change].append(case_id)
    merged = (change.replace(ids=tuple(own)) for change, own in ids.items())
    return tuple(sorted(merged, key=lambda change: (_ORDER.index(change.kind), change.suite, change.ids)))
