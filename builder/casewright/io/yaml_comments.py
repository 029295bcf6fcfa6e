"""Finds the comments in YAML text."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.tokens import ScalarToken

_COMMENT = re.compile(r"#[^\r\n]*")
_JOINED = re.compile(r"[ \t]*(#[^\s#][^\r\n]*)")
Keys = tuple[str | int, ...]


@dataclass(frozen=True)
class JoinedComment:
    """A comment with no space after its `#`, following the unquoted `value` at `keys` ('' if there is none)."""

    line: int
    keys: Keys
    value: str
    comment: str


def comments(text: str) -> Iterator[re.Match[str]]:
    """Yield each comment, from its `#` to the end of its line."""
    end = 0
    for token in YAML(typ="safe", pure=True).scan(text):
        start = token.start_mark.index
        if isinstance(token, ScalarToken) and token.style in ("|", ">"):  # its first line can hold a comment
            end_of_line = text.find("\n", start)
            start = end_of_line if end_of_line >= 0 else len(text)
        yield from _COMMENT.finditer(text, end, start)
        end = max(end, token.end_mark.index)


def without_comments(text: str, keep: Collection[str] = ()) -> str:
    """Remove every comment but those in `keep`. A line that held nothing else goes with it."""
    parts, end = [], 0
    for comment in (each for each in comments(text) if each[0].rstrip() not in keep):
        parts.append(text[end : comment.start()].rstrip(" \t"))
        end = comment.end()
        if not text[text.rfind("\n", 0, comment.start()) + 1 : comment.start()].strip():
            end = text.find("\n", end) + 1 or len(text)
    return "".join([*parts, text[end:]])


def joined_comments(text: str, top: Node) -> Iterator[JoinedComment]:
    """Yield the comments that may have been meant as part of a text, as in `title: Bench #1`."""
    seen: set[int] = set()  # an alias is the same node again
    waiting: list[tuple[Keys, Node, Node | None]] = [((), top, None)]
    while waiting:
        keys, node, key = waiting.pop()
        if id(node) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, MappingNode):
            waiting += [((*keys, str(name.value)), value, name) for name, value in reversed(node.value)]
        elif isinstance(node, SequenceNode):
            waiting += [((*keys, at), item, None) for at, item in reversed(list(enumerate(node.value)))]
        elif isinstance(node, ScalarNode) and not node.style and (str(node.tag).endswith(":str") or not node.value):
            mark, colon = (key.end_mark, 1) if key and not node.value else (node.end_mark, 0)
            if match := _JOINED.match(text, mark.index + colon):
                yield JoinedComment(mark.line + 1, keys, node.value, match[1].rstrip())
