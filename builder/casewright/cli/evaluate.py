"""Commands that run models on a release, and judge and score what they make."""

import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output, questions
from casewright.cli.output import Json, WorkspacePath, counted
from casewright.core.errors import InputError
from casewright.io import shell

if TYPE_CHECKING:
    from casewright.evaluation.scoring.intervals import Estimate
    from casewright.evaluation.scoring.scores import ModelScores, Scores

app = typer.Typer()
Name = Annotated[str, Option(help="The model's name in tables and reports.", show_default=False)]
Suites = Annotated[list[str] | None, Option("--suite", help="Only this suite. It can be repeated.")]
Config = Annotated[str | None, Option(help="An ablation of the release, such as SUITE_no_prompt.")]
Where = Annotated[
    list[str] | None,
    Option(metavar="NAME=VALUE", help="Only cases with this attribute, scene value or source. It can be repeated."),
]
Judge = Annotated[str | None, Option(help="A vision model. Left out, that of models.judge, if there is one.")]


@app.command()
def run(
    release: Annotated[str, Argument(help="A workspace, a release's folder, or ORG/NAME@VERSION on the Hub.")],
    out: Annotated[Path, Option(help="The folder for the videos or replies. The same command resumes.")],
    name: Name,
    version: Annotated[str | None, Argument(help="The version, after a workspace.")] = None,
    function: Annotated[str | None, Option(metavar="FILE.py:NAME", help="Called with a case and the seed.")] = None,
    command: Annotated[str | None, Option(help="Run for each case, with {request}, {output} and {seed}.")] = None,
    pipeline: Annotated[str | None, Option(help="A diffusers video pipeline's name or folder.")] = None,
    model: Annotated[str | None, Option(help="A chat model, to ask the cases as multiple-choice questions.")] = None,
    takes: Annotated[
        list[str] | None,
        Option(metavar="KINDS", help="What --model takes: image (the default), audio, video, or text."),
    ] = None,
    frames: Annotated[int | None, Option(help="Frames of each clip, if --model takes no video. Left out, 8.")] = None,
    concurrency: Annotated[int | None, Option(help="Requests to --model at once.")] = None,
    answers: Annotated[str | None, Option(help="For --model: the release's answers, if they are apart.")] = None,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="KEY=VALUE", help="For the pipeline, or for --model.")
    ] = None,
    model_version: Annotated[str, Option(help="Recorded with each output.", show_default=False)] = "",
    seed: Annotated[int, Option(help="The same for every case, so that twins get the same noise.")] = 0,
    suites: Suites = None,
    config: Config = None,
    where: Where = None,
    carry_over: Annotated[bool, Option(help="Skip the cases whose results carry over from an earlier version.")] = True,
    sources: Annotated[Path | None, Option(help="Your copies of files that are published as references.")] = None,
    timeout: Annotated[float | None, Option(help="Seconds that the command may take for a case.")] = None,
    as_json: Json = False,
) -> None:
    """Make a model's videos for a release, or ask it the cases as questions. It is given no answers."""
    for_videos = {"function": function, "command": command, "pipeline": pipeline, "timeout": timeout}
    for_questions = {"takes": takes, "frames": frames, "concurrency": concurrency, "answers": answers}
    shared: dict[str, Any] = {
        "out": out,
        "name": name,
        "settings": dict(map(_parse_setting, settings or ())),
        "model_version": model_version,
        "seed": seed,
        "suites": suites or (),
        "config": config,
        "where": output.parse_where(where),
        "sources": sources,
    }
    if model is not None:
        for option in _given(for_videos | {"no-carry-over": None if carry_over else True}):
            raise InputError(f"--{option} is for a video model, and --model for a chat model. Leave one out.")
        with output.progress_bar("questions") as progress:
            asked = casewright.ask_questions(
                release, version, model=model, progress=progress, **shared, **_given(for_questions)
            )
        output.report(asked, as_json, *questions.run_lines(asked))
        raise typer.Exit(bool(asked.failed))
    for option in _given(for_questions):
        raise InputError(f"--{option} is for multiple-choice questions. Add --model, or leave it out.")
    with output.progress_bar("cases") as progress, redirect_stdout(sys.stderr):  # the user's function may print
        done = casewright.run_model(
            release, version, carry_over=carry_over, progress=progress, **shared, **_given(for_videos)
        )
    output.report(
        done,
        as_json,
        f"Wrote {counted(len(done.written), 'video')} to {out}, and kept {len(done.kept)}.",
        f"Skipped {counted(len(done.carried_over), 'unchanged case')}, whose earlier results carry over. "
        "If the model has changed, add --no-carry-over."
        if done.carried_over
        else "",
        *(f"Failed on {case_id}: {why}." for case_id, why in done.failed.items()),
        *(f"Warning: {warning}." for warning in done.warnings),
    )
    raise typer.Exit(bool(done.failed))


@app.command()
def route(
    workspace: WorkspacePath,
    judge: Judge = None,
    by_rule: Annotated[bool, Option("--by-rule", help="Forget a model's plans, and go back to the rules.")] = False,
    as_json: Json = False,
) -> None:
    """Have a model choose the skills that judge each case, for the next release. By default, rules do."""
    with output.stage_progress_bar() as progress:
        done = casewright.route_skills(workspace, judge=judge, by_rule=by_rule, progress=progress)
    output.report(
        done,
        as_json,
        f"Routed {counted(len(done.routed), 'case')} by {done.model or 'rule'}.",
        f"The rules would choose otherwise for: {', '.join(done.differ)}." if done.differ else "",
        *(f"{case_id} keeps its plan: {why}." for case_id, why in done.failed.items()),
    )
    raise typer.Exit(bool(done.failed))


@app.command()
def evaluate(
    workspace: WorkspacePath,
    version: Annotated[str, Argument(help="The release that the videos are for.")],
    rollouts: Annotated[Path, Option(help="A folder of ID.mp4, or one in HarnessEval-W's layout.")],
    name: Name,
    judge: Judge = None,
    suites: Suites = None,
    config: Config = None,
    where: Where = None,
    accept_same_videos: Annotated[
        bool, Option("--accept-same-videos", help="Accept a video that is the same as before its case was corrected.")
    ] = False,
    frames: Annotated[int, Option(help="How many frames of each video the judge sees.")] = 12,
    repeats: Annotated[int, Option(help="How many times each question is asked.")] = 1,
    with_prefix: Annotated[bool, Option("--with-prefix", help="Continuations begin with the input clip.")] = False,
    concurrency: Annotated[int | None, Option(help="Requests to the judge at once.")] = None,
    workers: output.Workers = None,
    executor: output.Executor = "local",
    address: output.Address = None,
    as_json: Json = False,
) -> None:
    """Measure and judge a model's videos. Without a judge it needs no key, and the same command resumes."""
    with output.stage_progress_bar() as progress:
        done = casewright.evaluate(
            workspace,
            version,
            rollouts=rollouts,
            name=name,
            judge=judge,
            suites=suites or (),
            config=config,
            where=output.parse_where(where),
            accept_same_videos=accept_same_videos,
            frames=frames,
            repeats=repeats,
            with_prefix=with_prefix,
            concurrency=concurrency,
            workers=workers,
            executor=executor,
            address=address,
            progress=progress,
        )
    skills = ", ".join(f"{count} {status.replace('_', ' ')}" for status, count in sorted(done.skills.items()))
    more = f" and {len(done.missing) - 10} more" if len(done.missing) > 10 else ""
    output.report(
        done,
        as_json,
        f"Evaluated {counted(len(done.evaluated), 'video')} of {done.model}"
        + (f", {len(done.kept)} of them earlier." if done.kept else "."),
        f"The results on {counted(len(done.carried_over), 'unchanged case')} carry over from an earlier version."
        if done.carried_over
        else "",
        f"Skills: {skills}." if skills else "",
        "Skills that ask questions need a judge: add --judge MODEL."
        if not done.judge and "not_judged" in done.skills
        else "",
        f"No video in this folder for: {', '.join(done.missing[:10])}{more}." if done.missing else "",
        *(f"Refused as stale, {case_id}: {why}" for case_id, why in done.stale.items()),
        *(f"Unreadable, {case_id}: {why}" for case_id, why in done.corrupt.items()),
        f"This workspace has spent {output.money(done.spent)}." if done.spent else "",
        *(f"Warning: {warning}." for warning in done.warnings),
        *(f"Table: {path}" for path in done.tables),
        f"Next: {shell.command('score', workspace, version)}",
    )
    raise typer.Exit(bool(done.stale or "error" in done.skills))


@app.command()
def score(
    sources: Annotated[
        list[str],
        Argument(metavar="FILE... | WS VERSION", help="Tables of skill scores, verdicts and choices; or a release."),
    ],
    report: Annotated[Path | None, Option(help="An .html page to write. A workspace always gets one.")] = None,
    without: Annotated[list[str] | None, Option(help="A model or a judge to leave out. It can be repeated.")] = None,
    by: Annotated[
        list[str] | None,
        Option(metavar="COLUMN", help="Break scores down by an attribute, a scene axis or source. It can be repeated."),
    ] = None,
    where: Where = None,
    replies: Annotated[
        list[Path] | None, Option(metavar="DIR", help="Add the replies of a `run --model` outside the workspace.")
    ] = None,
    send_back: Annotated[
        bool, Option("--send-back", help="Reopen the review of the cases that every model passes, or fails.")
    ] = False,
    encoding: output.Encoding = None,
    as_json: Json = False,
) -> None:
    """Work out scores with their intervals, leaderboards and agreement."""
    done = casewright.score(
        *sources,
        report=report,
        without=without or (),
        by=by or (),
        where=output.parse_where(where),
        replies=replies or (),
        send_back=send_back,
        encoding=encoding,
    )
    if as_json:
        return output.print_json(done)
    output.print_lines(done.title if where else "")
    for result in done.results:
        ablation = f" ({result.ablation.replace('_', ' ')})" if result.ablation else ""
        caution = f" [unvalidated on {', '.join(result.unvalidated)}]" if result.unvalidated else ""
        output.print_lines(f"{result.model}{ablation}: {done.track_titles[result.track]}, by {result.panel}{caution}")
        if result.questions:
            questions.print_scores(result.questions, lambda each: _format_interval(each, rate=True))
        else:
            output.table(("", "score", "95% interval", "cases", ""), _score_rows(result))
        print()
    output.print_lines(*_summary_lines(done), *(f"Warning: {warning}" for warning in done.warnings))
    output.print_lines(f"Report: {Path(done.report).resolve().as_uri()}" if done.report else "")
    output.print_lines(f"Sent back to review: {', '.join(done.sent_back) or 'none'}." if send_back else "")


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _parse_setting(text: str) -> tuple[str, Any]:
    key, sign, value = text.partition("=")
    if not (key and sign):
        raise InputError(f"--set: write KEY=VALUE, such as num_frames=49, and not '{text}'.")
    with suppress(ValueError):
        return key, json.loads(value.lower() if value.lower() in ("true", "false") else value)
    return key, value


def _format_value(value: float | None, rate: bool) -> str:
    return "" if value is None else f"{value:.2%}" if rate else f"{value:.6f}"


def _format_interval(each: "Estimate", rate: bool) -> str:
    if each.low is None or not each.judged:
        return ""
    span = f"{_format_value(each.low, rate)} to {_format_value(each.high, rate)}"
    return span if each.value is not None else f"none yet; it can end at {span}"


def _score_rows(result: "ModelScores") -> Iterator[tuple[str, ...]]:
    rate, parts = _is_rate(result.track), [("overall", result.overall), *result.settings.items()]
    for suite, whole in result.suites.items():
        parts += [(suite, whole), *(each for each in result.categories.items() if each[0].startswith(f"{suite}/"))]
    if result.twins:
        parts.append(("groups with every twin right", result.twins))
    yield from (_score_row(name, each, rate) for name, each in parts)
    for name, figure in (("mean of families", result.family_mean), ("spread over repeats", result.spread)):
        if figure is not None:
            yield name, _format_value(figure, rate), "", "", ""
    for column, figures in result.by.items():
        yield from (_score_row(f"{column} = {value}", each, rate) for value, each in figures.items())


def _score_row(name: str, each: "Estimate", rate: bool) -> tuple[str, ...]:
    count = f"{each.judged} of {each.cases}" if each.judged < each.cases else str(each.cases)
    value = _format_value(each.value, rate) or ("undecided" if rate and each.judged else "not judged")
    return name, value, _format_interval(each, rate), count, "small" if each.small and each.judged else ""


def _is_rate(track: str) -> bool:
    from casewright.evaluation.scoring.aggregate import BY_SKILLS

    return track != BY_SKILLS


def _summary_lines(scores: "Scores") -> Iterator[str]:
    yield from (each.describe() for each in scores.carried_over)
    for board in scores.leaderboards:
        track = scores.track_titles[board.track]
        yield f"Leaderboard, {track}, by {board.panel}, on the {counted(board.cases, 'case')} judged for all:"
        for place in board.places:
            ahead = f", significantly ahead of {', '.join(place.beats)}" if place.beats else ""
            yield f"  {place.model} {_format_value(place.score.value, _is_rate(board.track))}{ahead}"
        yield f"  Every model passes {counted(len(board.all_pass), 'case')}, and fails {len(board.all_fail)}."
    for each in scores.agreement:
        alpha = "undefined" if each.alpha is None else f"{each.alpha:.3f}"
        yield f"Agreement of {each.panel}, as Krippendorff's alpha over {counted(each.outputs, 'output')}: {alpha}"
    differences = [
        (f"{d.model}, change in {d.suite} with {d.ablation.replace('_', ' ')}", d.panel, d.track, d.delta)
        for d in scores.ablations
    ]
    differences += [
        (f"{s.model}, real minus {s.source} in {s.category}", s.panel, s.track, s.gap) for s in scores.sources
    ]
    for what, panel, track, gap in differences:
        rate = _is_rate(track)
        value, interval = _format_value(gap.value, rate), _format_interval(gap, rate)
        yield f"{what}, by {panel}: {value or 'not judged'} ({interval or 'no interval'})"
    for some in scores.choices:
        ranked = ", ".join(f"{name} {x:.2f}" for name, x in sorted(some.strengths.items(), key=lambda each: -each[1]))
        yield f"Bradley-Terry strengths, from {counted(some.count, 'choice')} by {some.panel}: {ranked}"
    for one in scores.validation:
        names = ("accuracy", "draw_rate", "brier", "spearman", "kendall")
        figures = ", ".join(
            f"{name.replace('_', ' ')} {x:.2f}" for name in names if (x := getattr(one, name)) is not None
        )
        yield f"{one.panel} against {one.against}, on {counted(one.count, one.on[:-1])} in {one.scope}: {figures}"
