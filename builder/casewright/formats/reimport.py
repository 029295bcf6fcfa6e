"""The rules for bringing material in again, which `import` and `library add` share.

What a table leaves out stays as it was. New wording keeps a case's rounds. Whatever would lose rounds, a reviewer's
edit or another table's content is refused, and a `local_only` mark or a withdrawn consent stays, unless the user
passes `--replace`.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from casewright.authoring.template_writer import Auditor
from casewright.core.case import Case, Credit, MediaFile
from casewright.core.credits import StatedCredit
from casewright.core.errors import InputError, list_by_cause, name_some
from casewright.core.hashing import digest
from casewright.formats.merge import IMPORTED, CaseUpdate, Change, merge_group
from casewright.formats.table import TableReader
from casewright.media import Blob
from casewright.media.copies import stored_copy
from casewright.release.license_check import credited_works
from casewright.review.entries import Edit, current_verdicts
from casewright.review.log import Log
from casewright.workspace.workspace import Workspace

_ORIGIN = "origin/{}"  # metadata key: the digest of the table that an id came from
_OUTDATED = "outdated consent/{}"  # metadata key: the table whose consent for an id another table withdrew
_REMEDY = (
    "Nothing was changed. Undo those changes in the table, or make them in review, or pass --replace to accept the "
    "loss. To change only credits or consent, use a table with just `id` and those columns."
)


class ReimportRules:
    """The re-import rules for one table. Use it in a transaction, and end that with `require_no_loss`."""

    def __init__(self, ws: Workspace, table: Path, replace: bool, dataset: str | None = None) -> None:
        """Identify the table by the name of the `dataset` that it states, or else by its path."""
        self._origin = digest(dataset or str(table.resolve()))
        self._ws, self._store, self._table, self._replace = ws, ws.store, table, replace
        self._losses: list[tuple[str, list[str]]] = []
        self._still_marked: list[str] = []
        self._still_refused: list[str] = []
        self._edited: list[str] = []

    def credit(self, name: str, stored: Credit | None, stated: Credit) -> Credit:
        """Return the credit to store for a case or an item."""
        given = stated if isinstance(stated, StatedCredit) else StatedCredit(**dict(stated))
        credit = given.merge_into(stored, self._replace)
        if given.unmarked and credit.local_only and not given.local_only:
            self._still_marked.append(name)
        if not stored or _has_consent(stored) == _has_consent(credit):
            return credit
        if not _has_consent(credit):
            source = self._store.metadata(_ORIGIN.format(name))
            self._store.set_metadata(_OUTDATED.format(name), source if source and source != self._origin else "")
        elif self._store.metadata(_OUTDATED.format(name)) == self._origin and not self._replace:
            self._still_refused.append(name)
            return credit.replace(consent=stored.consent, consent_note=stored.consent_note)
        return credit

    def with_credit(self, case: Case, stored: Case | None, stated: Credit) -> Case:
        """Give an imported case its credit. One from a paper's dataset has only a licence, until more is stated."""
        made = case.provenance
        if made.source == TableReader.source:
            credit = self.credit(case.id, credited_works(stored)[0] if stored else None, stated)
            return case.replace(provenance=made.replace(credits=(credit,)))
        bare = Credit(collection=made.credit or made.source)
        credit = self.credit(
            case.id, credited_works(stored)[0].replace(collection=bare.collection) if stored else bare, stated
        )
        credits = () if credit.replace(license="") == bare else (credit,)
        return case.replace(provenance=made.replace(license=credit.license or None, credits=credits))

    def claim_ids(self, ids: Iterable[str], changed: Collection[str]) -> None:
        """Record that the ids are this table's, so that two tables that both count from 1 keep apart."""
        for name in ids:
            if name in changed and self._store.metadata(_ORIGIN.format(name)) not in (None, self._origin):
                self._losses.append((name, ["another table gave these ids other content"]))
            self._store.set_metadata(_ORIGIN.format(name), self._origin)

    def merge_twins(self, group: Sequence[tuple[Case, Case, Collection[str]]]) -> list[Case]:
        """Merge twins, each given as its stored case, the table's version and the fields that the table omits."""
        updates = [CaseUpdate(stored, list(self._history(stored)), given, omitted) for stored, given, omitted in group]
        results = merge_group(updates)
        for each in results:
            causes = [f"the table and a review have both changed the {name} of" for name in each.overwritten]
            self._losses.append((each.case.id, causes))
        return [each.case for each in results]

    def stored_files(self, given: Mapping[str, MediaFile], stored: Sequence[MediaFile]) -> dict[str, MediaFile]:
        """Return the files by role, with a stored clip in place of a new one that has the same frames."""
        folder = self._store.media
        return {
            role: file
            if file in stored
            else stored_copy(folder, Blob(file, folder.path(file).read_bytes()), stored).file
            for role, file in given.items()
        }

    def is_reviewed(self, case: Case) -> bool:
        """Return whether a case has a verdict on its present media and outcome, or an edit by a reviewer."""
        entries = self._log.about(case.id)
        if any(verdict.evidence_hash == case.evidence_hash for verdict in current_verdicts(entries)):
            return True
        edits = [entry.cause for entry in entries if isinstance(entry, Edit)]
        return edits[-1:] == ["revised"]

    def note_lost_review(self, case: Case) -> None:
        """Note that a case's review must start again."""
        if self.is_reviewed(case):
            cause = "other media, controls or an outcome that is not plainly the same would discard the review of"
            self._losses.append((case.id, [cause]))

    def store(self, old: Case, new: Case) -> None:
        """Replace a case, with a new audit and an entry in the review log if its content has changed."""
        if new.content_hash == old.content_hash:
            self._store.replace_case(new)
            return
        if new.evidence_hash != old.evidence_hash:
            self.note_lost_review(old)
        elif self.is_reviewed(old):
            self._edited.append(old.id)
        self._log.edit(old, new, self._auditor.audit(new), IMPORTED)

    def require_no_loss(self) -> None:
        """Raise `InputError` if the changes would lose earlier work, unless the user passed --replace."""
        if not self._replace and (losses := list_by_cause(self._losses)):
            raise InputError(f"{self._table} would lose earlier work. {_REMEDY}", losses)

    @property
    def warnings(self) -> list[str]:
        notes = {
            "These keep their local_only mark, which only --replace takes away": self._still_marked,
            "Another table withdrew consent for these, which stands unless you pass --replace": self._still_refused,
            "These keep their rounds, and their new wording needs two acceptances": self._edited,
        }
        return [f"{note}: {name_some(ids)}." for note, ids in notes.items() if ids]

    def _history(self, case: Case) -> Iterator[Change]:
        for edit in (entry for entry in self._log.about(case.id) if isinstance(entry, Edit)):
            before = self._store.version(edit.previous_hash)
            after = case if edit.content_hash == case.content_hash else self._store.version(edit.content_hash)
            if before and after:
                yield before, after, edit.cause

    @cached_property
    def _log(self) -> Log:
        return Log(self._store)

    @cached_property
    def _auditor(self) -> Auditor:
        return Auditor.load(self._ws.root)


def _has_consent(credit: Credit) -> bool:
    return credit.consent in ("yes", "no people")
