"""What `run` and `score` print about multiple-choice questions."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from casewright.cli import output
from casewright.cli.output import counted
from casewright.core.errors import name_some
from casewright.io import shell

if TYPE_CHECKING:
    from casewright.evaluation.qa.ask import QuestionsReport
    from casewright.evaluation.qa.figures import QuestionScores
    from casewright.evaluation.scoring.intervals import Estimate

_HEADINGS = ("", "accuracy", "95% interval", "chance", "questions", "unparsed", "paired", "95% interval", "chance")


def run_lines(done: "QuestionsReport") -> Iterator[str]:
    """Describe a run of questions."""
    yield f"Wrote the replies to {counted(len(done.written), 'question')} to {done.folder}, and kept {len(done.kept)}."
    if done.unparsed:
        yield f"No single option is named in {len(done.unparsed)} of them: {name_some(done.unparsed)}."
    yield from output.by_cause("Unsupported, so not asked:", done.unsupported)
    yield from output.by_cause("Left out", done.left_out)
    yield from output.by_cause("Failed on", done.failed)
    if done.spent:
        yield f"This workspace has spent {output.money(done.spent)}."
    yield from (f"Warning: {warning}." for warning in done.warnings)
    elsewhere = () if done.workspace else ("--replies", done.folder)
    yield f"Next: {shell.command('score', done.workspace or 'WS', done.version, *elsewhere)}"


def print_scores(scores: "QuestionScores", interval: Callable[["Estimate"], str]) -> None:
    """Print one model's table."""

    def cells(each: "Estimate | None", chance: float | None) -> tuple[str, ...]:
        if not each:
            return "", "", "", ""
        count = f"{each.judged} of {each.cases}" if each.judged < each.cases else str(each.cases)
        return "undecided" if each.value is None else f"{each.value:.2%}", interval(each), f"{chance:.2%}", count

    rows = (
        (
            part.label,
            *cells(part.accuracy, part.chance),
            f"{part.unparsed}, and {part.refused} refused" if part.refused else part.unparsed,
            *cells(part.paired, part.paired_chance),
            "small" if part.accuracy.small else "",
        )
        for part in scores.parts
    )
    output.table((*_HEADINGS, "groups", ""), rows)
