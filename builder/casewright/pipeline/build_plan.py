"""The plan of a build: the slots that the definition asks for, and the source and scene of each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import ceil
from pathlib import Path

from pydantic import JsonValue

from casewright.authoring.model_writer import ModelWriter
from casewright.authoring.template_writer import Auditor
from casewright.core.case import Case, Scene, Suite
from casewright.core.config import Config, Difficulty
from casewright.core.errors import InputError
from casewright.core.hashing import derive_seed
from casewright.definition.case_templates import CaseTemplates
from casewright.definition.taxonomy import Category
from casewright.io.templates import join_words
from casewright.models.models import Models
from casewright.pipeline.candidate import CandidateJob
from casewright.pipeline.options import BuildOptions, SavedState, apply_options, with_declared_suites
from casewright.rules.rulebook import Rulebook, load_definition_rules
from casewright.sampling.difficulty import level_order
from casewright.sampling.infeasibility import explain_infeasible, explain_outside_theme
from casewright.sampling.scene_assignment import CategoryScenes, SceneAssignment
from casewright.sampling.scenes import SceneSampler
from casewright.sampling.slots import Slot, plan_slots
from casewright.sampling.theme import CLEAR, Theme
from casewright.sources.base import SOURCES, Capability, CaseRequest, SourceContext, Unsupported
from casewright.sources.library.source import NAME as LIBRARY
from casewright.workspace.records.library import LibraryItem
from casewright.workspace.workspace import CONFIG

_STRIDE = 7919  # a prime, so that a slot's next attempt does not get the same `turn` as the next slot


@dataclass(frozen=True)
class Supply:
    """A source that can show a category, and the scenes in which it can.

    Its slots take the `levels` in turn, each with its group size. There are none if the source has no levels.
    """

    source: str
    group_size: int
    scenes: SceneSampler
    warnings: Sequence[str] = ()
    levels: Sequence[tuple[Difficulty, int]] = ()


@dataclass(frozen=True)
class _SupplyResult:
    """What one source can do for one category. Without a `supply`, `reason` says why.

    It is `outside_theme` if the source could show the category but for the build's theme.
    """

    capability: Capability | None = None
    supply: Supply | None = None
    reason: str = ""
    outside_theme: bool = False


@dataclass(frozen=True)
class _Version:
    """Which version of a candidate to make: the rules and the take, and the proof of a stored case to repeat."""

    rules: Rulebook
    take: int = 0
    proof: Mapping[str, JsonValue] | None = None


class BuildPlan:
    """A loaded and checked benchmark definition, with the sources that can fill its quotas.

    `root` is the workspace, which may not exist yet. A slot with a number gets a sampled scene, and a slot with a text
    name is filled by the library item of that key.
    """

    def __init__(self, root: Path, config: Config, library: Sequence[LibraryItem], dry_run: bool = False) -> None:
        self.auditor, self.templates = Auditor.load(root), CaseTemplates(root)
        self.taxonomy, self.rules = self.auditor.taxonomy, load_definition_rules(root)
        self.build = with_declared_suites(config.build, self.taxonomy.suites, root)
        self.theme = self._load_theme(f"{root / CONFIG}, build.where")
        self.models = Models(root, config.models, config.run)
        self.writer = ModelWriter(self.models, self.templates, self.auditor) if config.models.of("writer") else None
        context = SourceContext(root, self.taxonomy, self.models, library, self.build.speech, dry_run)
        self._sources = {
            name: SOURCES.get(name, "--source, or build.sources in casewright.yaml")(context)
            for name in self.build.sources
        }
        self.in_library = {(item.suite, item.category) for item in library}
        self._supply = cache(self._find_supply)
        self._scene_assignment = cache(self._assign_scenes)
        self.library_items = cache(self._find_library_items)
        self.any_scene = cache(self._find_any_scene)

    def slots(self, exhausted: Collection[str] = (), filled: Mapping[str, Slot] | None = None) -> list[Slot]:
        """List the slots that the quotas ask for, and check that each category has a possible scene.

        `filled` has the slots that hold a group, by key. They keep their size and difficulty, and library items that
        have one come first. An item whose slot is `exhausted` is replaced by the next. A category that `gives_up_share`
        keeps only its items and its `filled` slots.
        """
        filled = filled or {}

        @cache
        def group_size(suite: Suite, category: str) -> int:
            results = [self._supply(name, suite, category) for name in self._sources]
            able = [each for each in results if each.supply] or [each for each in results if each.outside_theme]
            usual = 1 if (suite, category) in self.in_library else self.taxonomy.categories[suite][category].group
            return able[0].capability.group_size if able and able[0].capability else usual

        def sampled(suite: Suite, category: str, index: int) -> Slot:
            slot = Slot(suite, category, index, group_size(suite, category))
            if (supply := self.supply(suite, category)) and supply.levels:
                difficulty, size = supply.levels[index % len(supply.levels)]
                slot = replace(slot, size=size, difficulty=difficulty)
            return filled.get(slot.key, slot)

        @cache
        def item_sizes(suite: Suite, category: str) -> dict[str, int]:
            slots = [Slot(suite, category, key, size) for key, (_, size) in self.library_items(suite, category).items()]
            slots.sort(key=lambda slot: slot.key not in filled)
            return {str(slot.name): slot.size for slot in slots if slot.key in filled or slot.key not in exhausted}

        def limit(suite: Suite, category: str) -> int | None:
            if not self.gives_up_share(suite, category):
                return None
            names = (key.removeprefix(f"{suite}/{category}/") for key in filled)
            return len(item_sizes(suite, category)) + max((int(n) + 1 for n in names if n.isdigit()), default=0)

        slots = plan_slots(self.taxonomy, self.build, sampled, item_sizes, limit)
        for suite, category in dict.fromkeys((s.suite, s.category) for s in slots if isinstance(s.name, int)):
            constraints = self.taxonomy.axes, self.taxonomy.categories[suite][category]
            if not (self.supply(suite, category) or self.any_scene(suite, category) or SceneSampler(*constraints)):
                why = explain_infeasible(*constraints)
                raise InputError(
                    f"{self.taxonomy.path('categories.yaml')}, {suite}.{category}.needs: no scene is possible, "
                    f"since {why}. Drop a need, or change those values in scenes.yaml."
                )
        return slots

    def supply(self, suite: Suite, category: str, source: str | None = None) -> Supply | None:
        """Return the first configured source that can show a category. With `source`, only that one is tried."""
        results = (self._supply(name, suite, category) for name in self._sources if source in (None, name))
        return next((result.supply for result in results if result.supply), None)

    def why_not(self, source: str, suite: Suite, category: str) -> str:
        """Explain why a source cannot show a category. The text is empty if it can."""
        return self._supply(source, suite, category).reason

    def is_outside_theme(self, suite: Suite, category: str) -> bool:
        """Return whether only the theme keeps every source from showing a category."""
        outside = (self._supply(name, suite, category).outside_theme for name in self._sources)
        return not self.supply(suite, category) and any(outside)

    def gives_up_share(self, suite: Suite, category: str) -> bool:
        """Return whether the other categories of a suite take this one's share of a count.

        They do if it is outside the theme, or if no source can show it and no quota names it.
        """
        if suite not in self.build.counts or self.supply(suite, category):
            return False
        return self.is_outside_theme(suite, category) or not self.taxonomy.quotas(self.build).get(suite)

    def why_unserved(self, suite: Suite, category: str) -> str:
        """Explain, source by source, why no source can show a category."""
        reasons = [f"{name}: {self.why_not(name, suite, category)}" for name in self._sources]
        if LIBRARY not in self._sources and (suite, category) in self.in_library:
            reasons.append(f"the library has material for it, so add --source {LIBRARY}")
        return "; ".join(reasons)

    def source(self, slot: Slot) -> str | None:
        """Return the name of the source that fills a slot, or None if no source can."""
        if isinstance(slot.name, str):
            return self.library_items(slot.suite, slot.category)[slot.name][0]
        return supply.source if (supply := self.supply(slot.suite, slot.category)) else None

    def scene(self, slot: Slot, attempt: int) -> Scene:
        """Return the scene for one attempt at a slot.

        If no source serves the slot, the scene comes from the taxonomy alone. It is empty for a library item, and
        where the theme leaves no scene.
        """
        place = slot.suite, slot.category
        if isinstance(slot.name, str) or not (self.supply(*place) or self.any_scene(*place)):
            return Scene()
        return self._scene_assignment(bool(self.supply(*place))).scene(place, slot.name, attempt)

    def job(self, slot: Slot, attempt: int) -> CandidateJob | None:
        """Return the job for one attempt at a slot, or None if no source serves it.

        The candidate is determined by the seed, the slot and the attempt.
        """
        source = self.source(slot)
        return self._job(slot, attempt, source, self.scene(slot, attempt), _Version(self.rules)) if source else None

    def can_remake(self, case: Case) -> bool:
        """Return whether the source of a stored case with a sampled scene can still show that scene."""
        return (capability := self._capability_for(case)) is not None and not _not_shown(capability, case.scene)

    def _capability_for(self, case: Case) -> Capability | None:
        source = case.provenance.source
        return self._supply(source, case.suite, case.category).capability if source in self._sources else None

    def remake_job(self, slot: Slot, attempt: int, case: Case, take: int, rules: Rulebook) -> CandidateJob:
        """Return the job that makes a stored group again, with its own source, ids, scene and rules."""
        source, scene = case.provenance.source, case.scene
        if isinstance(slot.name, str):
            return self._job(slot, attempt, source, scene, _Version(rules, take))
        if not (capability := self._capability_for(case)):
            raise InputError(
                f"{case.id} must be made again, and its source `{source}` no longer serves {slot.category}. "
                "Put that back in build.sources, with the models that it had."
            )
        if lost := _not_shown(capability, scene):
            raise InputError(
                f"{case.id} must be made again, and its source `{source}` can no longer show {lost}. "
                f"Put that back in {self.taxonomy.root / 'taxonomy'}, or reject the case in review."
            )
        proof = case.hidden.proof if take == case.provenance.take else None
        return self._job(slot, attempt, source, scene, _Version(rules, take, proof))

    def _job(self, slot: Slot, attempt: int, source: str, scene: Scene, version: _Version) -> CandidateJob:
        take = version.take
        seed = derive_seed(self.build.seed, slot.key, attempt)
        request = CaseRequest(
            suite=slot.suite,
            category=slot.category,
            scene=scene,
            seed=seed,
            quality=self.build.quality,
            renderer=self.build.renderer,
            rules=version.rules,
            where=self.theme.values,
            proof=version.proof,
            difficulty=slot.difficulty,
        )
        if isinstance(slot.name, str):
            request = replace(request, item=slot.name)
        else:
            turn = derive_seed(self.build.seed, "turn") + slot.name + attempt * _STRIDE
            request = replace(request, seed=derive_seed(seed, "take", take) if take else seed, turn=turn)
        task = self._sources[source].task(request)
        writer = self.writer if any(call.role == "writer" for call in task.calls) else None
        return CandidateJob(
            slot=slot,
            attempt=attempt,
            id_seed=seed,
            take=take,
            request=request,
            source=source,
            task=task,
            templates=self.templates,
            auditor=self.auditor,
            writer=writer,
        )

    def _find_supply(self, source: str, suite: Suite, category: str) -> _SupplyResult:
        try:
            capability = self._sources[source].capability(suite, category)
        except Unsupported as error:
            return _SupplyResult(reason=str(error))
        axes, needs = self.taxonomy.axes, self.taxonomy.categories[suite][category]
        constraints = axes, needs, capability.shown, capability.allows
        if scenes := SceneSampler(axes, needs, self.theme.narrow(capability.shown), capability.allows):
            turn = derive_seed(self.build.seed, "levels") + list(self.taxonomy.categories[suite]).index(category)
            sizes = capability.levels
            levels = [(name, sizes[name]) for name in level_order(self.build.difficulty, sizes, turn)]
            if sizes and not levels:
                reason = " ".join((f"it has only {join_words(sizes)} cases of it.", *capability.warnings))
                return _SupplyResult(capability, reason=reason.removesuffix("."))
            return _SupplyResult(capability, Supply(source, capability.group_size, scenes, capability.warnings, levels))
        if self.theme and SceneSampler(*constraints):
            return _SupplyResult(capability, reason=explain_outside_theme(self.theme, *constraints), outside_theme=True)
        remedy = "change the needs in taxonomy/categories.yaml or those values in scenes.yaml"
        return _SupplyResult(
            capability, reason=f"within what it can show, {explain_infeasible(*constraints)}, so {remedy}"
        )

    def _find_any_scene(self, suite: Suite, category: str) -> SceneSampler:
        """Return the scenes that the taxonomy and the theme allow for a category, whatever the source."""
        return SceneSampler(self.taxonomy.axes, self.taxonomy.categories[suite][category], self.theme.values)

    def _load_theme(self, place: str) -> Theme:
        """Read the theme, and refuse one whose values fit in no scene at all."""
        axes, anything = self.taxonomy.axes, Category.model_validate({"about": "any scene"})
        theme = Theme.parse(self.build.where, axes, place)
        if theme and not SceneSampler(axes, anything, theme.values):
            raise InputError(
                f"No scene is possible, since {explain_outside_theme(theme, axes, anything)}. Give another --where, "
                f"pass {CLEAR}, or change the `fits` of those values in the workspace's taxonomy/scenes.yaml."
            )
        return theme

    def _assign_scenes(self, served: bool) -> SceneAssignment:
        """Assign scenes to every category that can be served, whether or not this build asks for it.

        If `served` is false, the categories that no source serves are included too.
        """
        members = {}
        for suite, categories in self.taxonomy.categories.items():
            track = self.taxonomy.suites[suite].scoring
            for name, category in categories.items():
                if supply := self.supply(suite, name):
                    members[suite, name] = CategoryScenes(
                        supply.scenes, ceil(category.usual / supply.group_size), track
                    )
                elif not served and (scenes := self.any_scene(suite, name)):
                    members[suite, name] = CategoryScenes(scenes, ceil(category.usual / category.group), track)
        return SceneAssignment(self.build.seed, members)

    def _find_library_items(self, suite: Suite, category: str) -> dict[str, tuple[str, int]]:
        """Return the source and the group size of each library item in a category, by the item's key."""
        sources = self._sources.items()
        return {key: (name, size) for name, source in sources for key, size in source.items(suite, category).items()}


def load_plan(saved: SavedState, options: BuildOptions, dry_run: bool = False) -> tuple[Config, BuildPlan]:
    """Apply a command's options, and load the definition. If that fails and an upgrade is due, the error says so."""
    try:
        config = apply_options(saved, options)
        return config, BuildPlan(saved.root, config, saved.library, dry_run)
    except InputError as error:
        raise InputError(error.message, [*error.problems, *saved.warnings]) from None


def _not_shown(capability: Capability, scene: Scene) -> str:
    """Name the part of a scene that a source cannot show. The text is empty if it can show it all."""
    lost = [f"the {axis} {name}" for axis, name in scene if name not in capability.shown.get(axis, [name])]
    setting = str(scene.environment), str(scene.foreground), str(scene.midground)
    if not lost and capability.allows and not capability.allows(*setting):
        return f"{join_words(setting)} together"
    return join_words(lost)
