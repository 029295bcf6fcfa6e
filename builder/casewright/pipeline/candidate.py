"""The step that a worker runs: plan, validate, word, audit and render one candidate group."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from casewright.authoring.model_writer import ModelWriter
from casewright.authoring.template_writer import Auditor, phrasings
from casewright.authoring.twin_checks import evidence_decides, outcomes_balanced
from casewright.core.case import Case, Check, Hidden, Inputs, Provenance
from casewright.core.errors import Rejection
from casewright.core.hashing import digest
from casewright.definition.case_templates import CaseTemplates
from casewright.media import Blob
from casewright.sampling.slots import Slot
from casewright.sources.base import CaseRequest, CaseSpec, GroupDraft, Media, Task


@dataclass(frozen=True)
class CandidateJob:
    """Without a `writer`, the recipe's templates give the prompt. `identity` gives the ids, for every `take`."""

    slot: Slot
    attempt: int
    identity: int
    take: int
    order: CaseRequest
    source: str
    task: Task
    wording: CaseTemplates
    auditor: Auditor
    writer: ModelWriter | None = None


@dataclass(frozen=True)
class Candidate:
    """A group with its files, or with the check that rejected it."""

    cases: Sequence[Case]
    blobs: Sequence[Blob] = ()
    rejection: Check | None = None
    dropped: Mapping[str, str] = field(default_factory=dict)


def make_candidate(job: CandidateJob) -> Candidate:
    return replace(_finished(job, draft := job.task.draft()), dropped=draft.dropped)


def crashed(job: CandidateJob) -> Candidate:
    why = Check(name="crash", passed=False, reason="its worker process died at each try")
    return Candidate(_unworded(job, GroupDraft(None, [CaseSpec("", {}, {})], (), {}, list)), rejection=why)


def _finished(job: CandidateJob, draft: GroupDraft) -> Candidate:
    cases, checks = _unworded(job, draft), list(draft.checks)
    checks += [outcomes_balanced(cases)] if len(cases) > 1 else []
    if draft.recipe:
        options = list(phrasings(cases, job.wording))
        cases = next((option for option in options if job.auditor.check(option).passed), options[0])
    failed = _first_failure(checks if job.writer else [*checks, job.auditor.check(cases)])
    if failed and not draft.ready:
        return Candidate(_with_checks(cases, checks), rejection=failed)
    media = draft.render()
    cases = [_with_media(case, files) for case, files in zip(cases, media, strict=True)]
    blobs = {blob.file: blob for files in media for blob in (*files.inputs.values(), *files.reference.values())}
    checks += [evidence_decides(cases)] if cases[0].shares_prompt else []
    if not (failed := failed or _first_failure(checks)) and job.writer:
        try:
            cases = job.writer.write(cases, blobs.__getitem__)
        except Rejection as why:
            failed = Check(name=why.check, passed=False, reason=why.reason)
    return Candidate(_with_checks(cases, checks), list(blobs.values()), failed)


def _unworded(job: CandidateJob, draft: GroupDraft) -> list[Case]:
    order, recipe = job.order, draft.recipe
    answers = [job.wording.answer(recipe, each.setup, each.result) if recipe else "" for each in draft.sketches]
    provenance = Provenance(
        source=job.source,
        recipe=recipe,
        quality=draft.quality,
        seed=str(order.seed),
        tools=dict(draft.tools),
        take=job.take,
        rules=order.rules.digest,
    )
    return [
        Case(
            id=f"{order.suite.lower()}-{digest('id', job.identity, index)[:12]}",
            suite=order.suite,
            category=order.category,
            scene=order.scene,
            twin_group=f"group-{digest('group', job.identity)[:12]}" if len(answers) > 1 else None,
            inputs=Inputs(
                prompt="", controls=sketch.controls, camera_path=sketch.camera_path, parameters=dict(sketch.parameters)
            ),
            hidden=Hidden(
                outcome=sketch.outcome,
                answer=answer,
                alternatives=tuple(
                    other for other in dict.fromkeys((*answers, *sketch.alternatives)) if other != answer
                ),
                target=sketch.target,
                anchors=sketch.anchors,
                proof={"setup": dict(sketch.setup), "result": dict(sketch.result), **sketch.proof},
                salt=digest("salt", order.seed, index),
            ),
            provenance=provenance.replace(credits=sketch.credits),
        )
        for index, (sketch, answer) in enumerate(zip(draft.sketches, answers, strict=True))
    ]


def _first_failure(checks: Sequence[Check]) -> Check | None:
    return next((check for check in checks if not check.passed), None)


def _with_checks(cases: Sequence[Case], checks: Sequence[Check]) -> list[Case]:
    return [case.replace(hidden=case.hidden.replace(checks=tuple(checks))) for case in cases]


def _with_media(case: Case, media: Media) -> Case:
    return case.replace(
        inputs=case.inputs.replace(media={role: blob.file for role, blob in media.inputs.items()}),
        hidden=case.hidden.replace(reference={role: blob.file for role, blob in media.reference.items()}),
    )
