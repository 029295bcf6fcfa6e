"""The marks that a workspace holds for one release: its judges' results, and what people said of those outputs."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path

from casewright.core.case import Case
from casewright.core.errors import InputError, suggest
from casewright.core.release_reader import Packed
from casewright.core.results import RATERS, Choice, Rating, Result
from casewright.core.shell import command
from casewright.core.workspace import Workspace
from casewright.evaluation.scoring.marks import NO_VIDEO, Facts, Marks, Preference, SkillScore, Verdict
from casewright.evaluation.scoring.spellings import name_key, one_spelling

_UNWATCHABLE = ("missing", "corrupt")  # in an omni-modal suite these stay in the denominator, as failures


def results_folder(root: Path, version: str) -> Path:
    return root / "evaluations" / version


def stored_results(ws: Workspace, version: str) -> list[Result]:
    """A version's results, oldest first, with one spelling for each model and each judge.

    Of one case's results under two spellings, the later stands, as it would have under one.
    """
    stored = ws.store.shelf(Result, f"{version}\n")
    models, judges = one_spelling(r.model for r in stored), one_spelling(r.judge for r in stored)
    results: dict[str, Result] = {}
    for result in stored:
        if (models[result.model], judges[result.judge]) != (result.model, result.judge):
            result = result.replace(model=models[result.model], judge=judges[result.judge])
        if supersedes(result, results.get(result.key)):
            results.pop(result.key, None)
            results[result.key] = result
    return list(results.values())


def supersedes(result: Result, earlier: Result | None) -> bool:
    """A video that is missing or stale does not undo a sound result for the same content."""
    sound = earlier and earlier.status == "evaluated" and earlier.content_hash == result.content_hash
    return not (sound and result.status in ("missing", "stale"))


def stored_marks(ws: Workspace, version: str, without: Collection[str] = ()) -> Marks:
    """`without` names models and judges to leave out."""
    release = Packed.in_workspace(ws.root, version)
    entries, stored = release.manifest.cases, stored_results(ws, version)
    known = {name_key(each): each for r in stored for each in (r.model, r.judge) if each}
    for name in (name for name in without if name_key(name) not in known):
        raise InputError(
            f"--without: {version} has no model or judge '{name}'. {suggest(name, sorted(known.values()))}"
        )
    left_out = set(map(name_key, without))
    in_use = {(r.model, r.ablation, r.case_id): _video(r) for r in stored if r.status in ("evaluated", "corrupt")}
    asked = [r for r in stored if left_out.isdisjoint((name_key(r.model), name_key(r.judge)))]
    stored = [r for r in asked if _video(r) == in_use.get((r.model, r.ablation, r.case_id), _video(r))]
    current = [r for r in stored if r.case_id in entries and r.content_hash == entries[r.case_id].content_hash]
    if not current:
        raise InputError(
            f"No model has been evaluated on {version}. Run `{command('evaluate', ws.root, version)}` first."
        )
    judged = {(r.model, r.ablation, r.case_id) for r in current if r.judge}
    results = [r for r in current if r.judge or (r.model, r.ablation, r.case_id) not in judged]
    marks = Marks(f"{ws.title} {version}", {case.id: _facts(case) for case in release.records()}, trees=results)
    if replaced := sum(r.status == "evaluated" for r in asked) - sum(r.status == "evaluated" for r in stored):
        marks.notes.append(
            f"{replaced} results are of videos that were replaced, and were left out. Evaluate the new ones with the "
            "same judge."
        )
    if len(stored) > len(current):
        marks.notes.append(
            f"{len(stored) - len(current)} results are of cases that {version} no longer has, and were left out."
        )
    for result in results:
        if entries[result.case_id].suite == "agentic":
            marks.skills += _skills(result)
        else:
            marks.verdicts += _verdicts(result)
    latest = list({(r.model, r.ablation, r.case_id): r for r in results}.values())
    omni = [r for r in latest if entries[r.case_id].suite != "agentic"]
    marks.verdicts += _ratings(omni, ws.store.shelf(Rating))
    marks.preferences += _preferences(latest, ws.store.shelf(Choice))
    for model in sorted({r.model for r in omni} - {v.model for v in marks.verdicts}):
        marks.notes.append(
            f"{model}'s omni-modal outputs are not judged. Evaluate with --judge, or rate them in the review app."
        )
    return marks


def _video(result: Result) -> str:
    """Identify the video that a result is about, or why there is none."""
    return result.output.key if result.output else result.status


def _facts(case: Case) -> Facts:
    recordings = tuple(dict.fromkeys(name for each in case.provenance.credits if (name := each.url or each.item)))
    return Facts(case.suite, case.category, case.twin_group or "", recordings, case.provenance.source)


def _skills(result: Result) -> Iterator[SkillScore]:
    entry = (result.model, result.ablation, result.case_id, result.judge)
    yield from (SkillScore(*entry, each.skill, each.role, each.repeat, each.score) for each in result.skills)
    if not result.skills:
        yield from (SkillScore(*entry, line.skill, line.role, 1, None) for line in result.plan if line.used)


def _verdicts(result: Result) -> Iterator[Verdict]:
    """Where several skills give a verdict, an output must pass them all."""
    entry = (result.model, result.ablation, result.case_id, result.judge, "model")
    given = [each for each in result.skills if each.role == "verdict"]
    for repeat in sorted({each.repeat for each in given} or {1}) if result.judge else ():
        own = [each for each in given if each.repeat == repeat]
        failure = NO_VIDEO if result.status in _UNWATCHABLE else next((e.failure for e in own if e.failure), None)
        unknown = not own or any(each.score is None for each in own)
        yield Verdict(*entry, repeat, False if failure else None if unknown else True, failure)


def _ratings(results: Sequence[Result], ratings: Sequence[Rating]) -> Iterator[Verdict]:
    """Once a kind of rater has begun on a model, each of its outputs has three places, filled or still owed."""
    given: dict[tuple[str, str], list[Rating]] = defaultdict(list)
    for rating in ratings:
        given[rating.kind, rating.output].append(rating)
    for kind in sorted({rating.kind for rating in ratings}):
        begun = {(r.model, r.ablation) for r in results if r.output and given.get((kind, r.output.key))}
        for result in (r for r in results if (r.model, r.ablation) in begun):
            entry, own = (
                (result.model, result.ablation, result.case_id),
                given[kind, result.output.key if result.output else ""],
            )
            yield from (Verdict(*entry, each.rater, kind, 1, not each.failure, each.failure) for each in own)
            if result.status in _UNWATCHABLE:
                yield Verdict(*entry, "(nobody)", kind, 1, False, NO_VIDEO)
            else:
                yield from (Verdict(*entry, f"(owed {at + 1})", kind, 1, None) for at in range(RATERS - len(own)))


def _preferences(results: Sequence[Result], choices: Sequence[Choice]) -> Iterator[Preference]:
    makers: Mapping[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.output and not result.ablation:
            makers[result.output.key].append(result)
    for choice in choices:
        outcome = 0.5 if choice.better is None else float(choice.better == choice.outputs[0])
        for one, other in product(*(makers[key] for key in choice.outputs)):
            yield Preference(one.case_id, one.model, other.model, choice.rater, choice.kind, outcome)
