"""The simulator behind the `Source` interface."""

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
from casewright.rules.rulebook import rules_of
from casewright.sampling.scenes import SceneSampler
from casewright.sources.base import SOURCES, Capability, CaseRequest, CaseSpec, GroupDraft, Media, Task, Unsupported
from casewright.sources.sim.audio.speech import Cast, SpokenStage
from casewright.sources.sim.proofs import Claim, audibility, course, recheck, visibility
from casewright.sources.sim.proofs.tracks import tracks
from casewright.sources.sim.recipe_index import FILE, load_recipe_indexes
from casewright.sources.sim.recipes import Recipe
from casewright.sources.sim.render import engine, variants
from casewright.sources.sim.render.recorder import Recorder
from casewright.sources.sim.room import Stage
from casewright.sources.sim.settings import Settings
from casewright.sources.sim.take import Clip, SegmentationCache, Take

_TOOLS = ("casewright", "mujoco-core", "mitsuba", "mitsuba-oidn", "av")
_PHRASINGS = 420  # which every count of prompts and endings up to seven divides
_CLAIMS: dict[Suite, tuple[type[Claim], ...]] = {
    "agentic": (visibility.Visible,),
    "MSR": (course.Happens, visibility.Visible, visibility.Ambiguous),
    "ADR": (visibility.Visible, *audibility.HEARD),
    "VDR": (course.Happens, visibility.Visible, course.NotYetShown, course.Robust),
    "AVIR": (course.Happens, visibility.Visible, *audibility.HEARD),
}


def tools(variant: str = engine.SCALAR) -> dict[str, str]:
    return {name: version(name) for name in _TOOLS} | {"mitsuba variant": variant}


class Simulator:
    def __init__(self, taxonomy: Taxonomy, speech: bool = False) -> None:
        self._taxonomy, self._settings = taxonomy, Settings.load(taxonomy)
        self.repertoires = load_recipe_indexes(taxonomy, self._settings, speech)
        self._cast = Cast.load(taxonomy) if speech else None

    def capability(self, suite: Suite, category: str) -> Capability:
        if (repertoire := self.repertoires.get((suite, category))) is None:
            raise Unsupported(f"taxonomy/{FILE} has no recipe for it")
        return Capability(repertoire.recipes[0].cases, repertoire.shown, repertoire.allows)

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        return {}

    def task(self, order: CaseRequest) -> Task:
        return Task(partial(self.draft, order))

    def recipe(self, order: CaseRequest) -> Recipe:
        repertoire = self.repertoires.get((order.suite, order.category))
        if not (able := repertoire.able(order.scene) if repertoire else []):
            raise InputError(
                f"taxonomy/{FILE} has no recipe for {order.suite} {order.category} with {order.scene.foreground} in "
                f"{order.scene.environment}. Put back the one that made this case, or --speech if it has a voice."
            )
        return able[derive_seed(order.seed, "recipe") % len(able)]

    def trial(self, name: str, seed: int = 0) -> tuple[CaseRequest, Recipe]:
        """An order for one recipe, to try it outside a build."""
        (suite, category), whole = next(each for each in self.repertoires.items() if name in each[1].foregrounds)
        own, taxonomy = replace(whole, foregrounds={name: whole.foregrounds[name]}), self._taxonomy
        scenes = SceneSampler(taxonomy.axes, taxonomy.categories[suite][category], own.shown, own.allows)
        scene, rules = scenes.draw(derive_seed(seed, name)), rules_of(taxonomy.root)
        return CaseRequest(suite, category, scene, seed, "draft", turn=seed, rules=rules), own.recipes[0]

    def stage(
        self, order: CaseRequest, eyes: SegmentationCache, recipe: Recipe | None = None, planner: Planner | None = None
    ) -> Sequence[Take]:
        """Run the order's recipe. Nothing is validated or rendered yet."""
        recipe, planner = recipe or self.recipe(order), planner or Planner.of(order.rules.active)
        stage = Stage.of(self._settings, order.scene, order.seed, planner)
        if recipe.speaks and self._cast:
            stage = SpokenStage.around(stage, self._cast.speaker(recipe.name, order.seed))
        return recipe.stage(stage, eyes)

    def proved(self, order: CaseRequest, recipe: Recipe, proof: Mapping[str, JsonValue]) -> Take | None:
        """Stage and measure the group anew, and give the take whose proof is this stored one."""
        takes = self.stage(order, eyes := SegmentationCache(), recipe)
        for take, claims in zip(takes, validate(order.suite, recipe, takes, eyes)[1], strict=True):
            if (claims, tracks(take.motion)) == (proof.get("claims"), proof.get("poses")):
                return take
        return None

    def draft(self, order: CaseRequest) -> GroupDraft:
        recipe, eyes, planner = self.recipe(order), SegmentationCache(), Planner.of(order.rules.active)
        takes = self.stage(order, eyes, recipe, planner)
        filmed = any(isinstance(shot, Clip) for shot in takes[0].inputs.values())
        variant = variants.choose(order.renderer, order.quality, patches=filmed)
        checks, proofs = validate(order.suite, recipe, takes, eyes)

        def render() -> list[Media]:
            studio = Recorder(order.quality, variant)
            return [studio.record(take) for take in takes]

        sketches = [_sketch(order, take, proof) for take, proof in zip(takes, proofs, strict=True)]
        voice = self._cast.speaker(recipe.name, order.seed).tools if recipe.speaks and self._cast else {}
        return GroupDraft(
            recipe.name,
            sketches,
            checks,
            tools(variant) | voice,
            render,
            order.quality,
            dropped=planner.corrector.dropped,
        )


def validate(
    suite: Suite, recipe: Recipe, takes: Sequence[Take], eyes: SegmentationCache
) -> tuple[tuple[Check, ...], list[dict[str, JsonValue]]]:
    """The group's checks up to the first that fails, and each take's proof. A claim is judged as it will be stored."""
    checks: list[Check] = []
    proofs: list[dict[str, JsonValue]] = [{} for _ in takes]
    for kind in dict.fromkeys((*_CLAIMS[suite], *recipe.claims)):
        for take, proof in zip(takes, proofs, strict=True):
            proof[kind.NAME] = kind.measure(take, takes, eyes).model_dump(mode="json")
        checks.append(min((recheck(kind.NAME, proof[kind.NAME]) for proof in proofs), key=lambda check: check.passed))
        if not checks[-1].passed:
            return tuple(checks), proofs
    for check in recipe.checks:
        checks.append(check(takes, eyes))
        if not checks[-1].passed:
            break
    return tuple(checks), proofs


def _sketch(order: CaseRequest, take: Take, claims: Mapping[str, JsonValue]) -> CaseSpec:
    keys, cameras = (take.route.keys, take.route.cameras) if take.route else ((), ())
    return CaseSpec(
        take.outcome,
        {"place": str(order.scene.environment).replace("_", " "), "phrasing": order.turn % _PHRASINGS, **take.setup},
        take.result,
        take.target,
        take.anchors,
        chunks(keys),
        tuple(camera.pose(index * CHUNK_SECONDS) for index, camera in enumerate(cameras)),
        take.parameters,
        proof={"claims": dict(claims), "poses": tracks(take.motion)},
    )


SOURCES.register("sim")(lambda context: Simulator(context.taxonomy, context.speech))
