"""The marks that a workspace holds for one release: its judges' results, and what people said of those outputs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from casewright.core.case import Case
from casewright.core.errors import InputError, suggest
from casewright.core.unicode_names import name_key
from casewright.dataset.current_results import VersionResults, all_versions
from casewright.dataset.reader import ReleaseReader
from casewright.evaluation.scoring.inputs import (
    NO_VIDEO,
    CaseMetadata,
    OutputVerdict,
    Preference,
    ScoreInputs,
    SkillScore,
)
from casewright.io.shell import command
from casewright.io.templates import listed
from casewright.workspace.records.evaluation import RATERS, Choice, Rating, Result
from casewright.workspace.store import Store
from casewright.workspace.workspace import Workspace

_UNWATCHABLE = ("missing", "corrupt")  # in an omni-modal suite these stay in the denominator, as failures


def results_folder(root: Path, version: str) -> Path:
    return root / "evaluations" / version


def stored_marks(ws: Workspace, version: str, without: Collection[str] = ()) -> ScoreInputs:
    """Collect the marks on a version's current videos. `without` names models and judges to leave out."""
    release, versions = ReleaseReader.in_workspace(ws.root, version), all_versions(ws.store)
    if not (results := versions.get(version)) or not results.latest:
        raise InputError(
            f"No model has been evaluated on {version}. Run `{command('evaluate', ws.root, version)}` first."
        )
    wanted = _name_filter(results, without, version)
    marks = ScoreInputs(f"{ws.title} {version}", {case.id: _facts(case) for case in release.records()})
    marks.videos = [r for r in results.latest.values() if wanted(r.model)]
    _add_judged(marks, results, wanted)
    ratings, choices = ws.store.list_records(Rating), ws.store.list_records(Choice)
    omni = [r for r in marks.videos if marks.facts[r.case_id].suite != "agentic"]
    marks.verdicts += _ratings(omni, ratings)
    marks.preferences += (each for each in _preferences(results, choices) if wanted(each.first, each.second))
    if without and not (marks.trees or marks.verdicts or marks.preferences):
        raise InputError(f"--without leaves nothing to score on {version}. Name fewer models and judges.")
    marks.notes += _unused_answers(ws.store, versions.values(), marks.facts, [*ratings, *choices])
    marks.notes += _judged_apart(marks.skills)
    for model in sorted({r.model for r in omni} - {v.model for v in marks.verdicts}):
        marks.notes.append(
            f"{model}'s omni-modal outputs are not judged. Evaluate with --judge, or rate them in the review app."
        )
    return marks


def _name_filter(results: VersionResults, without: Collection[str], version: str) -> Callable[..., bool]:
    """Check `without`, and return a test of whether some names are all outside it."""
    stored = (*results.current, *results.replaced, *results.outdated)
    known = {name_key(each): each for r in stored for each in (r.model, r.judge) if each}
    for name in (name for name in without if name_key(name) not in known):
        raise InputError(
            f"--without: {version} has no model or judge '{name}'. {suggest(name, sorted(known.values()))}"
        )
    left_out = {known[name_key(name)] for name in without}
    return lambda *names: left_out.isdisjoint(names)


def _add_judged(marks: ScoreInputs, results: VersionResults, wanted: Callable[..., bool]) -> None:
    """Add the judges' marks, and the measurements' where there is no judge.

    A judge that saw none of a model's current videos is left out. One that saw some has not judged the others, which
    stay among its cases.
    """
    current, replaced, outdated = (
        [r for r in some if wanted(r.model, r.judge)] for some in (results.current, results.replaced, results.outdated)
    )
    seen_current = {(r.model, r.ablation, r.judge) for r in current if r.output}
    obsolete = {(r.model, r.ablation, r.judge) for r in replaced if r.judge} - seen_current
    current = [r for r in current if (r.model, r.ablation, r.judge) not in obsolete]
    judged = {r.slot for r in current if r.judge}
    marks.trees = [r for r in current if r.judge or r.slot not in judged]
    unjudged = [
        results.latest[r.slot].replace(judge=r.judge, skills=())
        for r in replaced
        if r.judge and (r.model, r.ablation, r.judge) in seen_current
    ]
    for result in (*marks.trees, *unjudged):
        if marks.facts[result.case_id].suite == "agentic":
            marks.skills += _skills(result)
        else:
            marks.verdicts += _verdicts(result)
    if count := sum(bool(r.judge and r.output) for r in replaced):
        marks.notes.append(
            f"{count} results are of videos that were replaced, and were left out. Evaluate the new ones with the "
            "same judge."
        )
    if outdated:
        version = outdated[0].version
        marks.notes.append(f"{len(outdated)} results are of cases that {version} no longer has, and were left out.")


def _judged_apart(skills: Sequence[SkillScore]) -> Iterator[str]:
    """Note the models that no agentic leaderboard can hold together."""
    panels: dict[str, set[str]] = defaultdict(set)
    for each in skills:
        panels[each.model].add(each.panel)
    if len(panels) > 1 and not set.intersection(*panels.values()):
        scored = "; ".join(f"{model} by {listed(sorted(own))}" for model, own in sorted(panels.items()))
        yield f"No agentic leaderboard has every model ({scored}). Evaluate them all with the same --judge."


def _unused_answers(
    store: Store, versions: Collection[VersionResults], case_ids: Collection[str], given: Sequence[Rating | Choice]
) -> Iterator[str]:
    """Note the ratings and choices on these cases that count in no version."""
    counted: set[tuple[str, ...]] = {(output.key,) for each in versions for output in each.outputs()}
    counted.update(keys for each in versions for keys, _, _ in each.pairs())
    case_of = cache(store.version)
    unused = Counter(
        type(each)
        for each in given
        if each.outputs not in counted and (case := case_of(each.outputs[0].partition("/")[0])) and case.id in case_ids
    )
    for kind, noun in ((Rating, "Ratings"), (Choice, "A/B choices")):
        if unused[kind]:
            yield (
                f"{noun} left out because a video was replaced: {unused[kind]}. They are kept, and count again if the "
                "same videos are evaluated again."
            )


def _facts(case: Case) -> CaseMetadata:
    recordings = tuple(dict.fromkeys(name for each in case.provenance.credits if (name := each.url or each.item)))
    return CaseMetadata(case.suite, case.category, case.twin_group or "", recordings, case.provenance.source)


def _skills(result: Result) -> Iterator[SkillScore]:
    entry = (result.model, result.ablation, result.case_id, result.judge)
    yield from (SkillScore(*entry, each.skill, each.role, each.repeat, each.score) for each in result.skills)
    if not result.skills:
        yield from (SkillScore(*entry, line.skill, line.role, 1, None) for line in result.plan if line.used)


def _verdicts(result: Result) -> Iterator[OutputVerdict]:
    """Where several skills give a verdict, an output must pass them all."""
    entry = (result.model, result.ablation, result.case_id, result.judge, "model")
    given = [each for each in result.skills if each.role == "verdict"]
    for repeat in sorted({each.repeat for each in given} or {1}) if result.judge else ():
        own = [each for each in given if each.repeat == repeat]
        failure = NO_VIDEO if result.status in _UNWATCHABLE else next((e.failure for e in own if e.failure), None)
        unknown = not own or any(each.score is None for each in own)
        yield OutputVerdict(*entry, repeat, False if failure else None if unknown else True, failure)


def _ratings(results: Sequence[Result], ratings: Sequence[Rating]) -> Iterator[OutputVerdict]:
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
            yield from (OutputVerdict(*entry, each.rater, kind, 1, not each.failure, each.failure) for each in own)
            if result.status in _UNWATCHABLE:
                yield OutputVerdict(*entry, "(nobody)", kind, 1, False, NO_VIDEO)
            else:
                yield from (OutputVerdict(*entry, f"(owed {at + 1})", kind, 1, None) for at in range(RATERS - len(own)))


def _preferences(results: VersionResults, choices: Sequence[Choice]) -> Iterator[Preference]:
    """Where several models made the very same video, a choice counts for each."""
    rivals: dict[tuple[str, str], list[tuple[Result, Result]]] = defaultdict(list)
    for keys, one, other in results.pairs():
        rivals[keys].append((one, other))
    for choice in choices:
        outcome = 0.5 if choice.better is None else float(choice.better == choice.outputs[0])
        for one, other in rivals[choice.outputs]:
            yield Preference(one.case_id, one.model, other.model, choice.rater, choice.kind, outcome)
