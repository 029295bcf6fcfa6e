"""Loads the leak checker's fitted weights, and its word lists with a workspace's additions from prompts/leak/."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, ValidationInfo, field_validator

from casewright.core.hashing import digest
from casewright.core.record import Record
from casewright.definition.loader import load_word_lists
from casewright.definition.word_list_syntax import GlossaryEntries, WordLines, WordSet
from casewright.io.documents import load_yaml

T = TypeVar("T")
WEIGHTS = Path(__file__).with_name("weights.yaml")


class Grammar(Record):
    """The lists of function words and cues in prompts/leak/words.yaml, which explains each one."""

    ignored: WordSet = ""
    determiners: WordSet = ""
    prepositions: WordSet = ""
    attributes: WordSet = ""
    idioms: WordSet = ""
    task: WordSet = ""
    negations: WordSet = ""
    cautions: WordSet = ""
    dismissals: WordSet = ""
    joints: WordSet = ""
    pointers: WordSet = ""
    filming: WordSet = ""
    steering: WordSet = ""
    choices: WordSet = ""
    forecasts: WordSet = ""
    circumstances: WordSet = ""
    questions: WordSet = ""
    responses: WordSet = ""


class Meanings(Record):
    """The lists of related words in prompts/leak/meanings.yaml, which explains each one."""

    forms: WordLines = ""
    synonyms: WordLines = ""
    opposites: WordLines = ""
    sounds: WordLines = ""
    traits: WordLines = ""

    @field_validator("opposites", "sounds", "traits")
    @classmethod
    def _check_sides(cls, text: str, info: ValidationInfo) -> str:
        return _require_two_sides(text, "/" if info.field_name == "opposites" else ":")


def _require_two_sides(text: str, sign: str = ":") -> str:
    for line in entry_lines(text):
        if line.count(sign) != 1:
            raise ValueError(f"Put one '{sign}' between the two sides of '{line}'")
    return text


def _require_glosses(text: str) -> str:
    for entry in text.split():
        if entry.count("=") != 1 or not all(entry.replace("=", ",").split(",")):
            raise ValueError(f"Write '{entry}' as words=gloss")
    return text


Glossary = dict[str, Annotated[GlossaryEntries, AfterValidator(_require_glosses)]]
Descriptions = dict[str, Annotated[WordLines, AfterValidator(lambda text: _require_two_sides(text))]]


class Weights(Record):
    """The weights of the logistic models.

    `contrast` combines the word checks for a case with alternatives, and `outcome` for one without. `sentences` then
    combines that with the outputs of a sentence model, for each language and each kind of leak.
    """

    contrast: dict[str, float]
    outcome: dict[str, float]
    sentences: dict[str, dict[str, dict[str, float]]]


@dataclass(frozen=True)
class Lexicon:
    """All the word lists that the leak checker uses."""

    grammar: Grammar
    meanings: Meanings
    descriptions: str
    glossary: str

    @classmethod
    def load(cls, root: Path) -> Self:
        """Load the default lists, with the additions of the workspace at `root`."""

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


def entry_lines(text: str) -> list[str]:
    """Return the lines of a word list that are not empty, in lower case."""
    return [line.strip() for line in text.casefold().splitlines() if line.strip()]
