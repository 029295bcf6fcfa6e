"""Rules as users read and edit them: a YAML file with each in words and in code."""

import io
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import LiteralScalarString

from casewright.core.case import Case
from casewright.core.hashing import digest
from casewright.core.record import Record
from casewright.definition.loader import definition_path
from casewright.io.documents import load_yaml
from casewright.workspace.store import Store

FILE = "taxonomy/rules.yaml"
_PINNED = "rules/{}"
_HEADER = """\
# Learned rules. Set `enabled: false` to switch one off, or change its code: learning again keeps both, but no comment.
# A rule is tried on each `action` of that name, or on all. It gives (feedback, success, suggestion), or None.
"""
_Text = Annotated[str, Field(coerce_numbers_to_str=True)]


class Rule(Record):
    """One rule, in words and in code.

    It `corrects` so many wrong predictions, such as those that it `explains`, and `breaks` so many right ones.

    `id` is a digest of the action and the code as they were learned, so that an edit shows.
    """

    id: _Text = ""
    enabled: bool = True
    action: _Text | None = None
    words: str
    code: str
    by: str = "user"
    corrects: int = 0
    breaks: int = 0
    explains: tuple[str, ...] = ()

    @property
    def signature(self) -> str:
        """A digest of its action and its code as they are now."""
        return f"r{digest(self.action, self.code.strip())[:7]}"

    @property
    def name(self) -> str:
        return self.id or self.signature

    @property
    def edited_by_user(self) -> bool:
        """Whether a user wrote it, changed it or switched it off."""
        return not self.enabled or self.id != self.signature


def make_learned_rule(action: str | None, words: str, code: str, by: str) -> Rule:
    """Make a rule whose `id` is its signature, so that a later edit shows."""
    rule = Rule(action=action, words=words, code=f"{code.strip()}\n", by=by)
    return rule.replace(id=rule.signature)


class Rulebook(Record):
    """The contents of a rules file."""

    format: Literal[1] = 1
    rules: Annotated[tuple[Rule, ...], BeforeValidator(lambda listed: listed or ())] = ()

    @property
    def active(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.rules if rule.enabled)

    @property
    def digest(self) -> str:
        """A digest of all that decides a prediction."""
        return digest([rule.signature for rule in self.active])[:12]

    def text(self) -> bytes:
        """Return the YAML file's bytes."""
        document: dict[str, Any] = self.model_dump(mode="json", exclude_none=True)
        for rule in document["rules"]:
            if all(line.isprintable() for line in rule["code"].split("\n")):
                rule["code"] = LiteralScalarString(rule["code"])
        out, yaml = io.BytesIO(), YAML()
        yaml.width = 10_000
        yaml.dump(document, out)
        return _HEADER.encode() + out.getvalue()


def load_rules(path: Path) -> Rulebook:
    """Load a YAML file of rules."""
    return load_yaml(path, Rulebook)


def pin_rules(store: Store, book: Rulebook) -> None:
    """Store a build's rules, so that its cases can be made again after the file has changed."""
    store.set_metadata(_PINNED.format(book.digest), Rulebook(rules=book.active).model_dump_json())


def pinned_rules(store: Store, case: Case) -> Rulebook:
    """Return the rules that a case was built with."""
    return Rulebook.model_validate_json(store.metadata(_PINNED.format(case.provenance.rules)) or "{}")


def load_definition_rules(root: Path) -> Rulebook:
    """Load the rules of the definition in `root`."""
    return load_rules(definition_path(root, FILE))
