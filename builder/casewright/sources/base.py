"""The interface between a build and a source of cases, and the registry of sources.

A build creates each source once, from a `SourceContext`. It asks what the source can make for each category, samples
the scenes, and then asks for one `Task` for each candidate group. The task returns a `GroupDraft`. The build does the
rest: it writes prompts and answers from templates, checks for leaks, assigns ids and stores the cases.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from pydantic import JsonValue

from casewright.core.case import Check, Chunk, Credit, Pose, Scene, Suite
from casewright.core.config import Difficulty, Quality, Renderer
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
    """What a source gets when a build creates it.

    Attributes:
        root: The workspace folder. In a first build or a dry run, it may not exist.
        taxonomy: The scene axes and the categories.
        models: The models that casewright.yaml configures. Use them only in a `Task` that declares its `calls`.
        library: The items that users added with `casewright library add`.
        speech: Whether `build.speech` allows cases with synthetic speech.
        dry_run: Whether no task will be run. A source can then check what a build would find out from its first task.
    """

    root: Path
    taxonomy: Taxonomy
    models: Models
    library: Sequence[LibraryItem]
    speech: bool = False
    dry_run: bool = False


@dataclass(frozen=True)
class Capability:
    """The groups that a source can make for one category, and the scenes that it can truly show.

    A case is tagged with its scene, so name only the values that the media really shows.

    Attributes:
        group_size: The cases in each twin group, or 1 for cases with no twin.
        shown: The permitted values of taxonomy/scenes.yaml, by axis. An axis that is left out can take any value.
        allows: A further test of whether an environment, a foreground and a midground can be shown together.
        warnings: Sentences that a build of this category, and its dry run, should print.
        levels: The group size at each difficulty that the source can be asked for. It is empty if it has no levels.
    """

    group_size: int
    shown: Mapping[str, Collection[str]] = field(default_factory=dict)
    allows: Allows | None = None
    warnings: Sequence[str] = ()
    levels: Mapping[Difficulty, int] = field(default_factory=dict)


@dataclass(frozen=True)
class CaseRequest:
    """A request for one candidate group. After a rejection, the build sends another with a new seed.

    Attributes:
        suite: The suite. `taxonomy.suites[suite]` has its roles, and what decides its answers.
        category: The probe family or subcategory, such as `physics`.
        scene: The value to show on each of the six axes. For an `item`, every value is None.
        seed: The only randomness to use, so that the same request gives the same cases. It has up to 128 bits.
        quality: The rendering quality that the user chose. A source may ignore it.
        item: The key from `Source.items` to make the group from, or None for a sampled scene.
        turn: A number that rises by one from slot to slot of a category. `options[turn % len(options)]` uses a list
            of options evenly.
        renderer: The simulator's renderer that the user chose.
        rules: The workspace's learned rules, for a source that plans actions.
        where: The build's theme, as the permitted values by axis. The scene keeps to it already. A source that picks
            further foregrounds should prefer these.
        proof: The proof of a stored case, if the request is to make that case's group again as it was.
        difficulty: The level to make, from `Capability.levels`. It is None if the source has no levels.
    """

    suite: Suite
    category: str
    scene: Scene
    seed: int
    quality: Quality
    item: str | None = None
    turn: int = 0
    renderer: Renderer = "auto"
    rules: Rulebook = field(default_factory=Rulebook)
    where: Mapping[str, Collection[str]] = field(default_factory=dict)
    proof: Mapping[str, JsonValue] | None = None
    difficulty: Difficulty | None = None


@dataclass(frozen=True)
class CaseSpec:
    """One case of a group, before it has a prompt or media.

    Attributes:
        outcome: A short label for what happens. A twin group needs two or more outcomes, each equally often.
        setup: The values that the prompt and answer templates can use. Unless the text decides, twins must get the
            same prompt. An integer `phrasing` picks which prompt template is tried first.
        result: The values that only the answer template can use. The default template is `{{ outcome }}`, which
            takes the key `outcome` from here.
        target: The object that the case is about, in words.
        anchors: Other visible objects, which should stay as they are.
        controls: The steps to take, in a suite with `controls`. A model under test gets them.
        camera_path: The camera poses, in a suite with `controls`. A model under test gets them.
        parameters: Physical quantities that a model under test gets.
        alternatives: Wrong answers, in words. The answers of its twins are added to them.
        credits: The authors and licences of any material that it uses.
        proof: Evidence for the outcome, which is stored with the hidden answer.
        attributes: Texts to filter and group cases by, such as `difficulty`. No model under test gets them.
        other_results: The `result` of each other outcome that the scene offers. Each is worded as a wrong answer.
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
    attributes: Mapping[str, str] = field(default_factory=dict)
    other_results: Sequence[Mapping[str, JsonValue]] = ()


@dataclass(frozen=True)
class Media:
    """One case's files, by role.

    Attributes:
        inputs: The files that a model under test gets: one for each of the suite's `inputs` in taxonomy/suites.yaml.
        reference: Hidden files that show the true outcome, such as a `continuation` clip.
    """

    inputs: Mapping[str, Blob] = field(default_factory=dict)
    reference: Mapping[str, Blob] = field(default_factory=dict)


@dataclass(frozen=True)
class GroupDraft:
    """A planned and checked group, whose media may not be rendered yet.

    Attributes:
        recipe: The name of its templates, in prompts/cases/RECIPE.yaml. It is None only if the group was rejected
            before it had a plan.
        specs: One `CaseSpec` for each case.
        checks: The source's own checks. If one failed, the group is stored as rejected and its slot is tried again.
        tools: The versions of the software and models that made it, by name, for the cases' provenance.
        render: Returns one `Media` for each case, in the same order. It can be costly, so it is called only if no
            check has failed, or if the draft is `ready`.
        quality: The request's quality if it affected the media, so that another --quality makes the group again.
        ready: Whether the media exists already. It is then stored with a rejected group too, for people to look at.
        dropped: Why each learned rule that could not run was dropped, by name.
    """

    recipe: str | None
    specs: Sequence[CaseSpec]
    checks: tuple[Check, ...]
    tools: Mapping[str, str]
    render: Callable[[], Sequence[Media]]
    quality: Quality | None = None
    ready: bool = False
    dropped: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Task:
    """The work that makes one candidate group.

    Attributes:
        draft: Does the work. With no `calls` it runs in a worker process, so it must be picklable: for example,
            `functools.partial` of a module's function. With `calls` it runs in a thread of the main process.
        calls: The model requests that it will make, for cost estimates. With a `writer` call, the build has that
            model write the prompt.
    """

    draft: Callable[[], GroupDraft]
    calls: Sequence[Call] = ()


class Unsupported(Exception):
    """Raised when a source cannot make cases of a category.

    The message is a clause that says why, such as "it has no camera". The build then tries the next source.
    """


class Source(Protocol):
    """A maker of cases. Its methods run in the main process, and in a dry run too, so keep them quick."""

    def capability(self, suite: Suite, category: str) -> Capability:
        """Describe the sampled scenes that this source can show for a category, or raise `Unsupported`.

        It is asked about every category of the taxonomy, whether or not the build wants that category.
        """

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        """Return the group size of each piece of fixed material for a category, such as a recorded episode, by key.

        Each key makes one group, once, and before any scene is sampled. A key is stored, so it must stay the same
        from build to build. A source that only makes sampled scenes returns `{}`.
        """

    def task(self, request: CaseRequest) -> Task:
        """Return the work for one candidate, without doing it. Its result must depend on the request alone."""


SOURCES: Registry[Callable[[SourceContext], Source]] = Registry(
    "source", *(f"casewright.sources.{name}.source" for name in ("sim", "generated", "library"))
)
