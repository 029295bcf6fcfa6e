"""Reads a model service's error reply, in the shapes of OpenAI, Azure, Gemini, OpenRouter, vLLM and Ollama."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import unescape
from typing import Any

_FILTERED = {"content_policy_violation", "content_filter", "moderation_blocked", "invalid_prompt", "refusal"}
_OUT_OF_QUOTA = {"insufficient_quota", "billing_hard_limit_reached", "billing_not_active"}
_CODES = ("code", "type", "status", "reason", "error_type", "limit_source")
_FLAGS = ("flagged_input", "reasons", "patterns")  # what OpenRouter's moderation and its guardrails found
_FLAGGED = re.compile(r"input was flagged|flagged_input")  # a proxy in front of OpenRouter passes on only the text
_MARKUP = re.compile(r"<(script|style)\b.*?</\1>|<[^<>]*>", re.DOTALL | re.IGNORECASE)
_LONGEST_PAGE, _DEEPEST = 20_000, 6


@dataclass(frozen=True)
class ErrorReply:
    """A service's error, in one form for all providers.

    `reason` is in the server's words, which may include the key. `pause` is the wait that the body asks for.
    """

    status: int
    reason: str
    codes: frozenset[str] = frozenset()
    flagged: bool = False
    pause: float = 0

    @property
    def declines_input(self) -> bool:
        """Whether a content filter turned down this one request."""
        return self.flagged or bool(self.codes & _FILTERED)

    @property
    def rejects_key(self) -> bool:
        """Whether the key was not accepted. Gemini says so with a 400."""
        return self.status == 401 or "API_KEY_INVALID" in self.codes

    @property
    def throttles(self) -> bool:
        """Whether the rate limit was hit. OpenRouter also answers 402 while running requests hold all the credit."""
        return self.status == 429 or "openrouter_in_flight_budget" in self.codes

    @property
    def out_of_quota(self) -> bool:
        return bool(self.codes & _OUT_OF_QUOTA) or (self.status == 402 and not self.throttles)


def read_error(status: int, body: bytes) -> ErrorReply:
    """Read a reply whose HTTP status is an error."""
    if isinstance(document := _parsed(body), dict | list):
        return _error(status, document)
    return ErrorReply(status, unescape(_MARKUP.sub(" ", body[:_LONGEST_PAGE].decode(errors="replace"))))


def error_within(body: bytes) -> ErrorReply | None:
    """Find an error in a reply with status 200, which OpenRouter sends before its provider has answered.

    Its status is the one that the error states, or else 200.
    """
    document = _first(_parsed(body)) if b'"error"' in body else {}
    if not (error := document.get("error") or _first(document.get("choices")).get("error")):
        return None
    code = str(_first(error).get("code"))
    return _error(int(code) if re.fullmatch(r"[45]\d\d", code) else 200, {"error": error})


def _error(status: int, document: object) -> ErrorReply:
    parts = list(_parts(document, _DEEPEST))
    # `raw` is the reply of the provider behind a router, whose own message says only that the provider failed.
    texts = (part.get(name) for part in parts for name in ("message", "error", "detail", "msg", "raw"))
    reason = ": ".join(dict.fromkeys(text for text in texts if isinstance(text, str) and _parsed(text) is None))
    flags = (_first(part.get("metadata")).get(name) for part in parts for name in _FLAGS)
    delays = (re.fullmatch(r"(\d{1,9}(?:\.\d+)?)s", str(part.get("retryDelay"))) for part in parts)
    return ErrorReply(
        status,
        reason or json.dumps(document, ensure_ascii=False),
        frozenset(code for part in parts for name in _CODES if isinstance(code := part.get(name), str)),
        flagged=status in (200, 403) and (any(flags) or bool(_FLAGGED.search(reason))),
        pause=max((float(delay[1]) for delay in delays if delay), default=0),
    )


def _parts(value: object, depth: int) -> Iterator[Mapping[str, Any]]:
    """Yield each object that may describe the error, outermost first. Some are JSON inside a string."""
    if not depth:
        return
    if isinstance(value, str):
        value = _parsed(value)
    for part in value if isinstance(value, list) else [value]:
        if isinstance(part, dict):
            yield part
            for name in ("error", "message", "detail", "details", "metadata", "raw"):
                yield from _parts(part.get(name), depth - 1)


def _first(value: object) -> Mapping[str, Any]:
    """Return the object itself, or the first of a list: Gemini wraps its errors in one."""
    value = value[0] if isinstance(value, list) and value else value
    return value if isinstance(value, dict) else {}


def _parsed(text: bytes | str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
