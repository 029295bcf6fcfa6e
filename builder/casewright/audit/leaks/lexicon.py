"""Loads the leak checker's fitted weights, and its word lists with a workspace's additions from prompts/leak/."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, ValidationInfo, field_validator

from casewright.core.hashing import digest
from casewright.core.record import Record
from casewright.definition.loader import load_word_lists
from casewright.io.documents import load_yaml

T = TypeVar("T")
WEIGHTS = Path(__file__).with_name("weights.yaml")


class Grammar(Record):
    ignored: str = ""
    determiners: str = ""
    prepositions: str = ""
    attributes: str = ""
    idioms: str = ""
    task: str = ""
    negations: str = ""
    cautions: str = ""
    dismissals: str = ""
    joints: str = ""
    pointers: str = ""
    filming: str = ""
    steering: str = ""
    choices: str = ""
    forecasts: str = ""
    circumstances: str = ""
    questions: str = ""
    responses: str = ""


class Meanings(Record):
    forms: str = ""
    synonyms: str = ""
    opposites: str = ""
    sounds: str = ""
    traits: str = ""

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
class Lexicon:
    grammar: Grammar
    meanings: Meanings
    descriptions: str
    glossary: str

    @classmethod
    def load(cls, root: Path) -> Self:
        def extended(name: str, kind: type[T]) -> T:
            return load_word_lists(root, f"prompts/leak/{name}.yaml", kind)

        descriptions = (text for name in ("things", "events") for text in extended(name, Descriptions).values())
        return cls(
            grammar=extended("words", Grammar),
            meanings=extended("meanings", Meanings),
            descriptions="\n".join(descriptions),
            glossary=" ".join(extended("chinese", Glossary).values()),
        )

    @property
    def fingerprint(self) -> str:
        return digest(
            self.grammar.non_default_fields(), self.meanings.non_default_fields(), self.descriptions, self.glossary
        )


def load_weights() -> Weights:
    """Load the fitted weights. They belong to the code's features, so a workspace cannot change them."""
    return load_yaml(WEIGHTS, Weights)


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.casefold().splitlines() if line.strip()]
