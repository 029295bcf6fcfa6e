"""What a workspace keeps of evaluations: evidence trees, and people's ratings of outputs."""

from typing import Literal, get_args

from casewright.core.case import MediaFile, Suite
from casewright.core.record import Record, StoredRecord

Role = Literal["observation", "core", "diagnostic", "verdict"]
Failure = Literal["wrong_evidence", "incomplete_event", "physical_violation", "inconsistent_state"]
FAILURES: tuple[Failure, ...] = get_args(Failure)
RATERS = 3  # people for each output, and more while they are tied
BY_RULE = "rule"


class PlannedSkill(Record):
    """One skill in a case's plan, and why it is `used` or not. `by` is `rule`, or the name of the model that chose."""

    skill: str
    role: Role
    used: bool
    reason: str
    by: str = BY_RULE


class Evidence(Record):
    """One measurement or one answer of a judge's: a leaf of the evidence tree.

    `frames` count from 1 among the sampled ones. `first` is the earlier score of an answer that was revised.
    """

    name: str
    kind: Literal["measurement", "question"]
    score: float | None
    reason: str
    frames: tuple[int, ...] = ()
    question: str = ""
    first: float | None = None


class SkillResult(Record):
    """One skill's result for one output, with its evidence.

    There is a `score` only if it was `judged`. An `error` is the judge's, and `unjudgeable` is faulty evidence.
    """

    skill: str
    role: Role
    repeat: int = 1
    status: Literal["judged", "not_judged", "unjudgeable", "error"]
    score: float | None = None
    failure: Failure | None = None
    reason: str
    stands_in_for: str = ""
    evidence: tuple[Evidence, ...] = ()


class RunRecord(Record):
    """The record of what made a rollout, kept as ID.run.json.

    `unused` names the inputs that the model could not take.
    """

    model: str
    model_version: str
    seed: int
    config: str
    input_hash: str
    video_hash: str
    unused: tuple[str, ...] = ()


class Output(Record):
    """A rollout as raters see it. It names no model, and `video` is encoded anew, so that nothing in the file does.

    `subject` is the content hash of the case that it is judged against. `sheet` has its frames at `times` in a row.
    """

    subject: str
    suite: Suite
    ablated: bool
    video: MediaFile
    sheet: MediaFile
    times: tuple[float, ...]

    @property
    def key(self) -> str:
        return f"{self.subject}/{self.video.sha256}"


class Result(StoredRecord):
    """One model's output for one case, under one judge, which is '' if there was none.

    `ablation` is '' for the case as it is. `fingerprint` covers all that the result depends on, and `tries`
    grows each time that it is judged again after a judge's error. `skills_hash` covers the skills that it used.
    `carried_from` is the earlier version on which it was evaluated, if any. A result that is `not_run` is never stored.
    """

    KIND = "Result"

    version: str
    model: str
    ablation: str
    judge: str
    case_id: str
    content_hash: str
    status: Literal["evaluated", "missing", "stale", "corrupt", "not_run"]
    detail: str = ""
    fingerprint: str = ""
    tries: int = 1
    run: RunRecord | None = None
    output: Output | None = None
    prediction: str = ""
    plan: tuple[PlannedSkill, ...] = ()
    skills: tuple[SkillResult, ...] = ()
    skills_hash: str = ""
    carried_from: str = ""

    @property
    def has_file(self) -> bool:
        """Whether it is about a file that the model made for this case, readable or not."""
        return self.status in ("evaluated", "corrupt")

    @property
    def key(self) -> str:
        return "\n".join((self.version, self.model, self.ablation, self.judge, self.case_id))

    @property
    def slot(self) -> tuple[str, str, str]:
        """The model, ablation and case. These have one current video, whoever judges it."""
        return self.model, self.ablation, self.case_id


class EvaluatedFile(StoredRecord):
    """The record that a video file was evaluated for certain inputs. It outlives the result, which can be replaced."""

    KIND = "EvaluatedFile"

    case_id: str
    ablation: str
    input_hash: str
    video_hash: str

    @property
    def key(self) -> str:
        return "\n".join((self.case_id, self.ablation, self.input_hash, self.video_hash))


class Rating(StoredRecord):
    """One rater's verdict on one output.

    `output` is an output's key. A `failure` of None is a success. `rater` is a reviewer's opaque id.
    """

    KIND = "Rating"

    output: str
    rater: str
    kind: str
    failure: Failure | None
    twin_shown: bool = False

    @property
    def key(self) -> str:
        return f"{self.rater}/{self.output}"

    @property
    def outputs(self) -> tuple[str]:
        return (self.output,)


class Choice(StoredRecord):
    """One rater's A/B choice between two outputs.

    `outputs` are their keys, in sorted order. `better` is one of them, or None for a tie.
    """

    KIND = "Choice"

    outputs: tuple[str, str]
    rater: str
    kind: str
    better: str | None

    @property
    def key(self) -> str:
        return "/".join((self.rater, *self.outputs))


class _OnItem(StoredRecord):
    """A record about one rater and one output or pair. `item` is its id in the rating queue."""

    rater: str
    item: str

    @property
    def key(self) -> str:
        return f"{self.rater}/{self.item}"


class Skip(_OnItem):
    """A record that a rater put off an item."""

    KIND = "Skip"


class UndoCount(_OnItem):
    """How many times a rater has taken back their answer on an item. It tells a repeated request from a new one."""

    KIND = "UndoCount"

    count: int
