"""The `casewright review` commands."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Encoding, Json, WorkspacePath, counted
from casewright.cli.review_status import print_figures, summary, waiting_lines
from casewright.io.shell import command

if TYPE_CHECKING:
    from casewright.app.server import Invitation, ServerInfo

app = typer.Typer(help="Run the rounds of review that open the gate.", no_args_is_help=True)
ReviewerName = Annotated[str, Option(help="The reviewer's name. It stays in the workspace.")]


@app.command()
def serve(
    workspace: WorkspacePath,
    reviewer: Annotated[
        list[str] | None, Option(help="Print a new link for this person. A new one may close rounds. Can be repeated.")
    ] = None,
    host: Annotated[str, Option(help="The interface to listen on. Any but loopback needs --url.")] = "127.0.0.1",
    port: Annotated[int, Option(help="0 takes any that is free.")] = 8765,
    url: Annotated[str | None, Option(help="The address that reviewers open, if it is not this machine's own.")] = None,
    as_json: Json = False,
) -> None:
    """Start the review app."""

    def ready(now: "ServerInfo") -> None:
        others = [name for name in now.reviewers if name not in {each.name for each in now.invitations}]
        output.report(
            now,
            as_json,
            f"The review app is at {now.url}. Stop it with Ctrl-C.",
            *map(_link, now.invitations),
            f"The links of {', '.join(others)} still work." if others else "",
            f"Each reviewer needs a link of their own: {command('review', 'invite', workspace)} --reviewer NAME",
        )
        if now.url.startswith("http:") and url:
            output.print_stderr("warning: over plain HTTP, anyone on the network can read the links and the answers.")
        sys.stdout.flush()

    casewright.serve_review(workspace, host=host, port=port, url=url, reviewers=reviewer or (), ready=ready)


@app.command()
def invite(
    workspace: WorkspacePath,
    reviewer: ReviewerName,
    kind: Annotated[str | None, Option(help="Who uses it: person (at first), model or scripted.")] = None,
    lead: Annotated[bool | None, Option("--lead/--no-lead", help="Whether they may close rounds in the app.")] = None,
    url: Annotated[str | None, Option(help="The app's address, if not where it was last served.")] = None,
    as_json: Json = False,
) -> None:
    """Print a reviewer's personal link to the app. It replaces any earlier one, and keeps its kind and rights."""
    done = casewright.invite_reviewer(workspace, reviewer, kind=kind, lead=lead, url=url)
    output.report(done, as_json, _link(done), "Send it privately. It is shown only this once.")


@app.command()
def revoke(workspace: WorkspacePath, reviewer: ReviewerName, as_json: Json = False) -> None:
    """End a reviewer's link, and their use of sheets. Their verdicts stay."""
    name = casewright.revoke_reviewer(workspace, reviewer)
    output.report(
        {"revoked": name}, as_json, f"The link of {name} no longer works, and they can no longer get or submit a sheet."
    )


@app.command()
def prereview(
    workspace: WorkspacePath,
    model: Annotated[str | None, Option(help="A vision model, if not that of models.auditor.")] = None,
    concurrency: Annotated[int | None, Option(help="Requests at once.")] = None,
    as_json: Json = False,
) -> None:
    """Have a model look first, to order the app's queue and suggest comments. It gives no verdicts."""
    with output.stage_progress_bar() as progress:
        done = casewright.prereview(workspace, model=model, concurrency=concurrency, progress=progress)
    output.report(
        done,
        as_json,
        f"{done.model} looked at {counted(len(done.advised), 'case')}, and had seen {len(done.unchanged)} before.",
        f"Not sent, since they are local_only: {', '.join(done.local_only)}" if done.local_only else "",
        *(f"No usable answer for {case_id}: {cause}" for case_id, cause in done.failed.items()),
    )


@app.command()
def sheet(
    workspace: WorkspacePath,
    reviewer: ReviewerName,
    out: Annotated[Path, Option(help="The .csv or .xlsx file to write.")],
    as_json: Json = False,
) -> None:
    """Write a sheet of the cases that still need a reviewer's verdict in the open round, and a page that shows them."""
    done = casewright.write_sheet(workspace, reviewer, out)
    output.report(
        done,
        as_json,
        f"{out} lists {counted(done.cases, 'case')} for round {done.round}.",
        f"It held verdicts that were never submitted. They are kept in {done.set_aside}." if done.set_aside else "",
        f"Send it with the media and the rubric: {done.gallery.resolve().as_uri()}",
    )


@app.command()
def submit(
    workspace: WorkspacePath,
    file: Annotated[Path, Argument(help="The filled sheet.")],
    reviewer: ReviewerName,
    kind: Annotated[
        str | None, Option(help="Who filled it in: person, model or scripted. Left out, their link's kind, or person.")
    ] = None,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Log a filled sheet's verdicts."""
    done = casewright.submit_sheet(workspace, file, reviewer, kind=kind, encoding=encoding)
    output.report(
        done,
        as_json,
        f"Round {done.round}: {counted(done.recorded, 'verdict')} recorded, "
        f"{done.repeated} already there, {done.blank} left blank.",
        "" if done.counted else "They do not count: their kind is not in counted_kinds of review/policy.yaml.",
        f"The sheet's round has closed, so {counted(done.carried, 'row')} went to {reviewer}'s drafts. To count, each "
        f"must be confirmed in the app, or on a new sheet, which comes filled in: "
        f"{command('review', 'sheet', workspace, '--reviewer', reviewer, '--out', file)}"
        if done.carried
        else "",
        f"Replaced their earlier verdict on: {', '.join(done.replaced)}" if done.replaced else "",
        f"Changed: {', '.join(done.revised)}" if done.revised else "",
        f"Rejected: {', '.join(done.rejected)}. The next build refills built slots." if done.rejected else "",
        f"Held until the round closes: {', '.join(done.held)}" if done.held else "",
    )


@app.command()
def close(
    workspace: WorkspacePath,
    yes: Annotated[bool, Option("--yes", help="On a terminal, do not ask after a warning.")] = False,
    as_json: Json = False,
) -> None:
    """Close the open round once every case has its verdicts, and carry out what they ask for."""

    def confirm(warnings: Sequence[str]) -> bool:
        for warning in warnings:
            output.print_stderr(f"warning: {warning}")
        asks = not (yes or as_json) and sys.stdin.isatty() and sys.stderr.isatty()
        return typer.confirm("Close the round all the same?", err=True) if asks else True

    now = casewright.close_round(workspace, confirm=confirm)
    if now.gate_open:
        following = command("release", workspace, "VERSION")
    elif now.sent_back or any(each.missing for each in now.replacements):
        following = f"`{command('build', workspace)}`, to revise and refill before round {now.round}."
    else:
        following = f"round {now.round}, in the app or on a new sheet."
    output.report(now, as_json, f"Round {now.round - 1} is closed.", *summary(now), f"Next: {following}")


@app.command()
def reopen(
    workspace: WorkspacePath,
    ids: Annotated[list[str], Argument(metavar="ID...", help="The cases. Their twins go with them.")],
    reason: Annotated[str, Option(help="What is wrong. Reviewers see it, and it goes into the next changelog.")],
    as_json: Json = False,
) -> None:
    """Send finished or released cases back to review, to be corrected, accepted again or rejected."""
    done = casewright.reopen_cases(workspace, ids, reason=reason)
    published = "The next dataset card prints the reason" if done.reason_on_card else "The reason goes with the answers"
    output.report(
        done,
        as_json,
        f"Reopened in round {done.round}: {', '.join(done.reopened)}" if done.reopened else "",
        f"Of those, as twins: {', '.join(done.twins)}" if done.twins else "",
        f"Already in review for this reason: {', '.join(done.already)}" if done.already else "",
        f"Each needs new acceptances from {done.acceptances} reviewers. New media or another outcome starts its rounds "
        "again.",
        f"{published}, unless it holds a reviewer's name, an e-mail address or a private path or link.",
        f"Next: round {done.round}, in the app or on a new sheet.",
    )


@app.command()
def status(
    workspace: WorkspacePath,
    every: Annotated[bool, Option("--all", help="List every case, and not only the first few.")] = False,
    as_json: Json = False,
) -> None:
    """Show how far the review has come, what keeps the gate closed, and what the rounds have measured."""
    now = casewright.review_status(workspace)
    output.report(now, as_json, *summary(now, every), *waiting_lines(now, every))
    if not as_json:
        print_figures(now)


@app.command()
def verify(workspace: WorkspacePath, as_json: Json = False) -> None:
    """Check the review log's hash chain. Exits with 1 if it is broken."""
    done = casewright.verify_log(workspace)
    output.report(done, as_json, f"The log is intact. Entries: {done.entries}. Head: {done.head}")


def _link(made: "Invitation") -> str:
    facts = [made.kind]
    if made.lead:
        facts.append("lead")
    if made.replaces_link:
        facts.append("their earlier link no longer works")
    return f"Link for {made.name} ({', '.join(facts)}): {made.link}"
