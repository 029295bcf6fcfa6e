"""`casewright review`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Json, WorkspacePath, counted

if TYPE_CHECKING:
    from casewright.pipeline.reviewing import ReviewStatus

app = typer.Typer(help="Run the rounds of review that open the gate.", no_args_is_help=True)
Reviewer = Annotated[str, Option(help="The reviewer's name. It stays in the workspace.")]


@app.command()
def sheet(
    workspace: WorkspacePath,
    reviewer: Reviewer,
    out: Annotated[Path, Option(help="The .csv or .xlsx file to write.")],
    as_json: Json = False,
) -> None:
    """Write a sheet of what a reviewer still owes in the open round."""
    done = casewright.write_sheet(workspace, reviewer, out)
    output.report(
        done,
        as_json,
        f"{out} lists {counted(done.cases, 'case')} for round {done.round}.",
        f"It held verdicts that were never submitted. They are kept in {done.set_aside}." if done.set_aside else "",
        f"Media: {done.gallery.resolve().as_uri()}",
        f"Rubric: {workspace / 'review' / 'rubric.md'}",
    )


@app.command()
def submit(
    workspace: WorkspacePath,
    file: Annotated[Path, Argument(help="The filled sheet.")],
    reviewer: Reviewer,
    kind: Annotated[str, Option(help="Who filled it in: person, model or scripted.")] = "person",
    as_json: Json = False,
) -> None:
    """Log a filled sheet's verdicts."""
    done = casewright.submit_sheet(workspace, file, reviewer, kind=kind)
    output.report(
        done,
        as_json,
        f"Round {done.round}: {counted(done.recorded, 'verdict')} recorded, "
        f"{done.repeated} already there, {done.blank} left blank.",
        "" if done.counted else f"They do not count: '{kind}' is not in counted_kinds of review/policy.yaml.",
        f"Reworded: {', '.join(done.revised)}" if done.revised else "",
        f"Rejected: {', '.join(done.rejected)}. The next build refills built slots." if done.rejected else "",
    )


@app.command()
def close(workspace: WorkspacePath, as_json: Json = False) -> None:
    """Close the open round, once every case has its verdicts."""
    now = casewright.close_round(workspace)
    following = (
        f"casewright release {workspace} VERSION" if now.gate_open else "a new sheet, best for another reviewer."
    )
    output.report(now, as_json, f"Round {now.round - 1} is closed.", *_describe(now), f"Next: {following}")


@app.command()
def status(workspace: WorkspacePath, as_json: Json = False) -> None:
    """Show how far the review has come, and what keeps the gate closed."""
    now = casewright.review_status(workspace)
    output.report(now, as_json, *_describe(now))


@app.command()
def verify(workspace: WorkspacePath, as_json: Json = False) -> None:
    """Check the review log's hash chain. Exits with 1 if it is broken."""
    done = casewright.verify_log(workspace)
    output.report(done, as_json, f"The log is intact. Entries: {done.entries}. Head: {done.head}")


def _describe(now: "ReviewStatus") -> list[str]:
    gate = (
        f"The gate is {'open' if now.gate_open else 'closed'}: {now.finished} of {counted(now.cases, 'case')} finished."
    )
    if now.gate_open:
        return [gate]
    return [
        f"Round {now.round} is open, with {counted(len(now.owed), 'case')} owed a verdict.",
        gate,
        *(f"  - {b}" for b in now.blockers),
    ]
