"""The step that a worker runs: plan, validate, write, audit and render one candidate group."""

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
    """All that a worker needs to make one candidate for a slot.

    `id_seed` gives the cases' ids, which are the same in every `take`. Without a `writer`, the recipe's `templates`
    give the prompt.
    """

    slot: Slot
    attempt: int
    id_seed: int
    take: int
    request: CaseRequest
    source: str
    task: Task
    templates: CaseTemplates
    auditor: Auditor
    writer: ModelWriter | None = None


@dataclass(frozen=True)
class Candidate:
    """A group with its files, or with the check that rejected it. `dropped` says why any rule could not run."""

    cases: Sequence[Case]
    blobs: Sequence[Blob] = ()
    rejection: Check | None = None
    dropped: Mapping[str, str] = field(default_factory=dict)


def make_candidate(job: CandidateJob) -> Candidate:
    """Draft a group with its source, then write its prompt, check it and render it."""
    draft = job.task.draft()
    return replace(_finish(job, draft), dropped=draft.dropped)


def crashed_candidate(job: CandidateJob) -> Candidate:
    """Return the rejected candidate that records a job whose worker process died."""
    why = Check(name="crash", passed=False, reason="its worker process died at each try")
    empty = GroupDraft(recipe=None, specs=[CaseSpec("", {}, {})], checks=(), tools={}, render=list)
    return Candidate(_bare_cases(job, empty), rejection=why)


def _finish(job: CandidateJob, draft: GroupDraft) -> Candidate:
    """Turn a draft into cases. Rendering is skipped if a check has failed, unless the media is ready already."""
    cases, checks = _bare_cases(job, draft), list(draft.checks)
    if len(cases) > 1:
        checks.append(outcomes_balanced(cases))
    if draft.recipe:
        options = list(phrasings(cases, job.templates))
        cases = next((option for option in options if job.auditor.check(option).passed), options[0])
    failed = _first_failure(checks if job.writer else [*checks, job.auditor.check(cases)])
    if failed and not draft.ready:
        return Candidate(_with_checks(cases, checks), rejection=failed)
    media = draft.render()
    cases = [_with_media(case, files) for case, files in zip(cases, media, strict=True)]
    blobs = {blob.file: blob for files in media for blob in (*files.inputs.values(), *files.reference.values())}
    if job.auditor.taxonomy.suites.shares_prompt(cases[0]):
        checks.append(evidence_decides(cases))
    failed = failed or _first_failure(checks)
    if job.writer and not failed:
        try:
            cases = job.writer.write(cases, blobs.__getitem__)
        except Rejection as why:
            failed = Check(name=why.check, passed=False, reason=why.reason)
    return Candidate(_with_checks(cases, checks), list(blobs.values()), failed)


def _bare_cases(job: CandidateJob, draft: GroupDraft) -> list[Case]:
    """Make a draft's cases, with their answers but no prompts or media yet."""
    request, recipe = job.request, draft.recipe
    answers = [job.templates.answer(recipe, each.setup, each.result) if recipe else "" for each in draft.specs]
    offered = [
        [*answers, *(job.templates.answer(recipe, each.setup, other) for other in each.other_results if recipe)]
        for each in draft.specs
    ]
    provenance = Provenance(
        source=job.source,
        recipe=recipe,
        quality=draft.quality,
        seed=str(request.seed),
        tools=dict(draft.tools),
        take=job.take,
        rules=request.rules.digest,
    )
    return [
        Case(
            id=f"{request.suite.lower()}-{digest('id', job.id_seed, index)[:12]}",
            suite=request.suite,
            category=request.category,
            scene=request.scene,
            twin_group=f"group-{digest('group', job.id_seed)[:12]}" if len(answers) > 1 else None,
            inputs=Inputs(
                prompt="", controls=spec.controls, camera_path=spec.camera_path, parameters=dict(spec.parameters)
            ),
            hidden=Hidden(
                outcome=spec.outcome,
                answer=answer,
                alternatives=tuple(other for other in dict.fromkeys((*others, *spec.alternatives)) if other != answer),
                target=spec.target,
                anchors=spec.anchors,
                proof={"setup": dict(spec.setup), "result": dict(spec.result), **spec.proof},
                salt=digest("salt", request.seed, index),
            ),
            provenance=provenance.replace(credits=spec.credits, attributes=dict(spec.attributes)),
        )
        for index, (spec, answer, others) in enumerate(zip(draft.specs, answers, offered, strict=True))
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
