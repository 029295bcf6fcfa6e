"""One OpenAI-compatible endpoint: how to reach it, and what its errors mean."""

import os
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from functools import cache
from math import isfinite
from typing import TYPE_CHECKING, Any

from casewright.core.errors import InputError, ServiceError
from casewright.core.services import Role, Service, plain_address
from casewright.media import MIME_TYPES, Blob
from casewright.models.costs import Usage

if TYPE_CHECKING:
    from ssl import SSLContext

    from openai import OpenAI

DECLINED = b"declined"  # the answer, where a service's filter turns a request away
_OPENAI = "https://api.openai.com/v1"
_FILTERED = {"content_policy_violation", "content_filter", "moderation_blocked", "invalid_prompt"}
_OUT_OF_QUOTA = {"insufficient_quota", "billing_hard_limit_reached", "billing_not_active"}


@dataclass(frozen=True)
class Request:
    """`read` takes a reply's bytes and gives its usage, if stated. It raises `ValueError` if they are no answer.

    `variant` is not sent. It keeps apart the cached answers of candidates whose requests are the same.
    """

    path: str
    body: Mapping[str, Any]
    worst: Usage
    read: Callable[[bytes], Usage | None]
    variant: str = ""
    local_only: bool = False
    files: Mapping[str, Blob] = field(default_factory=dict)


@dataclass(frozen=True)
class Fault:
    """A failure that may pass. A `garbled` reply did arrive. `pause` is what Retry-After asks for."""

    cause: str
    throttled: bool = False
    garbled: bool = False
    unreachable: bool = False
    pause: float = 0


def address(service: Service) -> str:
    try:
        return plain_address(service.base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI).rstrip("/")
    except ValueError as error:
        raise InputError(f"OPENAI_BASE_URL: {error}.") from None


def key_variable(service: Service) -> str | None:
    """OPENAI_API_KEY goes to a role's own address only if the role names it."""
    return service.api_key_env or (None if service.base_url else "OPENAI_API_KEY")


def missing_key(service: Service) -> str | None:
    variable = key_variable(service)
    needed = service.api_key_env or address(service) == _OPENAI
    return variable if variable and needed and not os.environ.get(variable, "").strip() else None


@cache
def _tls(trust_env: bool, *certificates: str | None) -> "SSLContext":
    """Endpoints share it, since certificates are slow to load. httpx2 itself reads the variables that name them."""
    import httpx2

    return httpx2.create_ssl_context(trust_env=trust_env)


class Endpoint:
    def __init__(self, role: Role, section: Role, service: Service) -> None:
        import httpx2

        self._section, self._service, self._variable = section, service, key_variable(service)
        self._key = os.environ.get(self._variable or "", "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{self._variable} holds characters that no key has. Set it again.")
        self._tls = _tls(not service.local, os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))
        self._clients: dict[int, OpenAI] = {}
        self.name = f"The {role} ({service.model} at {httpx2.URL(address(service)).netloc.decode()})"

    def close(self) -> None:
        for client in list(self._clients.values()):
            client.close()

    @property
    def _client(self) -> "OpenAI":
        """Each thread has its own, since a shared pool looks through all of its connections for every request."""
        import openai

        if (thread := threading.get_ident()) not in self._clients:
            # A redirect or a proxy could take media away from a service that is marked local.
            trusted = not self._service.local
            self._clients[thread] = openai.OpenAI(
                base_url=address(self._service),
                api_key=self._key or "none",
                timeout=self._service.timeout,
                max_retries=0,
                http_client=openai.DefaultHttpxClient(follow_redirects=False, trust_env=trusted, verify=self._tls),
            )
        return self._clients[thread]

    def greet(self) -> None:
        """Asks for its list of models, which costs nothing. Raises `ServiceError` if it is away or refuses the key."""
        import httpx2
        import openai

        try:
            self._client.get("/models", cast_to=httpx2.Response, options={"timeout": 10})
        except openai.APIConnectionError as error:
            cause = self._quoted(error.__cause__)
            raise ServiceError(f"{self.name} does not answer ({cause}). Start it, or check its `base_url`.") from None
        except openai.APIStatusError as error:
            if error.status_code == 401:  # some services have no such list, or keep it from some keys
                self._judge(error.status_code, set(), "", {})

    def post(self, request: Request) -> bytes | Fault:
        """Raises `ServiceError` for whatever trying again cannot mend."""
        import httpx2
        import openai

        files = [
            (name, (f"{name}.{blob.file.format}", blob.data, MIME_TYPES[blob.file.format]))
            for name, blob in request.files.items()
        ]
        try:
            reply = self._client.post(
                request.path,
                cast_to=httpx2.Response,
                body=dict(request.body),
                files=files or None,
                options={"headers": {"Content-Type": "multipart/form-data"}} if files else {},
            )
        except openai.APITimeoutError:
            return Fault(f"no answer within its timeout of {self._service.timeout:g} s")
        except openai.APIConnectionError as error:
            refused = isinstance(error.__cause__, httpx2.ConnectError)
            return Fault(f"the connection failed ({self._quoted(error.__cause__)})", unreachable=refused)
        except openai.APIStatusError as error:
            detail = error.body if isinstance(error.body, dict) else {}
            said = self._quoted(detail.get("message") or detail.get("detail") or error.body)
            return self._judge(error.status_code, {error.code, error.type}, said, error.response.headers)
        return self._without_key(reply.content) if request.path.startswith("/chat") else reply.content

    def _judge(self, status: int, codes: set[str | None], said: str, headers: Mapping[str, str]) -> bytes | Fault:
        place = f"models.{self._section} in casewright.yaml"
        if codes & _FILTERED:
            return DECLINED
        if codes & _OUT_OF_QUOTA or status == 402:
            raise ServiceError(f"{self.name} has no quota left. Add credit to the account, and run the command again.")
        if status in (401, 403):
            remedy = (
                f"Check {self._variable}" if self._variable else f"Name the key's variable as api_key_env of {place}"
            )
            raise ServiceError(
                f"{self.name} does not accept the key (HTTP {status}). {remedy}, and its access to the model."
            )
        if status in (408, 409, 429) or status >= 500:
            return Fault(f"HTTP {status} ({said})", throttled=status == 429, pause=_retry_after(headers))
        remedy = "Check `model` and `base_url`" if status == 404 or status < 400 else "Check the settings"
        remedy = f"{remedy} of {place}"
        if self._section == "auditor":
            remedy = f"Check --model, and OPENAI_BASE_URL or {place}. For a model that takes no pictures or no sound, "
            remedy += "add --skip sufficiency"
        hint = " If it takes no JSON schema, add `structured: false`." if "schema" in said or "format" in said else ""
        raise ServiceError(f"{self.name} refused the request (HTTP {status}: {said}). {remedy}.{hint}")

    def _quoted(self, words: object) -> str:
        return " ".join(self._without_key(str(words).encode(errors="replace")).decode().split())[:300]

    def _without_key(self, data: bytes) -> bytes:
        """Some services echo the key. A short one is a placeholder, and could be part of any word."""
        return data.replace(self._key.encode(), b"[key]") if len(self._key) >= 12 else data


def _retry_after(headers: Mapping[str, str]) -> float:
    """Milliseconds, seconds or a date."""
    readings: list[Callable[[], float]] = [
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    ]
    for reading in readings:
        try:
            return max(pause, 0) if isfinite(pause := reading()) else 0
        except (KeyError, ValueError):
            continue
    return 0
