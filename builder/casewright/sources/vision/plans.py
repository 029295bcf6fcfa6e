"""The forms in which a planner answers. prompts/models/planner.j2 explains each field to the model.

The names, fields and docstrings of these classes are sent to the model, and so are part of every cache key. Explain a
class in a comment, and do not rename it: each workspace's planner.j2 compares the names.
"""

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


# What every plan has. `names`, `sentences` and `results` are the texts that are checked against the picture.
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


# Names the two things in a picture that could make the sound.
class SourcesPlan(Plan):
    """ADR."""

    sources: Two[Text]

    @property
    def names(self) -> Sequence[str]:
        return [*self.sources, *self.anchors]


# A plan that is about one target object.
class Aimed(Plan):
    target: Text

    @property
    def names(self) -> Sequence[str]:
        return [self.target, *self.anchors]


# Moves the camera with control keys.
class RoutePlan(Aimed):
    keys: list[Key] = Field(min_length=1, max_length=24)
    outcome: Text

    @property
    def results(self) -> Sequence[str]:
        return [self.outcome]


# An action that lasts some seconds.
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


# One action with one outcome.
class ActionPlan(FixedPlan):
    outcome: Text

    @property
    def results(self) -> Sequence[str]:
        return [self.outcome]


# A physical quantity that the prompt states.
class Quantity(Reply):
    name: Text
    value: float
    unit: Unit


# One value of a control, and the outcome that it leads to.
class Trial(Reply):
    value: float
    outcome: Text


# One action at two values of a control, which lead to different outcomes.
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


# A plan for a twin group with two outcomes.
class Twinned(Aimed):
    outcomes: Two[Text]

    @property
    def results(self) -> Sequence[str]:
        return self.outcomes


# Image edits that give a second view, and a second state of each view.
class ViewsPlan(Twinned):
    """MSR. The edits are not checked against the picture, since they make what it does not show yet."""

    action: Text
    first_change: Text
    second_view: Text
    second_change: Text

    @property
    def sentences(self) -> Sequence[str]:
        return [self.action]


# Two motions from one first frame.
class MotionPlan(Twinned):
    """VDR."""

    motions: Two[Text]

    @property
    def sentences(self) -> Sequence[str]:
        return self.motions


# Two motions, and two sounds or spoken lines.
class SoundPlan(MotionPlan):
    """AVIR."""

    audio: Two[Text]


# The time at which to cut a real clip, what happens next, and what could have happened instead.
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
