"""The interface between `Models` and the backends: what a backend is asked, and what it must answer."""

import os
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from casewright.core.errors import CasewrightError, Rejection, ServiceError, one_line
from casewright.core.model_config import ChatRole, MediaRole, ModelSettings, Role
from casewright.executors.base import Executor
from casewright.media import Blob, Pixels
from casewright.media.sound import Sound
from casewright.models.cache import Cache
from casewright.models.costs import Usage
from casewright.models.hub_cache import HubModel
from casewright.models.rate_limit import Cancellation

if TYPE_CHECKING:
    from casewright.models.client import ModelClient

T = TypeVar("T")
CLOSE_TIMEOUT = 30  # seconds that closing a backend waits for its calls to end


@dataclass(frozen=True, kw_only=True)
class ChatRequest:
    """One turn of a conversation with a vision model.

    `messages` are in OpenAI's chat format. `schema` is the JSON schema of the reply, or None with `structured: false`.
    `variant` is not for the model: it separates the cached answers of requests that are otherwise the same.
    `max_usage` is the most that the request can be billed for.
    """

    role: ChatRole
    messages: Sequence[dict[str, Any]]
    schema: dict[str, Any] | None
    variant: str
    max_usage: Usage


@dataclass(frozen=True)
class ChatAnswer:
    """A model's reply, before it is parsed. It is `cut_off` if it reached the token limit."""

    text: str
    declined: bool = False
    cut_off: bool = False


@dataclass(frozen=True)
class MediaRequest:
    """A request for one picture, sound or video.

    For `speech`, the `prompt` is the line to say. `seed` has up to 128 bits. `source` is the picture to edit, or a
    video's first frame.
    """

    role: MediaRole
    prompt: str
    seed: int
    source: Blob | None = None


@dataclass(frozen=True)
class BackendStatus:
    """What `casewright doctor` says about a backend that can be used."""

    detail: str
    warning: bool = False


@dataclass
class BackendContext:
    """What the backends of one run share. `root` is the workspace, and the `executor` can hold loaded models."""

    root: Path
    cache: Cache
    cancellation: Cancellation
    client: "ModelClient"
    executor: Executor = field(default_factory=Executor)
    _shared: dict[object, object] = field(default_factory=dict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def shared(self, make: Callable[["BackendContext"], T]) -> T:
        """Return the run's one result of `make`, so that several roles can use one loaded model."""
        with self._lock:
            if make not in self._shared:
                self._shared[make] = make(self)
            return cast(T, self._shared[make])


class Backend:
    """A way to run the model that one section of `models:` describes. Creating one must load and contact nothing.

    A subclass lists its `roles`, and implements `answer`, `picture`, `sound` or `video` for them. Any thread may call
    those. `CachedBackend` implements all four, and is the class to start from.
    """

    roles: ClassVar[Collection[str]] = ()
    image_model_edits: ClassVar[bool] = False  # whether models.image also edits, if there is no models.edit

    def __init__(self, section: Role, settings: ModelSettings, context: BackendContext) -> None:
        self.section, self.settings, self.context = section, settings, context

    @property
    def is_local(self) -> bool:
        """Whether requests stay on the user's own machines, so that the model may see `local_only` media."""
        return False

    @property
    def is_metered(self) -> bool:
        """Whether requests can cost money, so that a budget needs their price."""
        return self.is_local is not True

    @property
    def version(self) -> str:
        """A label that the backend's author changes when its answers change, so that old ones are not reused."""
        return ""

    @property
    def concurrency(self) -> int:
        """The number of requests at once that keeps it busy."""
        return 1

    def problems(self) -> Iterable[str]:
        """List what would stop a run, such as a missing package. Each text follows the words `models.ROLE`."""
        return ()

    def downloads(self) -> Iterable[HubModel]:
        """List the models on the Hub that it needs, for `casewright fetch` and `casewright doctor`."""
        return ()

    def status(self) -> BackendStatus:
        """Check it for `casewright doctor`, at no cost. Raises `ServiceError` if it cannot be used."""
        return BackendStatus("its backend is installed. The model itself was not loaded")

    def close(self) -> None:
        """Release what it holds, once the run is over."""

    def answer(self, request: ChatRequest) -> ChatAnswer:
        """Answer a request of a chat role."""
        raise NotImplementedError

    def picture(self, request: MediaRequest) -> Pixels:
        """Make a picture for the role `image` or `edit`."""
        raise NotImplementedError

    def sound(self, request: MediaRequest) -> Sound:
        """Make a sound for the role `sound` or `speech`."""
        raise NotImplementedError

    def video(self, request: MediaRequest) -> Blob:
        """Make a silent MP4 file with no tags."""
        raise NotImplementedError


@contextmanager
def plugin_errors(section: Role, settings: ModelSettings) -> Iterator[None]:
    """Turn an unexpected error in a backend's code into a `ServiceError` that names the backend and hides its key."""
    try:
        yield
    except (CasewrightError, Rejection):
        raise
    except (Exception, SystemExit) as error:  # a plug-in can raise anything
        cause = f"{type(error).__name__}: {error}"
        if key := os.environ.get(settings.api_key_env or "", "").strip():
            cause = cause.replace(key, "[key]")
        raise ServiceError(
            f"The model backend '{settings.backend}' failed ({one_line(cause, 400)}). Finished work is kept. "
            f"Check models.{section} in casewright.yaml, or fix the backend."
        ) from None
