"""Decides what `build --repair` takes from a group that was made again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from casewright.core.case import Case, MediaFile
from casewright.core.errors import Refused
from casewright.io.shell import command
from casewright.io.templates import join_words
from casewright.pipeline.candidate import Candidate
from casewright.workspace.media_store import MediaStore

RepairMode = Literal["off", "keep rounds", "replace"]


@dataclass
class Repairs:
    """The repairs of one build. `replaced` and `refused` describe each group whose bytes could not be made again."""

    media: MediaStore
    mode: RepairMode
    replaced: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)

    def damaged(self, cases: Sequence[Case]) -> set[MediaFile]:
        """Return the files of these cases that are missing or corrupt."""
        return {file for case in cases for file in case.files if self.media.fault(file)}

    def attempt(
        self, stored: Sequence[Case], candidate: Candidate, reviewed: Collection[str]
    ) -> Literal["restored", "refused", "replace"]:
        """Restore each damaged file that came out the same. If any is left, decide whether to replace the group."""
        damaged = self.damaged(stored)
        for blob in candidate.blobs:
            if blob.file in damaged:
                self.media.put(blob.file, blob.data)
        if not (lost := self.damaged(stored)):
            return "restored"
        ids, why = join_words(case.id for case in stored), _cause(stored, candidate)
        was_reviewed = any(case.id in reviewed for case in stored)
        if self.mode != "replace" and was_reviewed:
            self.refused += sorted(
                f"{ids}: {self.media.fault(file)}. The same bytes cannot be made: {why}." for file in lost
            )
            return "refused"
        result = "was rejected" if candidate.rejection else "has new media"
        if was_reviewed and not candidate.rejection:
            result += ", and its review rounds start again"
        self.replaced.append(f"The lost media of {ids} cannot be made again: {why}. The group {result}.")
        return "replace"

    def require_complete(self) -> None:
        """Raise `Refused` if a reviewed group is still damaged."""
        if self.refused:
            raise Refused(
                "Some reviewed media cannot be made again. Those cases are unchanged, and keep their rounds. Restore "
                "the files from a copy or a release, or repair them with the version of Casewright that built them, "
                "before you run `upgrade`. "
                f"Or run `{command('build', self.media.root, '--repair', '--replace')}` for new media, which starts "
                "their rounds again.",
                self.refused,
            )


def _cause(stored: Sequence[Case], candidate: Candidate) -> str:
    """Say why a group came out with other bytes."""
    if candidate.rejection:
        return f"the group now fails the check `{candidate.rejection.name}` ({candidate.rejection.reason})"
    if any(case.provenance.uncorrected for case in stored):
        return "a reviewer cropped or cut it"
    was, now = stored[0].provenance.tools, candidate.cases[0].provenance.tools
    if changed := [f"{name} {was[name]} (now {now[name]})" for name in was if now.get(name, was[name]) != was[name]]:
        return f"it was made with {join_words(changed)}"
    if stored[0].provenance.source == "sim":
        return "it was made by an older version of Casewright, or on another kind of processor"
    return "it was made by an older version of Casewright, on another kind of processor, or by a model that varies"
