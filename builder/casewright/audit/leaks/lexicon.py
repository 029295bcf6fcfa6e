"""The files in prompts/leak/: all that the checker knows about words, and its fitted weights."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, ValidationInfo, field_validator

from casewright.core.hashing import digest
from casewright.core.record import Record
from casewright.io.documents import load_yaml
from casewright.workspace.workspace import definition_files


class Grammar(Record):
    ignored: str
    determiners: str
    prepositions: str
    attributes: str
    idioms: str
    task: str
    negations: str
    cautions: str
    dismissals: str
    joints: str
    pointers: str
    filming: str
    steering: str
    choices: str
    forecasts: str
    circumstances: str
    questions: str
    responses: str


class Meanings(Record):
    forms: str
    synonyms: str
    opposites: str
    sounds: str
    traits: str

    @field_validator("opposites", "sounds", "traits")
    @classmethod
    def _sides(cls, text: str, info: ValidationInfo) -> str:
        return _two_sided(text, "/" if info.field_name == "opposites" else ":")


def _two_sided(text: str, sign: str = ":") -> str:
    for line in lines(text):
        if line.count(sign) != 1:
            raise ValueError(f"Put one '{sign}' between the two sides of '{line}'")
    return text


def _glossed(text: str) -> str:
    for entry in text.split():
        if entry.count("=") != 1 or not all(entry.replace("=", ",").split(",")):
            raise ValueError(f"Write '{entry}' as words=gloss")
    return text


Glossary = dict[str, Annotated[str, AfterValidator(_glossed)]]
Descriptions = dict[str, Annotated[str, AfterValidator(lambda text: _two_sided(text))]]


class Weights(Record):
    """A logistic model for prompts with alternatives, and one for those without; then each again with entailment."""

    contrast: dict[str, float]
    outcome: dict[str, float]
    contrast_entailed: dict[str, float]
    outcome_entailed: dict[str, float]


@dataclass(frozen=True)
class Lists:
    grammar: Grammar
    meanings: Meanings
    descriptions: str
    glossary: str

    @classmethod
    def load(cls, root: Path) -> Self:
        return cls(
            load_yaml(leak_file(root, "words"), Grammar),
            load_yaml(leak_file(root, "meanings"), Meanings),
            "\n".join(
                text
                for name in ("things", "events")
                for text in load_yaml(leak_file(root, name), Descriptions).values()
            ),
            " ".join(load_yaml(leak_file(root, "chinese"), Glossary).values()),
        )

    @property
    def fingerprint(self) -> str:
        return digest(self.grammar.essentials(), self.meanings.essentials(), self.descriptions, self.glossary)


def leak_file(root: Path, name: str) -> Path:
    return definition_files(root, f"prompts/leak/{name}.yaml")[name]


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.casefold().splitlines() if line.strip()]
