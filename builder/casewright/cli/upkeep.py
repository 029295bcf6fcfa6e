"""Commands that check and tidy."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Json, WorkspacePath, counted

app = typer.Typer()


@app.command()
def doctor(
    workspace: Annotated[Path | None, Argument(metavar="[WS]", help="A workspace to check as well.")] = None,
    as_json: Json = False,
) -> None:
    """Check the installation, a workspace and its services, and say how to mend them. Exits with 1 on a fault."""
    found = casewright.diagnose(workspace)
    if as_json:
        output.emit(*found)
    else:
        output.say(*(f"{each.status:5}  {each.check}: {each.detail}" for each in found))
    raise typer.Exit(any(each.status == "fault" for each in found))


@app.command()
def clean(
    workspace: WorkspacePath,
    dry_run: Annotated[bool, Option("--dry-run", help="List the files, and remove nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Remove media that nothing refers to, and what stopped commands left behind."""
    done = casewright.clean_workspace(workspace, dry_run=dry_run)
    output.report(
        done,
        as_json,
        *map(str, done.files if dry_run else ()),
        f"{'Would remove' if dry_run else 'Removed'} {counted(len(done.files), 'file')}, {done.bytes / 2**20:.1f} MB.",
    )
