"""The review's status as text."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from casewright.cli import output
from casewright.cli.output import counted

if TYPE_CHECKING:
    from casewright.review.status import ReviewerStatus, ReviewStatus


_MOST_WAITING = 5


def summary(now: "ReviewStatus", every: bool = False) -> list[str]:
    state = "open" if now.gate_open else "closed"
    gate = f"The gate is {state}: {now.finished} of {counted(now.cases, 'case')} finished."
    replacements = [
        f"{each.suite} {each.category}: {each.rejected} rejected; "
        + (f"{each.missing} missing until `casewright build`." if each.missing else "spares or refills stand in.")
        for each in now.replacements
    ]
    whole = (f"{cause}: {', '.join(ids)}" for cause, ids in now.blocked.items())
    if now.gate_open:
        return [gate, *replacements]
    return [
        f"Round {now.round} is open, with {counted(len(now.owed), 'case')} owed a verdict.",
        f"Its focus: {now.focus}" if now.focus else "",
        gate,
        *(f"  - {blocker}" for blocker in (whole if every else now.blockers)),
        *replacements,
    ]


def waiting_lines(now: "ReviewStatus", every: bool) -> list[str]:
    """Say what keeps the round from closing, and what closing it would leave undone."""
    shown = now.waiting if every else now.waiting[:_MOST_WAITING]
    more = len(now.waiting) - len(shown)
    cut = more or any(len(ids) > 3 for ids in now.blocked.values())
    return [
        f"Round {now.round} cannot close yet:" if shown else f"Round {now.round} can close." if now.can_close else "",
        *(f"  - {each}" for each in shown),
        f"  - and {more} more" if more else "",
        *(f"warning: {warning}" for warning in now.warnings),
        "--all lists every case." if cut and not every else "",
    ]


def print_figures(now: "ReviewStatus") -> None:
    _section("Cases by closed rounds", ["rounds", "cases"], now.cases_by_rounds.items())
    _section(
        f"Reviewers in round {now.round}",
        ["name", "kind", "given", "can take", "acceptances wanted", "median seconds", "holds"],
        (
            [
                each.name,
                each.kind + (" (revoked)" if each.revoked else "" if each.counted else " (not counted)"),
                each.given,
                each.owed,
                each.acceptances,
                each.seconds,
                _holdings(each),
            ]
            for each in now.reviewers
        ),
    )
    criteria = [name for name in now.agreement.alpha if name != "decision"]
    _section(
        "Closed rounds, with mean scores",
        ["round", "accept", "revise", "reject", *criteria, "median seconds"],
        ([each.round, *each.decisions.values(), *map(each.scores.get, criteria), each.seconds] for each in now.rounds),
    )
    _section(
        f"Agreement, from {counted(now.agreement.units, 'time')} that a case had several reviewers in one round",
        ["judgement", "Krippendorff's alpha"],
        now.agreement.alpha.items() if now.agreement.units else (),
    )
    _section(
        "Blind guesses",
        ["suite", "from the", "guesses", "right", "could not tell", "accuracy", "chance"],
        (
            [g.suite, g.stage, g.guesses, g.right, g.could_not_tell, f"{g.accuracy:.0%}", f"{g.chance:.0%}"]
            for g in now.guesses
        ),
    )
    if now.rounds and not now.agreement.units:
        output.say("\nAgreement is not measured yet. Set double_review in review/policy.yaml.")


def _holdings(reviewer: "ReviewerStatus") -> str | None:
    sheet = f"a sheet of {counted(reviewer.on_sheet, 'case')}" if reviewer.on_sheet else None
    return ", ".join(filter(None, [reviewer.on_screen, sheet])) or None


def _section(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    if cells := [["-" if cell is None else cell for cell in row] for row in rows]:
        output.say(f"\n{title}")
        output.table(columns, cells)
