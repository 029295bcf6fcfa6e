"""Models from the Hugging Face Hub. One that is in the cache is used with no request; any other is fetched once."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from casewright.core.errors import CasewrightError, ServiceError, one_line
from casewright.io import shell

_ANSWER_WITHIN = 8  # seconds
_GATEWAY_ERRORS = (502, 503, 504)  # from a proxy


class HubUnreachable(ServiceError):
    """The error that the Hub cannot be reached, so there is no use in trying another model."""


@dataclass(frozen=True, kw_only=True)
class HubModel(ABC):
    """A model on the Hub.

    `title` names it in a sentence. `arguments` make `casewright fetch` download it. `advice` is shown for a wrong name.
    """

    title: str
    repo: str
    revision: str | None = None
    arguments: tuple[str, ...] = ()
    advice: str = ""

    @abstractmethod
    def cached(self) -> Path | None:
        """Return its folder if all of it is in the cache. This makes no request."""

    @abstractmethod
    def _download(self) -> Path: ...

    @property
    def command(self) -> str:
        """The command that downloads it."""
        return shell.command("fetch", *self.arguments)

    def folder(self) -> Path:
        """Return its folder in the cache, after a download if it is not there yet."""
        if found := self.cached():
            return found
        self.require_hub()
        try:
            return self._download()
        except CasewrightError:
            raise
        except Exception as error:  # the Hub's errors and diffusers' have no common kind
            raise ServiceError(
                f"{self.title} could not be fetched ({_explained(error)}). {self.advice or 'Check the connection'}, "
                f"and run `{self.command}`. A copy of another machine's cache in {cache_folder()} serves as well."
            ) from None

    def require_hub(self) -> None:
        """Raise `HubUnreachable`, with the way to get this model, unless the Hub answers."""
        if cause := _why_unreachable():
            raise HubUnreachable(
                f"{self.title} is not fetched yet, and {cause}. Run `{self.command}` on a machine with a network. If "
                f"that is another machine, copy the whole cache folder that it names to {cache_folder()} on this one."
            )

    def damaged(self, error: Exception) -> ServiceError:
        """Return the error for cached files that do not load."""
        return ServiceError(
            f"{self.title} does not load ({one_line(error)}). Delete the folder of {self.repo} in {cache_folder()}, "
            f"and run `{self.command}`."
        )


@dataclass(frozen=True, kw_only=True)
class HubFiles(HubModel):
    """A model whose files are known by name."""

    files: tuple[str, ...]

    def cached(self) -> Path | None:
        """Look for the files in the cache. `hf_hub_download` is not used, since it can contact the Hub even then.

        With no `revision`, any commit serves, since fetching one voice can move `main` past the voices fetched before.
        """
        from huggingface_hub import try_to_load_from_cache
        from huggingface_hub.file_download import repo_folder_name

        snapshots = cache_folder() / repo_folder_name(repo_id=self.repo, repo_type="model") / "snapshots"
        for revision in [self.revision] if self.revision else ["main", *sorted(p.name for p in snapshots.glob("*"))]:
            found = [try_to_load_from_cache(self.repo, name, revision=revision) for name in self.files]
            if all(isinstance(path, str) for path in found):
                return self._root(str(found[0]))
        return None

    def _download(self) -> Path:
        from huggingface_hub import hf_hub_download

        found = [hf_hub_download(self.repo, name, revision=self.revision) for name in self.files]
        return self._root(found[0])

    def _root(self, first: str) -> Path:
        return Path(first).parents[self.files[0].count("/")]


def cache_folder() -> Path:
    """Return the folder in which the Hub's client keeps its downloads."""
    from huggingface_hub.constants import HF_HUB_CACHE

    return Path(HF_HUB_CACHE)


def _why_unreachable() -> str | None:
    """Try the Hub once. Its own client would try again and again, for minutes where packets are dropped."""
    import httpx2
    from huggingface_hub import constants, get_session, is_offline_mode

    if is_offline_mode():
        return "HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE forbids downloads"
    try:
        status = get_session().head(constants.ENDPOINT, timeout=_ANSWER_WITHIN, follow_redirects=False).status_code
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        return f"the Hub cannot be reached ({one_line(error).rstrip('.') or type(error).__name__})"
    return f"the Hub cannot be reached (HTTP {status})" if status in _GATEWAY_ERRORS else None


def _explained(error: Exception) -> str:
    from huggingface_hub import errors

    causes = {
        errors.GatedRepoError: "it is gated: accept its terms on the Hub, and log in with `hf auth login`",
        errors.RepositoryNotFoundError: "the Hub has no such model that you can read",
        errors.RevisionNotFoundError: "the Hub has no such revision of it",
        errors.RemoteEntryNotFoundError: "the Hub lacks one of its files",
    }
    return next((cause for kind, cause in causes.items() if isinstance(error, kind)), one_line(error, 400))
