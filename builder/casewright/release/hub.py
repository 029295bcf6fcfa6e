"""The Hugging Face Hub, through its own client."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2
from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token
from huggingface_hub.errors import HfHubHTTPError

from casewright.core.errors import InputError, Refused, ServiceError
from casewright.core.release_reader import MANIFEST, file_hash

_DATASET = "dataset"


def upload(folder: Path, files: Sequence[str], repo: str, tag: str, public: bool) -> tuple[str, str]:
    """The commit that the tag names, and its address. Repeating this after any failure finishes the job."""
    if not get_token():
        raise InputError("No Hugging Face token was found. Run `hf auth login`, or set HF_TOKEN to a write token.")
    api = HfApi()
    try:
        commit = _upload(api, folder, files, repo, tag, public)
    except (httpx2.HTTPError, OSError, RuntimeError, ValueError) as error:
        denied = isinstance(error, HfHubHTTPError) and error.response.status_code in (401, 403)
        remedy = f"Use a token that can write to {repo}." if denied else "It is safe to run the same command again."
        raise ServiceError(f"Publishing to {repo} failed: {' '.join(str(error).split())} {remedy}") from None
    return commit, f"{api.endpoint}/datasets/{repo}/tree/{tag}"


def _upload(api: HfApi, folder: Path, files: Sequence[str], repo: str, tag: str, public: bool) -> str:
    api.create_repo(repo, repo_type=_DATASET, private=not public, exist_ok=True)
    head = api.dataset_info(repo)
    if head.private is False and not public:
        raise Refused(
            f"{repo} exists and is public, and the release holds the answers. Pass --public if that is meant."
        )
    if tag in {ref.name for ref in api.list_repo_refs(repo, repo_type=_DATASET).tags}:
        if not _holds(api, repo, tag, folder):
            raise Refused(
                f"{repo} already has a different release tagged {tag}. Tags never move: choose a new version."
            )
        return str(api.dataset_info(repo, revision=tag).sha)
    stale = {file.rfilename for file in head.siblings or ()} - {*files, ".gitattributes"}
    # `upload_folder` may split its work into several commits; `create_commit` never does.
    commit = api.create_commit(
        repo,
        [*(CommitOperationAdd(name, folder / name) for name in files), *map(CommitOperationDelete, sorted(stale))],
        commit_message=f"Release {tag}",
        repo_type=_DATASET,
        parent_commit=head.sha,
    )
    api.create_tag(repo, tag=tag, revision=commit.oid, repo_type=_DATASET)
    return commit.oid


def _holds(api: HfApi, repo: str, tag: str, folder: Path) -> bool:
    if not api.file_exists(repo, MANIFEST, repo_type=_DATASET, revision=tag):
        return False
    with TemporaryDirectory() as cache:
        theirs = api.hf_hub_download(repo, MANIFEST, repo_type=_DATASET, revision=tag, cache_dir=cache)
        return file_hash(Path(theirs)) == file_hash(folder / MANIFEST)
