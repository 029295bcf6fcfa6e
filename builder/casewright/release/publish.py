"""Publishes a release on the Hub, after verifying it and checking it against the workspace once more."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from casewright.core.config import TOGETHER, WITHHELD, Access, check_repo_name
from casewright.core.errors import InputError
from casewright.dataset.manifest import (
    ANSWERS,
    COMMENTS,
    DEFINITION,
    LOG,
    MANIFEST,
    PUBLISHED,
    REFERENCES,
    Manifest,
    answers_folder,
)
from casewright.dataset.reader import ReleaseReader
from casewright.release.publish_checks import require_publishable
from casewright.workspace.workspace import PathLike, Workspace

if TYPE_CHECKING:
    from casewright.release.hub import Upload

_CONFIGS = {
    ANSWERS: "the answers, with each case's twins, scene, seed, proof, credits and audit",
    COMMENTS: "reviewers' comments and suggested wording",
    LOG: "the review log: ids of all reviewed cases, scores, decisions and times under pseudonyms, and each focus",
    REFERENCES: "the names of source files that may not be passed on",
}


@dataclass(frozen=True)
class Publication:
    """The result of publishing, or of a dry run.

    `files` gives each file's size in bytes, and `contents` says in words what they hold.

    `deleted` and `replaced` are the repository's files that go or are written over. They are None after a dry run with
    no token, which cannot look. After any dry run, `commit` and `url` are None. `answers` is the publication of the
    answers, if they go to a repository of their own.
    """

    repo: str
    tag: str
    access: Access
    files: dict[str, int]
    contents: tuple[str, ...]
    deleted: tuple[str, ...] | None
    replaced: tuple[str, ...] | None
    commit: str | None = None
    url: str | None = None
    holds_answers: bool = True
    answers: "Publication | None" = None
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class _PublishOptions:
    """The options of `publish_release`."""

    repo: str
    public: bool
    with_answers: bool
    replace_contents: bool
    answers_repo: str | None
    gate_answers: bool
    dry_run: bool
    announce: Callable[[Publication], None] | None


def publish_release(
    workspace: PathLike,
    version: str,
    repo: str,
    *,
    public: bool = False,
    with_answers: bool = False,
    replace_contents: bool = False,
    answers_repo: str | None = None,
    gate_answers: bool = False,
    dry_run: bool = False,
    announce: Callable[[Publication], None] | None = None,
) -> Publication:
    """Upload a release as one commit and a tag. Raises `Refused`, with what is missing, until the gate is open.

    Answers become public only `with_answers`, and others' files go only with `replace_contents`. `announce` is given
    what a dry run would return, before anything is written.
    """
    options = _PublishOptions(
        repo=repo,
        public=public,
        with_answers=with_answers,
        replace_contents=replace_contents,
        answers_repo=answers_repo,
        gate_answers=gate_answers,
        dry_run=dry_run,
        announce=announce,
    )
    return _publish(workspace, version, options)


def _publish(workspace: PathLike, version: str, options: _PublishOptions) -> Publication:
    from huggingface_hub import get_token

    from casewright.release.hub import Upload

    for name in filter(None, (options.repo or " ", options.answers_repo)):
        try:
            check_repo_name(name)
        except ValueError:
            raise InputError(f"'{name}' is not a repository name. Write it as ORG/NAME.") from None
    with Workspace(workspace) as ws, ws.exclusive():
        release = require_publishable(ws, version, options.repo if options.public else None, options.with_answers)
        manifest, uploads = release.manifest, _uploads(release, options)
        if get_token() or not options.dry_run:
            for upload in uploads:
                upload.check_repo()
        planned = _publication(uploads, manifest, sent=False)
        if options.dry_run:
            return planned
        if options.announce:
            options.announce(planned)
        for step in (Upload.check_card, Upload.prepare, Upload.send):
            for upload in reversed(uploads):  # so that a published card never points to answers that are not there
                step(upload)
        ws.store.set_metadata(PUBLISHED.format(version), release.digest)
    return _publication(uploads, manifest, sent=True)


def _publication(uploads: Sequence["Upload"], manifest: Manifest, sent: bool) -> Publication:
    own, *apart = (
        Publication(
            repo=each.repo,
            tag=each.tag,
            access=each.access,
            files={name: (each.folder / name).stat().st_size for name in each.files},
            contents=tuple(_contents(each, manifest)),
            deleted=each.changes.deleted if each.changes else None,
            replaced=each.changes.replaced if each.changes else None,
            commit=each.commit if sent else None,
            url=each.url if sent else None,
        )
        for each in uploads
    )
    warnings = (*_warnings(manifest, own.repo), *(warning for each in uploads for warning in each.warnings))
    return replace(own, holds_answers=not manifest.answers_apart, answers=next(iter(apart), None), warnings=warnings)


def _contents(upload: "Upload", manifest: Manifest) -> Iterator[str]:
    for name, config in manifest.configs.items():
        if upload.files.keys() & config.files:
            what = _CONFIGS.get(name, f"ids, categories, prompts and media ({', '.join(config.media) or 'none'})")
            yield f"{name}, {config.rows:,} {'row' if config.rows == 1 else 'rows'}: {what}"
    if any(name.startswith(f"{DEFINITION}/") for name in upload.files):
        yield "the card and its Croissant record: all of `dataset:`, one example from each suite, and the credits"
        yield "the taxonomy, prompts and review policy, without your comments"
    named = ", ".join(manifest.reviewers.values()) or "no reviewers"
    yield f"the manifest: ids, hashes, build settings, and the names of {named}"


def _uploads(release: ReleaseReader, options: _PublishOptions) -> list["Upload"]:
    """Plan the upload of the release's own folder, and then that of its answers if they go to another repository."""
    from casewright.release.hub import Upload

    manifest, last = release.manifest, {MANIFEST: release.digest}
    repo, answers_repo, gated = options.repo, options.answers_repo, options.gate_answers
    upload = partial(Upload, manifest=manifest, replace_contents=options.replace_contents)
    remedy = "Pass --public if that is meant."
    if not manifest.answers_apart:
        remedy = "The release holds the answers. Pass --public and --with-answers if that is meant."
    access: Access = "public" if options.public else "private"
    own = upload(folder=release.folder, files=manifest.files | last, repo=repo, access=access, remedy=remedy)
    theirs = answers_repo or (None if manifest.answers in (TOGETHER, WITHHELD) else manifest.answers)
    if (answers_repo or gated) and not manifest.answers_apart:
        raise InputError(
            f"{manifest.version} was packed with its answers inside. Delete {release.folder}, and release it again "
            "with --answers ORG/NAME."
        )
    if not theirs:
        if gated:
            raise InputError("--gate-answers needs a repository for them. Add --answers-repo ORG/NAME.")
        return [own]
    if theirs.casefold() == repo.casefold():
        raise InputError(f"{repo} is also the answers' repository. Give the cases another.")
    if not release.has_answers:
        raise InputError(f"{answers_folder(release.folder)} is missing. Run the same `casewright release` again.")
    remedy = "Close it in its settings on the Hub, or name another with --answers-repo."
    remedy += "" if gated else " For one with manual approval, pass --gate-answers."
    folder, access = answers_folder(release.folder), "gated" if gated else "private"
    return [own, upload(folder=folder, files=manifest.answer_files | last, repo=theirs, access=access, remedy=remedy)]


def _warnings(manifest: Manifest, repo: str) -> Iterator[str]:
    if not manifest.dataset.license:
        yield "it states no licence, so nobody else may use it"
    if manifest.dataset.repo != repo:
        named = manifest.dataset.repo or "no repository"
        yield f"the card's loading code and citation name {named}, since dataset.repo was not {repo}"
