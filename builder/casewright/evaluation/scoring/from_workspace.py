"""Collects what a workspace holds to score for one release: its judges' results, and people's ratings and choices."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from casewright.core.case import Case
from casewright.core.errors import InputError, suggest
from casewright.core.unicode_names import name_key
from casewright.dataset.current_results import VersionResults
from casewright.dataset.reader import ReleaseReader
from casewright.definition.suites import Suites
from casewright.evaluation.carry_over import ReleaseResults
from casewright.evaluation.case_columns import CaseColumns
from casewright.evaluation.qa.scored_replies import reply_notes, scored_replies
from casewright.evaluation.scoring.aggregate import BY_SKILLS, track_titles
from casewright.evaluation.scoring.inputs import (
    NO_VIDEO,
    CaseMetadata,
    OutputVerdict,
    Preference,
    ScoreInputs,
    SkillScore,
)
from casewright.io.shell import command
from casewright.io.templates import join_words
from casewright.workspace.records.evaluation import RATERS, Choice, Rating, Result
from casewright.workspace.store import Store
from casewright.workspace.workspace import Workspace

_NO_VIDEO_STATUSES = (
    "missing",
    "corrupt",
)  # in a suite that is scored by outcome, these stay in the denominator, as failures


def results_folder(root: Path, version: str) -> Path:
    """Return the folder for a version's tables and report."""
    return root / "evaluations" / version


def load_score_inputs(ws: Workspace, version: str, without: Collection[str] = ()) -> ScoreInputs:
    """Collect what is scored on a version's current videos. `without` names models and judges to leave out."""
    release = ReleaseReader.in_workspace(ws.root, version)
    stored = ReleaseResults(ws.store, release)
    completed = stored.completed()
    results, replies = completed.results, scored_replies(ws.store, release)
    if not (results.latest or replies):
        raise InputError(
            f"No model has been evaluated on {version}. Run `{command('evaluate', ws.root, version)}` first."
        )
    wanted = _name_filter(results, {each.model for each in replies}, without, version)
    suites, cases = release.definitions, list(release.records())
    inputs = ScoreInputs(
        f"{ws.title} {version}",
        {case.id: _case_metadata(case, suites) for case in cases},
        by_skills={case.suite for case in cases if suites.of(case).scoring == "skills"},
        columns=CaseColumns.of(cases, ws.store),
        carried_over=[each for each in completed.carried_over if wanted(each.model)],
    )
    inputs.videos = [r for r in results.latest.values() if wanted(r.model)]
    _add_judged(inputs, results, wanted)
    ratings, choices = ws.store.list_records(Rating), ws.store.list_records(Choice)
    by_outcome = [r for r in inputs.videos if inputs.metadata[r.case_id].suite not in inputs.by_skills]
    inputs.verdicts += _ratings(by_outcome, ratings)
    inputs.preferences += (each for each in _preferences(results, choices) if wanted(each.first, each.second))
    inputs.replies = [each for each in replies if wanted(each.model)]
    inputs.notes += reply_notes(inputs.replies, version)
    if without and not (inputs.replies or inputs.trees or inputs.verdicts or inputs.preferences):
        raise InputError(f"--without leaves nothing to score on {version}. Name fewer models and judges.")
    if ratings or choices:
        versions = stored.history.versions().values()
        inputs.notes += _unused_answers(ws.store, versions, inputs.metadata, [*ratings, *choices])
    inputs.notes += _mixed_model_versions(inputs.videos)
    inputs.notes += _no_common_panel(inputs.skills, track_titles(inputs)[BY_SKILLS])
    for model in sorted({r.model for r in by_outcome} - {v.model for v in inputs.verdicts}):
        own = {inputs.metadata[r.case_id].suite for r in by_outcome if r.model == model}
        names = join_words(sorted(own, key=suites.position))
        inputs.notes.append(
            f"{model}'s outputs in {names} are not judged. Evaluate with --judge, or rate them in the review app."
        )
    return inputs


def _name_filter(
    results: VersionResults, asked: Collection[str], without: Collection[str], version: str
) -> Callable[..., bool]:
    """Check `without`, and return a test of whether some names are all outside it. `asked` models have replies."""
    stored = (*results.current, *results.replaced, *results.outdated)
    known = {name_key(each): each for r in stored for each in (r.model, r.judge) if each} | {
        name_key(m): m for m in asked
    }
    for name in (name for name in without if name_key(name) not in known):
        raise InputError(
            f"--without: {version} has no model or judge '{name}'. {suggest(name, sorted(known.values()))}"
        )
    left_out = set(map(name_key, without))
    return lambda *names: not left_out or left_out.isdisjoint(map(name_key, names))


def _add_judged(inputs: ScoreInputs, results: VersionResults, wanted: Callable[..., bool]) -> None:
    """Add the judges' scores and verdicts, or the metrics' scores where there is no judge.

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
    inputs.trees = [r for r in current if r.judge or r.slot not in judged]
    unjudged = [
        results.latest[r.slot].replace(judge=r.judge, skills=())
        for r in replaced
        if r.judge and (r.model, r.ablation, r.judge) in seen_current
    ]
    for result in (*inputs.trees, *unjudged):
        if inputs.metadata[result.case_id].suite in inputs.by_skills:
            inputs.skills += _skills(result)
        else:
            inputs.verdicts += _verdicts(result)
    if count := sum(bool(r.judge and r.output) for r in replaced):
        inputs.notes.append(
            f"{count} results are of videos that were replaced, and were left out. Evaluate the new ones with the "
            "same judge."
        )
    if outdated:
        version = outdated[0].version
        inputs.notes.append(f"{len(outdated)} results are of cases that {version} no longer has, and were left out.")


def _mixed_model_versions(videos: Sequence[Result]) -> Iterator[str]:
    """Note the models whose videos that carried over were made by another model version than the rest."""
    for model in sorted({result.model for result in videos if result.carried_from}):
        made_by = {result.run.model_version for result in videos if result.model == model and result.run}
        if len(made_by) > 1:
            versions = join_words(repr(each) for each in sorted(made_by))
            yield f"{model}'s scores mix the model versions {versions}. Run one on all cases, or give each a --name."


def _no_common_panel(skills: Sequence[SkillScore], track: str) -> Iterator[str]:
    """Note the models that no leaderboard of scores by skills can hold together."""
    panels: dict[str, set[str]] = defaultdict(set)
    for each in skills:
        panels[each.model].add(each.panel)
    if len(panels) > 1 and not set.intersection(*panels.values()):
        scored = "; ".join(f"{model} by {join_words(sorted(own))}" for model, own in sorted(panels.items()))
        yield f"No {track} leaderboard has every model ({scored}). Evaluate them all with the same --judge."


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


def _case_metadata(case: Case, suites: Suites) -> CaseMetadata:
    recordings = tuple(dict.fromkeys(name for each in case.provenance.credits if (name := each.url or each.item)))
    return CaseMetadata(
        suite=case.suite,
        category=case.category,
        twin_group=case.twin_group or "",
        recordings=recordings,
        source=case.provenance.source,
        position=suites.position(case.suite)[0],
    )


def _skills(result: Result) -> Iterator[SkillScore]:
    """Yield a result's skill scores. One that was not evaluated has an empty score for each skill in its plan."""
    score = partial(
        SkillScore, model=result.model, ablation=result.ablation, case_id=result.case_id, judge=result.judge
    )
    yield from (score(skill=each.skill, role=each.role, repeat=each.repeat, score=each.score) for each in result.skills)
    if not result.skills:
        yield from (score(skill=line.skill, role=line.role, repeat=1, score=None) for line in result.plan if line.used)


def _verdict_on(result: Result) -> partial[OutputVerdict]:
    return partial(OutputVerdict, model=result.model, ablation=result.ablation, case_id=result.case_id)


def _verdicts(result: Result) -> Iterator[OutputVerdict]:
    """Yield the judge's verdict for each repeat. Where several skills give a verdict, an output must pass them all."""
    if not result.judge:
        return
    given = [each for each in result.skills if each.role == "verdict"]
    for repeat in sorted({each.repeat for each in given} or {1}):
        own = [each for each in given if each.repeat == repeat]
        failure = NO_VIDEO if result.status in _NO_VIDEO_STATUSES else next((e.failure for e in own if e.failure), None)
        unknown = not own or any(each.score is None for each in own)
        success = False if failure else None if unknown else True
        yield _verdict_on(result)(rater=result.judge, kind="model", repeat=repeat, success=success, failure=failure)


def _ratings(results: Sequence[Result], ratings: Sequence[Rating]) -> Iterator[OutputVerdict]:
    """Yield the raters' verdicts, and an empty one for each that is still needed.

    Once a kind of rater has begun on a model, each of that model's outputs needs `RATERS` verdicts.
    """
    given: dict[tuple[str, str], list[Rating]] = defaultdict(list)
    for rating in ratings:
        given[rating.kind, rating.output].append(rating)
    for kind in sorted({rating.kind for rating in ratings}):
        begun = {(r.model, r.ablation) for r in results if r.output and given.get((kind, r.output.key))}
        for result in (r for r in results if (r.model, r.ablation) in begun):
            verdict = partial(_verdict_on(result), kind=kind)
            own = given[kind, result.output.key if result.output else ""]
            yield from (verdict(rater=each.rater, success=not each.failure, failure=each.failure) for each in own)
            if result.status in _NO_VIDEO_STATUSES:
                yield verdict(rater="(nobody)", success=False, failure=NO_VIDEO)
            else:
                yield from (verdict(rater=f"(needed {at + 1})", success=None) for at in range(RATERS - len(own)))


def _preferences(results: VersionResults, choices: Sequence[Choice]) -> Iterator[Preference]:
    """Yield the A/B choices. Where several models made the very same video, a choice counts for each."""
    pairs: dict[tuple[str, str], list[tuple[Result, Result]]] = defaultdict(list)
    for keys, one, other in results.pairs():
        pairs[keys].append((one, other))
    for choice in choices:
        outcome = 0.5 if choice.better is None else float(choice.better == choice.outputs[0])
        for one, other in pairs[choice.outputs]:
            yield Preference(
                case_id=one.case_id,
                first=one.model,
                second=other.model,
                rater=choice.rater,
                kind=choice.kind,
                outcome=outcome,
            )
