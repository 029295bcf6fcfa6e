"""A model's replies, as files in the folder of a run and as records of a workspace."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from casewright.core.errors import InputError
from casewright.core.hashing import digest
from casewright.core.record import StoredRecord
from casewright.core.unicode_names import name_key
from casewright.dataset.current_results import versions_before
from casewright.dataset.manifest import ANSWERS
from casewright.dataset.questions import ChoiceQuestion, QuestionSet
from casewright.dataset.reader import ReleaseReader
from casewright.evaluation.case_selection import check_model_name
from casewright.io.documents import parse_json, validate
from casewright.workspace.store import Store
from casewright.workspace.workspace import PathLike, Workspace

_ENDING = ".reply.json"
Status = Literal["answered", "cut_off", "refused", "unsupported"]


class ModelReply(StoredRecord):
    """What a model said to one question. It holds no answer, and is parsed only when it is scored.

    `question` is the question's fingerprint. `settings` is a hash of the model and its settings, and `shown` one of the
    form in which it got the question. `unused` are the roles that it could not take, and that do not decide the answer.
    The `text` of an `unsupported` question says why it was not asked. `carried_from` is the version on which the model
    replied, if that is not `version`.
    """

    KIND = "ModelReply"

    model: str
    version: str
    ablation: str
    case_id: str
    question: str
    settings: str
    shown: str
    status: Status
    text: str
    unused: tuple[str, ...] = ()
    carried_from: str = ""

    @property
    def key(self) -> str:
        """Its key in a workspace."""
        return "\n".join((self.version, name_key(self.model), self.ablation, self.case_id, self.question))

    @property
    def was_asked(self) -> bool:
        return self.status != "unsupported"

    def on(self, version: str) -> "ModelReply":
        """Return it as a reply on a version that has the same question."""
        origin = self.carried_from or self.version
        return self.replace(version=version, carried_from="" if origin == version else origin)


class ReleaseQuestions(QuestionSet):
    """The questions of a packed release, as they are and under each ablation."""

    def __init__(self, release: ReleaseReader) -> None:
        release.require_intact(ANSWERS)
        super().__init__(release.definition, release.records())
        self._sound_twins = {row["id"]: row["sound_twin"] for row in release.rows(ANSWERS, ["id", "sound_twin"])}

    def judged_as(self, case_id: str, ablation: str) -> ChoiceQuestion | None:
        """Return the question whose answer is right for a case. With a deciding sound swapped, it is a twin's."""
        own, twin = self.questions.get(case_id), self._sound_twins.get(case_id)
        if not own or (ablation.startswith("swapped") and not twin):
            return None
        return self.questions.get(twin or "") if self.suites.of(own.case).swaps_answer(ablation) else own

    def fingerprint(self, case_id: str, ablation: str) -> str | None:
        """Return the hash that ties a reply to its question, or None if there is no such question."""
        subject = self.judged_as(case_id, ablation)
        return digest(self.questions[case_id].fingerprint, subject.fingerprint) if subject else None


def current_replies(store: Store, version: str, questions: ReleaseQuestions) -> list[ModelReply]:
    """List the replies that count on a version: its own, and those to the same questions on earlier versions.

    A name can pass to another model. So where a name has replied on several versions, only replies with the settings of
    the latest carry over.
    """
    order = {name: at for at, name in enumerate((*versions_before(store, version), version))}
    stored = sorted((r for r in store.list_records(ModelReply) if r.version in order), key=lambda r: order[r.version])
    last_version = {name_key(reply.model): reply.version for reply in stored if reply.was_asked}
    settings = {
        (name, reply.settings)
        for reply in stored
        if reply.was_asked and reply.version == last_version[name := name_key(reply.model)]
    }
    current: dict[tuple[str, str, str], ModelReply] = {}
    for reply in sorted(stored, key=lambda reply: reply.was_asked):
        is_same_model = (name := name_key(reply.model), reply.settings) in settings
        if is_same_model and reply.question == questions.fingerprint(reply.case_id, reply.ablation):
            current[name, reply.ablation, reply.case_id] = reply.on(version)
    return list(current.values())


def store_reply(store: Store, reply: ModelReply) -> None:
    """Keep a reply in a workspace. That a later run could not ask a question does not undo the reply to it."""
    earlier = None if reply.was_asked else store.last_record([ModelReply], reply.key)
    if not (earlier and earlier.was_asked):
        store.put_record(reply.key, reply)


def reply_path(folder: Path, case_id: str) -> Path:
    return folder / f"{case_id}{_ENDING}"


def read_reply(path: Path) -> ModelReply:
    reply = validate(parse_json(path), ModelReply, path)
    try:
        return reply.replace(model=check_model_name(reply.model))
    except InputError:
        raise InputError(f"{path}: `model` is no usable name. Correct it, or run the model again.") from None


def holds_replies(path: Path) -> bool:
    """Return whether a path is a reply's file, or the folder of a run."""
    return path.name.endswith(_ENDING) or any(path.glob(f"*{_ENDING}"))


def import_replies(ws: Workspace, version: str, folders: PathLike | Iterable[PathLike]) -> list[str]:
    """Keep the replies of runs that were made outside a workspace. Return notes on those that fit no question."""
    release = ReleaseReader.in_workspace(ws.root, version)
    questions, notes = ReleaseQuestions(release), []
    with ws.store.transaction():
        for folder in map(Path, [folders] if isinstance(folders, str | os.PathLike) else folders):
            if not (replies := [read_reply(path) for path in sorted(folder.glob(f"*{_ENDING}"))]):
                raise InputError(f"--replies: {folder} has no ID{_ENDING}. Name the --out of a `run` with --model.")
            current = [each for each in replies if each.question == questions.fingerprint(each.case_id, each.ablation)]
            if not current:
                raise InputError(f"--replies: no reply in {folder} is to a question of {release.name}. Run it again.")
            if others := len(replies) - len(current):
                notes.append(f"{others} replies in {folder} are to other questions, and were left out.")
            for reply in current:
                store_reply(ws.store, reply.on(release.manifest.version))
    return notes
