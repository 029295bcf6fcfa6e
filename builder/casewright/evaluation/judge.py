"""Asks a vision model a skill's questions, and combines the answers and the measurements into the skill's result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from casewright.core.case import Case
from casewright.core.errors import InputError, Rejection, sentence
from casewright.definition.skills import ANNOTATES, Skill, Skills
from casewright.io.templates import evaluate_formula, formula_variables
from casewright.models.chat import Picture, R, RepairableError, Reply, Text, quotable
from casewright.models.models import Models
from casewright.models.prompts import Prompts
from casewright.workspace.records.evaluation import Evidence, SkillResult

_ALLOWED_SCORES = (0, 0.25, 0.5, 0.75, 1)
_BAD_CITATION = "frames_cited"


class PredictionReply(Reply, title="Prediction"):
    expected: Text


class AnswerReply(Reply, title="Answer"):
    reason: str
    frames: list[int]
    score: float


@dataclass(kw_only=True)
class Judge:
    """A vision model that answers questions about one output.

    `task` is the case's whole instruction, and `heard` describes its sound. `tries` counts this run, and the earlier
    ones that ended in an error of the judge's.
    """

    models: Models
    prompts: Prompts
    case: Case
    task: str
    heard: str
    inputs: Sequence[Picture]
    frames: Sequence[Picture]
    tries: int
    _prediction: str = field(default="", init=False)
    _prediction_error: Rejection | None = field(default=None, init=False)

    def predict(self) -> str:
        """Return what the judge expects to happen. Raises `Rejection` if it gives no usable answer.

        It sees no output, so this is the same request for every model, and is paid for once.
        """
        if not (self._prediction or self._prediction_error):
            text = self.prompts.fill("predict", task=self.task, heard=self.heard, shown=bool(self.inputs))
            try:
                self._prediction = self._reply(text, PredictionReply, self.inputs, 0).expected
            except Rejection as error:
                self._prediction_error = error
        if self._prediction_error:
            raise self._prediction_error
        return self._prediction

    def ask(self, name: str, question: str, repeat: int, conflict: str = "") -> Evidence:
        """Ask one question about the output. Raises `Rejection` if the judge gives no usable answer."""

        def verify(answer: AnswerReply) -> None:
            if answer.score not in _ALLOWED_SCORES:
                raise RepairableError("reply_format", "the score must be 0, 0.25, 0.5, 0.75 or 1")
            if not answer.frames or not all(1 <= number <= len(self.frames) for number in answer.frames):
                raise RepairableError(
                    _BAD_CITATION, f"it must cite frames, and there are only frames 1 to {len(self.frames)}"
                )

        predicted, hidden = self.predict(), self.case.hidden
        text = self.prompts.fill(
            "judge",
            task=self.task,
            heard=self.heard,
            shown=bool(self.inputs),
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
        self,
        text: str,
        reply_type: type[R],
        pictures: Sequence[Picture],
        repeat: int,
        verify: Callable[[R], object] = bool,
    ) -> R:
        """Return the first usable reply, over this run and the earlier ones.

        Earlier runs' replies come from the cache, so a question is paid for again only if they were all unusable.
        """
        ask = partial(self.models.ask, "judge", text, reply_type, pictures, verify, local_only=self.case.local_only)
        for run in range(self.tries):
            try:
                return ask(variant=f"{repeat}/{run}")
            except Rejection as why:
                last = why
        raise last


class SkillRunner:
    """The scorer of one output's skills. Without a `judge`, `why_no_judge` is the reason for having no score."""

    def __init__(
        self, skills: Skills, case: Case, measured: Mapping[str, Evidence], judge: Judge | None, why_no_judge: str
    ) -> None:
        self._skills, self._case, self._measured = skills, case, measured
        self._judge, self._why_no_judge = judge, why_no_judge

    def run(self, name: str, repeat: int) -> SkillResult:
        """Score one skill, and return the result with its evidence."""
        skill = self._skills.skills[name]
        evidence = {each: self._measured[each] for each in skill.measurements}

        def result(status: str, reason: str, **more: object) -> SkillResult:
            own = {"skill": name, "role": skill.role, "repeat": repeat, "stands_in_for": skill.stands_in_for}
            return SkillResult.model_validate(
                own | more | {"status": status, "reason": reason, "evidence": [*evidence.values()]}
            )

        needed = {each for formula in skill.formulas for each in formula_variables(formula)}
        if lacking := [each for each in evidence.values() if each.score is None and each.name in needed]:
            return result("not_judged", lacking[0].reason)
        if skill.questions and not self._judge:
            return result("not_judged", self._why_no_judge)
        if skill.fails_if and self._compute_formula(name, skill.fails_if.condition, evidence):
            kind = skill.fails_if.failure if skill.failures else None
            return result("judged", f"It fails, since {skill.fails_if.because}.", score=0, failure=kind)
        try:
            if conflicts := self._ask_questions(name, skill, evidence, repeat):
                return result("unjudgeable", f"Asked again, its evidence still conflicts: {'; '.join(conflicts)}.")
        except Rejection as why:
            return result("unjudgeable" if why.check == _BAD_CITATION else "error", sentence(why.reason))
        if skill.score:
            if not 0 <= (score := round(self._compute_formula(name, skill.score, evidence), 6)) <= 1:
                raise InputError(f"{self._skills.origin}, {name}: its score came to {score}. It must be from 0 to 1.")
            return result("judged", f"Score = {' '.join(skill.score.split())}", score=score)
        failure = next(
            (kind for kind, holds in skill.failures.items() if self._compute_formula(name, holds, evidence)), None
        )
        reason = f"It fails, since {skill.failures[failure]}." if failure else "None of the failures holds."
        return result("judged", reason, score=float(not failure), failure=failure)

    def _ask_questions(self, name: str, skill: Skill, evidence: dict[str, Evidence], repeat: int) -> list[str]:
        """Add the answers to `evidence`, and return the conflicts that are left after asking again."""
        if not self._judge:
            return list(self._conflicts(name, skill, evidence))
        questions = {key: self._skills.fill_template(name, text, self._case) for key, text in skill.questions.items()}
        for key, question in questions.items():
            evidence[key] = self._judge.ask(key, question, repeat)
        conflicts = self._conflicts(name, skill, evidence)
        for key, question in questions.items():
            if causes := "; ".join(because for because, involved in conflicts.items() if key in involved):
                evidence[key] = self._judge.ask(key, question, repeat, causes).replace(first=evidence[key].score)
        return list(self._conflicts(name, skill, evidence))

    def _conflicts(self, name: str, skill: Skill, evidence: Mapping[str, Evidence]) -> dict[str, frozenset[str]]:
        """Return each conflict that holds, with the names in it. One that rests on an unmeasured value never holds."""
        unknown = {key for key, each in evidence.items() if each.score is None}
        return {
            each.because: formula_variables(each.condition)
            for each in skill.conflicts
            if unknown.isdisjoint(formula_variables(each.condition))
            and self._compute_formula(name, each.condition, evidence)
        }

    def _compute_formula(self, name: str, formula: str, evidence: Mapping[str, Evidence]) -> float:
        values = {key: each.score for key, each in evidence.items()} | {ANNOTATES: self._case.annotates}
        return evaluate_formula(formula, values, f"{self._skills.origin}, {name}")
