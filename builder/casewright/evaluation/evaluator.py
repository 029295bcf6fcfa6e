"""Finds the rollout for each case of a release, and works out its evidence tree."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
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
from casewright.definition.skills import PLAN, Skills
from casewright.evaluation.case_selection import select_configs
from casewright.evaluation.judge import Judge, SkillRunner
from casewright.evaluation.metrics.compute import MetricJob, MetricResult, compute_metrics
from casewright.evaluation.metrics.pixel import METRICS
from casewright.evaluation.rollouts import find, input_hash, read_run
from casewright.executors.base import Executor
from casewright.executors.file_ref import FileRef
from casewright.media import Blob
from casewright.media.copies import stored_copy
from casewright.models.chat import Picture
from casewright.models.models import Models
from casewright.models.pictures import pictures
from casewright.models.prompts import Prompts
from casewright.workspace.records.evaluation import Output, Result, Routed, Run
from casewright.workspace.workspace import Workspace


@dataclass(frozen=True)
class EvaluationJob:
    """`case` is what the output is judged against: with a swapped sound, that is the twin.

    `earlier` is the same judge's result. `rated` are the slot's videos under any judge, to which ratings may attach.
    """

    blank: Result
    case: Case
    group: Sequence[Case]
    input_hash: str
    video: Path | None
    earlier: Result | None
    rated: Sequence[MediaFile]


class Evaluator:
    """The skills and the judge's prompts are the release's own. Threads share it, and never use the database."""

    def __init__(
        self,
        ws: Workspace,
        release: ReleaseReader,
        models: Models | None,
        executor: Executor,
        frames: int,
        repeats: int,
        with_prefix: bool,
    ) -> None:
        if faults := release.altered():
            raise InputError(f"{release.name} is damaged. Pack it again:", faults)
        self._store, self._release, self._models = ws.store, release, models
        self._frames, self._repeats, self._with_prefix = frames, repeats, with_prefix
        definition, self._executor = release.definition, executor
        self._skills, self._wording, self._prompts = (
            Skills.load(definition),
            CaseTemplates(definition),
            Prompts(definition),
        )
        modules = {
            METRICS.get(measurement, f"{self._skills.origin}, {name}").__module__
            for name, skill in self._skills.skills.items()
            for measurement in skill.measurements
        }
        method = code_hash(__name__, *sorted(modules)), av.__version__, cv2.__version__
        self.judge = models.names(["judge"])["judge"] if models else ""
        texts = [self._prompts.texts[name] for name in ("predict", "judge")]
        judging = models and [models.generation_settings("judge"), texts, repeats]
        self._settings = digest(method, file_hash(self._skills.origin), judging, frames, with_prefix)

    def jobs(
        self, folder: Path, model: str, suites: Collection[str], config: str | None, stored: Sequence[Result]
    ) -> tuple[list[EvaluationJob], list[str]]:
        """A model or a judge that has `stored` results under another spelling of its name carries on from those."""
        model_name = next((r.model for r in stored if name_key(r.model) == name_key(model)), model)
        judge_name = next((r.judge for r in stored if name_key(r.judge) == name_key(self.judge)), self.judge)
        results = {result.key: result for result in stored}
        rated: dict[tuple[str, str, str], list[MediaFile]] = defaultdict(list)
        for result in reversed(stored):
            rated[result.slot] += [result.output.video] if result.output else []
        release, cases = self._release, {case.id: case for case in self._release.records()}
        answers = {row["id"]: row for row in release.rows(ANSWERS, ["id", "plan", "sound_twin"])}
        found, groups, jobs = find(folder, cases, model), by_group(cases.values()), []
        makers = {model}
        for name, ablation in select_configs(release, suites, config).items():
            for row in release.shown(name):
                case = cases[answers[row.id]["sound_twin"] if ablation.startswith("swapped") else row.id]
                blank = Result(
                    version=release.manifest.version,
                    model=model_name,
                    ablation=ablation,
                    judge=judge_name,
                    case_id=row.id,
                    content_hash=release.manifest.cases[row.id].content_hash,
                    status="missing",
                    plan=tuple(PLAN.validate_json(answers[row.id]["plan"] or "[]")),
                )
                given, earlier = input_hash(row.id, row.inputs), results.get(blank.key)
                video = found.videos.get(row.id)
                jobs.append(EvaluationJob(blank, case, groups[case.group], given, video, earlier, rated[blank.slot]))
                if run := _record(video):
                    makers.add(run.model)
                    if run.config != name:
                        option = f"--config {run.config}" if "_" in run.config else "no --config"
                        raise InputError(f"{video} was made with {option}. Evaluate it with the same.")
        strays = name_some([path.name for path in found.strays])
        if not any(job.video for job in jobs):
            others = f" It has {strays}." if strays else ""
            raise InputError(
                f"{folder} has no video named for these cases, such as {jobs[0].blank.case_id}.mp4.{others}"
            )
        warnings = [f"these videos are named for no case of {release.manifest.version}: {strays}"] * bool(strays)
        return jobs, warnings + [
            f"videos that were run as {each} count for {model}"
            for each in sorted(makers)
            if name_key(each) != name_key(model)
        ]

    def examine(self, job: EvaluationJob) -> tuple[Result, Sequence[Blob]]:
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
        fingerprint = digest(self._settings, job.blank.content_hash, plan, video_hash, run and run.non_default_fields())
        old = job.earlier if job.earlier and job.earlier.fingerprint == fingerprint else None
        if old and old.output and old.output.subject != job.case.content_hash:  # the twin of a swapped sound changed
            old = None
        if old and all(each.status != "error" for each in old.skills):
            return old, ()
        tries = old.tries + 1 if old else 1
        return self._judged(job, job.video, job.blank.replace(fingerprint=fingerprint, run=run, tries=tries))

    def _judged(self, job: EvaluationJob, video: Path, result: Result) -> tuple[Result, Sequence[Blob]]:
        case, media = job.case, {role: self._blob(job.case, role) for role in job.case.inputs.media}
        used = (self._skills.skills[line.skill] for line in result.plan if line.used)
        needed = list(dict.fromkeys(name for skill in used for name in skill.measurements))
        rivals = [end for twin in job.group if twin.id != case.id and (end := self._end(twin))]
        how = self._wording, self._frames, self._with_prefix
        seen = self._executor.call(
            compute_metrics, MetricJob(case, FileRef(video), media, self._end(case), rivals, needed, *how)
        )
        if isinstance(seen, str):
            return result.replace(status="corrupt", detail=seen), ()
        judge, absent = self._judge(case, media, seen, result.tries)
        engine = SkillRunner(self._skills, case, seen.measured, judge, absent)
        skills = tuple(engine.run(line.skill, repeat) for line, repeat in self._turns(result.plan, bool(judge)))
        playable = stored_copy(self._store.media, seen.playable, job.rated)
        output = Output(
            subject=case.content_hash,
            suite=case.suite,
            ablated=bool(result.ablation),
            video=playable.file,
            sheet=seen.sheet.file,
            times=tuple(round(time, 3) for time, _ in seen.sampled),
        )
        asked = judge and any(e.question for each in skills for e in each.evidence) and judge.prediction()
        prediction, files = asked if isinstance(asked, str) else "", (playable, seen.sheet)
        return result.replace(status="evaluated", output=output, prediction=prediction, skills=skills), files

    def _judge(self, case: Case, media: dict[str, Blob], seen: MetricResult, tries: int) -> tuple[Judge | None, str]:
        """Or else why there is none."""
        if not self._models:
            return None, "It needs a judge. Name a vision model with --judge."
        if not self._models.may_see("judge", case.provenance.credits):
            return None, "Its media is marked local_only, and models.judge is not marked `local: true`."
        shown = [Picture(f"frame {n}, {time:.1f} s:", each) for n, (time, each) in enumerate(seen.sampled, start=1)]
        given = [Picture(f"input {each.caption}", each.pixels) for each in pictures(media)]
        heard = self._wording.heard(case) or "(not described)" if "audio" in media else ""
        return Judge(self._models, self._prompts, case, seen.task, heard, given, shown, tries), ""

    def _turns(self, plan: Sequence[Routed], judged: bool) -> Iterator[tuple[Routed, int]]:
        """A measurement gives the same every time, so only questions are repeated."""
        for line in (line for line in plan if line.used):
            asks = judged and self._skills.skills[line.skill].questions
            yield from ((line, repeat) for repeat in range(1, (self._repeats if asks else 1) + 1))

    def _blob(self, case: Case, role: str) -> Blob:
        return Blob(case.inputs.media[role], self._store.media.read(case, case.inputs.media[role]))

    def _end(self, case: Case) -> bytes | None:
        """The simulator's picture of the outcome. A correction in review leaves it out of date."""
        file, made = case.hidden.reference.get("outcome"), case.provenance
        true = file and made.source == "sim" and not case.was_corrected("outcome", "media")
        return self._store.media.read(case, file) if file and true else None


def _record(video: Path | None) -> Run | None:
    """One that cannot be read is left to fail its own case."""
    with suppress(InputError):
        return read_run(video) if video else None
    return None
