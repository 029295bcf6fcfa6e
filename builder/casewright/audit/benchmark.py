"""The cases that an audit reads, in one form for workspaces, releases and tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from casewright.audit.leaks.checker import PromptCase
from casewright.audit.reading import TableReading
from casewright.core.case import Case, MediaKind


@dataclass(frozen=True, slots=True)
class Attachment:
    """A case's media file.

    `name` is the one that a model would see. Without a `path`, the name is all that there is to check.
    """

    name: str
    kind: MediaKind
    path: Path | None


@dataclass(frozen=True, slots=True)
class AuditCase:
    """One case with all that an audit reads: its text, its media and its metadata.

    `media` is by role. `recordings` name the recordings that it was made from. `labels` are the metadata that a model
    sees, as it does a table's `hint`. `answer_index`
    is the answer's position among the options, if the source lists it with them.

    A table's row also has a `media_id`, which rows about the same media share, and a `media_part`, such as its start
    and end. `key_faults` say what is wrong with its options or its answer.
    """

    text: PromptCase
    suite: str = ""
    twin_group: str = ""
    recordings: Sequence[str] = ()
    labels: Sequence[str] = ()
    hint: str = ""
    metadata: Mapping[str, str] = field(default_factory=dict)
    attributes: Mapping[str, str] = field(default_factory=dict)
    media: Mapping[str, Attachment] = field(default_factory=dict)
    answer_index: int | None = None
    local_only: bool = False
    media_id: str = ""
    media_part: str = ""
    key_faults: Sequence[str] = ()

    @classmethod
    def of(cls, case: Case, hides_outcome: bool, media: Mapping[str, Attachment]) -> Self:
        scene = {axis: str(value) for axis, value in case.scene.non_default_fields().items()}
        return cls(
            text=PromptCase.of(case, hides_outcome),
            suite=case.suite,
            twin_group=case.twin_group or "",
            recordings=[name for credit in case.provenance.credits for name in (credit.item, credit.url) if name],
            labels=[case.category],
            metadata={"category": case.category, "source": case.provenance.source, **scene},
            attributes=case.provenance.attributes,
            media=media,
            local_only=case.local_only,
        )


@dataclass(frozen=True)
class Benchmark:
    """The cases to audit, in the order in which a model would get them.

    `notes` say what could not be read. `hashes` are the cases' content hashes, which only a workspace gives.
    `reading` says how a table was read.
    """

    name: str
    cases: Sequence[AuditCase]
    notes: Sequence[str] = ()
    hashes: Sequence[str] = ()
    reading: TableReading | None = None
