"""changelog.json: what each version of a benchmark added, corrected and withdrawn. Its field names are published."""

from collections.abc import Iterator
from typing import Literal, Self

from casewright.core.record import Record
from casewright.dataset.manifest import CaseEntry, answers_folder
from casewright.dataset.reader import ReleaseReader
from casewright.io.documents import parse_json_text, validate
from casewright.io.files import read_text

CHANGELOG = "changelog.json"
ChangeKind = Literal["added", "restored", "corrected", "withdrawn", "confirmed", "reopened"]
Omission = Literal["private", "with the answers"]


class Change(Record):
    """Cases of one suite that changed alike.

    A `restored` case is back after being left out. A `confirmed` one was reopened and accepted as it was, and a
    `reopened` one is still in review. `parts` names what was corrected, and `causes` says by what step. `reasons` are
    those given to `review reopen`, and `omitted` says why any is missing.
    """

    kind: ChangeKind
    suite: str
    parts: tuple[str, ...] = ()
    causes: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()
    omitted: tuple[Omission, ...] = ()
    ids: tuple[str, ...] = ()


class VersionChanges(Record):
    """How a version differs from the `previous` one, which the first lacks. `unchanged` cases have the same content."""

    version: str
    previous: str | None
    cases: int
    unchanged: int
    changes: tuple[Change, ...]

    def count(self, kind: ChangeKind) -> int:
        """Count the cases with one kind of change."""
        return sum(len(change.ids) for change in self.changes if change.kind == kind)


class Changelog(Record):
    """Every version, the first one first. `missing` names the versions that could not be compared."""

    versions: tuple[VersionChanges, ...]
    missing: tuple[str, ...] = ()

    @classmethod
    def of(cls, release: ReleaseReader) -> Self | None:
        """Read a release's changelog, from its answers if they are beside it. A first version has none."""
        if CHANGELOG not in release.manifest.files:
            return None
        path = answers_folder(release.folder) / CHANGELOG
        if release.has_answers and path.is_file():
            return validate(parse_json_text(read_text(path, 200), path), cls, path)
        path = release.folder / CHANGELOG
        if not (release.on_hub or path.is_file()):
            return None
        return validate(parse_json_text(release.text(CHANGELOG), path), cls, path)

    def changes(self) -> Iterator[Change]:
        """Yield the changes of all versions."""
        return (change for version in self.versions for change in version.changes)


def changed_parts(old: CaseEntry, new: CaseEntry) -> Iterator[str]:
    """Name what changed in a case. New evidence changes the other digests too, so it is then named alone."""
    if old.evidence_hash != new.evidence_hash:
        yield "evidence"
        return
    if old.inputs_digest != new.inputs_digest:
        yield "prompt" if (old.suite, old.category) == (new.suite, new.category) else "category"
    if old.hidden_digest != new.hidden_digest:
        yield "answer"
