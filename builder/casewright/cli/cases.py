"""Commands that make, bring in, list and audit cases."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Json, WorkspacePath, counted

app = typer.Typer()
_PRESETS = "Quotas: demo, agentic, omni or paper."


@app.command()
def init(
    workspace: WorkspacePath, preset: Annotated[str, Option(help=_PRESETS)] = "demo", as_json: Json = False
) -> None:
    """Create a workspace with its own editable taxonomy, prompts, review policy and card."""
    root = casewright.init_workspace(workspace, preset=preset)
    output.report(
        {"workspace": root}, as_json, f"Created {root}. Edit {root / 'casewright.yaml'}, then: casewright build {root}"
    )


@app.command()
def build(
    workspace: WorkspacePath,
    preset: Annotated[str | None, Option(help=f"{_PRESETS} A new workspace takes demo.")] = None,
    suite: Annotated[list[str] | None, Option(help="agentic, MSR, ADR, VDR or AVIR. Repeat it for several.")] = None,
    count: Annotated[int | None, Option(help="Cases in each chosen suite, rounded up to whole groups.")] = None,
    seed: Annotated[int | None, Option(help="Left out, a new workspace draws one too long to guess.")] = None,
    quality: Annotated[str | None, Option(help="draft, standard or high. A new workspace takes standard.")] = None,
    workers: Annotated[int | None, Option(help="Worker processes. Left out, one for each core.")] = None,
    executor: Annotated[str, Option(help="Where the workers run.")] = "local",
    repair: Annotated[bool, Option("--repair", help="Make groups with missing or corrupt media again.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="List the planned cases, and make nothing.")] = False,
    as_json: Json = False,
) -> None:
    """Make whatever the workspace's quotas still lack. A missing workspace is created."""
    if dry_run:
        planned = casewright.plan_build(workspace, preset=preset, suites=suite or (), count=count, seed=seed)
        if as_json:
            output.emit(*planned)
        else:
            rows = Counter((case.suite, case.category, case.source or "none") for case in planned)
            output.table(("suite", "category", "source", "cases"), ((*key, number) for key, number in rows.items()))
        unserved = sum(case.source is None for case in planned)
        output.note(f"{counted(len(planned), 'case')} planned, of which {unserved} have no source.")
        return
    with output.progress_bar() as progress:
        done = casewright.build(
            workspace,
            preset=preset,
            suites=suite or (),
            count=count,
            seed=seed,
            quality=quality,
            workers=workers,
            executor=executor,
            repair=repair,
            progress=progress,
        )
    rejected = sum(done.rejected.values())
    output.report(
        done,
        as_json,
        f"{workspace} holds {counted(done.cases, 'case')}. This run made {done.made} and rejected {rejected}.",
        f"{counted(done.rewritten, 'case')} got a new prompt." if done.rewritten else "",
        *(f"Short by {each.missing} in {each.suite} {each.category}: {each.reason}." for each in done.shortfalls),
        f"Gallery: {done.gallery.resolve().as_uri()}",
        f"Next: casewright review sheet {workspace} --reviewer NAME --out sheet.csv"
        if done.cases
        else "Choose what to build with --preset or --suite.",
    )
    raise typer.Exit(bool(done.shortfalls))


@app.command()
def cases(
    workspace: WorkspacePath,
    rejected: Annotated[bool, Option("--rejected", help="List the rejected cases, with their reasons.")] = False,
    as_json: Json = False,
) -> None:
    """List the workspace's cases."""
    views = casewright.list_cases(workspace, rejected=rejected)
    if as_json:
        output.emit(*views)
    elif rejected:
        output.table(
            ("id", "category", "check", "reason"), ((v.id, v.category, v.rejected_by, v.reason) for v in views)
        )
    else:
        output.table(
            ("id", "category", "status", "rounds", "answer"),
            ((v.id, v.category, v.status, v.rounds, v.answer) for v in views),
        )


@app.command()
def gallery(workspace: WorkspacePath, as_json: Json = False) -> None:
    """Bring the workspace's gallery page up to date."""
    path = casewright.write_gallery(workspace)
    output.report({"gallery": path}, as_json, f"Gallery: {path.resolve().as_uri()}")


@app.command("import")
def import_(
    workspace: WorkspacePath,
    path: Annotated[Path, Argument(help="A HarnessEval-W manifest.json, or its folder.")],
    license: Annotated[str | None, Option(help="The licence of the imported material, such as apache-2.0.")] = None,
    as_json: Json = False,
) -> None:
    """Bring in another benchmark's cases. A missing workspace is created."""
    done = casewright.import_cases(workspace, path, license=license)
    output.report(
        done,
        as_json,
        f"{counted(len(done.added), 'case')} added, {len(done.updated)} updated and {len(done.unchanged)} unchanged.",
        *(f"{case_id} leaks its answer. It is kept, and flagged for revision." for case_id in done.leak),
        f"Gallery: {done.gallery.resolve().as_uri()}",
    )


@app.command()
def audit(
    target: Annotated[Path, Argument(help="A workspace, or a table with prompt and answer columns.")],
    only: Annotated[list[str] | None, Option(help="Run just this check. Such an audit clears no case.")] = None,
    as_json: Json = False,
) -> None:
    """Find prompts that give their answer away. Exits with 1 if any does."""
    audits = casewright.audit_prompts(target, only=only or ())
    verdicts = Counter(each.verdict for each in audits)
    if as_json:
        output.emit(*audits)
    else:
        for each in (each for each in audits if each.findings):
            output.say(f"{each.id}: {each.verdict} ({each.score:.2f})", *(f"  {finding}" for finding in each.findings))
        output.say(
            f"{counted(len(audits), 'prompt')}: "
            f"{verdicts['leak']} leak, {verdicts['unsure']} unsure, {verdicts['clean']} clean."
        )
    raise typer.Exit(bool(verdicts["leak"]))
