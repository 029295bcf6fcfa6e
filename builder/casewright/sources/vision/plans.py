"""The forms in which a planner answers. prompts/models/planner.j2 explains each field to the model."""

from collections.abc import Sequence
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, model_validator

from casewright.core.controls import STAY, Key
from casewright.core.errors import Rejection
from casewright.models.chat import Reply, Text, quotable

T = TypeVar("T")


def _distinct(items: list[T]) -> list[T]:
    if len({str(item).casefold().rstrip(".") for item in items}) < len(items):
        raise ValueError("the items must differ from one another")
    return items


Two = Annotated[list[T], Field(min_length=2, max_length=2), AfterValidator(_distinct)]


Unit = Annotated[str, AfterValidator(lambda unit: quotable(unit)[:20])]


class Plan(Reply):
    notes: str
    feasible: bool
    family: str
    anchors: Annotated[list[Text], Field(min_length=2, max_length=8), AfterValidator(_distinct)]

    @model_validator(mode="before")
    @classmethod
    def _possible(cls, reply: Any) -> Any:
        """A planner that gives up owes no other field, and is not asked again."""
        if isinstance(reply, dict) and reply.get("feasible") is False:
            raise Rejection(
                "plan_possible", f"the planner found no such case here. {quotable(reply.get('notes'))}".strip()
            )
        return reply

    @property
    def names(self) -> Sequence[str]:
        """Whatever must be a thing in the picture."""
        return self.anchors

    @property
    def sentences(self) -> Sequence[str]:
        """Whatever may speak only of things in the picture."""
        return ()

    @property
    def results(self) -> Sequence[str]:
        """Whatever may also name what an event leaves behind, such as a puddle."""
        return ()


class SourcesPlan(Plan):
    """ADR."""

    sources: Two[Text]

    @property
    def names(self) -> Sequence[str]:
        return [*self.sources, *self.anchors]


class Aimed(Plan):
    target: Text

    @property
    def names(self) -> Sequence[str]:
        return [self.target, *self.anchors]


class RoutePlan(Aimed):
    keys: list[Key] = Field(min_length=1, max_length=24)
    outcome: Text

    @property
    def results(self) -> Sequence[str]:
        return [self.outcome]


class FixedPlan(Aimed):
    """For a fixed camera, whose controls the planner cannot touch."""

    seconds: int = Field(ge=1, le=10)
    action: Text

    @property
    def keys(self) -> list[str]:
        return [STAY] * self.seconds

    @property
    def sentences(self) -> Sequence[str]:
        return [self.action]


class ActionPlan(FixedPlan):
    outcome: Text

    @property
    def results(self) -> Sequence[str]:
        return [self.outcome]


class Quantity(Reply):
    name: Text
    value: float
    unit: Unit


class Trial(Reply):
    value: float
    outcome: Text


class ControlPlan(FixedPlan):
    control: Text
    unit: Unit
    constants: list[Quantity] = Field(max_length=6)
    trials: Two[Trial]

    @model_validator(mode="after")
    def _contrast(self) -> "ControlPlan":
        _distinct([f"{trial.value:g}" for trial in self.trials])
        _distinct(list(self.results))
        return self

    @property
    def results(self) -> Sequence[str]:
        return [trial.outcome for trial in self.trials]


class Twinned(Aimed):
    outcomes: Two[Text]

    @property
    def results(self) -> Sequence[str]:
        return self.outcomes


class ViewsPlan(Twinned):
    """MSR. The edits are not checked against the picture, since they make what it does not show yet."""

    action: Text
    first_change: Text
    second_view: Text
    second_change: Text

    @property
    def sentences(self) -> Sequence[str]:
        return [self.action]


class MotionPlan(Twinned):
    """VDR."""

    motions: Two[Text]

    @property
    def sentences(self) -> Sequence[str]:
        return self.motions


class SoundPlan(MotionPlan):
    """AVIR."""

    audio: Two[Text]


class CutPlan(Aimed):
    """VDR, from a whole clip."""

    cut: float
    outcome: Text
    alternatives: list[Text] = Field(min_length=1, max_length=3)

    @model_validator(mode="after")
    def _contrast(self) -> "CutPlan":
        _distinct(list(self.results))
        return self

    @property
    def results(self) -> Sequence[str]:
        return [self.outcome, *self.alternatives]
