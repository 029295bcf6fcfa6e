"""The audit command."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

import casewright
from casewright.cli import output
from casewright.cli.output import Json, counted

if TYPE_CHECKING:
    from casewright.audit.report import AuditReport

app = typer.Typer()
_CHECKS, _TABLES = "Checks", "Tables and Hub datasets"
_MAX_LISTED, _MAX_IDS = 40, 5
Column = Annotated[str | None, Option(metavar="NAME", help="Its name in the table.", rich_help_panel=_TABLES)]


def _option(text: str, metavar: str, panel: str, *names: str) -> object:
    return Option(*names, help=text, metavar=metavar, rich_help_panel=panel)


@app.command()
def audit(
    target: Annotated[str, Argument(help="A workspace, a release's folder, a table, or ORG/NAME on the Hub.")],
    report: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Also write all of it, as .html or .json.")
    ] = None,
    strict: Annotated[bool, Option("--strict", help="Exit with 1 for a shortcut or a faulty answer key too.")] = False,
    fix: Annotated[
        Path | None, _option("Write a copy with options balanced and faulty rows marked.", "OUT", _TABLES)
    ] = None,
    seed: Annotated[int, _option("The seed of the shuffle in --fix.", "N", _TABLES)] = 0,
    only: Annotated[list[str] | None, _option("Run just this check. Repeat it for more.", "CHECK", _CHECKS)] = None,
    skip: Annotated[list[str] | None, _option("Leave this check out.", "CHECK", _CHECKS)] = None,
    check: Annotated[
        list[str] | None,
        _option("Add this check, such as a plug-in's. Repeat it for more.", "CHECK", _CHECKS, "--check"),
    ] = None,
    entailment: Annotated[
        bool, _option("Add entailment. It needs the `local` extra.", "", _CHECKS, "--entailment")
    ] = False,
    model: Annotated[
        str | None, _option("Add the blind and sufficiency checks, by this model.", "NAME", _CHECKS)
    ] = None,
    concurrency: Annotated[int | None, _option("Requests to the model at once.", "N", _CHECKS)] = None,
    workspace: Annotated[
        Path | None, _option("Borrow its word lists, checks and models.auditor.", "WS", _CHECKS)
    ] = None,
    prompt_column: Column = None,
    answer_column: Column = None,
    alternatives_column: Column = None,
    id_column: Column = None,
    twin_group_column: Column = None,
    recording_column: Column = None,
    category_column: Column = None,
    ignore_column: Annotated[list[str] | None, _option("A column that no model will see.", "NAME", _TABLES)] = None,
    numeric_answers: Annotated[
        Literal["text", "from-0", "from-1"] | None,
        Option(help="Whether an answer such as 2 is an option's text or its number.", rich_help_panel=_TABLES),
    ] = None,
    deciding: Annotated[list[str] | None, _option("An input that is meant to decide.", "NAME", _TABLES)] = None,
    media_folder: Annotated[Path | None, _option("Where the media is, if not by the table.", "DIR", _TABLES)] = None,
    config: Annotated[str | None, _option("The Hub dataset's config.", "NAME", _TABLES)] = None,
    split: Annotated[str | None, _option("Its split. Left out, all of them.", "NAME", _TABLES)] = None,
    encoding: output.Encoding = None,
    workers: output.Workers = None,
    executor: output.Executor = "local",
    address: output.Address = None,
    as_json: Json = False,
) -> None:
    """Find prompts that give their answer away, faulty answer keys, and shortcuts. Exits with 1 on a leak."""
    named = {"prompt": prompt_column, "answer": answer_column, "alternatives": alternatives_column, "id": id_column}
    named |= {"twin_group": twin_group_column, "recording": recording_column, "category": category_column}
    with output.stage_progress_bar() as progress:
        found = casewright.audit_benchmark(
            target,
            only=only or (),
            skip=skip or (),
            checks=check or (),
            entailment=entailment,
            model=model,
            concurrency=concurrency,
            columns={name: column for name, column in named.items() if column},
            ignore=ignore_column or (),
            deciding=deciding or (),
            media_folder=media_folder,
            config=config,
            split=split,
            encoding=encoding,
            numeric_answers=numeric_answers,
            workspace=workspace,
            reports=report or (),
            fix=fix,
            seed=seed,
            workers=workers,
            executor=executor,
            address=address,
            progress=progress,
        )
    summary = [
        *_whole_set_lines(found),
        *_total_lines(found),
        *([str(found.fixed)] if found.fixed else ()),
        *(f"Report: {path.resolve().as_uri()}" for path in report or ()),
    ]
    if as_json:
        output.print_json(*found.audits)
        output.print_stderr("\n".join(summary))
    else:
        output.print_lines(*_finding_lines(found), *summary)
    raise typer.Exit(bool(found.leaks or (strict and (found.shortcuts or found.key_faults))))


def _finding_lines(report: "AuditReport") -> Iterator[str]:
    """Yield the cases that have findings, the highest score first, and then those with a faulty answer key."""
    from casewright.workspace.records.audit import ANSWER_KEY

    unanswered = set(report.reading.unanswered if report.reading else ())  # the reading counts them
    flagged = [
        [f"{each.id}: {each.verdict} ({each.score:.2f})", *(f"  {finding}" for finding in findings)]
        for each in sorted(report.audits, key=lambda each: -each.score)
        if (findings := [finding for finding in each.findings if finding.check != ANSWER_KEY])
        and not (each.verdict == "unchecked" and each.id in unanswered)
    ]
    faulty = [
        [f"{each.id}: answer key", *(f"  {finding}" for finding in each.findings if finding.check == ANSWER_KEY)]
        for each in report.key_faults
    ]
    for cases in (flagged, faulty):
        yield from (line for lines in cases[:_MAX_LISTED] for line in lines)
        if len(cases) > _MAX_LISTED:
            yield f"... and {len(cases) - _MAX_LISTED} more, which --json and --report list."


def _whole_set_lines(report: "AuditReport") -> Iterator[str]:
    """Yield the shortcuts, the uneven answers and the near-duplicates."""
    for probe in report.shortcuts:
        yield f"Shortcut in {probe.title}: {probe}."
        yield from (f"  {feature}" for feature in probe.features)
        if probe.null_accuracy is not None:
            yield f"  control: {probe.null_accuracy:.0%} right when a random option is declared the answer"
        yield f"  What to do: {probe.advice}"
    if report.probes and not report.shortcuts:
        best = max(report.probes, key=lambda probe: probe.gain)
        yield f"No shortcut in {counted(len(report.probes), 'probe')}. The best, {best.title}: {best}."
    yield from (f"{power}." for power in report.power)
    for each in [each for each in report.answers if each.uneven][:_MAX_IDS]:
        yield f'Uneven answers: "{each.answer}" is right {each.right} times, against {each.expected:g} by chance.'
    for kind in dict.fromkeys(each.kind for each in report.duplicates):
        sets = [each.ids for each in report.duplicates if each.kind == kind]
        sizes = f"{counted(sum(map(len, sets)), 'case')} in {counted(len(sets), 'set')}"
        yield f"Nearly the same {kind}: {sizes}, such as {', '.join(sets[0][:_MAX_IDS])}."


def _total_lines(report: "AuditReport") -> Iterator[str]:
    """Yield how a table was read, the notes, the tiers and the count of each verdict."""
    yield from report.reading.sentences() if report.reading else ()
    yield from report.notes
    for ran, title in ((True, "Tiers run"), (False, "Not run")):
        if tiers := [f"{tier.name} ({tier.detail})" for tier in report.tiers if tier.ran == ran]:
            yield f"{title}: {', '.join(tiers)}."
    if asked := sum(each.sufficient is not None for each in report.audits):
        yield f"With the media, the model answered {asked - len(report.unanswerable)} of {counted(asked, 'case')}."
    if report.key_faults:
        yield f"{counted(len(report.key_faults), 'case')} with a faulty answer key."
    if control := report.control:
        yield (
            f"Control: with a wrong option declared the answer, {control.leaks} of {counted(control.cases, 'prompt')} "
            f"leak and {control.unsure} unsure. With the true answers, {control.true_leaks} and {control.true_unsure}."
        )
    verdicts = Counter(each.verdict for each in report.audits)
    if set(verdicts) == {"unchecked"} and not any(tier.ran for tier in report.tiers):
        yield f"{counted(len(report.audits), 'case')}, none of them checked for leaks."
        return
    unchecked = f"{verdicts['unchecked']} unchecked, " if verdicts["unchecked"] else ""
    yield (
        f"{counted(len(report.audits), 'prompt')}: "
        f"{verdicts['leak']} leak, {verdicts['unsure']} unsure, {unchecked}{verdicts['clean']} clean."
    )
