"""Registers the source `generated`."""

from collections.abc import Callable, Mapping
from functools import partial

from casewright.core.case import Suite
from casewright.core.errors import InputError
from casewright.io.templates import join_words
from casewright.models.costs import Call
from casewright.sampling.scenes import SceneSampler
from casewright.sources.base import SOURCES, Capability, CaseRequest, GroupDraft, SourceContext, Task, Unsupported
from casewright.sources.designs import Design, design_of, why_none_fits
from casewright.sources.generated import omni
from casewright.sources.sounds import FILE as SOUNDS
from casewright.sources.sounds import SoundCatalogue, SoundPairing
from casewright.sources.vision import first_frame
from casewright.sources.vision.briefs import FILE, Idea, choose_idea, why_probe_misfits
from casewright.sources.vision.context import CandidateContext, VisionContext

_GROUP_SIZES: Mapping[Design, int] = {"two_views": 4, "heard_source": 2, "continuation": 2, "clip_with_sound": 4}


@SOURCES.register("generated")
class GeneratedSource:
    """The source whose media comes from generative models, and is planned and validated by a vision model."""

    def __init__(self, context: SourceContext) -> None:
        self._vision = VisionContext(context)
        self._catalogue = SoundCatalogue(context.taxonomy)
        self._models = context.models
        if not (context.models.roles.image or context.models.roles.video):
            missing = "`image`" if context.models.roles.planner else "`planner` and `image`"
            raise InputError(
                f"The source `generated` needs models: add {missing} under `models:` in the workspace's "
                "casewright.yaml (`casewright init` makes one). Casewright's examples/ folder has three to copy."
            )

    def capability(self, suite: Suite, category: str) -> Capability:
        design = self._design(suite)
        if not (brief := self._vision.briefs.get(suite, {}).get(category)):
            raise Unsupported(f"taxonomy/{FILE} has no brief for it")
        if design == "first_frame" and (why := why_probe_misfits(brief.probe, self._vision.taxonomy.suites[suite])):
            raise Unsupported(f"{why}, so give it another in taxonomy/{FILE}")
        if not (ideas := self._ideas(suite, category)):
            lacking = self._models.missing_roles([call.role for call in self._calls(suite, category, brief.ideas[0])])
            raise Unsupported(f"it needs {join_words(f'models.{role}' for role in lacking)}")
        axes, size = self._vision.taxonomy.axes, _GROUP_SIZES.get(design) or first_frame.group_size(brief.probe)
        suited = {name for name in axes.foreground if any(idea.is_for(axes, name) for idea in ideas)}
        shown = {"foreground": suited} if all(idea.suits for idea in ideas) else {}
        if shown and not SceneSampler(axes, self._vision.taxonomy.categories[suite][category], shown):
            raise Unsupported(f"none of its ideas in taxonomy/{FILE} `suits` a foreground that can meet its needs")
        if design != "heard_source":
            return Capability(size, shown)
        pairing = self._pairing(category)
        if len(pairing.things) < 2:
            raise Unsupported(f"taxonomy/{SOUNDS} must list the sounds of two different things under `{category}`")
        return Capability(size, {"foreground": suited.intersection(pairing.things)}, pairing.allows)

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        return {}

    def task(self, request: CaseRequest) -> Task:
        drafters: dict[Design, Callable[[CandidateContext], GroupDraft]] = {
            "first_frame": lambda candidate: first_frame.draft_from_frame(
                candidate, omni.generate_first_frame(candidate)
            ),
            "two_views": omni.draft_two_views,
            "heard_source": lambda candidate: omni.draft_heard_source(candidate, self._pairing(request.category)),
            "continuation": omni.draft_continuation,
            "clip_with_sound": omni.draft_with_sound,
        }
        idea = choose_idea(self._ideas(request.suite, request.category), self._vision.taxonomy.axes, request)
        candidate = CandidateContext(self._vision, request, self._calls(request.suite, request.category, idea), idea)
        return Task(partial(candidate.run, drafters[self._design(request.suite)]), candidate.calls)

    def _design(self, suite: Suite) -> Design:
        declared = self._vision.taxonomy.suites[suite]
        if not (design := design_of(declared)):
            raise Unsupported(why_none_fits(declared))
        return design

    def _ideas(self, suite: Suite, category: str) -> list[Idea]:
        """Return the category's ideas that the configured models can make."""
        ideas = self._vision.briefs[suite][category].ideas
        return [
            i for i in ideas if not self._models.missing_roles([call.role for call in self._calls(suite, category, i)])
        ]

    def _calls(self, suite: Suite, category: str, idea: Idea) -> list[Call]:
        if (design := self._design(suite)) == "first_frame":
            return [Call("image"), *first_frame.model_calls(self._vision.briefs[suite][category].probe)]
        return omni.model_calls(design, idea, self._models.roles.video)

    def _pairing(self, category: str) -> SoundPairing:
        return SoundPairing(self._catalogue, self._catalogue.for_scenes(category))
