"""Commands that create a workspace and build its cases."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

import casewright
from casewright.cli import logs, output
from casewright.cli.output import Json, WorkspacePath, counted, money
from casewright.io.shell import command

if TYPE_CHECKING:
    from casewright.pipeline.reports import RulesReport
    from casewright.sampling.coverage_report import Coverage

app = typer.Typer()
_PRESETS = "Quotas from taxonomy/presets.yaml, such as demo, paper, simulated or empty."


@app.command()
def init(
    workspace: WorkspacePath, preset: Annotated[str, Option(help=_PRESETS)] = "demo", as_json: Json = False
) -> None:
    """Create a workspace with its own editable taxonomy, prompts, review policy and card."""
    root = casewright.init_workspace(workspace, preset=preset)
    if preset == "empty":
        edit, step = root / "taxonomy" / "suites.yaml", command("import", root, "cases.csv")
    else:
        edit, step = root / "casewright.yaml", command("build", root)
    output.report({"workspace": root}, as_json, f"Created {root}. Edit {edit}, then: {step}")


@app.command()
def build(
    workspace: WorkspacePath,
    preset: Annotated[str | None, Option(help=f"{_PRESETS} A new workspace takes demo.")] = None,
    suite: Annotated[list[str] | None, Option(help="A suite of taxonomy/suites.yaml. Repeat it for several.")] = None,
    count: Annotated[int | None, Option(help="Cases in each chosen suite, rounded up to whole groups.")] = None,
    seed: Annotated[int | None, Option(help="Left out, a new workspace draws one too long to guess.")] = None,
    quality: Annotated[str | None, Option(help="draft, standard or high. A new workspace takes standard.")] = None,
    source: Annotated[
        list[str] | None, Option(help="sim, generated or library. Repeat it, first choice first.")
    ] = None,
    speech: Annotated[
        bool | None,
        Option("--speech/--no-speech", help="Simulate spoken constraints too. It needs the `speech` extra."),
    ] = None,
    where: Annotated[
        list[str] | None,
        Option(metavar="AXIS=VALUE", help="A theme: keep new scenes to this value. Repeat it for more values or axes."),
    ] = None,
    difficulty: Annotated[
        list[str] | None, Option(help="easy, medium or hard. Repeat it for a mix. A new workspace takes all three.")
    ] = None,
    clear_where: Annotated[bool, Option("--clear-where", help="Drop the saved theme.")] = False,
    budget: Annotated[float | None, Option(help="A hard cap on all that the workspace spends on models.")] = None,
    workers: output.Workers = None,
    executor: output.Executor = "local",
    address: output.Address = None,
    repair: Annotated[bool, Option("--repair", help="Make groups with missing or corrupt media again.")] = False,
    replace: Annotated[
        bool,
        Option("--replace", help="With --repair: take new media where the old cannot be made, and lose its rounds."),
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="List the planned cases, with their coverage and cost.")] = False,
    as_json: Json = False,
) -> None:
    """Make whatever the workspace's quotas still lack. A missing workspace is created."""
    options: dict[str, Any] = {
        "preset": preset,
        "suites": suite or (),
        "count": count,
        "seed": seed,
        "sources": source or (),
        "speech": speech,
        "difficulty": difficulty or (),
        "where": where or (() if clear_where else None),
    }
    if dry_run:
        _dry_run(workspace, options, budget, as_json)
        return
    with logs.build_log(workspace), output.progress_bar("groups") as progress:
        done = casewright.build(
            workspace,
            **options,
            quality=quality,
            budget=budget,
            workers=workers,
            executor=executor,
            address=address,
            repair=repair,
            replace=replace,
            progress=progress,
        )
    rejected = sum(done.rejected.values())
    output.report(
        done,
        as_json,
        f"{workspace} holds {counted(done.cases, 'case')}. This run made {done.made} and rejected {rejected}.",
        f"{counted(done.rewritten, 'case')} got a new prompt." if done.rewritten else "",
        f"It sent {counted(sum(done.requests.values()), 'request')} to model services." if done.requests else "",
        f"The workspace has spent {money(done.spent)} in all." if done.spent else "",
        *_difficulty_lines(done.difficulty),
        *_coverage_lines(done.coverage, done.where),
        *_rule_lines(done.rules),
        *(f"Warning: {warning}" for warning in done.warnings),
        *(f"Short by {each.missing} in {each.suite} {each.category}: {each.reason}." for each in done.shortfalls),
        f"Gallery: {done.gallery.resolve().as_uri()}",
        f"Next: {command('review', 'serve', workspace)} --reviewer NAME"
        if done.cases
        else "Choose what to build with --preset, or with --suite and --count.",
    )
    raise typer.Exit(bool(done.shortfalls))


def _dry_run(workspace: Path, options: dict[str, Any], budget: float | None, as_json: bool) -> None:
    from casewright.sampling.difficulty import count_levels

    estimate = casewright.estimate_build(workspace, **options, budget=budget)
    planned, covered = estimate.planned, estimate.coverage.categories if estimate.coverage else {}
    if as_json:
        output.print_json(*planned)
    else:
        rows = Counter((case.suite, case.category, case.source or "none") for case in planned)
        shares = {name: f"{each.share:.1%} (random {each.random_share:.1%})" for name, each in covered.items()}
        output.table(
            ("suite", "category", "source", "cases", "pairs covered"),
            ((*key, number, shares.get("/".join(key[:2]), "-")) for key, number in rows.items()),
        )
    unserved = sum(each.missing for each in estimate.unserved)
    output.print_stderr(
        f"{counted(len(planned), 'case')} planned, of which {unserved} have no source{':' if unserved else '.'}"
    )
    for short in estimate.unserved:
        output.print_stderr(f"  {short.suite} {short.category}, {counted(short.missing, 'case')} ({short.reason})")
    warnings = [f"Warning: {warning}" for warning in estimate.warnings]
    levels = _difficulty_lines(count_levels(case.difficulty for case in planned))
    for line in (*levels, *_coverage_lines(estimate.coverage, estimate.where), *warnings):
        output.print_stderr(line)
    if not estimate.roles:
        return
    output.print_stderr("Model calls for what is not built yet, if every first candidate passes:")
    for each in estimate.roles:
        cost = "no price given" if each.cost is None else f"about {money(each.cost)}"
        output.print_stderr(f"  {each.role} ({each.model}): {counted(each.calls, 'call')}, {cost}")
    if estimate.cost is not None:
        output.print_stderr(f"About {money(estimate.cost)} in all, on top of {money(estimate.spent)} spent so far.")
        output.print_stderr("Rejections and repairs add to that.")
        if estimate.budget is not None and estimate.spent + estimate.cost > estimate.budget:
            output.print_stderr(f"The budget of {estimate.budget:g} would stop this build part of the way.")
    for obstacle in estimate.obstacles:
        output.print_stderr(f"Before you build: {obstacle}")


def _difficulty_lines(cases: Mapping[str, int]) -> list[str]:
    return [f"Cases by difficulty: {', '.join(f'{n} {name}' for name, n in cases.items())}."] if cases else []


def _coverage_lines(coverage: "Coverage | None", where: Mapping[str, tuple[str, ...]]) -> list[str]:
    from casewright.sampling.theme import Theme

    theme = [f"Theme: {Theme(where)}. A build keeps it until another --where, or --clear-where."] if where else []
    if not coverage:
        return theme
    whole, (name, least) = coverage.whole, min(coverage.categories.items(), key=lambda each: each[1].share)
    lines = [
        *theme,
        f"Coverage{' within the theme' if where else ''}: {whole.share:.1%} of the {whole.possible} pairs of axis "
        f"values that {counted(whole.groups, 'sampled group')} could hold (random sampling: {whole.random_share:.1%}).",
    ]
    if len(coverage.categories) > 1 and least.share < 1:
        lines.append(f"The lowest category is {name}, at {least.share:.1%} (random: {least.random_share:.1%}).")
    return lines


def _rule_lines(report: "RulesReport") -> list[str]:
    lines = [
        f"The rule {each.rule} has skipped {counted(each.skipped, 'candidate')}. Of {each.tried} built anyway, "
        f"{each.false_skips} have not been rejected so far. {each.words}"
        for each in report.rules
    ]
    if report.coverage_if_kept is not None:
        lines.append(f"If the skipped scenes had passed, coverage would be {report.coverage_if_kept:.1%}.")
    for name, gone in report.lost.items():
        more = f" and {len(gone) - 6} more, which --json lists" if len(gone) > 6 else ""
        lines.append(f"Skipped, and now in no case of {name}: {', '.join(gone[:6])}{more}.")
    return lines
