"""The state that the vision steps share: for a whole source, and for one candidate."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib.metadata import version

from casewright.core.case import Check, Credit
from casewright.core.errors import Rejection
from casewright.core.model_config import AuthorRole
from casewright.definition.probes import default_taxonomy
from casewright.definition.suites import SuiteDefinition
from casewright.definition.taxonomy import Taxonomy
from casewright.media import Blob
from casewright.models.chat import Picture, R
from casewright.models.costs import Call
from casewright.models.models import Models
from casewright.sources.base import CaseRequest, CaseSpec, GroupDraft, Media, SourceContext
from casewright.sources.designs import design_of, in_roles, suites_of
from casewright.sources.vision.briefs import Brief, Idea, load_briefs
from casewright.sources.vision.grounding import Grounding


class VisionContext:
    """The models and definition files that all candidates of one source share."""

    def __init__(self, context: SourceContext) -> None:
        self.models: Models = context.models
        self.taxonomy: Taxonomy = context.taxonomy
        self.briefs = load_briefs(context.taxonomy)
        self.grounding = Grounding(context.taxonomy)


@dataclass
class CandidateContext:
    """One candidate in progress: its request, its checks so far, and the media to keep if it is rejected."""

    shared: VisionContext
    request: CaseRequest
    calls: Sequence[Call]
    idea: Idea = field(default_factory=Idea)
    credits: tuple[Credit, ...] = ()
    attributes: Mapping[str, str] = field(default_factory=dict)
    checks: list[Check] = field(default_factory=list)
    media_if_rejected: Mapping[str, Blob] = field(default_factory=dict)

    @property
    def models(self) -> Models:
        return self.shared.models

    @property
    def suite(self) -> SuiteDefinition:
        return self.shared.taxonomy.suites[self.request.suite]

    @property
    def brief(self) -> Brief:
        return self.shared.briefs[self.request.suite][self.request.category]

    def fill_prompt(self, template: str, /, **values: object) -> str:
        """Fill in a template of prompts/models/ with the candidate's category, scene and idea."""
        request = self.request
        category = self.shared.taxonomy.categories[request.suite][request.category]
        known = {"family": request.category, "about": category.about, "scene": request.scene, "idea": self.idea}
        return self.models.prompts.fill(
            template, suite=self._suite_name_for(template), design=design_of(self.suite), **known, **values
        )

    def ask(
        self,
        role: AuthorRole,
        text: str,
        reply: type[R],
        pictures: Sequence[Picture],
        verify: Callable[[R], object] = lambda _: None,
    ) -> R:
        """Ask a model about pictures. Material that is marked local_only goes to a local model only."""
        private = any(credit.local_only for credit in self.credits)
        return self.models.ask(role, text, reply, pictures, verify, variant=self.request.seed, local_only=private)

    def record_pass(self, name: str, reason: str) -> None:
        """Record a check that the candidate passed."""
        self.checks.append(Check(name=name, passed=True, reason=reason))

    def run(self, work: Callable[["CandidateContext"], GroupDraft]) -> GroupDraft:
        """Return the draft that `work` makes. A `Rejection` becomes a draft with no recipe, so that it is stored."""
        try:
            return work(self)
        except Rejection as why:
            self.checks.append(Check(name=why.check, passed=False, reason=why.reason))
            return self.make_draft(None, [CaseSpec("", {}, {}, credits=self.credits)], [Media(self.media_if_rejected)])

    def make_draft(self, recipe: str | None, specs: Sequence[CaseSpec], media: Sequence[Media]) -> GroupDraft:
        """Return a draft with the checks so far, and with media that exists already, under the suite's roles."""
        tools = {"casewright": version("casewright"), **self.models.tools({call.role for call in self.calls})}
        specs = [replace(each, attributes={**self.attributes, **each.attributes}) for each in specs]
        named = [replace(each, inputs=in_roles(self.suite, each.inputs)) for each in media]
        return GroupDraft(
            recipe=recipe, specs=specs, checks=tuple(self.checks), tools=tools, render=lambda: named, ready=True
        )

    def _suite_name_for(self, template: str) -> str:
        """Return the suite's name, or that of a default suite of its design if the template tests for only that one.

        A workspace's edited copy of a template can tell the designs apart by those names.
        """
        design, quoted = design_of(self.suite), re.findall(r"""["']([\w-]+)["']""", self.models.prompts.texts[template])
        names = (self.request.suite, *(suites_of(default_taxonomy().suites, design) if design else ()))
        return next((name for name in names if name in quoted), self.request.suite)
