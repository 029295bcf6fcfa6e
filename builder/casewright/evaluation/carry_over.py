"""Decides what a version takes over from earlier ones, and what each model still has to do on it.

An unchanged case keeps its video and its ratings. It keeps its skills' scores only if they would be asked alike.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from casewright.core.case import Suite
from casewright.core.errors import InputError, name_some
from casewright.core.hashing import digest
from casewright.core.record import Record
from casewright.dataset.current_results import ResultHistory, VersionResults, split_results
from casewright.dataset.manifest import ANSWERS
from casewright.dataset.reader import ReleaseReader
from casewright.definition.skills import PLAN_ADAPTER, Skills
from casewright.io.templates import join_words
from casewright.models.prompts import Prompts
from casewright.workspace.records.evaluation import PlannedSkill, Result
from casewright.workspace.store import Store

_DECIDES_A_SCORE = {"role", "measurements", "questions", "fails_if", "conflicts", "score", "failures"}
_NOT_RUN = "No video has been evaluated for this case as it is now."


class CarryOver(Record):
    """What one model takes over from earlier `versions`: its results on the unchanged `cases`.

    Cases `to_run` have no video yet. Those `to_evaluate` have one, which a judge of the others has not seen, or whose
    skills have changed.
    """

    model: str
    ablation: str
    versions: tuple[str, ...]
    cases: tuple[str, ...]
    to_run: tuple[str, ...]
    to_evaluate: tuple[str, ...]

    def only(self, ids: Collection[str]) -> "CarryOver":
        """Return what it says about some of the cases."""
        lists = {"cases": self.cases, "to_run": self.to_run, "to_evaluate": self.to_evaluate}
        return self.replace(**{name: tuple(each for each in own if each in ids) for name, own in lists.items()})

    def describe(self) -> str:
        """Put it into words."""
        name = f"{self.model} ({self.ablation.replace('_', ' ')})" if self.ablation else self.model
        cases = f"{len(self.cases)} unchanged case{'' if len(self.cases) == 1 else 's'}"
        left = {"run": self.to_run, "evaluate": self.to_evaluate}
        rest = [f"Still to {verb}: {len(ids)} ({name_some(ids)})." for verb, ids in left.items() if ids]
        done = f"{name}: the results on {cases} carried over from {join_words(self.versions)}."
        return " ".join([done, *(rest or ["Nothing is left to run."])])


class SkillHasher:
    """Hashes how a release judges a plan: its skills, and for a judge, the words around their questions."""

    def __init__(self, release: ReleaseReader) -> None:
        self._skills, prompts = Skills.load(release.definition).skills, Prompts(release.definition)
        texts = ("task", "heard", "predicted", "answer", "question", "conflict")
        values = {name: name for name in texts} | {"alternatives": ["alternative"], "frames": 1, "shown": True}
        self._prompts, self._values, self._hashes = prompts, values, dict[object, str]()

    def hash(self, plan: Sequence[PlannedSkill], judged: bool) -> str:
        """Hash the skills that a plan uses. Their reasons, and comments in the files, do not count."""
        used = tuple(line.skill for line in plan if line.used)
        if (used, judged) not in self._hashes:
            skills = {name: self._skills[name] for name in used if name in self._skills}
            asks = judged and any(skill.questions for skill in skills.values())
            words = [self._prompts.fill(name, **self._values) for name in ("predict", "judge") if asks]
            rules = {name: skill.model_dump(mode="json", include=_DECIDES_A_SCORE) for name, skill in skills.items()}
            orders = [list(skill.failures) for skill in skills.values()]
            self._hashes[used, judged] = digest(used, rules, orders, words)
        return self._hashes[used, judged]


@dataclass(frozen=True)
class CompletedResults:
    """A version's results, with one that is not judged for each case that a model still has to do."""

    results: VersionResults
    carried_over: tuple[CarryOver, ...]


class ReleaseResults:
    """The results on one of a workspace's releases: its own, and those that carry over to it."""

    def __init__(self, store: Store, release: ReleaseReader) -> None:
        self._store, self._release, self._version = store, release, release.manifest.version
        self.history = ResultHistory(store)
        self._hashers: dict[str, SkillHasher | None] = {}
        self.stored = [self._checked(result) for result in self.history.on(release.manifest)]
        self.split = split_results(self.stored, release.manifest)

    def completed(self) -> CompletedResults:
        """Fill in what is still to do, so that no rate leaves out the cases that are new or were corrected."""
        latest, current = dict(self.split.latest), list(self.split.current)
        seen = {(result.judge, result.slot) for result in (*current, *self.split.replaced)}
        by_run: dict[tuple[str, str], list[Result]] = defaultdict(list)
        for result in current:
            by_run[result.model, result.ablation].append(result)
        summaries = []
        for (model, ablation), own in sorted(by_run.items()):
            if not (carried := [result for result in own if result.carried_from]):
                continue
            unjudged = {result.case_id for result in carried if result.output and not result.skills}
            for judge in sorted({result.judge for result in carried}):
                for blank in self._expected(model, ablation, judge):
                    video = latest.setdefault(blank.slot, blank.replace(judge=""))
                    if (judge, blank.slot) not in seen and (judge or video.status == "not_run"):
                        current.append(video.replace(judge=judge, skills=(), prediction=""))
                        unjudged.update([blank.case_id] if video.output else [])
            videos = (result for slot, result in latest.items() if slot[:2] == (model, ablation))
            summaries.append(
                CarryOver(
                    model=model,
                    ablation=ablation,
                    versions=tuple(dict.fromkeys(result.carried_from for result in carried)),
                    cases=tuple(sorted({result.case_id for result in carried if result.has_file})),
                    to_run=tuple(sorted(result.case_id for result in videos if not result.has_file)),
                    to_evaluate=tuple(sorted(unjudged)),
                )
            )
        results = VersionResults(latest, current, self.split.replaced, self.split.outdated)
        return CompletedResults(results, tuple(summaries))

    def _expected(self, model: str, ablation: str, judge: str) -> Iterator[Result]:
        """Yield a blank result for each case in the suites that a judge saw before, and in those that are new."""
        manifest = self._release.manifest
        earlier = self.history.earlier(self._version, model, ablation, judge)
        suites = {manifest.cases[r.case_id].suite for r in earlier if r.case_id in manifest.cases}
        suites.update(result.output.suite for result in earlier if result.output)
        for suite in sorted(suites | self._new_suites({result.version for result in earlier})):
            if (config := "_".join(filter(None, (suite.lower(), ablation)))) in manifest.configs:
                for case_id in (row["id"] for row in self._release.rows(config, ["id"])):
                    yield Result(
                        version=self._version,
                        model=model,
                        ablation=ablation,
                        judge=judge,
                        case_id=case_id,
                        content_hash=manifest.cases[case_id].content_hash,
                        status="not_run",
                        detail=_NOT_RUN,
                        plan=self._plans[case_id],
                    )

    def _new_suites(self, versions: Collection[str]) -> set[Suite]:
        manifests = [each for version in versions if (each := self.history.manifest(version))]
        old = {entry.suite for manifest in manifests for entry in manifest.cases.values()}
        return {entry.suite for entry in self._release.manifest.cases.values()} - old if manifests else set()

    def _checked(self, result: Result) -> Result:
        """Give a carried result this release's plan, and take away scores that this release would not give."""
        if not result.carried_from or result.case_id not in self._plans:
            return result
        plan, judged = self._plans[result.case_id], bool(result.judge)
        given = result.skills_hash or self._hash(result.carried_from, result.plan, judged)
        if result.skills and given == self._hash(self._version, plan, judged):
            return result.replace(plan=plan)
        return result.replace(plan=plan, skills=(), prediction="", fingerprint="")

    def _hash(self, version: str, plan: Sequence[PlannedSkill], judged: bool) -> str:
        """Hash a plan by a version's skills. The hash is empty if that release is gone."""
        if version not in self._hashers:
            self._hashers[version] = None
            with suppress(InputError):
                self._hashers[version] = SkillHasher(ReleaseReader.in_workspace(self._store.root, version))
        return hasher.hash(plan, judged) if (hasher := self._hashers[version]) else ""

    @cached_property
    def _plans(self) -> dict[str, tuple[PlannedSkill, ...]]:
        rows = self._release.rows(ANSWERS, ["id", "plan"])
        return {row["id"]: tuple(PLAN_ADAPTER.validate_json(row["plan"] or "[]")) for row in rows}
