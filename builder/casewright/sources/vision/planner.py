"""The image-grounded planner. Code, and not the model, holds it to its family and to what the picture shows."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic import Field

from casewright.models.chat import Picture, RepairableError, Reply, Text
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.plans import Plan

P = TypeVar("P", bound=Plan)


class InventoryReply(Reply, title="Inventory"):
    things: list[Text] = Field(min_length=3, max_length=60)


def plan(
    desk: CandidateContext,
    kind: type[P],
    pictures: Sequence[Picture],
    shape: Callable[[P], None] = lambda _: None,
    **values: object,
) -> P:
    """`shape` raises a `RepairableError` for a plan that does not have its family's form."""
    grounding, family = desk.office.grounding, desk.order.category
    with desk.models.stage("inventory"):
        # The validator's model lists what it sees, knowing neither the family nor what the picture was meant to show.
        things = desk.ask("validator", desk.models.prompts.fill("inventory"), InventoryReply, pictures).things

    def kept(reply: P) -> None:
        if "_".join(reply.family.casefold().split()) != family.casefold():
            raise RepairableError("family_kept", f"the family must stay '{family}'")

    def grounded(reply: P) -> None:
        missing = [
            *grounding.unlisted(reply.names, things),
            *(phrase for text in reply.sentences for phrase in grounding.absent(text, things)),
            *(phrase for text in reply.results for phrase in grounding.absent(text, things, result=True)),
        ]
        if missing:
            named = "; ".join(phrase[:60] for phrase in list(dict.fromkeys(missing))[:6])
            raise RepairableError("grounded", f"it names what was not seen in the picture: {named}")

    def verify(reply: P) -> None:
        """Every flaw goes back at once, since repairs are few."""
        flaws = []
        for check in (kept, shape, grounded):
            try:
                check(reply)
            except RepairableError as flaw:
                flaws.append(flaw)
        if flaws:
            raise RepairableError(flaws[0].check, ". Also, ".join(flaw.reason for flaw in flaws))

    with desk.models.stage("planner"):
        text = desk.fill("planner", form=kind.__name__, things=things, probe=desk.brief.probe, **values)
        reply = desk.ask("planner", text, kind, pictures, verify)
    desk.passed("family_kept", f"the plan has the name and the form of {family}")
    desk.passed("grounded", f"the plan names only things that were seen in the picture: {', '.join(things)}")
    return reply
