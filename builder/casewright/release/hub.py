"""Writing to the Hugging Face Hub, through its own client. Repeating any of it after a failure finishes the job."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import httpx2
from huggingface_hub import CommitOperationAdd, CommitOperationDelete, DatasetInfo, HfApi, RepoFile, get_token
from huggingface_hub.errors import HfHubHTTPError, RepositoryNotFoundError

from casewright.core.config import Access
from casewright.core.errors import InputError, Refused, ServiceError, one_line
from casewright.core.hashing import file_hash
from casewright.core.manifest import ANSWERS, MANIFEST

_OPENNESS = ("private", "gated", "gated, but open to whoever asks", "public")
_DATASET, _ATTRIBUTES = "dataset", ".gitattributes"


@dataclass
class Upload:
    """One folder on its way to one repository. `files` gives each one's SHA-256. `remedy` is for one too open."""

    folder: Path
    files: Mapping[str, str]
    repo: str
    tag: str
    access: Access
    remedy: str
    api: HfApi = field(default_factory=HfApi)
    commit: str | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def url(self) -> str:
        return f"{self.api.endpoint}/datasets/{self.repo}/tree/{self.tag}"

    def look(self) -> None:
        """Refuses what can be refused without changing anything. Sets `commit` if the tag is there already."""
        if not get_token():
            raise InputError("No Hugging Face token was found. Run `hf auth login`, or set HF_TOKEN to a write token.")
        with self._explained():
            try:
                self._require_closed(self.api.dataset_info(self.repo))
            except RepositoryNotFoundError:
                return
            tags = {ref.name: ref.target_commit for ref in self.api.list_repo_refs(self.repo, repo_type=_DATASET).tags}
            if self.tag in tags:
                tagged = self.api.dataset_info(self.repo, revision=self.tag)  # a ref can name the tag's own object
                if not self._has_manifest(tagged):
                    raise Refused(
                        f"{self.repo} already has a different release tagged {self.tag}. Tags never move: choose a "
                        "new version."
                    )
                self.commit = tagged.sha

    def prepare(self) -> None:
        """Afterwards the repository exists, and the token can write to it."""
        with self._explained():
            self.api.create_repo(self.repo, repo_type=_DATASET, private=self.access != "public", exist_ok=True)
            try:
                self.api.auth_check(self.repo, repo_type=_DATASET, write=True)
            except HfHubHTTPError as error:
                if error.response.status_code != 404:  # a mirror may lack the route; it then refuses the first write
                    raise

    def send(self) -> None:
        with self._explained():
            head = self.api.dataset_info(self.repo)
            self._require_closed(head)
            self._open(head)
            if not self.commit:
                # A commit can land and yet time out. The client would skip the second, without a look at its parent.
                commit = str(head.sha) if self._is_whole(head) else self._commit(head)
                self.api.create_tag(self.repo, tag=self.tag, revision=commit, repo_type=_DATASET)
                self.commit = commit

    def _require_closed(self, head: DatasetInfo) -> None:
        if _OPENNESS.index(found := _access(head)) > _OPENNESS.index(self.access):
            raise Refused(f"{self.repo} exists and is {found}, which is more open than {self.access}. {self.remedy}")

    def _open(self, head: DatasetInfo) -> None:
        """Only an empty repository is opened: the history of any other may hold what was meant to stay private."""
        if (found := _access(head)) == self.access:
            return
        if found != "private" or _names(head) or self.api.list_repo_refs(self.repo, repo_type=_DATASET).tags:
            self.warnings.append(
                f"{self.repo} is {found}, and was left so. Opening it would show its earlier commits too: do that in "
                "its settings on the Hub"
            )
            self.access = "private" if found == "private" else "gated"
            return
        gated: Literal["manual"] | None = "manual" if self.access == "gated" else None
        self.api.update_repo_settings(self.repo, repo_type=_DATASET, gated=gated, private=False)
        self._require_closed(self.api.dataset_info(self.repo))

    def _commit(self, head: DatasetInfo) -> str:
        stale = sorted(_names(head) - set(self.files))
        if any(name.startswith(f"data/{ANSWERS}/") for name in stale) and not any(ANSWERS in n for n in self.files):
            self.warnings.append(f"earlier commits of {self.repo} hold answers, and its readers can still get those")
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
            theirs = self.api.hf_hub_download(
                self.repo, MANIFEST, repo_type=_DATASET, revision=commit.sha, cache_dir=cache
            )
            return file_hash(Path(theirs)) == self.files[MANIFEST]

    def _is_whole(self, commit: DatasetInfo) -> bool:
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
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (httpx2.HTTPError, OSError, RuntimeError, ValueError) as error:
            status = error.response.status_code if isinstance(error, HfHubHTTPError) else None
            again = "It is safe to run the same command again."
            causes = {
                401: f"the Hub does not know your token. Use a token that can write to {self.repo}.",
                403: f"your token is read-only, or has no rights there. Use a token that can write to {self.repo}.",
                412: f"someone else has just committed to it, so nothing was changed. Look at their commit: publishing "
                f"replaces its files. {again}",
                429: f"the Hub's rate limit is reached. Wait a few minutes. {again}",
            }
            said = getattr(error, "server_message", None) if status == 403 else None
            cause = causes.get(status or 0, f"{one_line(error, 400).rstrip('.')}. {again}")
            detail = f" The Hub said: {one_line(said)}" if said else ""
            raise ServiceError(f"Publishing to {self.repo} failed: {cause}{detail}") from None


def _names(commit: DatasetInfo) -> set[str]:
    return {file.rfilename for file in commit.siblings or ()} - {_ATTRIBUTES}


def _access(info: DatasetInfo) -> str:
    return _OPENNESS[0 if info.private is not False else 1 if info.gated == "manual" else 2 if info.gated else 3]
