"""Reads datasets from the Hugging Face Hub."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from casewright.core.config import REPO_PATTERN
from casewright.core.errors import InputError, ServiceError, one_line
from casewright.io.tables import TABLE_SUFFIXES

_ADDRESS = re.compile(rf"(?P<explicit>hf://datasets/)?(?P<repo>{REPO_PATTERN})(?:@(?P<revision>\S+))?")


def parse_hub_address(target: str) -> tuple[str, str | None] | None:
    """Return the repository and revision that `target` names, or None if it is not a Hub address.

    What could be a mistyped path is never sent to the Hub.
    """
    if not (match := _ADDRESS.fullmatch(target)):
        return None
    path = Path(match["repo"])
    local = path.parent.exists() or path.suffix.lower() in (*TABLE_SUFFIXES, ".json", ".xls")
    return (match["repo"], match["revision"]) if match["explicit"] or not local else None


@contextmanager
def translate_hub_errors(name: str) -> Iterator[None]:
    """Turn the Hub's failures into errors that give the cause and the remedy."""
    import httpx2
    from huggingface_hub import errors

    try:
        yield
    except errors.RevisionNotFoundError:
        raise InputError(f"{name}: that dataset has no such tag or commit. Check the part after the @.") from None
    except (errors.RepositoryNotFoundError, errors.HFValidationError):
        raise InputError(
            f"{name} is no file or folder here, and no dataset on the Hub that you can read. Check the name. A private "
            "or gated dataset needs `hf auth login`."
        ) from None
    except (httpx2.HTTPError, OSError) as error:
        cause = one_line(error, 400).rstrip(".")
        raise ServiceError(f"{name} is no file or folder here, and the Hub did not give it: {cause}.") from None


class HubRevision:
    """One commit of a dataset. Reading from it means that a push cannot change the files half way."""

    def __init__(self, repo: str, revision: str | None) -> None:
        from huggingface_hub import HfApi

        self.repo, self.name, self._api = repo, f"{repo}@{revision}" if revision else repo, HfApi()
        with translate_hub_errors(self.name):
            info = self._api.dataset_info(repo, revision=revision)
        self.sha, self.files = info.sha, [each.rfilename for each in info.siblings or ()]

    def fetch(self, names: Sequence[str]) -> Path:
        """Download these files, and return the folder in the Hub's cache that holds them."""
        with translate_hub_errors(self.name):
            return Path(
                self._api.snapshot_download(self.repo, repo_type="dataset", revision=self.sha, allow_patterns=[*names])
            )
