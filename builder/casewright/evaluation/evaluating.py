"""Evaluates one model's rollouts on a release, and keeps each case's evidence tree in the workspace."""

import os
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from casewright.authoring.wording import Wording
from casewright.core.case import Case, by_group, parse_suites
from casewright.core.errors import InputError, ServiceError
from casewright.core.hashing import digest, file_hash
from casewright.core.manifest import ANSWERS
from casewright.core.release_reader import Packed
from casewright.core.results import Output, Result, Routed
from casewright.core.workspace import PathLike, Workspace
from casewright.evaluation.judging import Engine, Judge
from casewright.evaluation.measures import MEASURES, Subject
from casewright.evaluation.rollouts import find, input_hash, read_run
from casewright.evaluation.scoring.stored import results_folder, stored_marks
from casewright.evaluation.scoring.tables import write_marks
from casewright.evaluation.selection import model_name, select_configs
from casewright.evaluation.watching import at_width, scaled, watch
from casewright.executors.threads import run_in_threads
from casewright.media import Blob, Pixels, decode_image, jpeg, side_by_side
from casewright.media.video import Footage
from casewright.models import Models
from casewright.models.chat import Picture
from casewright.models.examiners import examiner
from casewright.models.prompts import Prompts
from casewright.release.formats.interfaces import interfaces
from casewright.review.gate import some_of
from casewright.sampling.skills import PLAN, Skills
from casewright.sources.vision.validator import pictures

_METHOD = 1  # raise it when a measurement changes, so that kept results are worked out again
_TILE, _MOST_FRAMES, _MOST_REPEATS = 320, 64, 10
Progress = Callable[[int, int, str], None]


@dataclass(frozen=True)
class Evaluation:
    """Case ids by what became of them. `kept` are among the `evaluated`, and cost nothing this time.

    `skills` counts the skills by their status: `judged`, `not_judged`, `unjudgeable`, or the judge's `error`.
    """

    model: str
    judge: str | None
    evaluated: tuple[str, ...]
    kept: tuple[str, ...]
    missing: tuple[str, ...]
    stale: dict[str, str]
    corrupt: dict[str, str]
    skills: dict[str, int]
    spent: float
    tables: tuple[Path, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class _Job:
    """`case` is what the output is judged against: with a swapped sound, that is the twin."""

    blank: Result
    case: Case
    group: Sequence[Case]
    input_hash: str
    video: Path | None
    earlier: Result | None


def evaluate(
    workspace: PathLike,
    version: str,
    *,
    rollouts: PathLike,
    name: str,
    judge: str | None = None,
    suites: Sequence[str] = (),
    config: str | None = None,
    frames: int = 12,
    repeats: int = 1,
    with_prefix: bool = False,
    concurrency: int | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Measure and judge the videos in `rollouts`. Without `judge` or `models.judge`, nothing leaves the machine."""
    if not (2 <= frames <= _MOST_FRAMES and 1 <= repeats <= _MOST_REPEATS):
        raise InputError(f"--frames must be from 2 to {_MOST_FRAMES}, and --repeats from 1 to {_MOST_REPEATS}.")
    with Workspace(workspace) as ws, ws.exclusive(), ExitStack() as stack:
        saved = ws.config.models.judge
        models = examiner(ws, "judge", judge or (saved.model if saved else None), concurrency)
        examination = _Examination(ws, Packed.in_workspace(ws.root, version), models, frames, repeats, with_prefix)
        jobs, warnings = examination.jobs(Path(rollouts), model_name(name), parse_suites(suites), config)
        ledger = stack.enter_context(models.opened()) if models else None
        threads = max(min(os.cpu_count() or 1, 8), models.threads(["judge"]) if models else 1)
        tally = _Tally(ws.config.run.max_failures)
        for job, (result, blobs) in run_in_threads(examination.examine, deque(jobs), threads):
            if result is not job.earlier:
                _keep(ws, job.case, result, blobs)
            tally.add(result, kept=result is job.earlier)
            if progress:
                progress(tally.statuses.total(), len(jobs), "cases")
        ids = {status: dict(sorted(each.items())) for status, each in tally.ids.items()}
        return Evaluation(
            jobs[0].blank.model,
            examination.judge or None,
            evaluated=tuple(ids.get("evaluated", ())),
            kept=tuple(sorted(tally.kept)),
            missing=tuple(ids.get("missing", ())),
            stale=ids.get("stale", {}),
            corrupt=ids.get("corrupt", {}),
            skills=dict(tally.skills),
            spent=ledger.spent if ledger else 0,
            tables=tuple(write_marks(stored_marks(ws, version), results_folder(ws.root, version))),
            warnings=tuple(warnings),
        )


@dataclass
class _Tally:
    """Stops the run once the judge has failed on `most` outputs in a row."""

    most: int
    ids: dict[str, dict[str, str]] = field(default_factory=dict)
    statuses: Counter[str] = field(default_factory=Counter)
    skills: Counter[str] = field(default_factory=Counter)
    kept: list[str] = field(default_factory=list)
    in_a_row: int = 0

    def add(self, result: Result, kept: bool) -> None:
        self.ids.setdefault(result.status, {})[result.case_id] = result.detail
        self.statuses[result.status] += 1
        self.skills.update(each.status for each in result.skills)
        self.kept += [result.case_id] * kept
        errors = [each.reason for each in result.skills if each.status == "error"]
        answered = any(e.kind == "question" for each in result.skills if each.status != "error" for e in each.evidence)
        self.in_a_row = 0 if answered else self.in_a_row + bool(errors)
        if self.in_a_row >= self.most:
            raise ServiceError(
                f"The judge gave no usable answer on {self.most} outputs in a row. The last: {errors[0]} Finished work "
                "is kept. Choose another judge, check its settings, or raise run.max_failures."
            )


def _keep(ws: Workspace, case: Case, result: Result, blobs: Sequence[Blob]) -> None:
    for blob in blobs:
        ws.store.put_media(blob.file, blob.data)
    with ws.store.transaction():
        ws.store.shelve(result.key, result)
        if result.output:
            ws.store.keep_version(case)  # raters must see it as it was released, whatever is edited later
            ws.store.shelve(result.output.key, result.output)


class _Examination:
    """The skills and the judge's prompts are the release's own. Threads share it, and never use the database."""

    def __init__(
        self, ws: Workspace, release: Packed, models: Models | None, frames: int, repeats: int, with_prefix: bool
    ) -> None:
        if faults := release.altered():
            raise InputError(f"{release.name} is damaged. Pack it again:", faults)
        self._store, self._release, self._models = ws.store, release, models
        self._frames, self._repeats, self._with_prefix = frames, repeats, with_prefix
        definition = release.definition
        self._skills, self._wording, self._prompts = Skills.load(definition), Wording(definition), Prompts(definition)
        for name, skill in self._skills.skills.items():
            for measurement in skill.measurements:
                MEASURES.get(measurement, f"{self._skills.origin}, {name}")
        self.judge = models.names(["judge"])["judge"] if models else ""
        texts = [self._prompts.texts[name] for name in ("predict", "judge")]
        judging = models and [models.shaping("judge"), texts, repeats]
        self._settings = digest(_METHOD, file_hash(self._skills.origin), judging, frames, with_prefix)

    def jobs(
        self, folder: Path, model: str, suites: Collection[str], config: str | None
    ) -> tuple[list[_Job], list[str]]:
        release, cases = self._release, {case.id: case for case in self._release.records()}
        answers = {row["id"]: row for row in release.rows(ANSWERS, ["id", "plan", "sound_twin"])}
        found, groups, jobs = find(folder, cases, model), by_group(cases.values()), []
        for name, ablation in select_configs(release, suites, config).items():
            for row in release.shown(name):
                case = cases[answers[row.id]["sound_twin"] if ablation.startswith("swapped") else row.id]
                blank = Result(
                    version=release.manifest.version,
                    model=model,
                    ablation=ablation,
                    judge=self.judge,
                    case_id=row.id,
                    content_hash=release.manifest.cases[row.id].content_hash,
                    status="missing",
                    plan=tuple(PLAN.validate_json(answers[row.id]["plan"] or "[]")),
                )
                given, earlier = input_hash(row.id, row.inputs), self._store.shelved(Result, blank.key)
                jobs.append(_Job(blank, case, groups[case.group], given, found.videos.get(row.id), earlier))
        strays = some_of([path.name for path in found.strays])
        if not any(job.video for job in jobs):
            others = f" It has {strays}." if strays else ""
            raise InputError(
                f"{folder} has no video named for these cases, such as {jobs[0].blank.case_id}.mp4.{others}"
            )
        return jobs, [f"these videos are named for no case of {release.manifest.version}: {strays}"] * bool(strays)

    def examine(self, job: _Job) -> tuple[Result, Sequence[Blob]]:
        if not job.video:
            return job.blank, ()
        video_hash = file_hash(job.video)
        try:
            run = read_run(job.video)
        except InputError as error:
            return job.blank.replace(status="stale", detail=" ".join([error.message, *error.problems])), ()
        if run and (run.input_hash, run.video_hash) != (job.input_hash, video_hash):
            cause = "made from other inputs" if run.input_hash != job.input_hash else "changed after its run"
            return job.blank.replace(status="stale", detail=f"{job.video.name} was {cause}. Run the model again."), ()
        plan = [line.model_dump() for line in job.blank.plan]
        fingerprint = digest(self._settings, job.blank.content_hash, plan, video_hash, run and run.essentials())
        old = job.earlier if job.earlier and job.earlier.fingerprint == fingerprint else None
        if old and all(each.status != "error" for each in old.skills):
            return old, ()
        tries = old.tries + 1 if old else 1
        return self._judged(job, job.video, job.blank.replace(fingerprint=fingerprint, run=run, tries=tries))

    def _judged(self, job: _Job, video: Path, result: Result) -> tuple[Result, Sequence[Blob]]:
        case, media = job.case, {role: self._blob(job.case, role) for role in job.case.inputs.media}
        start, prefix = _start(case, media)
        size, chunks = (start.shape[1], start.shape[0]), max(len(case.inputs.controls), 1)
        try:
            seen, playable = watch(Footage(video), start, chunks, self._frames, prefix if self._with_prefix else 0)
        except InputError as error:
            return result.replace(status="corrupt", detail=error.message.replace(str(video), video.name)), ()
        forms = interfaces(case.id, case.category, case.inputs, size, self._wording.steps)
        rivals = [end for twin in job.group if twin.id != case.id and (end := self._end(twin)) is not None]
        judge, absent = None, "It needs a judge. Name a vision model with --judge."
        if self._models and not self._models.may_see("judge", case.provenance.credits):
            absent = "Its media is marked local_only, and models.judge is not marked `local: true`."
        elif self._models:
            shown = [Picture(f"frame {n}, {time:.1f} s:", each) for n, (time, each) in enumerate(seen.sampled, start=1)]
            given = [Picture(f"input {each.caption}", each.pixels) for each in pictures(media)]
            heard = self._wording.heard(case) or "(not described)" if "audio" in media else ""
            judge = Judge(self._models, self._prompts, case, forms.text.instruction, heard, given, shown, result.tries)
        engine = Engine(self._skills, case, Subject(seen, forms, self._end(case), rivals), judge, absent)
        skills = tuple(engine.run(line.skill, repeat) for line, repeat in self._turns(result.plan, bool(judge)))
        tiles = [scaled(pixels, at_width(pixels, _TILE)) for _, pixels in seen.sampled]
        sheet = Blob.of(jpeg(np.hstack(tiles), _TILE * _MOST_FRAMES), "image", "jpg")
        output = Output(
            subject=case.content_hash,
            suite=case.suite,
            ablated=bool(result.ablation),
            video=playable.file,
            sheet=sheet.file,
            times=tuple(round(time, 3) for time, _ in seen.sampled),
        )
        asked = judge and any(self._skills.skills[each.skill].questions for each in skills) and judge.prediction
        prediction = asked if isinstance(asked, str) else ""
        return result.replace(status="evaluated", output=output, prediction=prediction, skills=skills), (
            playable,
            sheet,
        )

    def _turns(self, plan: Sequence[Routed], judged: bool) -> Iterator[tuple[Routed, int]]:
        """A measurement gives the same every time, so only questions are repeated."""
        for line in (line for line in plan if line.used):
            asks = judged and self._skills.skills[line.skill].questions
            yield from ((line, repeat) for repeat in range(1, (self._repeats if asks else 1) + 1))

    def _blob(self, case: Case, role: str) -> Blob:
        return Blob(case.inputs.media[role], self._store.read_media(case, case.inputs.media[role]))

    def _end(self, case: Case) -> Pixels | None:
        """The simulator's picture of the outcome. A correction in review leaves it out of date."""
        file, made = case.hidden.reference.get("outcome"), case.provenance
        true = file and made.source == "sim" and not made.uncorrected
        return decode_image(self._store.read_media(case, file)) if file and true else None


def _start(case: Case, media: dict[str, Blob]) -> tuple[Pixels, float]:
    """The picture that a rollout should begin from, and the seconds of any clip that leads up to it."""
    if "video" not in media:
        return side_by_side([decode_image(blob.data) for blob in media.values() if blob.file.kind == "image"]), 0
    clip = Footage(media["video"])
    return (clip.spread(2)[0][1], 0) if case.annotates else (clip.spread(2)[1][1], clip.seconds)
