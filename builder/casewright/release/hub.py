"""Uploads to the Hugging Face Hub, through its own client. Repeating any step after a failure finishes the job."""

import hashlib
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import httpx2
from huggingface_hub import (
    CommitOperationAdd,
    CommitOperationDelete,
    DatasetInfo,
    HfApi,
    RepoFile,
    get_session,
    get_token,
    hf_raise_for_status,
)
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError

from casewright.core.config import Access
from casewright.core.errors import InputError, Refused, ServiceError, one_line
from casewright.core.hashing import file_hash
from casewright.dataset.manifest import ANSWERS, CARD, MANIFEST, Manifest
from casewright.release.hub_contents import RepoChanges, changes_to, foreign_files_error

logger = logging.getLogger(__name__)

_OPENNESS = ("private", "gated", "gated, but open to whoever asks", "public")
_DATASET, _ATTRIBUTES = "dataset", ".gitattributes"


@dataclass(kw_only=True)
class Upload:
    """The upload of one folder to one repository.

    `files` gives each file's SHA-256. `remedy` is the advice for a repository that is more open than `access`.
    `changes` is None until `check_repo` has seen the repository.
    """

    folder: Path
    files: Mapping[str, str]
    repo: str
    manifest: Manifest
    access: Access
    remedy: str
    replace_contents: bool
    api: HfApi = field(default_factory=HfApi)
    commit: str | None = None
    changes: RepoChanges | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def tag(self) -> str:
        return self.manifest.version

    @property
    def url(self) -> str:
        return f"{self.api.endpoint}/datasets/{self.repo}/tree/{self.tag}"

    def check_repo(self) -> None:
        """Check the repository without changing it, and set `changes`. Set `commit` if the tag is there already."""
        if not get_token():
            raise InputError("No Hugging Face token was found. Run `hf auth login`, or set HF_TOKEN to a write token.")
        with self._hub_errors():
            try:
                head = self.api.dataset_info(self.repo)
            except RepositoryNotFoundError:
                self.changes = RepoChanges()
                return
            self._require_not_more_open(head)
            self._keep_history_private(head)
            tags = {ref.name: ref.target_commit for ref in self.api.list_repo_refs(self.repo, repo_type=_DATASET).tags}
            if self.tag in tags:
                tagged = self.api.dataset_info(self.repo, revision=self.tag)  # a ref can name the tag's own object
                if not self._has_manifest(tagged):
                    raise Refused(
                        f"{self.repo} already has a different release tagged {self.tag}. Tags never move: choose a "
                        "new version."
                    )
                self.commit = tagged.sha
            self.changes = RepoChanges() if self.commit else self._changes_to(head)
            if any(name.startswith(f"data/{ANSWERS}/") for name in self.changes.deleted) and not any(
                ANSWERS in name for name in self.files
            ):
                self.warnings.append(f"earlier commits of {self.repo} hold answers, which its readers can still get")
            if self.changes.foreign and not self.replace_contents:
                raise foreign_files_error(self.repo, self.changes)

    def check_card(self) -> None:
        """Have the Hub check the card's metadata, which it would otherwise refuse only at the commit."""
        asked = {"content": (self.folder / CARD).read_text("utf-8"), "repoType": _DATASET}
        headers = {"Authorization": f"Bearer {get_token()}"}
        with self._hub_errors():
            reply = get_session().post(f"{self.api.endpoint}/api/validate-yaml", json=asked, headers=headers)
            if reply.status_code == 400:
                raise Refused(
                    f"The Hub refuses the card's metadata, so nothing was created: {one_line(reply.text, 400)} "
                    f"Correct `dataset:` in casewright.yaml, delete {self.folder}, and release again."
                )
            hf_raise_for_status(reply)

    def prepare(self) -> None:
        """Create the repository if it is missing, and check that the token can write to it."""
        with self._hub_errors():
            self.api.create_repo(self.repo, repo_type=_DATASET, private=self.access != "public", exist_ok=True)
            try:
                self.api.auth_check(self.repo, repo_type=_DATASET, write=True)
            except HfHubHTTPError as error:
                if error.response.status_code != 404:  # a mirror may lack the route; it then refuses the first write
                    raise

    def send(self) -> None:
        """Check the repository again, set its access, then commit the files and tag the commit."""
        with self._hub_errors():
            head = self.api.dataset_info(self.repo)
            self._require_not_more_open(head)
            self._keep_history_private(head)
            now = RepoChanges() if self.commit else self._changes_to(head)  # someone may have committed meanwhile
            if set(now.foreign).difference(self.changes.foreign if self.changes else ()):
                raise foreign_files_error(self.repo, now)
            self._open(head)
            if not self.commit:
                # A commit can land and yet time out. The client would skip the second, without checking its parent.
                commit = str(head.sha) if self._has_all_files(head) else self._commit(head)
                self.api.create_tag(self.repo, tag=self.tag, revision=commit, repo_type=_DATASET)
                logger.info("Tagged commit %s of %s as %s", commit, self.repo, self.tag)
                self.commit = commit

    def _require_not_more_open(self, head: DatasetInfo) -> None:
        if _OPENNESS.index(found := _access(head)) > _OPENNESS.index(self.access):
            raise Refused(f"{self.repo} exists and is {found}, which is more open than {self.access}. {self.remedy}")

    def _keep_history_private(self, head: DatasetInfo) -> None:
        """Keep the access of a repository that is not empty. Its history may hold what was meant to stay private."""
        if (found := _access(head)) == self.access:
            return
        if found != "private" or _names(head) or self.api.list_repo_refs(self.repo, repo_type=_DATASET).tags:
            self.warnings.append(
                f"{self.repo} is {found}, and was left so. Opening it would show its earlier commits too: do that in "
                "its settings on the Hub"
            )
            self.access = "private" if found == "private" else "gated"

    def _open(self, head: DatasetInfo) -> None:
        if _access(head) == self.access:
            return
        gated: Literal["manual"] | None = "manual" if self.access == "gated" else None
        self.api.update_repo_settings(self.repo, repo_type=_DATASET, gated=gated, private=False)
        self._require_not_more_open(self.api.dataset_info(self.repo))

    def _commit(self, head: DatasetInfo) -> str:
        stale = sorted(_names(head) - set(self.files))
        logger.info("Committing %d files to %s, and deleting %d", len(self.files), self.repo, len(stale))
        # `upload_folder` may split its work into several commits; `create_commit` never does.
        return self.api.create_commit(
            self.repo,
            [*(CommitOperationAdd(n, self.folder / n) for n in self.files), *map(CommitOperationDelete, stale)],
            commit_message=f"Release {self.tag}",
            commit_description=f"SHA-256 of {MANIFEST}: {self.files[MANIFEST]}",
            repo_type=_DATASET,
            parent_commit=head.sha,
        ).oid

    def _has_manifest(self, commit: DatasetInfo) -> bool:
        if _names(commit) != set(self.files):
            return False
        with TemporaryDirectory() as cache:
            return file_hash(self._fetch(commit, cache, MANIFEST)) == self.files[MANIFEST]

    def _fetch(self, commit: DatasetInfo, cache: str, name: str) -> Path:
        return Path(self.api.hf_hub_download(self.repo, name, repo_type=_DATASET, revision=commit.sha, cache_dir=cache))

    def _changes_to(self, head: DatasetInfo) -> RepoChanges:
        with TemporaryDirectory() as cache:
            return changes_to(_names(head), self.files, self.manifest, partial(self._fetch, head, cache))

    def _has_all_files(self, commit: DatasetInfo) -> bool:
        if _names(commit) != set(self.files):
            return False
        tree = self.api.list_repo_tree(self.repo, repo_type=_DATASET, revision=commit.sha, recursive=True)
        return all(self._matches(file) for file in tree if isinstance(file, RepoFile) and file.path in self.files)

    def _matches(self, file: RepoFile) -> bool:
        if file.lfs:
            return file.lfs.sha256 == self.files[file.path]
        with (path := self.folder / file.path).open("rb") as own:
            blob = hashlib.file_digest(own, lambda: hashlib.sha1(b"blob %d\0" % path.stat().st_size))
        return file.blob_id == blob.hexdigest()

    @contextmanager
    def _hub_errors(self) -> Iterator[None]:
        """Turn the client's exceptions into a `ServiceError` with a remedy."""
        try:
            yield
        except (httpx2.HTTPError, OSError, RuntimeError, ValueError) as error:
            status = error.response.status_code if isinstance(error, HfHubHTTPError) else None
            again = "It is safe to run the same command again."
            causes = {
                401: f"the Hub does not know your token. Use a token that can write to {self.repo}.",
                403: f"your token is read-only, or has no rights there. Use a token that can write to {self.repo}.",
                412: f"someone else has just committed to it, so nothing was changed. {again}",
                429: f"the Hub's rate limit is reached. Wait a few minutes. {again}",
            }
            said = getattr(error, "server_message", None) if status == 403 else None
            cause = causes.get(status or 0, f"{one_line(error, 400).rstrip('.')}. {again}")
            detail = f" The Hub said: {one_line(said)}" if said else ""
            raise ServiceError(f"Publishing to {self.repo} failed: {cause}{detail}") from None


def _names(commit: DatasetInfo) -> set[str]:
    return {file.rfilename for file in commit.siblings or ()} - {_ATTRIBUTES}


def _access(info: DatasetInfo) -> str:
    private, approved_by_hand, open_on_request, public = _OPENNESS
    if info.private is not False:
        return private
    if info.gated == "manual":
        return approved_by_hand
    return open_on_request if info.gated else public
