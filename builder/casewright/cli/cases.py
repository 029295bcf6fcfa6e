"""Commands that bring in, list and show cases."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Consent, Encoding, Json, Replace, WorkspacePath, counted

app = typer.Typer()


@app.command()
def cases(
    workspace: WorkspacePath,
    rejected: Annotated[bool, Option("--rejected", help="List the rejected cases, with their reasons.")] = False,
    where: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=VALUE",
            help="Only cases with this value of an attribute, a scene axis, suite or category. Can be repeated.",
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """List the workspace's cases."""
    wanted = output.parse_where(where)
    views = casewright.list_cases(workspace, rejected=rejected, where=wanted)
    if as_json:
        output.print_json(*views)
    elif wanted and not views:
        output.print_lines("No case has those values.")
    elif rejected:
        output.table(
            ("id", "category", "check", "reason"), ((v.id, v.category, v.rejected_by, v.reason) for v in views)
        )
    else:
        output.table(
            ("id", "category", "source", "status", "rounds", "answer"),
            ((v.id, v.category, v.source, v.status, v.rounds, v.answer) for v in views),
        )


@app.command()
def gallery(workspace: WorkspacePath, as_json: Json = False) -> None:
    """Bring the workspace's gallery page up to date."""
    path = casewright.write_gallery(workspace)
    output.report({"gallery": path}, as_json, f"Gallery: {path.resolve().as_uri()}")


@app.command()
def rollout(
    workspace: WorkspacePath,
    out: Annotated[Path, Option(help="The folder for ID.mp4. A video that is there already is kept.")],
    ids: Annotated[list[str] | None, Argument(help="Case ids. Left out, every simulated case.")] = None,
    quality: Annotated[str | None, Option(help="draft, standard or high. Left out, the workspace's.")] = None,
    workers: Annotated[int | None, Option(help="Worker processes. Left out, one for each core.")] = None,
    as_json: Json = False,
) -> None:
    """Render what truly happens in simulated cases, with poses and masks."""
    with output.progress_bar("cases") as progress:
        done = casewright.render_rollouts(
            workspace, out, ids=ids or (), quality=quality, workers=workers, progress=progress
        )
    output.report(
        done,
        as_json,
        f"Wrote {counted(len(done.written), 'rollout')} to {out}. They show the answers: keep them private.",
        f"Kept {counted(len(done.kept), 'video')} that it held already." if done.kept else "",
        *(f"Skipped {name}: {why}." for name, why in done.skipped.items()),
    )
    raise typer.Exit(bool(done.skipped))


@app.command("import")
def import_(
    workspace: WorkspacePath,
    path: Annotated[Path, Argument(help="A table of cases, a HarnessEval-W manifest, or an H3-Reason folder.")],
    format: Annotated[
        str | None, Option(help="table, harnesseval, h3-reason, or a plug-in's format. Left out, it is recognised.")
    ] = None,
    license: Annotated[str | None, Option(help="The licence of the imported material, such as apache-2.0.")] = None,
    consent: Consent = None,
    replace: Replace = False,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Bring in finished cases. A missing workspace is created."""
    done = casewright.import_cases(
        workspace, path, format=format, license=license, consent=consent, replace=replace, encoding=encoding
    )
    output.report(
        done,
        as_json,
        f"{counted(len(done.added), 'case')} added, {len(done.updated)} updated and {len(done.unchanged)} unchanged.",
        *(f"{case_id} leaks its answer. It is kept, and flagged for revision." for case_id in done.leak),
        *(f"Warning: {warning}" for warning in done.warnings),
        f"Gallery: {done.gallery.resolve().as_uri()}",
    )
