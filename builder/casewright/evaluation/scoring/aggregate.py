"""Reduces scores and verdicts to one value for each case: half core and half observation, or the raters' majority."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from casewright.definition.probes import default_taxonomy
from casewright.evaluation.qa.scored_replies import ANSWER_KEY, RIGHT, UNSUPPORTED, ScoredReply
from casewright.evaluation.scoring.inputs import MEASUREMENTS, OutputVerdict, ScoreInputs, SkillScore
from casewright.workspace.votes import failure_kind, majority

# The tracks of the suites that are scored by skills, and by outcome. Users' programs read these names in the JSON.
BY_SKILLS, BY_OUTCOME = "agentic", "omni-modal"
BY_QUESTIONS = "multiple-choice"
PLAUSIBILITY = "physical_plausibility_inspector"  # the papers report it apart from the other observation skills
Values = dict[str, float | None]


class LeaderboardEntry(NamedTuple):
    """The key of one set of results: a model, with any ablation, under one panel on one track."""

    track: str
    panel: str
    model: str
    ablation: str


@dataclass
class CaseScores:
    """One entry's values, each by case id, with None for what was not judged.

    `automatic` means that a judge gave them. `partial` cases have a score, though an observation skill has none.
    `probability` is the score, or the share of votes for a success. `failures` has each failed case's kind of failure.
    `tied` cases have all of their verdicts, and no majority.
    """

    automatic: bool
    values: Values = field(default_factory=dict)
    probability: Values = field(default_factory=dict)
    core: Values = field(default_factory=dict)
    quality: Values = field(default_factory=dict)
    plausibility: Values = field(default_factory=dict)
    partial: set[str] = field(default_factory=set)
    failures: dict[str, str] = field(default_factory=dict)
    tied: set[str] = field(default_factory=set)
    repeats: dict[int, Values] = field(default_factory=lambda: defaultdict(dict))


def aggregate_cases(inputs: ScoreInputs) -> dict[LeaderboardEntry, CaseScores]:
    """Return each entry's values for its cases, in the order of the report."""
    skills: dict[tuple[LeaderboardEntry, str], list[SkillScore]] = defaultdict(list)
    verdicts: dict[tuple[LeaderboardEntry, str], list[OutputVerdict]] = defaultdict(list)
    for score in inputs.skills:
        skills[LeaderboardEntry(BY_SKILLS, score.panel, score.model, score.ablation), score.case_id].append(score)
    for verdict in inputs.verdicts:
        verdicts[LeaderboardEntry(BY_OUTCOME, verdict.panel, verdict.model, verdict.ablation), verdict.case_id].append(
            verdict
        )
    found: dict[LeaderboardEntry, CaseScores] = {}
    for (entry, case_id), scores in skills.items():
        _add_scores(found.setdefault(entry, CaseScores(automatic=True)), case_id, scores)
    for (entry, case_id), votes in verdicts.items():
        _add_votes(found.setdefault(entry, CaseScores(automatic=votes[0].kind == "model")), case_id, votes)
    for reply in (each for each in inputs.replies if each.result != UNSUPPORTED):
        entry = LeaderboardEntry(BY_QUESTIONS, ANSWER_KEY, reply.model, reply.ablation)
        _add_reply(found.setdefault(entry, CaseScores(automatic=False)), reply)
    return dict(sorted(found.items(), key=lambda item: (item[0].track, item[0].panel == MEASUREMENTS, item[0])))


def track_titles(inputs: ScoreInputs) -> dict[str, str]:
    """Return what each track is called in reports: its name if it has only default suites, and else its own suites."""
    titles = {BY_QUESTIONS: BY_QUESTIONS}
    for track, scored in ((BY_SKILLS, inputs.skills), (BY_OUTCOME, inputs.verdicts)):
        places = {(each.position, each.suite) for each in (inputs.metadata[one.case_id] for one in scored)}
        suites = [suite for _, suite in sorted(places)]
        titles[track] = track if set(suites) <= set(default_taxonomy().suites) else " + ".join(suites)
    return titles


def mean(values: Iterable[float | None]) -> float | None:
    """Return the mean of the values that are not None, or None if there are none."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _add_scores(totals: CaseScores, case_id: str, scores: Sequence[SkillScore]) -> None:
    roles = {each.skill: each.role for each in scores}
    means = {name: mean(each.score for each in scores if each.skill == name) for name in roles}

    def case_score(given: Values) -> tuple[float | None, float | None]:
        """Return the core score and the whole score. A case with an unjudged core skill has neither."""
        core = [given[name] for name in roles if roles[name] == "core"]
        core_score = None if None in core else mean(core)
        observation_score = mean(given[name] for name in roles if roles[name] == "observation")
        if core_score is None or observation_score is None:
            return core_score, None
        return core_score, (core_score + observation_score) / 2

    totals.core[case_id], totals.values[case_id] = case_score(means)
    totals.probability[case_id] = totals.values[case_id]
    observed = {name: score for name, score in means.items() if roles[name] == "observation"}
    totals.plausibility[case_id] = observed.get(PLAUSIBILITY)
    totals.quality[case_id] = mean(score for name, score in observed.items() if name != PLAUSIBILITY)
    if totals.values[case_id] is not None and None in observed.values():
        totals.partial.add(case_id)
    for repeat in {each.repeat for each in scores}:
        own = {each.skill: each.score for each in scores if each.repeat == repeat}
        totals.repeats[repeat][case_id] = case_score(means | own)[1]


def _add_reply(totals: CaseScores, reply: ScoredReply) -> None:
    totals.values[reply.case_id] = totals.core[reply.case_id] = float(reply.result == RIGHT) if reply.reply else None
    if reply.reply and reply.result != RIGHT:
        totals.failures[reply.case_id] = reply.result


def _add_votes(totals: CaseScores, case_id: str, votes: Sequence[OutputVerdict]) -> None:
    """Decide a case by majority. More than half must agree, counting the verdicts that are still needed."""
    decided = majority(successes := [vote.success for vote in votes])
    totals.values[case_id] = totals.core[case_id] = None if decided is None else float(decided)
    totals.probability[case_id] = mean(vote.success for vote in votes)
    if decided is False:
        totals.failures[case_id] = failure_kind(vote.failure for vote in votes)
    elif decided is None and None not in successes:
        totals.tied.add(case_id)
    for vote in votes if totals.automatic else ():
        totals.repeats[vote.repeat][case_id] = vote.success if vote.success is None else float(vote.success)
