"""Brings word lists, as users type them, into the form that their readers expect."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

_SEPARATORS = re.compile(r"[,;、\"]")
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")


def _require_text(value: object) -> object:
    if isinstance(value, list):
        raise ValueError("Write `|` after the list's name, and the words on indented lines below it, with no dashes")
    return "" if value is None else value


def _without_comments(text: str) -> str:
    return re.sub(r"[ \t]*#.*", "", text)


def _refuse_comments(text: str) -> str:
    """YAML joins the lines of these lists, so the end of a comment could not be found."""
    if "#" in text:
        raise ValueError("A comment cannot stand inside this list. Move it above the list's name")
    return text


def _plain_words(text: str) -> str:
    """Turn commas and the like into spaces, and join the parts of a hyphenated word with `_`, as in a phrase."""
    return _HYPHEN.sub("_", _SEPARATORS.sub(" ", unicodedata.normalize("NFKC", text)))


def _plain_glosses(text: str) -> str:
    """Turn Chinese punctuation into ASCII, and drop the spaces around it."""
    return re.sub(r" *([,=+]) *", r"\1", unicodedata.normalize("NFKC", text).replace("、", ","))


_Text = Annotated[str, BeforeValidator(_require_text)]
WordSet = Annotated[_Text, AfterValidator(_refuse_comments), AfterValidator(_plain_words)]
WordLines = Annotated[_Text, AfterValidator(_without_comments), AfterValidator(_plain_words)]
GlossaryEntries = Annotated[_Text, AfterValidator(_refuse_comments), AfterValidator(_plain_glosses)]
