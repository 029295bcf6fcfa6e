"""Finds the option that a row's answer names: by its text, its letter, its number, or its label with its text."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from casewright.audit.options import NumericAnswers
from casewright.audit.readers.option_labels import LABEL, Span, label_position
from casewright.audit.readers.option_lists import OptionList, cell_text

MOST = 0.9  # the share of a table's rows that shows how it is written; the others are its faults
TEXT, FROM_0, FROM_1, _NAMES = "text", "numbers from 0", "numbers from 1", "names of options"
_NAMED = r"(?:(?:the )?(?:correct )?(?:answer is|answer|option|choice|caption|sentence|选项)[ _:]*)?"
_LETTER = re.compile(rf"{_NAMED}[(\[（]?([a-z])[)\]）]?[.:]?", re.IGNORECASE | re.ASCII)
_NUMBER = re.compile(rf"{_NAMED}\(?([1-9]?\d)(?:[.,]0|[.)])?", re.IGNORECASE | re.ASCII)  # pandas writes 1.0
_LETTERS = re.compile(r"\[?'?[A-J](?:(?:'?[,;、 ] ?'?| and )?[A-J])+'?\]?")
_QUANTITY = re.compile(
    r"\d|[零二两三四五六七八九十几]|^one\b|\b(?:none|zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|once|twice|thrice|single|pair|couple|both"
    r"|few|several|many)\b",
    re.IGNORECASE,
)
_NUMBER_WORDS = (
    *("zero|no|none|零", "one|once|single|一", "two|twice|二|两", "three|thrice|三", "four|四", "five|五"),
    *("six|六", "seven|七", "eight|八", "nine|九"),
)
_ENOUGH_ROWS = 10  # to show that answers which all fit as options' numbers do not do so by chance
_PLACEHOLDERS = ("-1", "-1.0", "?", "-", "hidden", "nan", "null", "none", "n/a", "na", "tbd", "unknown")
_SAY_WHICH = "Say which with --numeric-answers text, from-0 or from-1"


@dataclass(frozen=True)
class Key:
    """What a row's answer names: the options at `positions`, if any. `fault` says what is wrong with it.

    `text` is the answer if it names no option, and is empty if it is missing or garbled. `label` is where the answer
    has the letter or number that must change when its option moves.
    """

    style: str = ""
    positions: Sequence[int] = ()
    text: str = ""
    label: Span | None = None
    fault: str = ""


@dataclass(frozen=True)
class Naming:
    """What the names of a table's columns show: that answers are options' numbers, or that options include them."""

    positions: bool = False
    offered: bool = False


def plain_text(text: str) -> str:
    """Return a text without what makes no other option of it: its case, its spacing and its full stop."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split()).rstrip(".。! ") or text


def answer_text(value: Any) -> str:
    """Return the text of an answer's cell. Of a list of accepted answers, that is the first."""
    if isinstance(value, list):
        texts = [text for each in value if (text := answer_text(each))]
        return ", ".join(texts) if all(re.fullmatch("[A-J]", each) for each in texts) else texts[0]
    if isinstance(value, dict) and (key := next((key for key in ("answer", "text") if key in value), None)):
        return answer_text(value[key])
    return cell_text(value)


def moved_answer(value: Any, key: Key, options: OptionList, position: int) -> Any:
    """Return an answer's cell, in its own style and type, for its option at a new position."""
    if key.label is None:
        return value
    if isinstance(value, list):
        stated = answer_text(value)
        return [moved_answer(each, key, options, position) if answer_text(each) == stated else each for each in value]
    if isinstance(value, dict):
        return {
            name: moved_answer(v, key, options, position) if name in ("answer", "text") else v
            for name, v in value.items()
        }
    step, text, (start, end) = position - key.positions[0], answer_text(value), key.label
    if isinstance(value, int | float):
        return value + step
    if (old := text[start:end]).isdecimal():
        new = str(int(old) + step)
    elif key.style == _NAMES:
        new = options.names[position]
    else:
        new = options.names[position] if _has_letters(options) else chr(ord(old) + step)
        new = new.upper() if old.isupper() else new.lower()
    return text[:start] + new + text[end:]


class AnswerKeys:
    """A reader of one column of answers. It looks at all rows to learn how they are written."""

    def __init__(self, rows: Sequence[tuple[str, OptionList]], numeric: NumericAnswers | None, named: Naming) -> None:
        """`rows` has each row's answer and options."""
        listed = [(answer, options) for answer, options in rows if answer and options.texts]
        self._rows = [(answer, options) for answer, options in listed if not _is_withheld(answer, options)]
        self._all_withheld = len(listed) > 1 and not self._rows and len({answer for answer, _ in listed}) == 1
        self._numeric, self._named = numeric, named

    def read(self, answer: str, options: OptionList) -> Key:
        """Return what an answer names. One that can be read in two ways raises `ValueError`, with the remedy."""
        if not answer or (_is_withheld(answer, options) and (self._lettered or self._numbered or self._all_withheld)):
            return Key()
        letter, number = _LETTER.fullmatch(answer), _NUMBER.fullmatch(answer)
        if not options.texts:
            if letter and self._lettered:
                return Key("letters", fault=f"the answer is '{answer}', but the row has no options")
            return Key(TEXT, text=answer)
        if number and self._numbered:
            if self._first_number is None:
                raise ValueError(f"nothing shows whether its answer's number counts from 0 or from 1. {_SAY_WHICH}.")
            return _by_label((FROM_0, FROM_1)[self._first_number], int(number[1]) - self._first_number, number, options)
        if not (letter and self._lettered) and (at := _find_text(answer, options)) is not None:
            return Key(TEXT, [at])
        if letter and (self._lettered or not any(map(_LETTER.fullmatch, options.texts))):
            return _by_label("letters", _position_of(letter[1], options), letter, options)
        if key := _by_name(answer, options) or _by_label_and_text(answer, options):
            return key
        if _LETTERS.fullmatch(answer) and self._several and (found := _several_positions(answer, options)):
            return Key("several letters", found)
        if self._lettered or self._numbered:
            if len(answer) <= 3 or _LETTERS.fullmatch(answer):
                return Key(fault=f"the answer '{answer}' names none of the {len(options.texts)} options")
        elif number and self._could_number(int(number[1]), options):
            raise ValueError(
                f"its answer '{answer}' is ambiguous: it may be the answer itself, or the number of an option that "
                f"counts from 0 or from 1. Add '{answer}' to the options, or write the right option's text or letter. "
                f"Or {_SAY_WHICH[0].lower()}{_SAY_WHICH[1:]}."
            )
        return Key(TEXT, text=answer)

    def _could_number(self, number: int, options: OptionList) -> bool:
        if self._numeric == "text" or number > len(options.texts):
            return False
        if self._numbers:
            fit = all(each <= len(own.texts) for each, own in self._numbers)
            return _has_words(options) or (fit and any(str(each) in own.texts for each, own in self._numbers))
        return _has_words(options) and not self._by_text

    @cached_property
    def _by_text(self) -> bool:
        """Whether nearly every answer is an option's text."""
        found = sum(_find_text(answer, options) is not None for answer, options in self._rows)
        return bool(found) and found >= MOST * len(self._rows)

    @cached_property
    def _lettered(self) -> bool:
        """Whether answers are letters more often than texts. A letter that is also an option's text shows neither."""
        lead = 0
        for answer, options in self._rows:
            lead += bool(_LETTER.fullmatch(answer)) - (_find_text(answer, options) is not None)
        return lead > 0

    @cached_property
    def _several(self) -> bool:
        """Whether the table has questions with several right options. A single such answer is a slip."""
        return sum(bool(_LETTERS.fullmatch(a) and _several_positions(a, options)) for a, options in self._rows) > 1

    @cached_property
    def _numbers(self) -> list[tuple[int, OptionList]]:
        """Each answer that is a small whole number, with its options, if nearly all are."""
        numbers = [(int(found[1]), options) for answer, options in self._rows if (found := _NUMBER.fullmatch(answer))]
        return numbers if len(numbers) >= MOST * len(self._rows) else []

    @cached_property
    def _numbered(self) -> bool:
        """Whether the answers number the options.

        Unless that is stated, they must vary among rows whose options have no quantities. Or else they must all fit as
        numbers of options that should include them, and often be no quantity that those state.
        """
        if self._numeric or (self._named.positions and self._numbers):
            return self._numeric != "text"
        plain = {at for at, each in self._numbers if _has_words(each) and not any(map(_QUANTITY.search, each.texts))}
        if len(plain) > 1:
            return not self._by_text
        stated = sum(_states(number, options) for number, options in self._numbers)
        fit = len(self._numbers) >= _ENOUGH_ROWS and all(at <= len(each.texts) for at, each in self._numbers)
        return self._named.offered and fit and stated < MOST * len(self._numbers)

    @cached_property
    def _first_number(self) -> int | None:
        """The number of the first option, as the answers at either end show it, or else as the options are named."""
        if self._numeric:
            return int(self._numeric == "from-1")
        zeros = sum(number == 0 for number, _ in self._numbers)
        lasts = sum(number == len(options.texts) for number, options in self._numbers)
        if zeros or lasts:
            return 0 if zeros > 3 * lasts else 1 if lasts > 3 * zeros else None
        firsts = {options.names[0][-1:] if options.names else "" for _, options in self._numbers}
        return int(firsts.pop()) if firsts in ({"0"}, {"1"}) else None


def is_letter(answer: str) -> bool:
    """Return whether an answer can only be an option's letter."""
    return bool(re.fullmatch(r"\(?[A-J][.)]?|\([a-j]\)", answer))


def names_an_option(answer: str, options: OptionList) -> bool:
    """Return whether an answer could name one of these options, in any style."""
    named = _LETTER.fullmatch(answer) or _NUMBER.fullmatch(answer) or _LETTERS.fullmatch(answer) or LABEL.match(answer)
    return bool(named) or _find_text(answer, options) is not None


def is_placeholder(answer: str) -> bool:
    """Return whether an answer could stand for one that is withheld, as in a test split."""
    return answer.casefold() in _PLACEHOLDERS


def _is_withheld(answer: str, options: OptionList) -> bool:
    return is_placeholder(answer) and _find_text(answer, options) is None


def _states(number: int, options: OptionList) -> bool:
    """Return whether an option states a number, in digits or in words."""
    words = _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else number
    return bool(re.search(rf"(?<![\da-z])(?:{number}|{words})(?![\da-z])", " ".join(options.texts).casefold()))


def _find_text(answer: str, options: OptionList) -> int | None:
    if answer in options.texts:
        return options.texts.index(answer)
    plain = plain_text(answer)
    return next((at for at, text in enumerate(options.texts) if plain_text(text) == plain), None)


def _position_of(label: str, options: OptionList) -> int:
    """Return the position of the option with this label, or -1. Options that have none are lettered in order."""
    names = [name.lower() for name in options.names]
    if label.lower() in names:
        return names.index(label.lower())
    return -1 if label.isalpha() and _has_letters(options) else label_position(label)


def _has_letters(options: OptionList) -> bool:
    return bool(options.names) and all(re.fullmatch("[A-Za-z]?", name) for name in options.names)


def _by_label(style: str, position: int, found: re.Match[str], options: OptionList) -> Key:
    if not 0 <= position < len(options.texts):
        return Key(style, fault=f"the answer '{found.string}' names none of the {len(options.texts)} options")
    return Key(style, [position], label=found.span(1))


def _by_name(answer: str, options: OptionList) -> Key | None:
    """Read an answer that is an option's column or key, such as option_2. Bare numbers are decided by the table."""
    names = [re.sub(r"[\s_-]", "", each.casefold()) for each in (answer, *options.names)]
    if names[0] not in names[1:] or answer.isdecimal():
        return None
    at = names.index(names[0], 1) - 1
    if len({name[:-1] for name in names}) == 1:
        return Key("labels of options", [at], label=(len(answer) - 1, len(answer)))
    return Key(_NAMES, [at], label=(0, len(answer)))


def _by_label_and_text(answer: str, options: OptionList) -> Key | None:
    """Read an answer such as "B. the jug". Where the two disagree, the text stands."""
    if not (label := LABEL.match(answer)) or not (text := answer[label.end() :]):
        return None
    name, style = label["name"], "labels with text"
    at = _position_of(name, options)
    own = plain_text(options.texts[at]) if 0 <= at < len(options.texts) else ""
    if own != plain_text(text) and (other := _find_text(text, options)) is not None:
        return Key(style, [other], fault=f"the label and the text of the answer '{answer}' name different options")
    if own and (own in plain_text(text) or plain_text(text) in own):
        return Key(style, [at], label=label.span("name"))
    return Key(style, text=text) if options.labelled else None


def _several_positions(answer: str, options: OptionList) -> list[int]:
    found = list(map(label_position, re.findall("[A-J]", answer)))
    return found if len(set(found)) == len(found) and max(found) < len(options.texts) else []


def _has_words(options: OptionList) -> bool:
    return any(map(str.isalpha, "".join(options.texts)))
