"""The lines that a figure opens to, and the words for their values."""

from typing import NamedTuple

from casewright.evaluation.scoring.aggregate import BY_SKILLS, LeaderboardEntry


class EvidenceCard(NamedTuple):
    """The key of one output's evidence, as one panel judged it."""

    panel: str
    model: str
    ablation: str
    case_id: str


class ReportRow(NamedTuple):
    """A case, a twin group or a choice. The page filters by `group` and sorts by `number`, and shows `value`."""

    label: str
    note: str
    value: str
    number: float | None
    group: str
    cards: tuple[EvidenceCard, ...]


def card_key(entry: LeaderboardEntry, case_id: str) -> EvidenceCard:
    """Return the key of the evidence for one model's result on one case."""
    return EvidenceCard(entry.panel, entry.model, entry.ablation, case_id)


def spaced(name: str) -> str:
    """Return a name as words, with spaces for its underscores and slashes."""
    return name.replace("_", " ").replace("/", " ")


def model_label(model: str, ablation: str) -> str:
    """Name a model for the report, with its ablation if it has one."""
    return f"{model} ({spaced(ablation)})" if ablation else model


def value_text(track: str, value: float | None) -> str:
    """Return a case's value as the page shows it: a score, or success or failure."""
    if track == BY_SKILLS:
        return "no score" if value is None else f"{value:.3f}"
    return "undecided" if value is None else "success" if value else "failure"
