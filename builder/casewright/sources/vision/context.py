"""Where one candidate is worked on: what it has been checked for so far, and the media to keep if it is rejected."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version

from casewright.core.case import Check, Credit
from casewright.core.errors import Rejection
from casewright.core.model_config import Author
from casewright.definition.taxonomy import Taxonomy
from casewright.media import Blob
from casewright.models.chat import Picture, R
from casewright.models.costs import Call
from casewright.models.models import Models
from casewright.sources.base import CaseRequest, CaseSpec, GroupDraft, Media, SourceContext
from casewright.sources.vision.briefs import Brief, Idea, load_briefs
from casewright.sources.vision.grounding import Grounding


class VisionContext:
    """What the candidates of one source share."""

    def __init__(self, context: SourceContext) -> None:
        self.models: Models = context.models
        self.taxonomy: Taxonomy = context.taxonomy
        self.briefs = load_briefs(context.taxonomy)
        self.grounding = Grounding(context.taxonomy)


@dataclass
class CandidateContext:
    office: VisionContext
    order: CaseRequest
    calls: Sequence[Call]
    idea: Idea = field(default_factory=Idea)
    credits: tuple[Credit, ...] = ()
    checks: list[Check] = field(default_factory=list)
    exhibits: Mapping[str, Blob] = field(default_factory=dict)

    @property
    def models(self) -> Models:
        return self.office.models

    @property
    def brief(self) -> Brief:
        return self.office.briefs[self.order.suite][self.order.category]

    def fill(self, template: str, /, **values: object) -> str:
        order = self.order
        category = self.office.taxonomy.categories[order.suite][order.category]
        known = {"suite": order.suite, "family": order.category, "about": category.about, "scene": order.scene}
        return self.models.prompts.fill(template, **known, idea=self.idea, **values)

    def ask(
        self,
        role: Author,
        text: str,
        reply: type[R],
        pictures: Sequence[Picture],
        verify: Callable[[R], object] = lambda _: None,
    ) -> R:
        private = any(credit.local_only for credit in self.credits)
        return self.models.ask(role, text, reply, pictures, verify, variant=self.order.seed, local_only=private)

    def passed(self, name: str, reason: str) -> None:
        self.checks.append(Check(name=name, passed=True, reason=reason))

    def run(self, work: Callable[["CandidateContext"], GroupDraft]) -> GroupDraft:
        """A rejection becomes a draft with no plan, so that it is recorded like any other."""
        try:
            return work(self)
        except Rejection as why:
            self.checks.append(Check(name=why.check, passed=False, reason=why.reason))
            return self.draft(None, [CaseSpec("", {}, {}, credits=self.credits)], [Media(self.exhibits)])

    def draft(self, recipe: str | None, sketches: Sequence[CaseSpec], media: Sequence[Media]) -> GroupDraft:
        tools = {"casewright": version("casewright"), **self.models.tools({call.role for call in self.calls})}
        return GroupDraft(recipe, sketches, tuple(self.checks), tools, lambda: media, ready=True)
