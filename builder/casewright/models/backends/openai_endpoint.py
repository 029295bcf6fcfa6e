"""Sends single requests to an OpenAI-compatible endpoint, and classifies its errors."""

import os
import re
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from functools import cache
from math import isfinite
from typing import TYPE_CHECKING, Any

from casewright.core.errors import InputError, ServiceError, one_line
from casewright.core.model_config import ModelSettings, Role, plain_address
from casewright.media import MIME_TYPES, Blob
from casewright.models.costs import Usage
from casewright.models.error_replies import ErrorReply, error_within, read_error

if TYPE_CHECKING:
    from ssl import SSLContext

    from openai import OpenAI

DECLINED = b"declined"  # the answer that is cached when a service's content filter declines a request
_OPENAI = "https://api.openai.com/v1"
_FORBIDS_ALL = {"unsupported_country_region_territory", "PERMISSION_DENIED"}  # OpenAI's code, and Gemini's
_KEY_PIECE = 12  # characters; a run of this many that matches the key is taken for a part of it
_WORD = re.compile(r"[\w*%+/=~-]+(?:[.…]+[\w*%+/=~-]+)*")


@dataclass(frozen=True, kw_only=True)
class HttpRequest:
    """One POST request to a service. `max_usage` is the most that it can be billed for.

    `read` takes a reply's bytes and returns its usage, if stated. It raises `ValueError` if they are no answer.
    `variant` is not sent. It separates the cached answers of candidates whose requests are the same.
    """

    path: str
    body: Mapping[str, Any]
    max_usage: Usage
    read: Callable[[bytes], Usage | None]
    variant: str = ""
    files: Mapping[str, Blob] = field(default_factory=dict)


@dataclass(frozen=True)
class RetryableError:
    """A failure that a retry may fix.

    `garbled` means that a reply arrived but was unusable. `pause` is the wait in seconds that the service asks for.
    """

    cause: str
    throttled: bool = False
    garbled: bool = False
    unreachable: bool = False
    pause: float = 0


def response_format(schema: Mapping[str, Any]) -> dict[str, Any]:
    """Wrap a reply's JSON schema as the API takes it."""
    return {"type": "json_schema", "json_schema": {"name": schema["title"], "strict": True, "schema": schema}}


def address(service: ModelSettings) -> str:
    """Return a service's base URL: its own, or else OPENAI_BASE_URL, or else OpenAI's."""
    try:
        return plain_address(service.base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI).rstrip("/")
    except ValueError as error:
        raise InputError(f"OPENAI_BASE_URL: {error}.") from None


def key_variable(service: ModelSettings) -> str | None:
    """Name the variable that holds a service's key.

    OPENAI_API_KEY goes to a role's own address only if the role names it.
    """
    return service.api_key_env or (None if service.base_url else "OPENAI_API_KEY")


def missing_key(service: ModelSettings) -> str | None:
    """Name the variable that a service needs for its key, if it is not set."""
    variable = key_variable(service)
    needed = service.api_key_env or address(service) == _OPENAI
    return variable if variable and needed and not os.environ.get(variable, "").strip() else None


@cache
def _tls(trust_env: bool, *certificates: str | None) -> "SSLContext":
    """Create the TLS context, which endpoints share since certificates are slow to load.

    httpx2 itself reads the variables that name them. `certificates` only keeps the cached contexts apart.
    """
    import httpx2

    return httpx2.create_ssl_context(trust_env=trust_env)


class Endpoint:
    """The connection to one role's service. `section` is where its settings are, for messages."""

    def __init__(self, role: Role, section: Role, service: ModelSettings) -> None:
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
        """This thread's client. A shared pool would search all of its connections for every request."""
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

    def ping(self) -> str | None:
        """Ask for the list of models, which is free. Raises `ServiceError` if the service is down or refuses the key.

        An account with no quota is refused too. Returns the reason for a 403 that may concern the list alone, since
        some services keep that from some keys.
        """
        import httpx2
        import openai

        try:
            self._client.get("/models", cast_to=httpx2.Response, options={"timeout": 10})
        except openai.APIConnectionError as error:
            cause = self._redacted(error.__cause__)
            raise ServiceError(f"{self.name} does not answer ({cause}). Start it, or check its `base_url`.") from None
        except openai.APIStatusError as error:
            reply = read_error(error.status_code, error.response.content)
            if reply.rejects_key or reply.out_of_quota or reply.codes & _FORBIDS_ALL:
                raise self._stopping_error(reply) from None
            if reply.status == 403:
                return self._cause(reply)
        return None

    def post(self, request: HttpRequest) -> bytes | RetryableError:
        """Send a request once, and return the reply's bytes. Raises `ServiceError` for what a retry cannot fix."""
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
            return RetryableError(f"no answer within its timeout of {self._service.timeout:g} s")
        except openai.APIConnectionError as error:
            refused = isinstance(error.__cause__, httpx2.ConnectError)
            return RetryableError(f"the connection failed ({self._redacted(error.__cause__)})", unreachable=refused)
        except openai.APIStatusError as error:
            return self._classify_error(read_error(error.status_code, error.response.content), error.response.headers)
        if inner := error_within(reply.content):
            return self._classify_error(inner, reply.headers)
        return self._without_key(reply.content) if request.path.startswith("/chat") else reply.content

    def _classify_error(self, reply: ErrorReply, headers: Mapping[str, str]) -> bytes | RetryableError:
        """Decide whether an error declines the request, allows a retry, or stops the run.

        Nothing of a declined request's reply is kept, since it may quote the input.
        """
        if reply.declines_input:
            return DECLINED
        if not (reply.rejects_key or reply.out_of_quota):
            if reply.throttles or reply.status in (408, 409) or reply.status >= 500:
                return RetryableError(
                    self._cause(reply), throttled=reply.throttles, pause=_retry_after(headers) or reply.pause
                )
            if reply.status == 200:
                return RetryableError(f"an error in place of an answer ({self._redacted(reply.reason)})", garbled=True)
        raise self._stopping_error(reply)

    def _stopping_error(self, reply: ErrorReply) -> ServiceError:
        place, cause = f"models.{self._section} in casewright.yaml", self._cause(reply)
        if reply.out_of_quota:
            return ServiceError(
                f"{self.name} has no quota left ({cause}). Add credit to the account, and run the command again."
            )
        if reply.rejects_key:
            remedy = (
                f"Check {self._variable}" if self._variable else f"Name the key's variable as api_key_env of {place}"
            )
            return ServiceError(
                f"{self.name} does not accept the key (HTTP {reply.status}). {remedy}, and its access to the model."
            )
        if reply.status == 403:
            remedy = f"Fix that with the provider, or name another model or service under {place}."
            if not self._key:
                remedy += " No key was sent: if it needs one, name the key's variable there as api_key_env."
            return ServiceError(f"{self.name} forbids the request ({cause}). {remedy}")
        remedy = "Check `model` and `base_url`" if reply.status == 404 or reply.status < 400 else "Check the settings"
        remedy = f"{remedy} of {place}."
        if self._section == "auditor":
            remedy = f"Check --model, and OPENAI_BASE_URL or {place}. For a model that takes no pictures or no sound, "
            remedy += "add --skip sufficiency."
        if self._section == "answerer":
            remedy = f"Check --model, --takes and --set, and OPENAI_BASE_URL or {place}."
        elif re.search(r"schema|(?<![a-z])format", reply.reason, re.IGNORECASE):
            remedy += " If it takes no JSON schema, add `structured: false`."
        return ServiceError(f"{self.name} refused the request ({cause}). {remedy}")

    def _cause(self, reply: ErrorReply) -> str:
        return f"HTTP {reply.status}: {self._redacted(reply.reason) or 'it gives no reason'}"

    def _redacted(self, words: object) -> str:
        """Make a server's words fit for a message: short, printable and with no part of the key."""
        text = self._without_key(str(words).encode(errors="replace")).decode()[:5000]
        if self._key:
            text = re.sub(rf"(?<!\w){re.escape(self._key)}(?!\w)", "[key]", text)
            text = _WORD.sub(lambda word: "[key]" if self._shows_key(word[0]) else word[0], text)
        return one_line("".join(each if each.isprintable() else " " for each in text), 400)

    def _shows_key(self, word: str) -> bool:
        """Whether a word has a long piece of the key, or is the key with its middle masked."""
        if re.search(r"\*\*|\.\.|…", word) and (word.startswith(self._key[:4]) or word.endswith(self._key[-4:])):
            return True
        return any(word[at : at + _KEY_PIECE] in self._key for at in range(len(word) - _KEY_PIECE + 1))

    def _without_key(self, data: bytes) -> bytes:
        """Remove the key, which some services echo. A short key is a placeholder that could be part of any word."""
        return data.replace(self._key.encode(), b"[key]") if len(self._key) >= _KEY_PIECE else data


def _retry_after(headers: Mapping[str, str]) -> float:
    """Return the wait in seconds that the headers ask for, as milliseconds, seconds or a date."""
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
