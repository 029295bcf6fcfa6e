"""Commands that pack, check, publish and export releases."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Json, WorkspacePath, counted
from casewright.core.errors import InputError
from casewright.io.shell import command

if TYPE_CHECKING:
    from casewright.release.publish import Publication

app = typer.Typer()
Version = Annotated[str, Argument(help="The release's name and Hub tag, such as v1.0.")]
_MOST_SHOWN = 400  # characters of a list of ids


@app.command()
def release(
    workspace: WorkspacePath,
    version: Version,
    draft: Annotated[bool, Option("--draft", help="Pack unfinished cases too. A draft cannot be published.")] = False,
    finished_only: Annotated[bool, Option("--finished-only", help="Leave the unfinished cases out.")] = False,
    answers: Annotated[
        str | None, Option(help="together, withheld, or ORG/NAME for a repository of their own. It is saved.")
    ] = None,
    ablations: Annotated[
        bool | None, Option(help="Add configs with each input removed, and the sound swapped. It is saved.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Pack the cases as a Hub repository, in WS/releases/VERSION. Exits with 1 if it could not be published."""
    done = casewright.pack_release(
        workspace, version, draft=draft, finished_only=finished_only, answers=answers, ablations=ablations
    )
    is_final = not (draft or done.obstacles)
    output.report(
        done,
        as_json,
        f"{done.path} holds {counted(done.cases, 'case')}{', as a draft' if draft else ''}.",
        "It holds their answers too." if done.answers == done.path else f"Their answers are apart, in {done.answers}.",
        f"{counted(len(done.left_out), 'unfinished case')} left out, as the card states." if done.left_out else "",
        *(f"Warning: {warning}." for warning in done.warnings),
        "These cases cannot be published. Fix that, and run the same command again:" if done.obstacles else "",
        *(f"  - {_shorten(obstacle)}" for obstacle in done.obstacles),
        f"To change it before it is published, delete {done.path} and release again."
        if is_final and done.warnings
        else "",
        f"Next: {command('publish', workspace, version)} --repo ORG/NAME" if is_final else "",
    )
    raise typer.Exit(bool(done.obstacles) and not draft)


@app.command()
def verify(
    target: Annotated[str, Argument(help="A release's folder, ORG/NAME@VERSION on the Hub, or a workspace.")],
    version: Annotated[str | None, Argument(help="The version, after a workspace.")] = None,
    answers: Annotated[str | None, Option(help="The answers' folder or ORG/NAME@VERSION, if they are apart.")] = None,
    as_json: Json = False,
) -> None:
    """Check a release's files, review log and gate. It needs no workspace."""
    done = casewright.verify_release(target, version, answers=answers)
    verdict = "is intact, and passes the review gate." if done.ok else "is intact, but cannot be published:"
    output.report(
        done,
        as_json,
        f"{done.target} {verdict if done.intact else 'is not as it was packed:'}",
        *(f"  - {_shorten(problem)}" for problem in done.problems),
        f"Version {done.version}, {counted(done.cases, 'case')}.",
        f"Kinds of reviewer that counted: {', '.join(done.counted_kinds)}." if done.counted_kinds else "",
        f"Manifest SHA-256: {done.digest}",
        *(f"Note: {note}" for note in done.notes),
    )
    raise typer.Exit(not done.ok)


@app.command()
def diff(
    releases: Annotated[
        list[str],
        Argument(metavar="[WS] OLD NEW", help="A workspace and two versions; or two folders or Hub revisions."),
    ],
    as_json: Json = False,
) -> None:
    """Show the cases added, changed and removed between two releases."""
    if len(releases) not in (2, 3):
        raise InputError("Name two releases: `casewright diff WS v1 v2`, or two folders or ORG/NAME@VERSION.")
    done = casewright.diff_releases(*releases[-2:], workspace=releases[0] if len(releases) == 3 else None)
    why = {
        case_id: ": " + " / ".join(" ".join(each.split()) for each in said) for case_id, said in done.reasons.items()
    }
    output.report(
        done,
        as_json,
        *(f"+ {case_id}" for case_id in done.added),
        *(f"- {case_id}{why.get(case_id, '')}" for case_id in done.removed),
        *(f"~ {case_id} ({', '.join(what)}){why.get(case_id, '')}" for case_id, what in done.changed.items()),
        f"{len(done.added)} added, {len(done.changed)} changed, {len(done.removed)} removed and "
        f"{done.unchanged} unchanged.",
        f"The definition differs in: {', '.join(done.definition)}." if done.definition else "",
        *(f"Note: {note}." for note in done.notes),
    )


@app.command()
def publish(
    workspace: WorkspacePath,
    version: Version,
    repo: Annotated[str, Option(metavar="ORG/NAME", help="The dataset repository: a new one, or this benchmark's.")],
    public: Annotated[bool, Option("--public", help="Create it as public, or allow an existing public one.")] = False,
    with_answers: Annotated[
        bool, Option("--with-answers", help="With --public: let answers that are packed with the cases be public too.")
    ] = False,
    replace_contents: Annotated[
        bool, Option("--replace-contents", help="Delete the repository's files even if they are not this benchmark's.")
    ] = False,
    answers_repo: Annotated[
        str | None, Option(metavar="ORG/NAME", help="For answers that are apart, in place of the packed name.")
    ] = None,
    gate_answers: Annotated[
        bool, Option("--gate-answers", help="Let people ask for the answers, and approve each. Else they are private.")
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Check it all, list each upload and deletion, and write nothing.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Upload a release to the Hugging Face Hub, as one commit and a tag."""
    done = casewright.publish_release(
        workspace,
        version,
        repo,
        public=public,
        with_answers=with_answers,
        replace_contents=replace_contents,
        answers_repo=answers_repo,
        gate_answers=gate_answers,
        dry_run=dry_run,
        announce=_announce,
    )
    what = "the cases and their answers" if done.holds_answers else "the cases"
    output.report(
        done,
        as_json,
        "The release is intact, and the gate is open." if dry_run else "",
        *_describe_publication(done, what),
        *(_describe_publication(done.answers, "the answers") if done.answers else ()),
        "" if done.holds_answers or done.answers else "The answers are withheld.",
        *(f"Warning: {warning}." for warning in done.warnings),
    )


@app.command()
def export(
    workspace: WorkspacePath,
    version: Version,
    format: Annotated[str, Option(help="lmms-eval, inspect, harnesseval, h3-reason, or a plug-in's format.")],
    out: Annotated[Path, Option(help="A new or empty folder.")],
    as_json: Json = False,
) -> None:
    """Write a release as multiple-choice tasks, for a paper's evaluator, or in a plug-in's format."""
    done = casewright.export_release(workspace, version, format=format, out=out)
    output.report(
        done,
        as_json,
        f"Wrote {counted(done.cases, 'case')} to {out}, with their answers.",
        f"{done.other_suites} of other suites go in another format." if done.other_suites else "",
        *output.by_cause("Left out", done.left_out),
        *(f"Skipped {case_id}: {why}." for case_id, why in done.skipped.items()),
        *(f"Warning: {warning}." for warning in done.warnings),
        f"{out / 'README.md'} says how to use it." if (out / "README.md").is_file() else "",
    )
    raise typer.Exit(bool(done.skipped))


def _describe_publication(done: "Publication", what: str) -> list[str]:
    if done.commit:
        return [f"Published {what} as commit {done.commit} ({done.access}): {done.url}"]
    readers = {"public": "Anyone could read", "gated": "Anyone could read its card, and those whom you approve"}
    return [
        f"To {done.repo} ({done.access}), tagged {done.tag}, would go {what}: {counted(len(done.files), 'file')} of "
        f"{sum(done.files.values()):,} bytes.",
        *(f"  {size:>13,}  {name}" for name, size in done.files.items()),
        f"{readers.get(done.access, 'Only those with access to it could read')}:",
        *(f"  - {line}" for line in done.contents),
        *_deletions(done, dry_run=True),
    ]


def _deletions(done: "Publication", dry_run: bool) -> list[str]:
    tense = "would be" if dry_run else "will be"
    if done.deleted is None or done.replaced is None:
        return [f"What {tense} deleted from {done.repo} is not known, since there is no token. Run `hf auth login`."]
    return [
        f"In {done.repo}, {counted(len(done.deleted), 'file')} {tense} deleted, and {len(done.replaced)} overwritten.",
        *(f"  delete {name}" for name in done.deleted),
        *(f"  overwrite {name}" for name in done.replaced if dry_run),
    ]


def _announce(planned: "Publication") -> None:
    for each in (each for each in (planned, planned.answers) if each and (each.deleted or each.replaced)):
        output.print_stderr("\n".join(_deletions(each, dry_run=False)))


def _shorten(problem: str) -> str:
    return problem if len(problem) <= _MOST_SHOWN else f"{problem[:_MOST_SHOWN].rpartition(', ')[0]}, ... (see --json)"
