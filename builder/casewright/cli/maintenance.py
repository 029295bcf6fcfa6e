"""The `fetch`, `doctor`, `clean` and `upgrade` commands."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Json, WorkspacePath, counted

if TYPE_CHECKING:
    from casewright.maintenance.upgrade import EditedFile, UpgradeReport

app = typer.Typer()


@app.command()
def fetch(
    workspace: Annotated[
        Path | None, Argument(metavar="[WS]", help="Add the voices and pipelines that it names.")
    ] = None,
    chinese: Annotated[bool, Option("--chinese", help="Add the leak check's model for Chinese.")] = False,
    speech: Annotated[bool, Option("--speech", help="Add the voices of `build --speech`.")] = False,
    pipeline: Annotated[list[str] | None, Option(metavar="NAME", help="Add a model for `run --pipeline`.")] = None,
    as_json: Json = False,
) -> None:
    """Download the leak check's models and any others now, so that later commands need no network."""
    done = casewright.fetch_models(workspace, chinese=chinese, speech=speech, pipelines=pipeline or ())
    output.report(
        done,
        as_json,
        *(f"{each.title}: {'downloaded' if each.downloaded else 'already fetched'}" for each in done.models),
        f"The cache folder is {done.cache}. For a machine with no network, copy all of it to the same place there, or "
        "anywhere that HF_HUB_CACHE names.",
    )


@app.command()
def doctor(
    workspace: Annotated[Path | None, Argument(metavar="[WS]", help="A workspace to check as well.")] = None,
    as_json: Json = False,
) -> None:
    """Check the installation, a workspace and its services, and say how to fix them. Exits with 1 on a fault."""
    found = casewright.diagnose(workspace)
    if as_json:
        output.print_json(*found)
    else:
        output.print_lines(*(f"{each.status:5}  {each.check}: {each.detail}" for each in found))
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


@app.command()
def upgrade(
    workspace: WorkspacePath,
    dry_run: Annotated[bool, Option("--dry-run", help="Show what would change, and change nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Replace a workspace's unedited definition files with today's defaults, and show a diff for the edited ones."""
    done = casewright.upgrade_workspace(workspace, dry_run=dry_run)
    output.report(done, as_json, *(line for each in done.edited for line in _edited(each)), *_upgraded(done))
    raise typer.Exit(bool(done.conflict))


def _edited(file: "EditedFile") -> Iterator[str]:
    if file.diff is None:
        yield f"You edited {file.name}, which Casewright no longer reads. The changelog says where your edit goes."
        return
    if file.default_changed:
        yield f"You edited {file.name}, and its default has changed too. Copy the + lines that you want:"
    else:
        yield f"You edited {file.name}. Its default has not changed since the last upgrade. The diff is:"
    yield file.diff + "\n"


def _upgraded(done: "UpgradeReport") -> Iterator[str]:
    if done.conflict:
        yield f"Nothing was changed, because the new defaults do not load with your edited files: {done.conflict}"
        yield "Copy what is missing from the diffs above into your files, and run the upgrade again."
        return
    verbs = ("Would add", "Would replace", "Would remove") if done.dry_run else ("Added", "Replaced", "Removed")
    for verb, names in zip(verbs, (done.added, done.replaced, done.removed), strict=True):
        yield from (f"{verb} {name}" for name in names)
    if not (done.added or done.replaced or done.removed):
        yield "Every unedited file is up to date."
    if done.edited:
        yield f"{'Would keep' if done.dry_run else 'Kept'} {counted(len(done.edited), 'edited file')} unchanged."
