"""The interface behind which every media source stands."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from pydantic import JsonValue

from casewright.core.case import Check, Chunk, Credit, Pose, Scene, Suite
from casewright.core.config import Quality, Renderer
from casewright.core.registry import Registry
from casewright.definition.taxonomy import Taxonomy
from casewright.media import Blob
from casewright.models.costs import Call
from casewright.models.models import Models
from casewright.rules.rulebook import Rulebook
from casewright.sampling.scenes import Allows
from casewright.workspace.records.library import LibraryItem


@dataclass(frozen=True)
class SourceContext:
    """What a source is made from."""

    root: Path
    taxonomy: Taxonomy
    models: Models
    library: Sequence[LibraryItem]
    speech: bool = False


@dataclass(frozen=True)
class Capability:
    """What a source can truly show of one category, and the cases in a group.

    `shown` limits the values on the axes that it names, and `allows` limits how they combine.
    """

    group_size: int
    shown: Mapping[str, Collection[str]] = field(default_factory=dict)
    allows: Allows | None = None


@dataclass(frozen=True)
class CaseRequest:
    """One candidate group. `item` is a key of the source's stock. `turn` differs between a category's slots."""

    suite: Suite
    category: str
    scene: Scene
    seed: int
    quality: Quality
    item: str | None = None
    turn: int = 0
    renderer: Renderer = "auto"
    rules: Rulebook = field(default_factory=Rulebook)


@dataclass(frozen=True)
class CaseSpec:
    """One case before it has words or media. `setup` feeds the prompt; only the answer may use `result`.

    The twins' answers are its alternatives, beside any given here.
    """

    outcome: str
    setup: Mapping[str, JsonValue]
    result: Mapping[str, JsonValue]
    target: str | None = None
    anchors: tuple[str, ...] = ()
    controls: tuple[Chunk, ...] = ()
    camera_path: tuple[Pose, ...] = ()
    parameters: Mapping[str, JsonValue] = field(default_factory=dict)
    alternatives: tuple[str, ...] = ()
    credits: tuple[Credit, ...] = ()
    proof: Mapping[str, JsonValue] = field(default_factory=dict)


@dataclass(frozen=True)
class Media:
    """One case's files by role: those that a model gets, and hidden ones that show the true outcome."""

    inputs: Mapping[str, Blob] = field(default_factory=dict)
    reference: Mapping[str, Blob] = field(default_factory=dict)


@dataclass(frozen=True)
class GroupDraft:
    """A planned and validated group. `recipe` names its wording, and is None if it was rejected before it had a plan.

    `render` can be the costly part, so it is called only if nothing objects, or if the media is `ready` already.
    `quality` is None unless the order's quality shaped the media. `dropped` says why any rule could not run.
    """

    recipe: str | None
    sketches: Sequence[CaseSpec]
    checks: tuple[Check, ...]
    tools: Mapping[str, str]
    render: Callable[[], Sequence[Media]]
    quality: Quality | None = None
    ready: bool = False
    dropped: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Task:
    """How to draft an order, and its model calls. One with no calls goes to a worker, so it must pickle."""

    draft: Callable[[], GroupDraft]
    calls: Sequence[Call] = ()


class Unsupported(Exception):
    """A source cannot make cases of a category. The message is a clause that says why, such as "it has no camera"."""


class Source(Protocol):
    def capability(self, suite: Suite, category: str) -> Capability:
        """Describe the sampled scenes that this source can show for a category, or raise `Unsupported`."""

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        """Particular material, such as episodes. Each key makes one group of the size given, once."""

    def task(self, order: CaseRequest) -> Task:
        """Quick, since a dry run calls it too. The draft depends on the order alone."""


SOURCES: Registry[Callable[[SourceContext], Source]] = Registry(
    "source", *(f"casewright.sources.{name}.source" for name in ("sim", "generated", "library"))
)
