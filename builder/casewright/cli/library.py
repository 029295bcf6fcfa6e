"""Commands for the workspace's library of real media."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Consent, Encoding, Json, Replace, WorkspacePath, counted
from casewright.io.shell import command

app = typer.Typer(help="Real recordings, pictures and footage to build cases from.", no_args_is_help=True)


@app.command()
def add(
    workspace: WorkspacePath,
    path: Annotated[
        Path, Argument(help="ESC-50, FSD50K, a list of videos, a table of files or episodes, a folder, or one file.")
    ],
    license: Annotated[str | None, Option(help="For files whose row gives none, such as cc-by-4.0.")] = None,
    author: Annotated[str | None, Option(help="For files whose row gives none.")] = None,
    category: Annotated[str | None, Option(help="For pictures, clips and episodes whose row gives none.")] = None,
    suite: Annotated[str | None, Option(help="For pictures, clips and episodes whose row gives none.")] = None,
    label: Annotated[str | None, Option(help="For sounds whose row gives none, such as dog.")] = None,
    shows: Annotated[
        list[str] | None,
        Option(help="For pictures whose row gives none: the things in them to pair with recordings, such as dog,cat."),
    ] = None,
    consent: Consent = None,
    local_only: Annotated[bool, Option("--local-only", help="Never send any of it to an outside service.")] = False,
    any_license: Annotated[
        bool, Option("--any-license", help="Also take FSD50K's clips that are not CC0 or CC BY.")
    ] = False,
    limit: Annotated[int | None, Option(help="At most this many files of each sound or category.")] = None,
    replace: Replace = False,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Copy usable material in, with its credits, and set the next build to use it. A missing workspace is created."""
    with output.progress_bar("files") as progress:
        done = casewright.add_to_library(
            workspace,
            path,
            license=license,
            author=author,
            suite=suite,
            category=category,
            label=label,
            shows=shows or (),
            consent=consent,
            local_only=local_only,
            any_license=any_license,
            limit=limit,
            replace=replace,
            encoding=encoding,
            progress=progress,
        )
    causes = Counter(each.check for each in done.skipped)
    firsts = {each.check: each for each in reversed(done.skipped)}
    output.report(
        done,
        as_json,
        f"Read {done.kind}: {counted(len(done.added), 'item')} added, {len(done.updated)} updated, "
        f"{len(done.unchanged)} unchanged and {len(done.skipped)} skipped.",
        *(
            f"Skipped {firsts[check].file}: {firsts[check].reason}."
            + (f" Likewise {count - 1} more (--json lists them)." if count > 1 else "")
            for check, count in causes.items()
        ),
        f"Licences: {', '.join(f'{name} ({count})' for name, count in done.licenses.items())}."
        if done.licenses
        else "",
        *(f"Warning: {warning}" for warning in done.warnings),
        _withdrawn(done.withdrawn),
        *(f"{place}: at least {counted(cases, 'case')} (build.quotas)." for place, cases in done.quotas.items()),
        *(f"{place}: none yet, since {reason}." for place, reason in done.idle.items()),
        "Once that is fixed, run this again to set a quota." if set(done.idle) - set(done.quotas) else "",
        f"Next: {command('build', workspace)}" if done.quotas else "",
    )


@app.command("list")
def list_(workspace: WorkspacePath, as_json: Json = False) -> None:
    """List the library's items."""
    items = casewright.list_library(workspace)
    if as_json:
        output.print_json(*items)
        return
    output.table(
        ("id", "kind", "for", "licence", "consent", "local only", "author"),
        (
            (
                item.id,
                item.kind,
                item.label or (f"{item.category}: {', '.join(item.shows)}" if item.shows else item.category),
                item.credit.license,
                item.credit.consent,
                "yes" if item.credit.local_only else "",
                item.credit.author,
            )
            for item in items
        ),
    )


@app.command()
def remove(
    workspace: WorkspacePath,
    ids: Annotated[list[str], Argument(metavar="ID...", help="As `library list` shows them.")],
    as_json: Json = False,
) -> None:
    """Take items out, and reject the cases that were made from them."""
    withdrawn = casewright.remove_from_library(workspace, ids)
    output.report({"withdrawn": withdrawn}, as_json, "Removed.", _withdrawn(withdrawn))


def _withdrawn(ids: tuple[str, ...]) -> str:
    return f"{counted(len(ids), 'case')} made from the earlier material had to be rejected." if ids else ""
