"""Loads taxonomy/suites.yaml: each suite's inputs, what decides its answers, its twins and how it is scored."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from casewright.core.case import AXES, Case, MediaKind, Suite
from casewright.core.errors import InputError, suggest
from casewright.core.record import Record
from casewright.definition.loader import definition_path
from casewright.io.documents import load_yaml
from casewright.io.tables import plain_name
from casewright.workspace.defaults import DEFAULTS

T = TypeVar("T")
FILE = "taxonomy/suites.yaml"
SHARED_PROMPT = "shared_prompt"  # a key in a case's proof
TEXT = "text"  # in `decides`
MAX_ROLES = 16
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,39}")
_ROLE = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
# A suite's name is a config's name on the Hub, and a role is a column of that config and of a table to import.
_TAKEN_NAMES = re.compile(r"answers|references|review_log|review_comments|default|all|.*_(no|swapped)_.*", re.I)
_TAKEN_ROLES = {
    *(TEXT, "id", "suite", "category", "twin_group", "prompt", "answer", "alternatives", "outcome", "target"),
    *("anchors", "controls", "camera_path", "parameters", "continuation", "canary", "author", "license", "url"),
    *("title", "consent", "consent_note", "local_only", "difficulty", "start", "cut", "end", "speech", *AXES),
}


def _lower_case(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


_RoleName = Annotated[str, BeforeValidator(lambda name: plain_name(name) if isinstance(name, str) else name)]


class SuiteDefinition(Record):
    """One suite. taxonomy/suites.yaml explains the fields."""

    inputs: Annotated[
        dict[_RoleName, Annotated[MediaKind, BeforeValidator(_lower_case)]], BeforeValidator(lambda roles: roles or {})
    ] = Field(max_length=MAX_ROLES)
    decides: Annotated[
        tuple[_RoleName, ...],
        BeforeValidator(lambda names: [names] if isinstance(names, str) else names),
    ] = Field(min_length=1)
    together: bool = False
    twins: int = Field(1, ge=1, le=64)
    scoring: Annotated[Literal["outcome", "skills"], BeforeValidator(_lower_case)] = "outcome"
    controls: bool = False
    keeps_sound: bool = False
    title: str = Field("", max_length=200)
    task: str = Field("", max_length=1000)

    @model_validator(mode="after")
    def _check_roles(self) -> Self:
        for role in self.inputs:
            if not _ROLE.fullmatch(role) or len(role) > 40:
                raise ValueError(f"'{role[:60]}' cannot name a role. Use up to 40 small letters, digits and _")
            if role in _TAKEN_ROLES:
                raise ValueError(f"'{role}' is a column with another meaning. Give the role another name")
        for name in self.decides:
            if name not in (known := (*self.inputs, TEXT)):
                raise ValueError(f"`decides` names '{name}', which is not one of its inputs. {suggest(name, known)}")
        if self.keeps_sound and len(self.roles("audio")) != 1:
            raise ValueError("`keeps_sound` needs exactly one input of the kind audio")
        return self

    def roles(self, kind: MediaKind) -> tuple[str, ...]:
        """Return its roles of one kind, in the order of the file."""
        return tuple(role for role, each in self.inputs.items() if each == kind)

    def swaps_answer(self, ablation: str) -> bool:
        """Return whether an ablation gives a case its twin's answer, by swapping an input that decides."""
        return ablation in (f"swapped_{role}" for role in self.decides)

    @property
    def twins_share_prompt(self) -> bool:
        """Whether twins must have the same prompt. Where the text decides, each states its own."""
        return TEXT not in self.decides


class Suites(Mapping[Suite, SuiteDefinition]):
    """The suites of a workspace or a release, by name, in the order of their file."""

    def __init__(self, path: Path, suites: Mapping[Suite, SuiteDefinition]) -> None:
        self.path, self._suites = path, dict(suites)
        self._spellings = {name.casefold(): name for name in suites}

    @classmethod
    def load(cls, root: Path) -> Self:
        """Load the suites of a workspace, or of a release's definition folder."""
        path = definition_path(root, FILE)
        suites = cls(path, load_yaml(path, dict[str, SuiteDefinition]))
        suites._check_names()
        return suites

    def __getitem__(self, name: Suite) -> SuiteDefinition:
        return self._suites[name]

    def __iter__(self) -> Iterator[Suite]:
        return iter(self._suites)

    def __len__(self) -> int:
        return len(self._suites)

    def of(self, case: Case) -> SuiteDefinition:
        """Return a case's suite. Raise `InputError` if it has been taken out of the file."""
        if case.suite not in self:
            raise InputError(
                f"{self.path} lacks the suite '{case.suite}', which the case {case.id} is in. Put it back."
            )
        return self[case.suite]

    def require_same_roles(self, case: Case) -> None:
        """Raise `InputError` if one of a case's inputs has since been given another name or kind in the file."""
        own, declared = {(role, file.kind) for role, file in case.inputs.media.items()}, self.of(case).inputs.items()
        if (old := own - declared) and (new := declared - own):
            raise InputError(
                "{} gives the suite {} the input '{}: {}', but the case {} has '{}: {}'. Put the old input back, or "
                "import the cases again with the new one.".format(self.path, case.suite, *min(new), case.id, *min(old))
            )

    def find(self, name: str) -> Suite | None:
        """Return the suite that a user typed, in any letter case, or None."""
        return self._spellings.get(name.strip().casefold())

    def parse(self, names: Iterable[str]) -> tuple[Suite, ...]:
        """Return the suites that a user typed, in the order of the file, or raise `InputError`."""
        wanted = [names] if isinstance(names, str) else list(names)
        for name in wanted:
            if not self.find(name):
                raise InputError(f"Unknown suite '{name}'. Choose from: {', '.join(self)}.")
        return tuple(suite for suite in self if suite in map(self.find, wanted))

    def keyed(self, by_suite: Mapping[str, T], place: object) -> dict[Suite, T]:
        """Return another file's entries under their suites' own spellings. `place` names that file in an error.

        A default suite that has been taken out of suites.yaml is left out, so that the other files need no change.
        """
        for name in by_suite:
            if not self.find(name) and not _default_suites().find(name):
                raise InputError(f"{place}: unknown suite '{name}'. Add it to {FILE}. {suggest(name, self)}")
        return {suite: entry for name, entry in by_suite.items() if (suite := self.find(name))}

    def position(self, name: Suite) -> tuple[int, str]:
        """Return the key that sorts suites as the file does. Any other comes last."""
        return (list(self).index(name), "") if name in self else (len(self), name)

    def sort_key(self, case: Case) -> tuple[tuple[int, str], str]:
        """Return the key that orders a release."""
        return self.position(case.suite), case.order_key

    def shares_prompt(self, case: Case) -> bool:
        """Return whether a case has twins that must have the same prompt.

        Where the text can decide, a case's proof says so if only its media do.
        """
        return case.twin_group is not None and (self.of(case).twins_share_prompt or SHARED_PROMPT in case.hidden.proof)

    def _check_names(self) -> None:
        for name in self:
            if not _NAME.fullmatch(name):
                remedy = "Start with a letter, and use up to 40 letters, digits, _ and -. Put other words in `title`."
                raise InputError(f"{self.path}: '{name[:60]}' cannot name a suite. {remedy}")
            if _TAKEN_NAMES.fullmatch(name):
                raise InputError(f"{self.path}: a release needs the name '{name}' for a table of its own. Rename it.")
            if (other := self.find(name)) != name:
                raise InputError(f"{self.path}: '{name}' and '{other}' differ only in letter case. Rename one.")


@cache
def _default_suites() -> Suites:
    return Suites.load(DEFAULTS)
