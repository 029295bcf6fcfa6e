"""The engine: turns a skill's declaration into a branch of an evidence tree."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from casewright.core.case import Case
from casewright.core.errors import InputError, Rejection, sentence
from casewright.definition.skills import ANNOTATES, Skill, Skills
from casewright.io.templates import evaluated, names_in
from casewright.models.chat import Picture, R, RepairableError, Reply, Text, quotable
from casewright.models.models import Models
from casewright.models.prompts import Prompts
from casewright.workspace.records.evaluation import Evidence, SkillResult

STEPS = (0, 0.25, 0.5, 0.75, 1)
_MISCITED = "frames_cited"


class PredictionReply(Reply, title="Prediction"):
    expected: Text


class AnswerReply(Reply, title="Answer"):
    reason: str
    frames: list[int]
    score: float


@dataclass
class Judge:
    """A vision model's view of one output. `task` is all that the case says, and `heard` describes its sound.

    `tries` counts this run, and the earlier ones that ended in an error of the judge's.
    """

    models: Models
    prompts: Prompts
    case: Case
    task: str
    heard: str
    inputs: Sequence[Picture]
    frames: Sequence[Picture]
    tries: int

    def __post_init__(self) -> None:
        self.prediction = cache(self._predict)  # a cached_property would hold one lock for every thread

    def _predict(self) -> str | Rejection:
        """It sees no output, so it is the same request for every model, and is paid for once."""
        text = self.prompts.fill("predict", task=self.task, heard=self.heard)
        try:
            return self._reply(text, PredictionReply, self.inputs, 0).expected
        except Rejection as why:
            return why

    def ask(self, name: str, question: str, repeat: int, conflict: str = "") -> Evidence:
        """Raises `Rejection` if it gives no usable answer."""

        def verify(answer: AnswerReply) -> None:
            if answer.score not in STEPS:
                raise RepairableError("reply_format", "the score must be 0, 0.25, 0.5, 0.75 or 1")
            if not answer.frames or not all(1 <= number <= len(self.frames) for number in answer.frames):
                raise RepairableError(
                    _MISCITED, f"it must cite frames, and there are only frames 1 to {len(self.frames)}"
                )

        if isinstance(predicted := self.prediction(), Rejection):
            raise predicted
        hidden = self.case.hidden
        text = self.prompts.fill(
            "judge",
            task=self.task,
            heard=self.heard,
            frames=len(self.frames),
            predicted=predicted,
            answer=hidden.answer,
            alternatives=hidden.alternatives,
            question=question,
            conflict=conflict,
        )
        answer = self._reply(text, AnswerReply, [*self.inputs, *self.frames], repeat, verify)
        cited = tuple(sorted(set(answer.frames)))
        reason = quotable(answer.reason)
        return Evidence(name=name, kind="question", score=answer.score, reason=reason, frames=cited, question=question)

    def _reply(
        self, text: str, form: type[R], shown: Sequence[Picture], repeat: int, verify: Callable[[R], object] = bool
    ) -> R:
        """Earlier runs' replies come from the cache, so a question is paid for again only if they were all unusable."""
        ask = partial(self.models.ask, "judge", text, form, shown, verify, local_only=self.case.local_only)
        for run in range(self.tries):
            try:
                return ask(variant=f"{repeat}/{run}")
            except Rejection as why:
                last = why
        raise last


class SkillRunner:
    """Judges one output. Without a `judge`, `absent` says why a skill with questions has no score."""

    def __init__(
        self, skills: Skills, case: Case, measured: Mapping[str, Evidence], judge: Judge | None, absent: str
    ) -> None:
        self._skills, self._case, self._measured, self._judge, self._absent = skills, case, measured, judge, absent

    def run(self, name: str, repeat: int) -> SkillResult:
        skill = self._skills.skills[name]
        found = {each: self._measured[each] for each in skill.measurements}

        def result(status: str, reason: str, **more: object) -> SkillResult:
            own = {"skill": name, "role": skill.role, "repeat": repeat, "stands_in_for": skill.stands_in_for}
            return SkillResult.model_validate(
                own | more | {"status": status, "reason": reason, "evidence": [*found.values()]}
            )

        needed = {each for formula in skill.formulas for each in names_in(formula)}
        if lacking := [each for each in found.values() if each.score is None and each.name in needed]:
            return result("not_judged", lacking[0].reason)
        if skill.questions and not self._judge:
            return result("not_judged", self._absent)
        if skill.fails_if and self._value(name, skill.fails_if.condition, found):
            kind = skill.fails_if.failure if skill.failures else None
            return result("judged", f"It fails, since {skill.fails_if.because}.", score=0, failure=kind)
        try:
            if conflicts := self._question(name, skill, found, repeat):
                return result("unjudgeable", f"Asked again, its evidence still conflicts: {'; '.join(conflicts)}.")
        except Rejection as why:
            return result("unjudgeable" if why.check == _MISCITED else "error", sentence(why.reason))
        if skill.score:
            if not 0 <= (score := round(self._value(name, skill.score, found), 6)) <= 1:
                raise InputError(f"{self._skills.origin}, {name}: its score came to {score}. It must be from 0 to 1.")
            return result("judged", f"Score = {' '.join(skill.score.split())}", score=score)
        failure = next((kind for kind, holds in skill.failures.items() if self._value(name, holds, found)), None)
        reason = f"It fails, since {skill.failures[failure]}." if failure else "None of the failures holds."
        return result("judged", reason, score=float(not failure), failure=failure)

    def _question(self, name: str, skill: Skill, found: dict[str, Evidence], repeat: int) -> list[str]:
        """Adds the answers to `found`, and gives the conflicts that are left after asking again."""
        if not self._judge:
            return list(self._conflicts(name, skill, found))
        questions = {key: self._skills.worded(name, text, self._case) for key, text in skill.questions.items()}
        for key, question in questions.items():
            found[key] = self._judge.ask(key, question, repeat)
        conflicts = self._conflicts(name, skill, found)
        for key, question in questions.items():
            if causes := "; ".join(because for because, involved in conflicts.items() if key in involved):
                found[key] = self._judge.ask(key, question, repeat, causes).replace(first=found[key].score)
        return list(self._conflicts(name, skill, found))

    def _conflicts(self, name: str, skill: Skill, found: Mapping[str, Evidence]) -> dict[str, frozenset[str]]:
        """Each one that holds, with the evidence in it. One that rests on what could not be measured does not."""
        unknown = {key for key, each in found.items() if each.score is None}
        return {
            each.because: names_in(each.condition)
            for each in skill.conflicts
            if unknown.isdisjoint(names_in(each.condition)) and self._value(name, each.condition, found)
        }

    def _value(self, name: str, formula: str, found: Mapping[str, Evidence]) -> float:
        values = {key: each.score for key, each in found.items()} | {ANNOTATES: self._case.annotates}
        return evaluated(formula, values, f"{self._skills.origin}, {name}")
