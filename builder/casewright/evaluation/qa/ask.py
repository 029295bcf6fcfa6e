"""Puts a release's questions to a chat model, through the model client. The model is never told which is right."""

import logging
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pydantic import JsonValue

from casewright.core.errors import InputError, Rejection
from casewright.core.hashing import digest
from casewright.core.progress import Progress
from casewright.core.unicode_names import name_key
from casewright.dataset.loader import load_case
from casewright.dataset.reader import InputRow, ReleaseReader
from casewright.dataset.reply_parser import chosen_option
from casewright.evaluation.case_columns import Where
from casewright.evaluation.case_selection import check_model_name, select_cases, select_configs
from casewright.evaluation.qa.presentation import Presentation
from casewright.evaluation.qa.replies import (
    ModelReply,
    ReleaseQuestions,
    current_replies,
    read_reply,
    reply_path,
    store_reply,
)
from casewright.executors.threads import run_in_threads
from casewright.io.files import write_atomic
from casewright.media import Blob
from casewright.models.models import Models
from casewright.models.roles import models_for_role
from casewright.workspace.store import Store
from casewright.workspace.workspace import PathLike, Workspace, is_workspace

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class QuestionsReport:
    """The result of `ask_questions`.

    Of the replies, some were `written` now, and some `kept` from before. The `unparsed` among them name no one option.
    `unsupported`, `left_out` and `failed` give a cause for each id. `workspace` is the one that keeps the replies too.
    """

    folder: Path
    workspace: Path | None
    version: str
    written: tuple[str, ...]
    kept: tuple[str, ...]
    unparsed: tuple[str, ...]
    unsupported: dict[str, str]
    left_out: dict[str, str]
    failed: dict[str, str]
    spent: float
    warnings: tuple[str, ...]


def ask_questions(
    release: PathLike,
    version: str | None = None,
    *,
    out: PathLike,
    name: str,
    model: str,
    takes: str | Sequence[str] = ("image",),
    frames: int = 8,
    settings: Mapping[str, JsonValue] | None = None,
    model_version: str = "",
    seed: int = 0,
    suites: Sequence[str] = (),
    config: str | None = None,
    where: Where | None = None,
    answers: PathLike | None = None,
    sources: PathLike | None = None,
    concurrency: int | None = None,
    progress: Progress | None = None,
) -> QuestionsReport:
    """Write ID.reply.json for each question of a workspace's `version`, a release's folder or a Hub revision.

    `model` is a chat model at the address of `models.answerer`, or else at OPENAI_BASE_URL. `takes` names the kinds of
    media that it can be given. The options come from the release's answers, which `answers` names if they are apart.
    """
    presentation, name, folder = Presentation.parse(takes, frames), check_model_name(name), Path(out)
    packed = ReleaseReader(release, answers) if version is None else ReleaseReader.in_workspace(release, version)
    root = Path(release) if version else _workspace_of(packed)
    _check_before_asking(packed, folder, root)
    with ExitStack() as stack:
        ws = stack.enter_context(Workspace(root)) if root else None
        if not (models := models_for_role(ws, "answerer", model.strip(), concurrency, settings)):
            raise InputError("--model must be the model's name at its service.")
        if ws:
            stack.enter_context(ws.exclusive())
        ledger = stack.enter_context(models.opened() if ws else models.running())
        store = ws.store if ws else None
        same_model = digest(models.generation_settings("answerer"), model_version, seed)[:16]
        run = _Run(packed, store, models, _Subject(name, same_model, f"{model_version}/{seed}", presentation), folder)
        run.ask(select_configs(packed, suites, config), select_cases(packed, where or {}, store), sources, progress)
        return run.report(root, ledger.spent if ledger else 0)


def _workspace_of(release: ReleaseReader) -> Path | None:
    """Return the workspace that a release's folder lies in, whose budget and `local_only` marks hold for it."""
    releases = release.folder.resolve().parent
    return releases.parent if releases.name == "releases" and is_workspace(releases.parent) else None


def _check_before_asking(release: ReleaseReader, out: Path, root: Path | None) -> None:
    if not release.has_answers:
        raise InputError(
            f"{release.name} does not hold its answers, and a question's options are among them. Name them with "
            "--answers, or use the release in its workspace."
        )
    if out.is_file():
        raise InputError(f"{out} is a file. Give --out a folder.")
    if out.resolve().is_relative_to((root / "releases" if root else release.folder).resolve()):
        raise InputError(f"{out} is inside a release, which must stay as it was packed. Give --out another folder.")


@dataclass(frozen=True)
class _Subject:
    """The model under test. Its replies record the hash `settings`, and are cached under `variant`."""

    name: str
    settings: str
    variant: str
    presentation: Presentation


@dataclass(frozen=True)
class _Job:
    """One question to send. `blank` is its reply, without what the model says."""

    blank: ModelReply
    text: str
    media: dict[str, Blob]
    local_only: bool


class _Run:
    def __init__(
        self, release: ReleaseReader, store: Store | None, models: Models, subject: _Subject, folder: Path
    ) -> None:
        self._release, self._store, self._models, self._subject, self._folder = release, store, models, subject, folder
        self._set = ReleaseQuestions(release)
        self._set.require_some(release.name)
        cases = [each.case for each in self._set.questions.values()]
        marked_since = (store.case(case.id) for case in cases if store and store.has_case(case.id))
        self._local_groups = {case.group for case in (*cases, *marked_since) if case.local_only}  # twins share files
        stored = current_replies(store, release.manifest.version, self._set) if store else []
        self._stored = {(r.ablation, r.case_id): r for r in stored if name_key(r.model) == name_key(subject.name)}
        self._replies: dict[str, ModelReply] = {}
        self._kept: set[str] = set()
        self._failed: dict[str, str] = {}
        self._left_out: dict[str, str] = {}

    def ask(
        self, configs: Mapping[str, str], ids: Collection[str], sources: PathLike | None, progress: Progress | None
    ) -> None:
        """Ask the questions that have no reply yet. Only the media of a few is in memory at a time."""
        for config in configs:
            self._release.require_intact(config)
        chosen = [row["id"] for config in configs for row in self._release.rows(config, ["id"]) if row["id"] in ids]
        self._left_out = {name: self._set.left_out[name] for name in chosen if name in self._set.left_out}
        if not (wanted := set(chosen) - self._left_out.keys()):
            raise InputError("None of the chosen cases can be a question. Choose others, or give them alternatives.")
        self._check_folder(wanted, next(iter(configs.values())))
        logger.info("Asking %s %d questions", self._subject.name, len(wanted))
        rows = ((row, ablation) for name, ablation in configs.items() for row in self._release.input_rows(name))
        jobs = filter(None, (self._prepare(row, ablation, sources) for row, ablation in rows if row.id in wanted))
        threads = self._models.threads(["answerer"])
        queue = deque(islice(jobs, 2 * threads))
        for job, (reply, failure) in run_in_threads(self._send, queue, threads):
            if reply:
                self._keep(reply)
            else:
                self._failed[job.blank.case_id] = failure
            queue.extend(islice(jobs, 1))
            if progress:
                progress(len(self._replies) + len(self._failed), len(wanted), job.blank.case_id)

    def report(self, root: Path | None, spent: float) -> QuestionsReport:
        given = {name: reply for name, reply in sorted(self._replies.items()) if reply.was_asked}
        unparsed = [
            name
            for name, reply in given.items()
            if chosen_option(reply.text, self._set.questions[name].options, reply.status == "cut_off") is None
        ]
        return QuestionsReport(
            folder=self._folder,
            workspace=root,
            version=self._release.manifest.version,
            written=tuple(name for name in given if name not in self._kept),
            kept=tuple(name for name in given if name in self._kept),
            unparsed=tuple(unparsed),
            unsupported={name: reply.text for name, reply in sorted(self._replies.items()) if name not in given},
            left_out=self._left_out,
            failed=self._failed,
            spent=spent,
            warnings=tuple(_warnings(given, unparsed, self._stored)),
        )

    def _check_folder(self, ids: Collection[str], ablation: str) -> None:
        """Refuse to overwrite another run's replies, before anything is sent."""
        own = (name_key(self._subject.name), self._subject.settings, ablation)
        for path in (path for name in sorted(ids) if (path := reply_path(self._folder, name)).exists()):
            earlier = read_reply(path)
            if earlier.was_asked and (name_key(earlier.model), earlier.settings, earlier.ablation) != own:
                raise InputError(
                    f"{path} is from a run of {earlier.model} with another name, model, settings, seed or --config. "
                    "Give --out a new folder for this run."
                )

    def _prepare(self, row: InputRow, ablation: str, sources: PathLike | None) -> _Job | None:
        """Make the job for a row. Return None if it has its reply already, or cannot be asked."""
        question, presentation = self._set.questions[row.id], self._subject.presentation
        case, files = question.case, row.inputs.media
        forms = {role: form for role in self._set.roles(case, files) if (form := presentation.form(files[role].kind))}
        text = self._set.wording(
            case, row.inputs.replace(media={role: files[role] for role in forms}), question.options
        )
        blank = ModelReply(
            model=self._subject.name,
            version=self._release.manifest.version,
            ablation=ablation,
            case_id=row.id,
            question=self._set.fingerprint(row.id, ablation) or "",
            settings=self._subject.settings,
            shown=digest(text, forms)[:16],
            status="unsupported",
            text="",
            unused=tuple(role for role in files if role not in forms),
        )
        if earlier := self._earlier_reply(blank):
            self._kept.add(row.id)
            self._keep(earlier)
            return None
        suite = self._set.suites.of(case)
        needed = (role for role in files if role in suite.decides or role not in suite.inputs)
        obstacle = presentation.obstacle(files[role].kind for role in needed)
        if (local_only := case.group in self._local_groups) and not self._models.is_local("answerer"):
            obstacle = "it is local_only, and models.answerer is not marked `local: true`"
        if obstacle:
            self._keep(blank.replace(text=obstacle))
            return None
        loaded = load_case(self._release, row, sources).media
        data = {role: medium.data for role, medium in loaded.items()}
        if self._store:
            data |= {role: self._store.media.read(case, files[role]) for role in forms if role not in data}
        if not forms.keys() <= data.keys():
            self._failed[row.id] = "its media is published as a reference. Give its folder as --sources"
            return None
        return _Job(blank, text, {role: Blob(files[role], data[role]) for role in forms}, local_only)

    def _earlier_reply(self, blank: ModelReply) -> ModelReply | None:
        """Find this model's reply to the same question in the same form, in the folder or else in the workspace."""
        path = reply_path(self._folder, blank.case_id)
        found = (read_reply(path) if path.exists() else blank, self._stored.get((blank.ablation, blank.case_id), blank))
        same = (blank.question, blank.shown, blank.settings)
        return next(
            (r.on(blank.version) for r in found if r.was_asked and (r.question, r.shown, r.settings) == same), None
        )

    def _send(self, job: _Job) -> tuple[ModelReply | None, str]:
        """Return the reply, or else None and why the service gave none."""
        shown = list(self._subject.presentation.attachments(job.media))
        try:
            said = self._models.ask_once(
                "answerer", job.text, shown, variant=self._subject.variant, local_only=job.local_only
            )
        except Rejection as why:
            return (job.blank.replace(status="refused"), "") if why.check == "refusal" else (None, why.reason)
        if said.declined:
            return job.blank.replace(status="refused"), ""
        return job.blank.replace(status="cut_off" if said.cut_off else "answered", text=said.text), ""

    def _keep(self, reply: ModelReply) -> None:
        write_atomic(reply_path(self._folder, reply.case_id), reply.model_dump_json(indent=1).encode(), sync=False)
        if self._store:
            store_reply(self._store, reply)
        self._replies[reply.case_id] = reply


def _warnings(
    replies: Mapping[str, ModelReply], unparsed: Sequence[str], before: Mapping[tuple[str, str], ModelReply]
) -> Iterator[str]:
    pairs = ((reply, before.get((reply.ablation, name), reply)) for name, reply in replies.items())
    if replaced := sum(old.was_asked and old.settings != new.settings for new, old in pairs):
        yield (
            f"on this version, {replaced} replies take the place of those that another model, or other settings, gave "
            "under this name. To score both, give each a --name of its own"
        )
    if unused := sorted({role for reply in replies.values() for role in reply.unused}):
        yield f"the model was not given these inputs, which do not decide the answer: {', '.join(unused)}"
    if cut := sum(replies[name].status == "cut_off" for name in unparsed):
        yield f"{cut} replies were cut off before they named an option. Raise max_tokens, and run into a new folder"
