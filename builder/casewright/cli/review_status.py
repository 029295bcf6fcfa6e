"""The review's status as text."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from casewright.cli import output
from casewright.cli.output import counted

if TYPE_CHECKING:
    from casewright.review.status import ReviewerStatus, ReviewStatus


_MOST_WAITING = 5


def summary(status: "ReviewStatus", every: bool = False) -> list[str]:
    """Describe the gate and what keeps it closed. With `every`, list every blocked case."""
    state = "open" if status.gate_open else "closed"
    gate = f"The gate is {state}: {status.finished} of {counted(status.cases, 'case')} finished."
    replacements = [
        f"{each.suite} {each.category}: {each.rejected} rejected; "
        + (f"{each.missing} missing until `casewright build`." if each.missing else "spares or refills stand in.")
        for each in status.replacements
    ]
    whole = (f"{cause}: {', '.join(ids)}" for cause, ids in status.blocked.items())
    if status.gate_open:
        return [gate, *replacements]
    return [
        f"Round {status.round} is open, with {counted(len(status.owed), 'case')} waiting for a verdict.",
        f"Its focus: {status.focus}" if status.focus else "",
        gate,
        *(f"  - {blocker}" for blocker in (whole if every else status.blockers)),
        *replacements,
    ]


def waiting_lines(status: "ReviewStatus", every: bool) -> list[str]:
    """Say what keeps the round from closing, and what closing it would leave undone."""
    shown = status.waiting if every else status.waiting[:_MOST_WAITING]
    more = len(status.waiting) - len(shown)
    cut = more or any(len(ids) > 3 for ids in status.blocked.values())
    if shown:
        heading = f"Round {status.round} cannot close yet:"
    else:
        heading = f"Round {status.round} can close." if status.can_close else ""
    return [
        heading,
        *(f"  - {each}" for each in shown),
        f"  - and {more} more" if more else "",
        *(f"warning: {warning}" for warning in status.warnings),
        "--all lists every case." if cut and not every else "",
    ]


def print_figures(status: "ReviewStatus") -> None:
    """Print the tables of rounds, reviewers, agreement and blind guesses."""
    _section("Cases by closed rounds", ["rounds", "cases"], status.cases_by_rounds.items())
    _section(
        f"Reviewers in round {status.round}",
        ["name", "kind", "given", "can take", "acceptances wanted", "median seconds", "holds"],
        (
            [
                each.name,
                _kind(each),
                each.given,
                each.owed,
                each.acceptances,
                each.seconds,
                _holdings(each),
            ]
            for each in status.reviewers
        ),
    )
    criteria = [name for name in status.agreement.alpha if name != "decision"]
    _section(
        "Closed rounds, with mean scores",
        ["round", "accept", "revise", "reject", *criteria, "median seconds"],
        (
            [each.round, *each.decisions.values(), *map(each.scores.get, criteria), each.seconds]
            for each in status.rounds
        ),
    )
    _section(
        f"Agreement, from {counted(status.agreement.units, 'time')} that a case had several reviewers in one round",
        ["judgement", "Krippendorff's alpha", "times"],
        ([name, status.agreement.alpha[name], times] for name, times in status.agreement.measured.items() if times),
    )
    _section(
        "Blind guesses",
        ["suite", "from the", "guesses", "right", "could not tell", "accuracy", "chance"],
        (
            [g.suite, g.stage, g.guesses, g.right, g.could_not_tell, f"{g.accuracy:.0%}", f"{g.chance:.0%}"]
            for g in status.guesses
        ),
    )
    if status.rounds and not status.agreement.units:
        output.print_lines("\nAgreement is not measured yet. Set double_review in review/policy.yaml.")


def _kind(reviewer: "ReviewerStatus") -> str:
    if reviewer.revoked:
        return f"{reviewer.kind} (revoked)"
    return reviewer.kind if reviewer.counted else f"{reviewer.kind} (not counted)"


def _holdings(reviewer: "ReviewerStatus") -> str | None:
    sheet = f"a sheet of {counted(reviewer.on_sheet, 'case')}" if reviewer.on_sheet else None
    return ", ".join(filter(None, [reviewer.on_screen, sheet])) or None


def _section(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if cells := [["-" if cell is None else cell for cell in row] for row in rows]:
        output.print_lines(f"\n{title}")
        output.table(columns, cells)
