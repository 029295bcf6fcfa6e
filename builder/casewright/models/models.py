"""Every use of a model goes through `Models`: by role, cached, and within the limits and the budget."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path, PurePath

import numpy as np
from PIL import Image

from casewright.core.case import Credit
from casewright.core.config import RunConfig
from casewright.core.errors import InputError, Refused
from casewright.core.hashing import digest
from casewright.core.model_config import (
    AUTHOR_ROLES,
    CHAT_ROLES,
    ROLES,
    ChatRole,
    MediaRole,
    ModelSettings,
    Role,
    Roles,
)
from casewright.executors.base import Executor
from casewright.media import Blob, decode_image, encode_image
from casewright.media.sound import Sound
from casewright.models import chat
from casewright.models.backends import create_backend
from casewright.models.backends.base import (
    Backend,
    BackendContext,
    BackendStatus,
    ChatAnswer,
    MediaRequest,
    plugin_errors,
)
from casewright.models.cache import Cache
from casewright.models.chat import Attachment, Picture, Question, R, Recording
from casewright.models.client import ModelClient
from casewright.models.costs import Call, missing_price
from casewright.models.hub_cache import HubModel
from casewright.models.prompts import Prompts
from casewright.models.rate_limit import Cancellation, CircuitBreaker
from casewright.workspace.budget import Ledger

SETTINGS = "author settings"
_NON_AUTHOR_TEMPLATES = ("blind", "sufficiency", "prereview", "predict", "judge", "question", "route", "rules_")
_REPLY_SETTINGS = {"model", "max_tokens", "max_completion_tokens", "structured", "repairs", "options"}


class Models:
    """The models of one run, by role. Creating it loads no model and contacts nothing. Threads can share it."""

    def __init__(self, root: Path, roles: Roles, run: RunConfig) -> None:
        self.roles, self._root, self._budget = roles, root, run.budget
        self._cancellation, cache = Cancellation(), Cache()
        self.client = ModelClient(roles, cache, self._cancellation)
        self.stage = CircuitBreaker(run.max_failures, self._cancellation).stage
        self._context = BackendContext(root, cache, self._cancellation, self.client)
        self._backends: dict[Role, Backend] = {
            role: create_backend(role, settings, self._context) for role in ROLES if (settings := getattr(roles, role))
        }

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self._root)

    def missing_roles(self, roles: Collection[Role]) -> list[Role]:
        """List those of the roles that no configured model serves."""
        return [role for role in dict.fromkeys(roles) if not self._find_backend(role)]

    def may_see(self, role: Role, credits: Iterable[Credit]) -> bool:
        """Return whether material with these credits may go to a role's model."""
        return self.is_local(role) or not any(credit.local_only for credit in credits)

    def is_local(self, role: Role) -> bool:
        """Return whether a role's model may see `local_only` media. Only a plain True from its backend counts."""
        return self._backend(role).is_local is True

    def is_metered(self, role: Role) -> bool:
        """Return whether a role's requests can cost money."""
        return self._backend(role).is_metered

    def names(self, roles: Collection[Role]) -> dict[str, str]:
        """Name each role's model for a case's provenance. That is published, so a folder is named without its path."""
        models = {role: self._settings(role).model for role in sorted(roles)}
        return {
            role: PurePath(name).name if name[0] in "/.~" or "\\" in name else name for role, name in models.items()
        }

    def tools(self, roles: Collection[Role]) -> dict[str, str]:
        """Return the entries for a case's provenance: the models' names, and the fingerprint of any author's."""
        return self.names(roles) | ({SETTINGS: self.settings} if set(roles) & set(AUTHOR_ROLES) else {})

    @cached_property
    def settings(self) -> str:
        """A fingerprint of all that shapes the replies of the planner, the validator and the writer."""
        texts = {name: text for name, text in self.prompts.texts.items() if not name.startswith(_NON_AUTHOR_TEMPLATES)}
        return digest(list(map(self.generation_settings, AUTHOR_ROLES)), texts)[:12]

    def generation_settings(self, role: Role) -> dict[str, object] | None:
        """Return the settings of a role that shape its replies. Stored fingerprints leave out the default backend."""
        if not (backend := self._find_backend(role)):
            return None
        settings = backend.settings.model_dump(include=_REPLY_SETTINGS)
        settings |= backend.settings.model_dump(include={"backend"}, exclude_defaults=True)
        with plugin_errors(backend.section, backend.settings):
            return settings | ({"backend_version": str(backend.version)} if backend.version else {})

    def usual_cost(self, calls: Iterable[Call]) -> float:
        """Estimate the cost of these calls. A model with no price counts as free."""
        priced = ((call, self._settings(call.role)) for call in calls if self.is_metered(call.role))
        return sum(call.usual(settings).cost(settings.price) for call, settings in priced if settings.price)

    def threads(self, roles: Collection[Role]) -> int:
        """Return how many candidates at once keep the services and the batches full."""
        return max([1, *(self._backend(role).concurrency for role in roles)])

    def obstacles(self, roles: Collection[Role]) -> list[str]:
        """List what would stop a run later: a missing key, extra, price or token limit."""
        return list(dict.fromkeys(problem for role in sorted(roles) for problem in self._problems(role)))

    def require(self, roles: Collection[Role]) -> None:
        """Raise `InputError` if these roles have any obstacles."""
        if problems := self.obstacles(roles):
            raise InputError("The models cannot be used yet:", problems)

    def status(self, role: Role) -> BackendStatus:
        """Check that a role's model can be used, at no cost."""
        self.require([role])
        backend = self._backend(role)
        with plugin_errors(backend.section, backend.settings):
            if not isinstance(status := backend.status(), BackendStatus):
                raise TypeError("`status` must return a BackendStatus")
        return status

    def downloads(self) -> list[HubModel]:
        """List the models on the Hub that the backends need."""
        models: list[HubModel] = []
        for section, backend in self._backends.items():
            with plugin_errors(section, backend.settings):
                models += backend.downloads()
                if not all(isinstance(model, HubModel) for model in models):
                    raise TypeError("`downloads` must list HubFiles")
        return models

    @contextmanager
    def opened(self, executor: Executor | None = None) -> Iterator[Ledger]:
        """Start a run whose spending is recorded in the workspace, which must exist. `executor` holds the pipelines."""
        self._context.executor = executor or self._context.executor
        self.client.ledger = ledger = Ledger(self._root, self._budget)
        with closing(ledger), self.running():
            yield ledger

    @contextmanager
    def running(self) -> Iterator[None]:
        """Start a run with no workspace to record its spending in. Leaving it cancels the requests that remain."""
        try:
            yield
        finally:
            self._cancellation.cancel(Refused("The run is over."))
            self.client.close()
            for section, backend in self._backends.items():
                with plugin_errors(section, backend.settings):
                    backend.close()

    def ask(
        self,
        role: ChatRole,
        text: str,
        reply: type[R],
        attachments: Sequence[Picture | Recording],
        verify: Callable[[R], object] = lambda _: None,
        *,
        variant: object,
        local_only: bool,
    ) -> R:
        """Ask a chat role a question, and return its checked reply. See `Question` for the arguments.

        Raises `Refused` if the attachments are `local_only` and the model is not local.
        """

        def repair(problem: str) -> str:
            return self.prompts.fill("repair", problem=problem)

        self._require_local(role, local_only)
        question = Question(
            text=text, reply=reply, repair=repair, attachments=attachments, verify=verify, variant=str(variant)
        )
        return chat.ask(self._backend(role), role, question)

    def ask_once(
        self, role: ChatRole, text: str, attachments: Sequence[Attachment], *, variant: str, local_only: bool
    ) -> ChatAnswer:
        """Ask a chat role a question, and return whatever it says. Raises `Refused` as `ask` does."""
        self._require_local(role, local_only)
        return chat.ask_once(self._backend(role), role, text, attachments, variant)

    def picture(self, prompt: str, seed: int, source: Blob | None = None) -> Blob:
        """Generate a picture, or edit a generated one and keep its size. The result has none of its maker's tags."""
        role: MediaRole = "edit" if source else "image"
        with self.stage(f"{role} model"):
            pixels = self._backend(role).picture(MediaRequest(role, prompt, seed, source))
        if source and pixels.shape != (shape := decode_image(source.data).shape):
            pixels = np.asarray(Image.fromarray(pixels).resize((shape[1], shape[0]), Image.Resampling.LANCZOS))
        return encode_image(pixels)

    def video(self, prompt: str, seed: int, first_frame: Blob | None) -> Blob:
        """Generate a silent clip."""
        with self.stage("video model"):
            return self._backend("video").video(MediaRequest("video", prompt, seed, first_frame))

    def sound(self, prompt: str, seed: int) -> Sound:
        """Generate a sound effect."""
        return self._backend("sound").sound(MediaRequest("sound", prompt, seed))

    def speech(self, line: str, seed: int) -> Sound:
        """Generate a spoken line."""
        return self._backend("speech").sound(MediaRequest("speech", line, seed))

    def _require_local(self, role: Role, local_only: bool) -> None:
        if local_only and not self.is_local(role):
            raise Refused(f"Media marked local_only cannot go to the {role}, which is not marked `local: true`.")

    def _find_backend(self, role: Role) -> Backend | None:
        backend = self._backends.get(section := self.roles.key(role))
        if backend and (role, section) == ("edit", "image") and not backend.image_model_edits:
            return None
        return backend

    def _backend(self, role: Role) -> Backend:
        backend = self._find_backend(role)
        assert backend, f"a source offered work that needs the {role}, which is not configured"
        return backend

    def _settings(self, role: Role) -> ModelSettings:
        return self._backend(role).settings

    def _problems(self, role: Role) -> list[str]:
        backend = self._backend(role)
        settings, place = backend.settings, f"models.{backend.section}"
        with plugin_errors(backend.section, settings):
            problems = [f"{place} {problem}" for problem in backend.problems()]
        if self._budget is not None and backend.is_metered:
            if wanted := missing_price(role, settings):
                problems.append(f"a budget needs prices. Under {place}, add {wanted} (0 if it is free).")
            if role in CHAT_ROLES and not settings.token_limit:
                problems.append(
                    f"a budget needs a token limit. Under {place}, add max_completion_tokens or max_tokens."
                )
        return problems
