"""The base class for new backends. It adds the cache, the budget, and checks of what a model returns."""

import logging
import threading
import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from casewright.core.errors import CasewrightError, InputError
from casewright.core.hashing import digest
from casewright.core.model_config import ModelSettings, Role
from casewright.media import Blob, Pixels, decode_image, encode_image
from casewright.media.picture_files import PICTURE_ERRORS
from casewright.media.sound import Sound, decode_sound
from casewright.media.video import Footage
from casewright.models.backends.base import (
    CLOSE_TIMEOUT,
    Backend,
    BackendContext,
    ChatAnswer,
    ChatRequest,
    MediaRequest,
    plugin_errors,
)
from casewright.models.costs import Usage

logger = logging.getLogger(__name__)
# The settings that say how to run a model, and do not change its answers.
_NOT_IN_CACHE_KEY = {
    *("api_key_env", "local", "price", "image_tokens", "concurrency", "timeout", "retries", "repairs"),
    *("device", "offload", "batch"),
}


class CachedBackend(Backend):
    """A backend that only has to implement `chat`, `generate` or both. They are called when the cache has no answer.

    Calls come one at a time, unless the class is `thread_safe`. To turn down one request and let the run go on, raise
    `Rejection`. Any other error stops the run. Neither is cached or retried.
    """

    thread_safe: ClassVar[bool] = False

    def __init__(self, section: Role, settings: ModelSettings, context: BackendContext) -> None:
        super().__init__(section, settings, context)
        self._running_calls, self._calls_changed = 0, threading.Condition()

    def chat(self, request: ChatRequest) -> str:
        """Return the text of the model's reply. Casewright parses it, and asks for a repair if it is malformed."""
        raise NotImplementedError("it has no `chat` method")

    def generate(self, request: MediaRequest) -> bytes:
        """Return the bytes of a picture, sound or video file, in any format that Casewright reads."""
        raise NotImplementedError("it has no `generate` method")

    @property
    def concurrency(self) -> int:
        return self.settings.concurrency if self.thread_safe else 1

    def answer(self, request: ChatRequest) -> ChatAnswer:
        def call() -> bytes:
            if not isinstance(text := self.chat(request), str):
                raise TypeError(f"`chat` returned {type(text).__name__}, not str")
            return text.encode(errors="replace")

        content = (request.messages, request.schema, request.variant)
        return ChatAnswer(self._cached_call(request.role, content, request.max_usage, call).decode())

    def picture(self, request: MediaRequest) -> Pixels:
        return decode_image(self._media(request, lambda data: encode_image(decode_image(data)).data))

    def sound(self, request: MediaRequest) -> Sound:
        return decode_sound(self._media(request, lambda data: decode_sound(data).blob().data))

    def video(self, request: MediaRequest) -> Blob:
        return Blob.of(self._media(request, _plain_video), "video", "mp4")

    def close(self) -> None:
        """Wait for running calls, since Python aborts if it exits while a thread is inside native code."""
        with self._calls_changed:
            self._calls_changed.wait_for(lambda: not self._running_calls, CLOSE_TIMEOUT)

    def _media(self, request: MediaRequest, reencode: Callable[[bytes], bytes]) -> bytes:
        """Return a generated file. Encoding it again checks it, and removes tags, which could quote the prompt."""

        def call() -> bytes:
            if not isinstance(data := self.generate(request), bytes):
                raise TypeError(f"`generate` returned {type(data).__name__}, not bytes")
            try:
                return reencode(data)
            except (InputError, *PICTURE_ERRORS):
                raise ValueError(f"`generate` returned no readable file for the role {request.role}") from None

        content = (request.prompt, request.seed, request.source and request.source.file.sha256)
        usage = Usage(characters=len(request.prompt) if request.role == "speech" else 0)
        return self._cached_call(request.role, content, usage, call)

    def _cached_call(self, role: Role, content: object, max_usage: Usage, call: Callable[[], bytes]) -> bytes:
        cache, cancellation = self.context.cache, self.context.cancellation
        try:
            with plugin_errors(self.section, self.settings):
                key = digest(self._model_fingerprint, role, content)
            with cache.claim(key):
                if (answer := cache.get(key)) is not None:
                    logger.debug("%s: cache hit %.12s", role, key)
                    return answer
                cache.put(key, answer := self._call_in_turn(role, key, max_usage, call))
                return answer
        except CasewrightError as error:
            raise cancellation.cancel(error) from None

    def _call_in_turn(self, role: Role, key: str, max_usage: Usage, call: Callable[[], bytes]) -> bytes:
        """Wait for room, and make the call. It states no usage, so it is charged at its worst case."""
        with self._calls_changed:
            self._calls_changed.wait_for(lambda: self._running_calls < self.concurrency)
            self._running_calls += 1
        try:
            price, start = self.settings.price if self.is_metered else None, time.monotonic()
            with self.context.client.charged(role, max_usage.cost(price) if price else 0) as charge:
                logger.debug("%s: request %.12s goes to the backend %s", role, key, self.settings.backend)
                with plugin_errors(self.section, self.settings):
                    answer = call()
                charge.cost = charge.reserved
            logger.debug("%s: request %.12s answered in %.2f s", role, key, time.monotonic() - start)
            return answer
        except CasewrightError as error:  # before the next call can start
            raise self.context.cancellation.cancel(error) from None
        finally:
            with self._calls_changed:
                self._running_calls -= 1
                self._calls_changed.notify_all()

    @cached_property
    def _model_fingerprint(self) -> str:
        """A hash of all that identifies the model. If `model` is a file or a folder, its modification times count."""
        settings = self.settings.model_dump(mode="json", exclude_defaults=True, exclude=_NOT_IN_CACHE_KEY)
        path = self.context.root / Path(self.settings.model).expanduser()
        files = sorted((file.name, file.stat().st_mtime_ns) for file in (path, *path.rglob("*")) if file.is_file())
        return digest(self.settings.backend, self.version, settings, files)


def _plain_video(data: bytes) -> bytes:
    footage = Footage(Blob.of(data, "video", "mp4"))
    return footage.cut(0, footage.seconds).data
