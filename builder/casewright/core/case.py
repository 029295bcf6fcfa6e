"""The `Case` record, which passes through every step, and its parts.

Their field names are stored in workspaces and releases, and many are hashed, so they must not change.
"""

import re
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, get_args

from pydantic import Field, JsonValue, ValidationInfo, model_validator

from casewright.core.hashing import digest
from casewright.core.record import Record

Suite: TypeAlias = str  # a name in taxonomy/suites.yaml
TEXT_LIMIT = 20_000  # characters in a prompt, an answer or a comment
ID_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,199}$"  # of the ids that users give their cases
MediaKind = Literal["image", "audio", "video"]
Consent = Literal["yes", "no", "no people"]
CONSENTS: tuple[Consent, ...] = get_args(Consent)
Corrected = Literal["outcome", "media", "sound"]
CORRECTED = "corrected"
RED_CIRCLE = re.compile(r"\b(circle|ring|outline|mark)\b.*\bin red\b|\bred (circle|ring|outline)|红色?圆?圈", re.I)


def consent_value(text: str) -> str:
    """Normalise a text's letter case, spacing and full stop, for comparison with `CONSENTS`."""
    return " ".join(re.split(r"[\s_-]+", text.strip().removesuffix(".").casefold()))


class Scene(Record):
    """A case's setting: a value on each of the six axes. An imported case has None where its source does not say."""

    environment: str | None = None
    foreground: str | None = None
    midground: str | None = None
    density: str | None = None
    appearance: str | None = None
    perspective: str | None = None


AXES = tuple(Scene.model_fields)


class MediaFile(Record):
    """A file in the workspace's store, named by its content."""

    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")
    kind: MediaKind
    format: str = Field(pattern=r"^[a-z0-9]+$")


class Chunk(Record):
    """One step of a case with controls: keys such as `W+left` (`stay` presses none), words, or both."""

    id: str
    keys: tuple[str, ...] = ()
    text: str = ""


class Pose(Record):
    """The camera at `time` seconds. Metres, z up; yaw is anticlockwise from +x and pitch is upward, in degrees."""

    time: float
    position: tuple[float, float, float]
    yaw: float
    pitch: float
    fov: float


class Check(Record):
    """The verdict of one check, with its reason."""

    name: str
    passed: bool
    reason: str


def correction(what: Corrected) -> Check:
    """Make the check that records a reviewer's correction."""
    return Check(name=CORRECTED, passed=True, reason=f"a reviewer corrected its {what}")


class Inputs(Record):
    """All that a model under test is given.

    `media` holds the files by role, such as `image` or `view_1`. In a suite that has them, `controls` are the steps
    to take, and `camera_path` is the camera's pose before and after each. `parameters` holds stated values, such as a
    physical control value.
    """

    prompt: str
    media: dict[str, MediaFile] = {}
    controls: tuple[Chunk, ...] = ()
    camera_path: tuple[Pose, ...] = ()
    parameters: dict[str, JsonValue] = {}


class Hidden(Record):
    """What a model under test must never see.

    - `outcome` identifies what happens, and `answer` puts it in words.
    - `alternatives` are wrong answers, including those of the case's twins.
    - `target` is the object that the case is about, and `anchors` are objects that must persist in the video.
    - `checks` are the results of its validation, and record reviewers' corrections.
    - `proof` holds the source's evidence for the outcome, with the `setup` and `result` that the templates use.
    - `reference` holds files that show the true outcome, by role.
    - `salt` is a secret text that keeps the answer from being guessed from a published hash.
    """

    outcome: str
    answer: str
    alternatives: tuple[str, ...] = ()
    target: str | None = None
    anchors: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()
    proof: dict[str, JsonValue] = {}
    reference: dict[str, MediaFile] = {}
    salt: str


class Credit(Record):
    """Whose recording or picture a case uses, and on what terms.

    - `item` is its id in the workspace's library, and `collection` is the dataset that it came from.
    - `changes` says how it was altered, as some licences require.
    - `consent` is whether the people in it agreed. It is empty until it is stated.
    - `consent_note` and `file`, the name that it came under, are private.
    - `local_only` forbids sending it to an outside service.
    - `redistributable` is false where its source does not allow it to be published.
    """

    item: str = ""
    title: str = ""
    author: str = ""
    license: str = ""
    url: str = ""
    collection: str = ""
    changes: str = ""
    consent: Consent | Literal[""] = ""
    consent_note: str = ""
    file: str = ""
    local_only: bool = False
    redistributable: bool = True

    @model_validator(mode="before")
    @classmethod
    def _from_free_text(cls, stored: Any, info: ValidationInfo) -> Any:
        """Migrate a stored credit from when consent was free text. Only `no people` is taken as a value."""
        if info.mode != "json" or not isinstance(stored, dict) or "consent_note" in stored:
            return stored
        text = str(stored.get("consent", "")).strip()
        if consent_value(text) == "no people":
            return stored | {"consent": "no people"}
        return stored | {"consent": "", "consent_note": text}


class Provenance(Record):
    """Where a case came from. `seed` and `original` give the answer away, so they are kept with the answers.

    - `tools` holds library versions, and model names by role.
    - `license` and `credit` are those of the dataset that it was imported from. `credits` are those of its media.
    - `original` is an imported case's record as it was read.
    - `beside` holds what came with that record, such as its skill plan or position, for a later export.
    - `take` counts the times that its media was made anew at a reviewer's request.
    - `rules` is the digest of the set of learned rules that it was built with.
    - `uncorrected` holds its files from before a reviewer's crop or cut.
    - `attributes` holds a table's other columns, such as `difficulty`. They are in no hash, so a change loses no round.
    """

    source: str
    recipe: str | None = None
    quality: str | None = None
    seed: str | None = None
    tools: dict[str, str] = {}
    license: str | None = None
    credit: str | None = None
    credits: tuple[Credit, ...] = ()
    original: dict[str, JsonValue] = {}
    beside: dict[str, JsonValue] = {}
    take: int = 0
    rules: str | None = None
    uncorrected: tuple[MediaFile, ...] = ()
    attributes: dict[str, str] = {}


class Case(Record):
    """One benchmark case.

    Cases with the same `twin_group` are twins: they differ only in the evidence that decides their answers.
    """

    id: str
    suite: Suite
    category: str
    scene: Scene
    twin_group: str | None = None
    inputs: Inputs
    hidden: Hidden
    provenance: Provenance

    @property
    def inputs_digest(self) -> str:
        """The hash of the case's public part."""
        return digest(self.id, self.suite, self.category, self.inputs.non_default_fields())

    @property
    def hidden_digest(self) -> str:
        """The hash of the case's hidden part. It is salted, so it can be published while answers are withheld."""
        return digest(self.twin_group, self.scene.non_default_fields(), self.hidden.non_default_fields())

    @property
    def content_hash(self) -> str:
        """The hash of the case without its provenance. Verdicts and audits are attached to it."""
        return digest(self.inputs_digest, self.hidden_digest)

    @property
    def evidence_hash(self) -> str:
        """The hash of the inputs and the outcome, without wording. Review rounds start again when it changes."""
        evidence = self.inputs.replace(prompt="", controls=tuple(c.replace(text="") for c in self.inputs.controls))
        return digest(self.hidden.salt, self.hidden.outcome, evidence.non_default_fields())

    @property
    def group(self) -> str:
        """The unit of revision, rejection and release: the twin group, or the case alone."""
        return self.twin_group or self.id

    @property
    def order_key(self) -> str:
        """The key that orders a suite in a release. It follows the salt, so it reveals no twin or answer."""
        return digest("order", self.hidden.salt)[:16]

    @property
    def annotates(self) -> bool:
        """Whether it asks to circle what contradicts a sound. Without a recipe or a task, the prompt decides."""
        if not {"video", "audio"} <= {file.kind for file in self.inputs.media.values()}:
            return False
        if isinstance(imported := self.provenance.original.get("case"), dict) and imported.get("task"):
            return imported["task"] == "audio_video_annotation"
        setup = self.hidden.proof.get("setup")
        task = (setup.get("task") if isinstance(setup, dict) else None) or self.provenance.recipe
        if task in ("contradiction", "audio_continuation"):
            return task == "contradiction"
        return bool(RED_CIRCLE.search(self.inputs.prompt))

    @property
    def local_only(self) -> bool:
        """Whether any of its media must not be sent to an outside service."""
        return any(credit.local_only for credit in self.provenance.credits)

    @property
    def files(self) -> tuple[MediaFile, ...]:
        """Its input files, and then its hidden reference files."""
        return (*self.inputs.media.values(), *self.hidden.reference.values())

    def was_corrected(self, *parts: Corrected) -> bool:
        """Return whether a reviewer corrected any of these parts, so that its source's claims no longer hold."""
        reasons = tuple(correction(part).reason for part in parts)
        return any(check.name == CORRECTED and check.reason.startswith(reasons) for check in self.hidden.checks)


def by_group(cases: Iterable[Case]) -> dict[str, list[Case]]:
    """Collect cases by `Case.group`, in their given order."""
    groups: dict[str, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.group, []).append(case)
    return groups
