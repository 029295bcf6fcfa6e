"""Recognises text that must stay in the workspace: local paths, private addresses and mentions of people."""

import ipaddress
import re
import unicodedata
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from pydantic import JsonValue

_LOCAL_PATH = re.compile(
    r"""(?:^|(?<=[\s"'(\[=]))(?:/[^\s/]+/\S|~\w*/\S|[a-z]:[\\/]\S|\\\\\w|(?:file|smb|nfs|sftp|ssh):/)""",
    re.IGNORECASE,
)
_EMAIL = re.compile(r"[\w.+-]@[\w-]+\.\w")
_SECRET = re.compile(r"[?&#;][\w.-]*(token|sig|signature|key|secret|password|pwd|credentials?|auth)=", re.IGNORECASE)
_PRIVATE_DOMAINS = ("local", "localhost", "localdomain", "internal", "intranet", "lan", "home", "corp", "arpa")
_SHORTEST_NAME = 3  # letters; a shorter word of a name is too often an ordinary word


def has_local_path(text: str) -> bool:
    """Return whether text holds an absolute path, or the address of a file share."""
    return bool(_LOCAL_PATH.search(text))


def is_public_url(url: str) -> bool:
    """Return whether it is a DOI, or a web address that others can reach and that holds no password or token."""
    if re.match(r"(doi:\s*)?10\.\d{4,}/", url, re.IGNORECASE):
        return True
    if not re.match(r"https?://|www\.|[\w.-]+\.(com|org|net|edu|gov|io)(/|$)", url, re.IGNORECASE):
        return False
    try:
        parts = urlsplit(url if "://" in url else f"https://{url}")
    except ValueError:
        return False
    host = (parts.hostname or "").rstrip(".")
    try:
        reachable = ipaddress.ip_address(host).is_global
    except ValueError:
        reachable = "." in host and host.rpartition(".")[2] not in _PRIVATE_DOMAINS
    return reachable and "@" not in parts.netloc and not _SECRET.search(url)


def has_private_url(text: str) -> bool:
    """Return whether text holds a web address that others cannot reach, or that has a password or a token."""
    return not all(is_public_url(url.rstrip(".,;:)")) for url in re.findall(r"https?://\S+", text, re.IGNORECASE))


class PrivateText:
    """A detector of e-mail addresses, local paths, and any word of the given people's names."""

    def __init__(self, names: Iterable[str]) -> None:
        patterns = []
        for word in {word for name in names for word in _folded(name).split()}:
            if re.search(r"[\u3040-\ud7af]", word):  # these scripts put no spaces around a name
                patterns.append(re.escape(word[-2:]))  # the given name alone is common
            elif len(word) >= _SHORTEST_NAME:
                patterns.append(rf"(?<![^\W_]){re.escape(word)}s?(?![^\W_])")
        self._names = re.compile("|".join(patterns)) if patterns else None

    def found_in(self, value: JsonValue) -> bool:
        """Return whether any text in a JSON value has one of them."""
        return any(
            has_local_path(text) or _EMAIL.search(text) or (self._names and self._names.search(_folded(text)))
            for text in _texts(value)
        )


def _folded(text: str) -> str:
    """Drop letter case and accents."""
    return unicodedata.normalize("NFKC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))).casefold()


def _texts(value: JsonValue) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
