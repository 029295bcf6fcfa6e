"""The simulator as a `Source`: it chooses a recipe for a request, runs it, and proves its cases."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from importlib.metadata import version

import numpy as np
from pydantic import JsonValue

from casewright.core.case import Check, Suite
from casewright.core.config import DIFFICULTIES, Difficulty
from casewright.core.controls import CHUNK_SECONDS, chunks
from casewright.core.errors import InputError
from casewright.core.hashing import derive_seed
from casewright.definition.suites import SHARED_PROMPT, TEXT, SuiteDefinition
from casewright.definition.taxonomy import Taxonomy
from casewright.io.templates import join_words
from casewright.rules.planner import Planner
from casewright.rules.rulebook import load_definition_rules
from casewright.sampling.scenes import SceneSampler
from casewright.sources.base import SOURCES, Capability, CaseRequest, CaseSpec, GroupDraft, Media, Task, Unsupported
from casewright.sources.sim.audio.speech import SpokenStage, VoiceLibrary
from casewright.sources.sim.companions import Companions
from casewright.sources.sim.drawing.painter import drawing_tools
from casewright.sources.sim.drawing.stage import DrawnStage
from casewright.sources.sim.plugin_errors import plugin_errors
from casewright.sources.sim.proofs import recheck
from casewright.sources.sim.proofs.required import level_claims, required_claims
from casewright.sources.sim.proofs.tracks import tracks
from casewright.sources.sim.recipe_index import FILE, load_recipe_indexes, require_fit
from casewright.sources.sim.recipe_media import RecipeMedia, in_suite
from casewright.sources.sim.recipes import Recipe
from casewright.sources.sim.render import engine, variants
from casewright.sources.sim.render.recorder import Recorder
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import SimSettings
from casewright.sources.sim.take import Clip, SegmentationCache, Take
from casewright.sources.sim.usable_levels import usable_levels

_TOOLS = ("casewright", "mujoco-core", "mitsuba", "mitsuba-oidn", "av")
_PHRASINGS = 420  # divisible by 1 to 7, so up to seven prompt templates or endings are used equally often
_LEFT_OUT = "left_out"  # in a proof: the things that the recipe was kept from picking


def tool_versions(variant: str = engine.SCALAR) -> dict[str, str]:
    """Return the versions of the libraries that affect a case's bytes, for its provenance."""
    return {name: version(name) for name in _TOOLS} | {"mitsuba variant": variant}


class Simulator:
    """The source of simulated cases. Recipes that need a voice are used only with `speech`.

    To try a recipe outside a build, call `trial` and then `stage`. In a `dry_run`, a recipe that does not declare its
    media is staged once, to see whether it fits its suite.
    """

    def __init__(self, taxonomy: Taxonomy, speech: bool = False, dry_run: bool = False) -> None:
        self._taxonomy, self._settings = taxonomy, SimSettings.load(taxonomy)
        self.recipe_indexes = load_recipe_indexes(taxonomy, self._settings, speech)
        self._voices = VoiceLibrary.load(taxonomy) if speech else None
        self._dry_run, self._tried = dry_run, set[tuple[Suite, str]]()

    def capability(self, suite: Suite, category: str) -> Capability:
        """Describe the scenes that a category's recipes can show, or raise `Unsupported`."""
        if (index := self.recipe_indexes.get((suite, category))) is None:
            raise Unsupported(f"taxonomy/{FILE} has no recipe for it")
        warnings = []
        instructing = [each.name for each in index.recipes if each.instructs]
        if instructing and self._taxonomy.hides_outcome(suite, category):
            warnings.append(
                f"The prompts of {join_words(instructing)} state the outcome, which {suite} {category} must hide, so "
                "many will count as leaks. Give the category `hides: null` in taxonomy/categories.yaml."
            )
        levels, limits = usable_levels(index, self._taxonomy, suite, category)
        return Capability(index.recipes[0].cases, index.shown, index.allows, [*warnings, *limits], levels)

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        return {}

    def task(self, request: CaseRequest) -> Task:
        if self._dry_run and not (recipe := self.recipe(request)).media:
            if (request.suite, recipe.name) not in self._tried:
                self.stage(request, SegmentationCache(), recipe)
            self._tried.add((request.suite, recipe.name))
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

    def trial(self, name: str, seed: int = 0, difficulty: Difficulty = "easy") -> tuple[CaseRequest, Recipe]:
        """Return a request and the named recipe, to try it outside a build. taxonomy/recipes.yaml must list it."""
        (suite, category), whole = next(each for each in self.recipe_indexes.items() if name in each[1].foregrounds)
        own, taxonomy = replace(whole, foregrounds={name: whole.foregrounds[name]}), self._taxonomy
        scenes = SceneSampler(taxonomy.axes, taxonomy.categories[suite][category], own.shown, own.allows)
        scene, rules = scenes.draw(derive_seed(seed, name)), load_definition_rules(taxonomy.root)
        request = CaseRequest(suite, category, scene, seed, "draft", turn=seed, rules=rules, difficulty=difficulty)
        return request, own.recipes[0]

    def stage(
        self,
        request: CaseRequest,
        segmentation: SegmentationCache,
        recipe: Recipe | None = None,
        planner: Planner | None = None,
        companions: Companions | None = None,
    ) -> Sequence[Take]:
        """Run a recipe, by default the request's own, and return its takes. Nothing is validated or rendered.

        The takes have the recipe's own names for their roles.
        """
        recipe, planner = recipe or self.recipe(request), planner or Planner.of(request.rules.active)
        level = recipe.level(request.difficulty)
        stage = self._stage_for(request, recipe, planner, companions or self._companions(request, recipe))
        with plugin_errors("recipe", recipe.name, recipe.stage):
            takes = recipe.stage(stage, segmentation)
            if not (isinstance(takes, Sequence) and all(isinstance(take, Take) for take in takes)):
                raise TypeError("it must return a list of Take objects")
            if len(takes) != level.cases:
                raise ValueError(f"it returned {len(takes)} takes, but is registered with cases={level.cases}")
            made = [RecipeMedia.of(take) for take in takes]
            if wrong := [each for each in made if each.inputs != (recipe.media or made[0]).inputs]:
                raise ValueError(f"a take has the inputs {wrong[0].inputs}, and not {(recipe.media or made[0]).inputs}")
        require_fit(self._taxonomy, request.suite, request.category, recipe, recipe.media or made[0])
        return takes

    def _stage_for(
        self, request: CaseRequest, recipe: Recipe, planner: Planner, companions: Companions
    ) -> Stage | DrawnStage:
        """Return a recipe's first argument."""
        level = recipe.level(request.difficulty)
        if recipe.drawn:
            return DrawnStage(request.scene, self._settings.drawn, np.random.default_rng(request.seed), level)
        stage = Stage.of(self._settings, request.scene, request.seed, planner)
        stage = replace(stage, companions=companions, level=level)
        if recipe.speaks and self._voices:
            return SpokenStage.around(stage, self._voices.speaker(recipe.name, request.seed))
        return stage

    def _companions(self, request: CaseRequest, recipe: Recipe) -> Companions:
        """Return the limits on a recipe's further things. A stored group keeps those that it was made with."""
        if request.proof is not None:
            left_out = request.proof.get(_LEFT_OUT)
            return Companions([str(name) for name in left_out] if isinstance(left_out, list) else ())
        index = self.recipe_indexes.get((request.suite, request.category))
        possible = set(recipe.foregrounds or self._taxonomy.axes.foreground)
        listed = index.foregrounds.get(recipe.name, possible) if index else possible
        return Companions(possible.difference(listed), request.where.get("foreground", ()))

    def find_proved_take(self, request: CaseRequest, recipe: Recipe, proof: Mapping[str, JsonValue]) -> Take | None:
        """Stage and measure the twin group again, and return the take that has this stored proof, if any."""
        suite = self._taxonomy.suites[request.suite]
        takes = self.stage(replace(request, proof=proof), segmentation := SegmentationCache(), recipe)
        _, proofs = validate(suite, recipe, takes, segmentation, request.difficulty)
        for take, claims in zip(takes, proofs, strict=True):
            if (claims, tracks(take.motion)) == (proof.get("claims"), proof.get("poses")):
                return in_suite(take, suite)
        return None

    def draft(self, request: CaseRequest) -> GroupDraft:
        """Stage and validate one twin group. Rendering is left for the draft's `render`."""
        recipe, segmentation, planner = self.recipe(request), SegmentationCache(), Planner.of(request.rules.active)
        suite, companions = self._taxonomy.suites[request.suite], self._companions(request, recipe)
        takes = self.stage(request, segmentation, recipe, planner, companions)
        has_clip = any(isinstance(shot, Clip) for shot in takes[0].inputs.values())
        variant = (
            engine.SCALAR if recipe.drawn else variants.choose(request.renderer, request.quality, patches=has_clip)
        )
        checks, proofs = validate(suite, recipe, takes, segmentation, request.difficulty)

        def render() -> list[Media]:
            recorder = Recorder(request.quality, variant)
            return [recorder.record(in_suite(take, suite)) for take in takes]

        shared = _group_proof(request, suite, recipe, takes, companions)
        specs = [
            _case_spec(request, suite, take, {"claims": each, **shared})
            for take, each in zip(takes, proofs, strict=True)
        ]
        if recipe.levels:
            specs = [replace(spec, attributes={"difficulty": request.difficulty or DIFFICULTIES[0]}) for spec in specs]
        voice = self._voices.speaker(recipe.name, request.seed).tools if recipe.speaks and self._voices else {}
        return GroupDraft(
            recipe=recipe.name,
            specs=specs,
            checks=checks,
            tools=tool_versions(variant) | voice | (drawing_tools() if recipe.drawn else {}),
            render=render,
            quality=request.quality,
            dropped=planner.corrector.dropped,
        )


def validate(
    suite: SuiteDefinition,
    recipe: Recipe,
    takes: Sequence[Take],
    segmentation: SegmentationCache,
    difficulty: Difficulty | None = None,
) -> tuple[tuple[Check, ...], list[dict[str, JsonValue]]]:
    """Return a twin group's checks, up to the first that fails, and each take's proof.

    Each claim is checked in the JSON form in which it will be stored. The claims that the suite and the recipe's media
    call for see the suite's names for the roles. The recipe's further claims, and its checks, see its own.
    """
    checks: list[Check] = []
    proofs: list[dict[str, JsonValue]] = [{} for _ in takes]
    required = [*required_claims(suite), *(required_claims(recipe.media) if recipe.media else ())]
    renamed = [in_suite(take, suite) for take in takes]
    of_level = level_claims(difficulty or DIFFICULTIES[0], len(takes), recipe.instructs) if recipe.levels else ()
    for kind in dict.fromkeys((*required, *recipe.claims, *of_level)):
        group = renamed if kind in required else takes
        with plugin_errors("claim", kind.NAME, kind):
            for take, proof in zip(group, proofs, strict=True):
                proof[kind.NAME] = kind.measure(take, group, segmentation).model_dump(mode="json")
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


def _group_proof(
    request: CaseRequest, suite: SuiteDefinition, recipe: Recipe, takes: Sequence[Take], companions: Companions
) -> dict[str, JsonValue]:
    """Return the part of a proof that twins share."""
    proof: dict[str, JsonValue] = {}
    if recipe.levels:
        proof["level"] = asdict(recipe.level(request.difficulty))
    if takes[0].layout:
        proof["layout"] = takes[0].layout
    if companions.left_out:
        proof[_LEFT_OUT] = [*sorted(companions.left_out)]
    media_decide = recipe.media and recipe.media.decides and TEXT not in recipe.media.decides
    if len(takes) > 1 and media_decide and not suite.twins_share_prompt:
        proof[SHARED_PROMPT] = True
    return proof


def _case_spec(request: CaseRequest, suite: SuiteDefinition, take: Take, proof: Mapping[str, JsonValue]) -> CaseSpec:
    keys, cameras = (take.route.keys, take.route.cameras) if take.route and suite.controls else ((), ())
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
        proof={**proof, "poses": tracks(take.motion)},
        other_results=[option.result for outcome, option in sorted(take.options.items()) if outcome != take.outcome],
    )


SOURCES.register("sim")(lambda context: Simulator(context.taxonomy, context.speech, context.dry_run))
