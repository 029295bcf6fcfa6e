"""Finds the rollout for each case of a release, and works out its evidence tree."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import av
import cv2

from casewright.core.case import Case, MediaFile, by_group
from casewright.core.code_hash import code_hash
from casewright.core.errors import InputError, name_some
from casewright.core.hashing import digest, file_hash
from casewright.core.unicode_names import name_key
from casewright.dataset.manifest import ANSWERS
from casewright.dataset.reader import ReleaseReader
from casewright.definition.case_templates import CaseTemplates
from casewright.definition.skills import PLAN_ADAPTER, Skills
from casewright.evaluation.carry_over import ReleaseResults, SkillHasher
from casewright.evaluation.case_columns import describe_where
from casewright.evaluation.case_selection import check_model_name, select_cases, select_configs
from casewright.evaluation.judge import Judge, SkillRunner
from casewright.evaluation.metrics.base import metric_module
from casewright.evaluation.metrics.compute import MetricJob, MetricResult, UnreadableVideo, compute_metrics
from casewright.evaluation.options import EvaluateOptions
from casewright.evaluation.rollouts import find_rollouts, input_hash, read_run
from casewright.evaluation.stale_videos import EarlierVideos, VideoHistory
from casewright.executors.base import Executor
from casewright.executors.file_ref import FileRef
from casewright.media import Blob
from casewright.media.copies import stored_copy
from casewright.models.chat import Picture
from casewright.models.models import Models
from casewright.models.pictures import pictures
from casewright.models.prompts import Prompts
from casewright.workspace.records.evaluation import Output, PlannedSkill, Result, RunRecord
from casewright.workspace.workspace import Workspace

logger = logging.getLogger(__name__)
_NO_JUDGE = "It needs a judge. Name a vision model with --judge."
_LOCAL_ONLY = "Its media is marked local_only, and models.judge is not marked `local: true`."
_SAME_VIDEO = (
    "{} is a video that was evaluated before the case's inputs were corrected. Run the model again. If it did make "
    "the same video from the new inputs, add --accept-same-videos."
)


@dataclass(frozen=True, kw_only=True)
class EvaluationJob:
    """One case to evaluate, with its rollout if it has one. `blank` is its result before any work.

    `case` is what the output is judged against: with a swapped sound, that is the twin. `earlier` is the same judge's
    result. `rated` are this model's videos for the case under any judge, to which ratings may attach. `carried`
    means that it needs no video, since its result carries over from an earlier version.
    """

    blank: Result
    case: Case
    group: Sequence[Case]
    input_hash: str
    video: Path | None
    earlier: Result | None
    rated: Sequence[MediaFile]
    earlier_videos: EarlierVideos
    carried: bool


@dataclass(frozen=True)
class Evaluation:
    """A case's result, the media to store with it, and the hash of the file that was evaluated."""

    result: Result
    media: Sequence[Blob] = ()
    video_hash: str = ""


class Evaluator:
    """The measuring and judging of one model's rollouts, with the release's own skills and prompts.

    Threads share it, and never use the database.
    """

    def __init__(
        self, ws: Workspace, release: ReleaseReader, models: Models | None, executor: Executor, options: EvaluateOptions
    ) -> None:
        if faults := release.altered_files():
            raise InputError(f"{release.name} is damaged. Pack it again:", faults)
        self._store, self._release, self._models = ws.store, release, models
        self._executor, self._options = executor, options
        self._skills = Skills.load(release.definition)
        self._templates = CaseTemplates(release.definition)
        self._prompts, self._hasher = Prompts(release.definition), SkillHasher(release)
        self.judge = models.names(["judge"])["judge"] if models else ""
        self._settings_hash = self._hash_settings()

    def _hash_settings(self) -> str:
        """Hash what every result depends on: the code, with that of plug-ins' metrics, the skills and the options."""
        modules = {
            metric_module(metric, f"{self._skills.origin}, {name}")
            for name, skill in self._skills.skills.items()
            for metric in skill.measurements
        }
        logger.debug("The metrics come from %s", ", ".join(sorted(modules)))
        code = code_hash(__name__, *sorted(modules)), av.__version__, cv2.__version__
        texts, options = [self._prompts.texts[name] for name in ("predict", "judge")], self._options
        judging = [self._models.generation_settings("judge"), texts, options.repeats] if self._models else None
        return digest(code, file_hash(self._skills.origin), judging, options.frames, options.with_prefix)

    def find_jobs(self, known: ReleaseResults) -> tuple[list[EvaluationJob], list[str]]:
        """Return a job for each chosen case, and warnings about the folder of rollouts.

        A model or a judge that has `known` results under another spelling of its name carries on from those.
        """
        folder, model = self._options.rollouts, check_model_name(self._options.name)
        configs = select_configs(self._release, self._options.suites, self._options.config)
        chosen = select_cases(self._release, self._options.where, self._store)
        stored, videos = known.stored, VideoHistory(self._store, known.history.results)
        carried = {
            (r.slot, judge) for r in known.split.current if r.carried_from and r.skills for judge in (r.judge, "")
        }
        model_name = next((r.model for r in stored if name_key(r.model) == name_key(model)), model)
        judge_name = next((r.judge for r in stored if name_key(r.judge) == name_key(self.judge)), self.judge)
        results = {result.key: result for result in stored}
        rated: dict[tuple[str, str, str], list[MediaFile]] = defaultdict(list)
        for result in reversed(stored):
            if result.output:
                rated[result.slot].append(result.output.video)
        release, cases = self._release, {case.id: case for case in self._release.records()}
        answers = {row["id"]: row for row in release.rows(ANSWERS, ["id", "plan", "sound_twin"])}
        found, groups, jobs = find_rollouts(folder, cases, model), by_group(cases.values()), []
        run_as = {model}
        for name, ablation in configs.items():
            for row in (row for row in release.input_rows(name) if row.id in chosen):
                swaps_answer = release.definitions.of(cases[row.id]).swaps_answer(ablation)
                case = cases[answers[row.id]["sound_twin"] if swaps_answer else row.id]
                blank = Result(
                    version=release.manifest.version,
                    model=model_name,
                    ablation=ablation,
                    judge=judge_name,
                    case_id=row.id,
                    content_hash=release.manifest.cases[row.id].content_hash,
                    status="missing",
                    plan=tuple(PLAN_ADAPTER.validate_json(answers[row.id]["plan"] or "[]")),
                )
                video, given = found.videos.get(row.id), input_hash(row.id, row.inputs)
                job = EvaluationJob(
                    blank=blank,
                    case=case,
                    group=groups[case.group],
                    input_hash=given,
                    video=video,
                    earlier=results.get(blank.key),
                    rated=rated[blank.slot],
                    earlier_videos=videos.of(blank, case, given),
                    carried=not video and (blank.slot, judge_name) in carried,
                )
                jobs.append(job)
                if run := _readable_run(video):
                    run_as.add(run.model)
                    if run.config != name:
                        option = "no --config" if run.config in release.suites else f"--config {run.config}"
                        raise InputError(f"{video} was made with {option}. Evaluate it with the same.")
        unmatched = name_some([path.name for path in found.unmatched])
        if not jobs:
            raise InputError(f"--where: no case of {', '.join(configs)} has {describe_where(self._options.where)}.")
        if not (any(job.video for job in jobs) or all(job.carried for job in jobs)):
            example = next(job.blank.case_id for job in jobs if not job.carried)
            others = f" It has {unmatched}." if unmatched else ""
            raise InputError(f"{folder} has no video named for these cases, such as {example}.mp4.{others}")
        warnings = (
            [f"these videos are named for no case of {release.manifest.version}: {unmatched}"] if unmatched else []
        )
        return jobs, warnings + [
            f"videos that were run as {each} count for {model}"
            for each in sorted(run_as)
            if name_key(each) != name_key(model)
        ]

    def evaluate(self, job: EvaluationJob) -> Evaluation:
        """Evaluate a case's video. An up-to-date earlier result is reused."""
        if not job.video:
            return Evaluation(job.blank)
        video_hash = file_hash(job.video)
        try:
            run = read_run(job.video)
        except InputError as error:
            return _stale(job, " ".join([error.message, *error.problems]))
        if run and (run.input_hash, run.video_hash) != (job.input_hash, video_hash):
            cause = "made from other inputs" if run.input_hash != job.input_hash else "changed after its run"
            return _stale(job, f"{job.video.name} was {cause}. Run the model again.")
        is_vouched_for = run or self._options.accept_same_videos or video_hash in job.earlier_videos.accepted
        if not is_vouched_for and video_hash in job.earlier_videos.outdated:
            return _stale(job, _SAME_VIDEO.format(job.video.name))
        plan = [line.model_dump() for line in job.blank.plan]
        fingerprint = digest(
            self._settings_hash, job.blank.content_hash, plan, video_hash, run and run.non_default_fields()
        )
        hashes = {"fingerprint": fingerprint, "skills_hash": self._hasher.hash(job.blank.plan, bool(self.judge))}
        old = job.earlier if job.earlier and job.earlier.model_dump(include=set(hashes)) == hashes else None
        if old and old.output and old.output.subject != job.case.content_hash:  # the twin of a swapped sound changed
            old = None
        if old and all(each.status != "error" for each in old.skills):
            return Evaluation(old, video_hash=video_hash)
        result = job.blank.replace(**hashes, run=run, tries=old.tries + 1 if old else 1)
        done = self._compute(job, job.video, result, () if is_vouched_for else job.earlier_videos.copies)
        return replace(done, video_hash=video_hash)

    def _compute(self, job: EvaluationJob, video: Path, result: Result, outdated: Sequence[MediaFile]) -> Evaluation:
        """Measure and judge a video, unless it has the frames of one of the `outdated`."""
        case, media = job.case, {role: self._blob(job.case, role) for role in job.case.inputs.media}
        used = (self._skills.skills[line.skill] for line in result.plan if line.used)
        metric_job = MetricJob(
            case=case,
            video=FileRef(video),
            media=media,
            outcome=self._outcome_picture(case),
            twin_outcomes=[end for twin in job.group if twin.id != case.id and (end := self._outcome_picture(twin))],
            metrics=list(dict.fromkeys(name for skill in used for name in skill.measurements)),
            templates=self._templates,
            frames=self._options.frames,
            with_prefix=self._options.with_prefix,
            match_start=self._release.definitions.of(case).scoring == "skills",
        )
        try:
            measured = self._executor.call(compute_metrics, metric_job)
        except UnreadableVideo as error:
            return Evaluation(result.replace(status="corrupt", detail=error.message))
        if stored_copy(self._store.media, measured.playable, outdated).file in outdated:
            return _stale(job, _SAME_VIDEO.format(video.name))
        judge = self._make_judge(case, media, measured, result.tries)
        runner = SkillRunner(
            self._skills, case, measured.measurements, judge, _LOCAL_ONLY if self._models else _NO_JUDGE
        )
        skills = tuple(runner.run(line.skill, repeat) for line, repeat in self._skill_runs(result.plan, bool(judge)))
        playable = stored_copy(self._store.media, measured.playable, job.rated)
        output = Output(
            subject=case.content_hash,
            suite=case.suite,
            ablated=bool(result.ablation),
            video=playable.file,
            sheet=measured.sheet.file,
            times=tuple(round(time, 3) for time, _ in measured.sampled),
        )
        was_asked = any(evidence.question for skill in skills for evidence in skill.evidence)
        prediction = judge.predict() if judge and was_asked else ""
        done = result.replace(status="evaluated", output=output, prediction=prediction, skills=skills)
        return Evaluation(done, (playable, measured.sheet))

    def _make_judge(self, case: Case, media: dict[str, Blob], measured: MetricResult, tries: int) -> Judge | None:
        """Return the judge of one output, or None if there is no judge, or it may not see the case's media."""
        if not (self._models and self._models.may_see("judge", case.provenance.credits)):
            return None
        sampled = enumerate(measured.sampled, start=1)
        has_sound = any(blob.file.kind == "audio" for blob in media.values())
        return Judge(
            models=self._models,
            prompts=self._prompts,
            case=case,
            task=measured.task,
            heard=(self._templates.heard(case) or "(not described)") if has_sound else "",
            inputs=[Picture(f"input {each.caption}", each.pixels) for each in pictures(media)],
            frames=[Picture(f"frame {number}, {time:.1f} s:", pixels) for number, (time, pixels) in sampled],
            tries=tries,
        )

    def _skill_runs(self, plan: Sequence[PlannedSkill], has_judge: bool) -> Iterator[tuple[PlannedSkill, int]]:
        """Yield each used skill with its repeat numbers. Metrics never vary, so only skills with questions repeat."""
        for line in (line for line in plan if line.used):
            asks = has_judge and self._skills.skills[line.skill].questions
            yield from ((line, repeat) for repeat in range(1, (self._options.repeats if asks else 1) + 1))

    def _blob(self, case: Case, role: str) -> Blob:
        return Blob(case.inputs.media[role], self._store.media.read(case, case.inputs.media[role]))

    def _outcome_picture(self, case: Case) -> bytes | None:
        """Return the simulator's picture of the outcome, unless a correction in review left it out of date."""
        file, provenance = case.hidden.reference.get("outcome"), case.provenance
        is_current = file and provenance.source == "sim" and not case.was_corrected("outcome", "media")
        return self._store.media.read(case, file) if file and is_current else None


def _stale(job: EvaluationJob, detail: str) -> Evaluation:
    return Evaluation(job.blank.replace(status="stale", detail=detail))


def _readable_run(video: Path | None) -> RunRecord | None:
    """Return a video's run record, or None. One that cannot be read fails its own case later."""
    with suppress(InputError):
        return read_run(video) if video else None
    return None
