"""Every use of a model goes through `Models`: by role, cached, and within the limits and the budget."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path, PurePath

import numpy as np
from PIL import Image

from casewright.core.case import Credit
from casewright.core.config import RunConfig
from casewright.core.errors import InputError, Refused, Rejection, missing_extra
from casewright.core.hashing import digest
from casewright.core.model_config import AUTHORS, CHATS, Chat, Generator, Medium, Role, Roles, Service
from casewright.executors.base import Executor
from casewright.media import Blob, decode_image, encode_image
from casewright.media.sound import Sound, decode_sound
from casewright.models import chat
from casewright.models.backends import openai_media
from casewright.models.backends.diffusers import BLANK
from casewright.models.backends.diffusers_batch import GPU_BATCH, DiffusionBatcher
from casewright.models.backends.openai import missing_key
from casewright.models.backends.piper import Piper
from casewright.models.cache import Cache
from casewright.models.chat import Picture, Question, R, Recording
from casewright.models.client import ModelClient
from casewright.models.costs import Call, missing_price
from casewright.models.prompts import Prompts
from casewright.models.rate_limit import Cancellation, CircuitBreaker
from casewright.workspace.budget import Ledger

SETTINGS = "author settings"
_MEDIA: tuple[Medium, ...] = ("image", "sound", "video")  # those that batch
_EXAMINERS_TEMPLATES = ("blind", "sufficiency", "prereview", "predict", "judge", "route", "rules_")
_EXTRAS = {"diffusers": ("local", ("torch", "diffusers", "transformers")), "piper": ("speech", ("piper",))}


class Models:
    """Making one loads nothing and contacts nothing. Its threads share it."""

    def __init__(self, root: Path, roles: Roles, run: RunConfig) -> None:
        self.roles, self._root, self._budget = roles, root, run.budget
        self._halt, cache = Cancellation(), Cache()
        self.client = ModelClient(roles, cache, self._halt)
        self.stage = CircuitBreaker(run.max_failures, self._halt).stage
        self._diffusion, self._piper = DiffusionBatcher(root, cache, self._halt), Piper(root)

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self._root)

    def lacking(self, roles: Collection[Role]) -> list[Role]:
        return [role for role in dict.fromkeys(roles) if not self.roles.of(role)]

    def may_see(self, role: Role, credits: Iterable[Credit]) -> bool:
        """Whether material with these credits may go to a role's service."""
        return self.is_local(role) or not any(credit.local_only for credit in credits)

    def is_local(self, role: Role) -> bool:
        return self._service(role).local

    def is_service(self, role: Role) -> bool:
        service = self._service(role)
        return not isinstance(service, Generator) or service.backend == "openai"

    def names(self, roles: Collection[Role]) -> dict[str, str]:
        """For a case's provenance, which is published: a model's folder is named without its path."""
        models = {role: self._service(role).model for role in sorted(roles)}
        return {
            role: PurePath(name).name if name[0] in "/.~" or "\\" in name else name for role, name in models.items()
        }

    def tools(self, roles: Collection[Role]) -> dict[str, str]:
        return self.names(roles) | ({SETTINGS: self.settings} if set(roles) & set(AUTHORS) else {})

    @cached_property
    def settings(self) -> str:
        """A fingerprint of all that shapes the authors' replies."""
        texts = {name: text for name, text in self.prompts.texts.items() if not name.startswith(_EXAMINERS_TEMPLATES)}
        return digest(list(map(self.generation_settings, AUTHORS)), texts)[:12]

    def generation_settings(self, role: Role) -> dict[str, object] | None:
        """The settings of a role that shape its replies."""
        names = {"model", "max_tokens", "max_completion_tokens", "structured", "repairs", "options"}
        return service.model_dump(include=names) if (service := self.roles.of(role)) else None

    def usual_cost(self, calls: Iterable[Call]) -> float:
        """A service with no price counts for nothing."""
        priced = ((call, self._service(call.role)) for call in calls if self.is_service(call.role))
        return sum(call.usual(service).cost(service.price) for call, service in priced if service.price)

    def threads(self, roles: Collection[Role]) -> int:
        """Enough candidates at once to keep the services and the batches full."""
        services = {role: self._service(role) for role in roles}
        diffused = (self._generator(role) for role in _MEDIA if role in roles and not self.is_service(role))
        batches = ((each.batch or GPU_BATCH) * len(self._diffusion.hosts) for each in diffused)
        return max([1, *batches, *(each.concurrency for role, each in services.items() if self.is_service(role))])

    def obstacles(self, roles: Collection[Role]) -> list[str]:
        """What would stop a run later: a missing key, extra, price or token limit."""
        return list(dict.fromkeys(problem for role in sorted(roles) for problem in self._unready(role)))

    def require(self, roles: Collection[Role]) -> None:
        if problems := self.obstacles(roles):
            raise InputError("The models cannot be used yet:", problems)

    @contextmanager
    def opened(self, executor: Executor | None = None) -> Iterator[Ledger]:
        """Count what is spent in the workspace, which must exist by now. The `executor` holds the pipelines."""
        self._diffusion.executor = executor or self._diffusion.executor
        self.client.ledger = ledger = Ledger(self._root, self._budget)
        with closing(ledger), self.running():
            yield ledger

    @contextmanager
    def running(self) -> Iterator[None]:
        """A run with no workspace to keep its accounts in."""
        try:
            yield
        finally:
            self._halt.because(Refused("The run is over."))
            self.client.close()
            self._diffusion.close()

    def ask(
        self,
        role: Chat,
        text: str,
        reply: type[R],
        exhibits: Sequence[Picture | Recording],
        verify: Callable[[R], object] = lambda _: None,
        *,
        variant: object,
        local_only: bool,
    ) -> R:
        def repair(problem: str) -> str:
            return self.prompts.fill("repair", problem=problem)

        question = Question(text, reply, repair, exhibits, verify, str(variant), local_only)
        return chat.ask(self.client, role, self._service(role), question)

    def picture(self, prompt: str, seed: int, source: Blob | None = None) -> Blob:
        """A new picture, or an edit of a generated one at the same size. Its maker's tags are left behind."""
        role: Medium = "edit" if source else "image"
        with self.stage(f"{role} model"):
            if self.is_service(role):
                pixels = openai_media.picture(self.client, role, self._generator(role), prompt, seed, source)
            else:
                pixels = decode_image(self._diffuse(role, prompt, seed, source))
        if source and pixels.shape != (shape := decode_image(source.data).shape):
            pixels = np.asarray(Image.fromarray(pixels).resize((shape[1], shape[0]), Image.Resampling.LANCZOS))
        return encode_image(pixels)

    def video(self, prompt: str, seed: int, first_frame: Blob | None) -> Blob:
        with self.stage("video model"):
            return Blob.of(self._diffuse("video", prompt, seed, first_frame), "video", "mp4")

    def sound(self, prompt: str, seed: int) -> Sound:
        return decode_sound(self._diffuse("sound", prompt, seed, None))

    def speech(self, line: str, seed: int) -> Sound:
        generator = self._generator("speech")
        if self.is_service("speech"):
            return openai_media.speech(self.client, generator, line, seed)
        return self._piper.say(generator, line)

    def _diffuse(self, role: Medium, prompt: str, seed: int, source: Blob | None) -> bytes:
        answer = self._diffusion.make(role, self._generator(role), prompt, seed, source)
        if answer == BLANK:
            raise Rejection("generated", f"the {role} pipeline's output is not finite, or its safety checker hid it")
        return answer

    def _service(self, role: Role) -> Service:
        service = self.roles.of(role)
        assert service, f"a source offered work that needs the {role}, which is not configured"
        return service

    def _generator(self, role: Medium) -> Generator:
        service = self._service(role)
        assert isinstance(service, Generator)
        return service

    def _unready(self, role: Role) -> Iterator[str]:
        service, own = self._service(role), self.roles.key(role)
        if isinstance(service, Generator) and service.backend in _EXTRAS:
            extra, modules = _EXTRAS[service.backend]
            if not all(map(find_spec, modules)):
                yield f"models.{own} {missing_extra(extra)}"
            return
        if variable := missing_key(service):
            yield f"models.{own} needs a key. Set the environment variable {variable}."
        if self._budget is not None and (wanted := missing_price(role, service)):
            yield f"a budget needs prices. Under models.{own}, add {wanted} (0 if it is free)."
        if self._budget is not None and role in CHATS and not service.token_limit:
            yield f"a budget needs a token limit. Under models.{own}, add max_completion_tokens or max_tokens."
