"""Commands that pack and publish."""

from typing import Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Json, WorkspacePath, counted

app = typer.Typer()
Version = Annotated[str, Argument(help="The release's name and Hub tag, such as v1.0.")]


@app.command()
def release(
    workspace: WorkspacePath,
    version: Version,
    draft: Annotated[bool, Option("--draft", help="Pack unfinished cases too. A draft cannot be published.")] = False,
    finished_only: Annotated[bool, Option("--finished-only", help="Leave the unfinished cases out.")] = False,
    as_json: Json = False,
) -> None:
    """Pack the cases as a Hub repository, in WS/releases/VERSION."""
    done = casewright.pack_release(workspace, version, draft=draft, finished_only=finished_only)
    output.report(
        done,
        as_json,
        f"{done.path} holds {counted(done.cases, 'case')}{', as a draft' if draft else ''}.",
        f"{counted(len(done.left_out), 'unfinished case')} left out, as the card states." if done.left_out else "",
        *(f"Warning: {warning}." for warning in done.warnings),
        f"To change it before it is published, delete {done.path} and release again."
        if done.warnings and not draft
        else "",
        "" if draft else f"Next: casewright publish {workspace} {version} --repo ORG/NAME",
    )


@app.command()
def publish(
    workspace: WorkspacePath,
    version: Version,
    repo: Annotated[str, Option(metavar="ORG/NAME", help="The dataset repository. Its old files are replaced.")],
    public: Annotated[bool, Option("--public", help="Create it as public, or allow an existing public one.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Check the gate and list the files. Send nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Upload a release to the Hugging Face Hub, as one commit and a tag."""
    done = casewright.publish_release(workspace, version, repo, public=public, dry_run=dry_run)
    files = (f"  {name} ({size:,} bytes)" for name, size in done.files.items())
    lines = [f"The gate is open. These would go to {repo}, tagged {version}:", *files]
    output.report(done, as_json, *(lines if dry_run else [f"Published {version} as commit {done.commit}: {done.url}"]))
