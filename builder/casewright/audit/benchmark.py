"""A set of cases as an audit sees it, wherever it came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from casewright.audit.leaks.checker import PromptCase
from casewright.core.case import Case, MediaKind


@dataclass(frozen=True, slots=True)
class Attachment:
    """`name` is the one that a model would see. Without a `path`, the name is all that there is to check."""

    name: str
    kind: MediaKind
    path: Path | None


@dataclass(frozen=True, slots=True)
class AuditCase:
    """`labels` are the metadata that a model sees. `place` is the answer's among the options, where they are listed."""

    text: PromptCase
    suite: str = ""
    twin_group: str = ""
    recordings: Sequence[str] = ()
    labels: Sequence[str] = ()
    metadata: Mapping[str, str] = field(default_factory=dict)
    media: Mapping[str, Attachment] = field(default_factory=dict)
    answer_index: int | None = None
    local_only: bool = False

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
            media=media,
            local_only=case.local_only,
        )


@dataclass(frozen=True)
class Benchmark:
    """The members are in the order in which a model would get them. `notes` say what could not be read.

    A workspace gives their content `hashes`.
    """

    name: str
    cases: Sequence[AuditCase]
    notes: Sequence[str] = ()
    hashes: Sequence[str] = ()
