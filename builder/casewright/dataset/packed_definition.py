"""Opens the definition of a release whose YAML was packed as its user saved it."""

import re
import shutil
from pathlib import Path

from ruamel.yaml.error import YAMLError

from casewright.io.documents import YAML_LIMIT_MB
from casewright.io.files import NotText, read_text
from casewright.io.yaml_comments import without_comments

_JOINED_COMMENT = re.compile(r"\S[ \t]+#[^\s#]")


def readable_copy(definition: Path, scratch: Path) -> Path:
    """Return `definition`, or a copy in `scratch` if the readers would refuse its encoding or its comments.

    A release cannot be corrected. So bytes that are not UTF-8 become U+FFFD, and a comment is taken as one.
    """
    migrated = {}
    for path in (each for ending in ("yaml", "j2") for each in definition.rglob(f"*.{ending}")):
        try:
            text = read_text(path, YAML_LIMIT_MB)
        except NotText:
            text = migrated[path] = path.read_text("utf-8", errors="replace")
        if path.suffix == ".yaml" and _JOINED_COMMENT.search(text):
            try:
                migrated[path] = without_comments(text)
            except YAMLError:  # its own reader reports that, if it is ever needed
                continue
    if not migrated:
        return definition
    copy = shutil.copytree(definition, scratch / definition.name, copy_function=shutil.copyfile)
    for path, text in migrated.items():
        (copy / path.relative_to(definition)).write_text(text, "utf-8")
    return copy
