"""Asks a vision model to plan a case. Code checks that the plan keeps to its family and to what the picture shows."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic import Field

from casewright.models.chat import Picture, RepairableError, Reply, Text
from casewright.sources.vision.context import CandidateContext
from casewright.sources.vision.plans import Plan

P = TypeVar("P", bound=Plan)


# The things that a vision model sees in a picture. No docstring: it would be sent, and change the cache key.
class InventoryReply(Reply, title="Inventory"):
    things: list[Text] = Field(min_length=3, max_length=60)


def make_plan(
    candidate: CandidateContext,
    kind: type[P],
    pictures: Sequence[Picture],
    check_form: Callable[[P], None] = lambda _: None,
    **values: object,
) -> P:
    """Ask the planner for a plan of this `kind`, and send its faults back for repair.

    `check_form` raises `RepairableError` for a plan that does not have its family's form. `values` go to the template.
    The name of `kind` goes there too, so a plan class must not be renamed.
    """
    grounding, family = candidate.shared.grounding, candidate.request.category
    with candidate.models.stage("inventory"):
        # The validator's model lists what it sees, knowing neither the family nor what the picture was meant to show.
        things = candidate.ask("validator", candidate.models.prompts.fill("inventory"), InventoryReply, pictures).things

    def check_family(reply: P) -> None:
        if "_".join(reply.family.casefold().split()) != family.casefold():
            raise RepairableError("family_kept", f"the family must stay '{family}'")

    def check_grounded(reply: P) -> None:
        missing = [
            *grounding.unlisted(reply.names, things),
            *(phrase for text in reply.sentences for phrase in grounding.absent(text, things)),
            *(phrase for text in reply.results for phrase in grounding.absent(text, things, result=True)),
        ]
        if missing:
            named = "; ".join(phrase[:60] for phrase in list(dict.fromkeys(missing))[:6])
            raise RepairableError("grounded", f"it names what was not seen in the picture: {named}")

    def verify(reply: P) -> None:
        """Raise one error for all the faults, since few repairs are allowed."""
        errors = []
        for check in (check_family, check_form, check_grounded):
            try:
                check(reply)
            except RepairableError as error:
                errors.append(error)
        if errors:
            raise RepairableError(errors[0].check, ". Also, ".join(error.reason for error in errors))

    with candidate.models.stage("planner"):
        text = candidate.fill_prompt(
            "planner", form=kind.__name__, things=things, probe=candidate.brief.probe, **values
        )
        reply = candidate.ask("planner", text, kind, pictures, verify)
    candidate.record_pass("family_kept", f"the plan has the name and the form of {family}")
    candidate.record_pass("grounded", f"the plan names only things that were seen in the picture: {', '.join(things)}")
    return reply
