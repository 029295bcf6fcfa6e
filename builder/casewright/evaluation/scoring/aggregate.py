"""From marks to one value for each case: half core and half observation, or the raters' majority."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from casewright.evaluation.scoring.inputs import MEASUREMENTS, OutputVerdict, ScoreInputs, SkillScore
from casewright.workspace.votes import failure_kind, majority

AGENTIC, OMNI = "agentic", "omni-modal"
PLAUSIBILITY = "physical_plausibility_inspector"  # the papers report it apart from the other observation skills
Values = dict[str, float | None]


class LeaderboardEntry(NamedTuple):
    track: str
    panel: str
    model: str
    ablation: str


@dataclass
class CaseScores:
    """Each is by case id, with None for what was not judged. `automatic` means that no person gave it.

    `partial` cases have a score, though an observation skill has none. `belief` is the share of votes for a success.
    `failures` has each failed case's kind of failure. `tied` cases have all of their verdicts, and no majority.
    """

    automatic: bool
    values: Values = field(default_factory=dict)
    belief: Values = field(default_factory=dict)
    core: Values = field(default_factory=dict)
    quality: Values = field(default_factory=dict)
    plausibility: Values = field(default_factory=dict)
    partial: set[str] = field(default_factory=set)
    failures: dict[str, str] = field(default_factory=dict)
    tied: set[str] = field(default_factory=set)
    repeats: dict[int, Values] = field(default_factory=lambda: defaultdict(dict))


def outcomes_of(marks: ScoreInputs) -> dict[LeaderboardEntry, CaseScores]:
    skills: dict[tuple[LeaderboardEntry, str], list[SkillScore]] = defaultdict(list)
    verdicts: dict[tuple[LeaderboardEntry, str], list[OutputVerdict]] = defaultdict(list)
    for score in marks.skills:
        skills[LeaderboardEntry(AGENTIC, score.panel, score.model, score.ablation), score.case_id].append(score)
    for verdict in marks.verdicts:
        verdicts[LeaderboardEntry(OMNI, verdict.panel, verdict.model, verdict.ablation), verdict.case_id].append(
            verdict
        )
    found: dict[LeaderboardEntry, CaseScores] = {}
    for (entry, case_id), scores in skills.items():
        _add_scores(found.setdefault(entry, CaseScores(automatic=True)), case_id, scores)
    for (entry, case_id), votes in verdicts.items():
        _add_votes(found.setdefault(entry, CaseScores(automatic=votes[0].kind == "model")), case_id, votes)
    return dict(sorted(found.items(), key=lambda item: (item[0].track, item[0].panel == MEASUREMENTS, item[0])))


def mean(values: Iterable[float | None]) -> float | None:
    """Of those that there are."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _add_scores(outcomes: CaseScores, case_id: str, scores: Sequence[SkillScore]) -> None:
    roles = {each.skill: each.role for each in scores}
    means = {name: mean(each.score for each in scores if each.skill == name) for name in roles}

    def case_score(given: Values) -> tuple[float | None, float | None]:
        """With a core skill unjudged there is none: the rest must not pass for what the case probes."""
        core, seen = ([given[name] for name in roles if roles[name] == role] for role in ("core", "observation"))
        probed, looks = None if None in core else mean(core), mean(seen)
        return probed, None if probed is None or looks is None else (probed + looks) / 2

    outcomes.core[case_id], outcomes.values[case_id] = case_score(means)
    outcomes.belief[case_id] = outcomes.values[case_id]
    observed = {name: score for name, score in means.items() if roles[name] == "observation"}
    outcomes.plausibility[case_id] = observed.get(PLAUSIBILITY)
    outcomes.quality[case_id] = mean(score for name, score in observed.items() if name != PLAUSIBILITY)
    if outcomes.values[case_id] is not None and None in observed.values():
        outcomes.partial.add(case_id)
    for repeat in {each.repeat for each in scores}:
        own = {each.skill: each.score for each in scores if each.repeat == repeat}
        outcomes.repeats[repeat][case_id] = case_score(means | own)[1]


def _add_votes(outcomes: CaseScores, case_id: str, votes: Sequence[OutputVerdict]) -> None:
    """More than half must agree, counting those that are still owed."""
    decided = majority(successes := [vote.success for vote in votes])
    outcomes.values[case_id] = outcomes.core[case_id] = None if decided is None else float(decided)
    outcomes.belief[case_id] = mean(vote.success for vote in votes)
    if decided is False:
        outcomes.failures[case_id] = failure_kind(vote.failure for vote in votes)
    elif decided is None and None not in successes:
        outcomes.tied.add(case_id)
    for vote in votes if outcomes.automatic else ():
        outcomes.repeats[vote.repeat][case_id] = vote.success if vote.success is None else float(vote.success)
