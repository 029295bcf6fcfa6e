"""What a format's reader is given, and what it must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.core.case import Case
from casewright.core.credits import StatedCredit
from casewright.definition.taxonomy import Taxonomy
from casewright.media import Blob


@dataclass(frozen=True, kw_only=True)
class ImportRequest:
    """The `path` that the user asked to import, with the command's options.

    `credit` holds --license and --consent. The `workspace` folder may not exist yet.
    """

    path: Path
    encoding: str | None
    credit: StatedCredit
    workspace: Path
    taxonomy: Taxonomy


class CaseReader(ABC):
    """The cases of one file or folder. Its constructor checks them, before a workspace is created or changed.

    `source` is stored in each case's provenance. `listing` is the path that identifies these cases on a re-import.
    `omitted` names the fields that the files give for no case. With `keeps_originals`, a re-import stores the new
    original records, for a later export. `checks_twins` is false where twin groups need not be balanced.
    """

    source: str
    listing: Path
    warnings: Sequence[str] = ()
    omitted: Collection[str] = ()
    keeps_originals = True
    checks_twins = True

    @abstractmethod
    def cases(self, seed: int, is_stored: Callable[[str], bool]) -> Iterator[tuple[Case, list[Blob]]]:
        """Yield each case with its media. `is_stored` says whether the workspace already has an id."""

    def unstated_fields(self, stored: Case, given: Case) -> Collection[str]:
        """Return the fields of a stored case that a re-import must leave as they are."""
        return self.omitted
