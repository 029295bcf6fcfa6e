"""The interface behind which every media source stands."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from pydantic import JsonValue

from casewright.core.case import Check, Chunk, Pose, Scene, Suite
from casewright.core.config import Quality
from casewright.core.registry import Registry
from casewright.media import Blob
from casewright.sampling.taxonomy import Taxonomy


@dataclass(frozen=True)
class Offer:
    """What a source can truly show of one category: the values on each axis, and the cases in a group."""

    recipe: str
    shown: Mapping[str, Collection[str]]
    group_size: int


@dataclass(frozen=True)
class Order:
    """One candidate group. The result depends on these fields alone."""

    suite: Suite
    category: str
    scene: Scene
    seed: int
    quality: Quality


@dataclass(frozen=True)
class Sketch:
    """One case before it has words or media. `setup` feeds the prompt; only the answer may use `result`."""

    outcome: str
    setup: Mapping[str, JsonValue]
    result: Mapping[str, JsonValue]
    target: str | None = None
    anchors: tuple[str, ...] = ()
    controls: tuple[Chunk, ...] = ()
    camera_path: tuple[Pose, ...] = ()
    parameters: Mapping[str, JsonValue] = field(default_factory=dict)


@dataclass(frozen=True)
class Media:
    """One case's files by role: those that a model gets, and hidden ones that show the true outcome."""

    inputs: Mapping[str, Blob] = field(default_factory=dict)
    reference: Mapping[str, Blob] = field(default_factory=dict)


@dataclass(frozen=True)
class Draft:
    """A planned and validated group. `render` is the costly part, so it is called only if nothing objects."""

    sketches: Sequence[Sketch]
    checks: tuple[Check, ...]
    tools: Mapping[str, str]
    render: Callable[[], Sequence[Media]]


class Source(Protocol):
    """A source is sent to workers, so it must pickle."""

    def offer(self, suite: Suite, category: str) -> Offer | None: ...

    def draft(self, order: Order) -> Draft: ...


SOURCES: Registry[Callable[[Taxonomy], Source]] = Registry("source", "casewright.sources.sim.source")
