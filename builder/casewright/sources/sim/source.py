"""The simulator as a `Source`: it chooses a recipe for a request, runs it, and proves its cases."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version

from pydantic import JsonValue

from casewright.core.case import Check, Suite
from casewright.core.controls import CHUNK_SECONDS, chunks
from casewright.core.errors import InputError
from casewright.core.hashing import derive_seed
from casewright.definition.taxonomy import Taxonomy
from casewright.rules.planner import Planner
from casewright.rules.rulebook import load_definition_rules
from casewright.sampling.scenes import SceneSampler
from casewright.sources.base import SOURCES, Capability, CaseRequest, CaseSpec, GroupDraft, Media, Task, Unsupported
from casewright.sources.sim.audio.speech import SpokenStage, VoiceLibrary
from casewright.sources.sim.plugin_errors import plugin_errors
from casewright.sources.sim.proofs import Claim, audibility, course, recheck, visibility
from casewright.sources.sim.proofs.tracks import tracks
from casewright.sources.sim.recipe_index import FILE, load_recipe_indexes
from casewright.sources.sim.recipes import Recipe
from casewright.sources.sim.render import engine, variants
from casewright.sources.sim.render.recorder import Recorder
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import SimSettings
from casewright.sources.sim.take import Clip, SegmentationCache, Take

_TOOLS = ("casewright", "mujoco-core", "mitsuba", "mitsuba-oidn", "av")
_PHRASINGS = 420  # divisible by 1 to 7, so up to seven prompt templates or endings are used equally often
_SUITE_CLAIMS: dict[Suite, tuple[type[Claim], ...]] = {
    "agentic": (visibility.Visible,),
    "MSR": (course.Happens, visibility.Visible, visibility.Ambiguous),
    "ADR": (visibility.Visible, *audibility.HEARD),
    "VDR": (course.Happens, visibility.Visible, course.NotYetShown, course.Robust),
    "AVIR": (course.Happens, visibility.Visible, *audibility.HEARD),
}


def tool_versions(variant: str = engine.SCALAR) -> dict[str, str]:
    """Return the versions of the libraries that affect a case's bytes, for its provenance."""
    return {name: version(name) for name in _TOOLS} | {"mitsuba variant": variant}


class Simulator:
    """The source of simulated cases. Recipes that need a voice are used only with `speech`.

    To try a recipe outside a build, call `trial` and then `stage`.
    """

    def __init__(self, taxonomy: Taxonomy, speech: bool = False) -> None:
        self._taxonomy, self._settings = taxonomy, SimSettings.load(taxonomy)
        self.recipe_indexes = load_recipe_indexes(taxonomy, self._settings, speech)
        self._voices = VoiceLibrary.load(taxonomy) if speech else None

    def capability(self, suite: Suite, category: str) -> Capability:
        """Describe the scenes that a category's recipes can show, or raise `Unsupported`."""
        if (index := self.recipe_indexes.get((suite, category))) is None:
            raise Unsupported(f"taxonomy/{FILE} has no recipe for it")
        return Capability(index.recipes[0].cases, index.shown, index.allows)

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        return {}

    def task(self, request: CaseRequest) -> Task:
        return Task(partial(self.draft, request))

    def recipe(self, request: CaseRequest) -> Recipe:
        """Choose a recipe that can stage the request's scene. The request's seed decides among several."""
        index = self.recipe_indexes.get((request.suite, request.category))
        if not (recipes := index.recipes_for(request.scene) if index else []):
            raise InputError(
                f"taxonomy/{FILE} has no recipe for {request.suite} {request.category} with "
                f"{request.scene.foreground} in {request.scene.environment}. Put back the one that made this case, "
                "or --speech if it has a voice."
            )
        return recipes[derive_seed(request.seed, "recipe") % len(recipes)]

    def trial(self, name: str, seed: int = 0) -> tuple[CaseRequest, Recipe]:
        """Return a request and the named recipe, to try it outside a build. taxonomy/recipes.yaml must list it."""
        (suite, category), whole = next(each for each in self.recipe_indexes.items() if name in each[1].foregrounds)
        own, taxonomy = replace(whole, foregrounds={name: whole.foregrounds[name]}), self._taxonomy
        scenes = SceneSampler(taxonomy.axes, taxonomy.categories[suite][category], own.shown, own.allows)
        scene, rules = scenes.draw(derive_seed(seed, name)), load_definition_rules(taxonomy.root)
        return CaseRequest(
            suite=suite, category=category, scene=scene, seed=seed, quality="draft", turn=seed, rules=rules
        ), own.recipes[0]

    def stage(
        self,
        request: CaseRequest,
        segmentation: SegmentationCache,
        recipe: Recipe | None = None,
        planner: Planner | None = None,
    ) -> Sequence[Take]:
        """Run a recipe, by default the request's own, and return its takes. Nothing is validated or rendered."""
        recipe, planner = recipe or self.recipe(request), planner or Planner.of(request.rules.active)
        stage = Stage.of(self._settings, request.scene, request.seed, planner)
        if recipe.speaks and self._voices:
            stage = SpokenStage.around(stage, self._voices.speaker(recipe.name, request.seed))
        with plugin_errors("recipe", recipe.name, recipe.stage):
            takes = recipe.stage(stage, segmentation)
            if not (isinstance(takes, Sequence) and all(isinstance(take, Take) for take in takes)):
                raise TypeError("it must return a list of Take objects")
            if len(takes) != recipe.cases:
                raise ValueError(f"it returned {len(takes)} takes, but is registered with cases={recipe.cases}")
        return takes

    def find_proved_take(self, request: CaseRequest, recipe: Recipe, proof: Mapping[str, JsonValue]) -> Take | None:
        """Stage and measure the twin group again, and return the take that has this stored proof, if any."""
        takes = self.stage(request, segmentation := SegmentationCache(), recipe)
        for take, claims in zip(takes, validate(request.suite, recipe, takes, segmentation)[1], strict=True):
            if (claims, tracks(take.motion)) == (proof.get("claims"), proof.get("poses")):
                return take
        return None

    def draft(self, request: CaseRequest) -> GroupDraft:
        """Stage and validate one twin group. Rendering is left for the draft's `render`."""
        recipe, segmentation, planner = self.recipe(request), SegmentationCache(), Planner.of(request.rules.active)
        takes = self.stage(request, segmentation, recipe, planner)
        has_clip = any(isinstance(shot, Clip) for shot in takes[0].inputs.values())
        variant = variants.choose(request.renderer, request.quality, patches=has_clip)
        checks, proofs = validate(request.suite, recipe, takes, segmentation)

        def render() -> list[Media]:
            recorder = Recorder(request.quality, variant)
            return [recorder.record(take) for take in takes]

        specs = [_case_spec(request, take, proof) for take, proof in zip(takes, proofs, strict=True)]
        voice = self._voices.speaker(recipe.name, request.seed).tools if recipe.speaks and self._voices else {}
        return GroupDraft(
            recipe=recipe.name,
            specs=specs,
            checks=checks,
            tools=tool_versions(variant) | voice,
            render=render,
            quality=request.quality,
            dropped=planner.corrector.dropped,
        )


def validate(
    suite: Suite, recipe: Recipe, takes: Sequence[Take], segmentation: SegmentationCache
) -> tuple[tuple[Check, ...], list[dict[str, JsonValue]]]:
    """Return a twin group's checks, up to the first that fails, and each take's proof.

    Each claim is checked in the JSON form in which it will be stored.
    """
    checks: list[Check] = []
    proofs: list[dict[str, JsonValue]] = [{} for _ in takes]
    for kind in dict.fromkeys((*_SUITE_CLAIMS[suite], *recipe.claims)):
        with plugin_errors("claim", kind.NAME, kind):
            for take, proof in zip(takes, proofs, strict=True):
                proof[kind.NAME] = kind.measure(take, takes, segmentation).model_dump(mode="json")
            each_twin = [recheck(kind.NAME, proof[kind.NAME]) for proof in proofs]
        checks.append(min(each_twin, key=lambda check: check.passed))
        if not checks[-1].passed:
            return tuple(checks), proofs
    for check in recipe.checks:
        with plugin_errors("check", getattr(check, "__name__", repr(check)), check):
            if not isinstance(result := check(takes, segmentation), Check):
                raise TypeError("it must return a Check. Decorate it with @each_take")
        checks.append(result)
        if not checks[-1].passed:
            break
    return tuple(checks), proofs


def _case_spec(request: CaseRequest, take: Take, claims: Mapping[str, JsonValue]) -> CaseSpec:
    keys, cameras = (take.route.keys, take.route.cameras) if take.route else ((), ())
    return CaseSpec(
        outcome=take.outcome,
        setup={
            "place": str(request.scene.environment).replace("_", " "),
            "phrasing": request.turn % _PHRASINGS,
            **take.setup,
        },
        result=take.result,
        target=take.target,
        anchors=take.anchors,
        controls=chunks(keys),
        camera_path=tuple(camera.pose(index * CHUNK_SECONDS) for index, camera in enumerate(cameras)),
        parameters=take.parameters,
        proof={"claims": dict(claims), "poses": tracks(take.motion)},
    )


SOURCES.register("sim")(lambda context: Simulator(context.taxonomy, context.speech))
