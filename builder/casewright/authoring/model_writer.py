"""The prompt writer that asks a model. It is never told the outcome, and sees only what all of the twins share."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from pydantic import Field

from casewright.authoring.template_writer import Auditor, setup_of, with_prompt
from casewright.core.case import Case, MediaFile
from casewright.definition.case_templates import CaseTemplates
from casewright.media import Blob
from casewright.models.chat import RepairableError, Reply, Text
from casewright.models.models import Models
from casewright.models.pictures import pictures

DRAFTS = 4


class WriterReply(Reply, title="Drafts"):
    prompts: list[Text] = Field(min_length=1, max_length=2 * DRAFTS)


@dataclass(frozen=True)
class ModelWriter:
    """Writes a group's prompt with a model. Of its drafts, the one with the lowest leak score is kept."""

    models: Models
    templates: CaseTemplates
    auditor: Auditor

    def may_see(self, group: Sequence[Case]) -> bool:
        """Return whether the group's media may be sent to the writer model."""
        return self.models.may_see("writer", (credit for case in group for credit in case.provenance.credits))

    def write(
        self,
        group: Sequence[Case],
        read: Callable[[MediaFile], Blob],
        comments: Sequence[str] | None = None,
        tried: Collection[str] = (),
    ) -> list[Case]:
        """Return the group with the best prompt that passes the audit. Raise `Rejection` if there is none.

        With `comments`, it is a rewrite, and gives no case a content hash that is among those `tried`.
        """
        parts = [group] if self.auditor.taxonomy.suites.shares_prompt(group[0]) else [[case] for case in group]
        with self.models.stage("writer"):
            return [case for part in parts for case in self._write(part, read, comments, tried)]

    def _write(
        self,
        twins: Sequence[Case],
        read: Callable[[MediaFile], Blob],
        comments: Sequence[str] | None,
        tried: Collection[str],
    ) -> list[Case]:
        first, recipe = twins[0], str(twins[0].provenance.recipe)
        keep = self.templates.required_phrases(recipe, setup_of(first))

        def with_draft(prompt: str) -> list[Case]:
            return [with_prompt(case, prompt) for case in twins]

        def passing(reply: WriterReply) -> list[str]:
            """Return the usable drafts. If there are none, raise an error that tells the model what to fix."""
            whole = [draft for draft in reply.prompts if all(part.casefold() in draft.casefold() for part in keep)]
            if not whole:
                raise RepairableError("instruction_kept", f"every prompt must hold, word for word: {'; '.join(keep)}")
            fresh = [draft for draft in whole if all(case.content_hash not in tried for case in with_draft(draft))]
            if not fresh:
                raise RepairableError("new_prompt", "these prompts have been tried already")
            checks = {draft: self.auditor.check(with_draft(draft)) for draft in fresh}
            if not any(check.passed for check in checks.values()):
                raise RepairableError(
                    "leak", "; ".join(dict.fromkeys(check.reason for check in checks.values()))[:1500]
                )
            return [draft for draft, check in checks.items() if check.passed]

        text = self.models.prompts.fill(
            "writer",
            suite=first.suite,
            count=DRAFTS,
            hides=self.auditor.taxonomy.hides_outcome(first.suite, first.category),
            plain=self.templates.prompts(recipe, setup_of(first))[0],
            keep=keep,
            previous=None if comments is None else first.inputs.prompt,
            comments=comments or (),
            findings=[]
            if comments is None
            else sorted({str(f) for c in twins for f in self.auditor.audit(c).findings}),
        )
        shared = {
            role: read(file)
            for role, file in first.inputs.media.items()
            if file.kind != "audio" and all(case.inputs.media.get(role) == file for case in twins)
        }
        private = any(case.local_only for case in twins)
        reply = self.models.ask(
            "writer", text, WriterReply, pictures(shared, 1), passing, variant=first.id, local_only=private
        )
        return with_draft(
            min(passing(reply), key=lambda draft: max(self.auditor.audit(c).score for c in with_draft(draft)))
        )
