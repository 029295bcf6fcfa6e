"""Reads a row's answer and alternatives, in the ways that multiple-choice sets write them."""

import ast
import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from string import ascii_lowercase

from casewright.io import table_cells
from casewright.io.tables import Row

MAX_ALTERNATIVES = 50
_LETTER = re.compile(r"\(?([a-z])[.)]?", re.IGNORECASE)
_NUMBER = re.compile(r"([1-9]?\d)(?:[.,]0)?", re.ASCII)  # pandas writes 1.0 once a column has had a gap
_QUANTITY = re.compile(
    r"\d|[零二两三四五六七八九十几]|^one\b|\b(?:none|zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|dozen|hundred|once|twice|thrice|single|pair|couple|both"
    r"|few|several|many)\b",
    re.IGNORECASE,
)
_LABEL = re.compile(r"(?:^|(?<=\s))\(?([A-Za-z])(?:[.):]\s+|[．、）：]\s*)")
_OPTION_COLUMN = re.compile(r"(|(?:option|opt|choice|alternative|distractor|answer|a)_?)([a-j]|\d)")


@dataclass(frozen=True)
class AnswerOptions:
    """A row's answer and alternatives, and its `prompt` without any options that it held.

    `answer_index` is the answer's position among the options, if they list it.
    """

    prompt: str
    answer: str
    alternatives: tuple[str, ...]
    answer_index: int | None


def option_columns(columns: Collection[str]) -> list[str]:
    """Find the columns that hold one option each, such as A, B and C, or option_1 and option_2."""
    named = sorted(match.groups() for name in columns if (match := _OPTION_COLUMN.fullmatch(name)))
    families = [[stem + end for _, end in each] for stem, each in groupby(named, lambda parts: parts[0])]
    return max((each for each in families if len(each) > 1 and each[0][-1] in "a01"), key=len, default=[])


class MultipleChoice:
    """A reader of one table's answers and options. It looks at all rows to learn how the answers are written."""

    def __init__(self, rows: Sequence[Row], answer: str, columns: Sequence[str]) -> None:
        """`columns` hold the options: one with a list, or one for each."""
        self._rows, self._answer, self._columns = rows, answer, columns

    def read(self, row: Row, prompt: str, answer: str) -> AnswerOptions:
        """Return a row's answer and alternatives. A cell that cannot be read raises `ValueError`, with the remedy."""
        options = self._options(row)
        if not options and self._all_letters:
            prompt, options = _split_options(prompt)
        if len(options) > MAX_ALTERNATIVES:
            raise ValueError(f"it has more than the limit of {MAX_ALTERNATIVES} alternatives. Remove some.")
        if (at := self._answer_index(answer, options)) is None:
            return AnswerOptions(prompt, answer, tuple(options), None)
        if len(options) < 2 and _plain(answer) != _plain(options[0]):
            raise ValueError(f"its answer is '{answer}', but its options are one text. Put | between them.")
        if not 0 <= at < len(options):
            raise ValueError(
                f"its answer '{answer}' names none of its {len(options)} options. Write the answer's text."
            )
        return AnswerOptions(
            prompt, options[at], tuple(each for each in options if _plain(each) != _plain(options[at])), at
        )

    def _options(self, row: Row) -> list[str]:
        if len(self._columns) > 1:
            return _strip_labels([text for column in self._columns if (text := table_cells.parse_text(row, column))])
        listed, text = row.cells.get(self._columns[0]), table_cells.parse_text(row, self._columns[0])
        try:
            listed = ast.literal_eval(text) if isinstance(listed, str) and text.startswith("{") else listed
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise ValueError(f"'{self._columns[0]}' is not a list. Put | between the options.") from None
        if isinstance(listed, Mapping):
            listed = [listed[key] for key in sorted(listed, key=str)]
        elif isinstance(listed, str):
            listed = table_cells.parse_list_literal(text)
        if not isinstance(listed, list):
            return _strip_labels(table_cells.parse_list(row, self._columns[0]))
        return _strip_labels([each for item in listed if (each := Row(0, {"item": item}).text("item"))])

    def _answer_index(self, answer: str, options: Sequence[str]) -> int | None:
        """Find the answer among the options by its number, if the table numbers them, or by its text or letter."""
        plain, label, number = list(map(_plain, options)), _LABEL.match(answer), _NUMBER.fullmatch(answer)
        if number and options and self._numbered:
            if self._first_number is None:
                raise ValueError("nothing shows whether its answer's number counts from 0 or from 1. Write the text.")
            return int(number[1]) - self._first_number
        for text in (answer, answer[label.end() :] if label else answer):
            if _plain(text) in plain:
                return plain.index(_plain(text))
        if (letter := _LETTER.fullmatch(answer)) and not all(map(_LETTER.fullmatch, options)):
            return ascii_lowercase.find(letter[1].lower())
        if number and int(number[1]) <= len(options) and (_has_words(options) or self._sometimes_offered):
            raise ValueError(
                f"its answer '{answer}' is ambiguous: it may be the answer itself, or the number of an option that "
                f"counts from 0 or from 1. Add '{answer}' to the options, or write the right option's text or letter."
            )
        return None

    @cached_property
    def _all_letters(self) -> bool:
        """Whether every row's answer is an option's letter."""
        return all(re.fullmatch(r"\(?[A-J][.)]?", row.text(self._answer)) for row in self._rows)

    @cached_property
    def _numbers(self) -> list[tuple[int, list[str]]]:
        """Each row's answer and options, if every row with options has a small whole number as its answer."""
        numbers = []
        for row in self._rows:
            with suppress(ValueError):  # `read` reports it, with its own row
                if (options := self._options(row)) and (answer := row.text(self._answer)):
                    if not (match := _NUMBER.fullmatch(answer)):
                        return []
                    numbers.append((int(match[1]), options))
        return numbers

    @cached_property
    def _numbered(self) -> bool:
        """Whether the answers number the options: they must vary among rows whose options state no quantities."""
        return len({at for at, each in self._numbers if _has_words(each) and not any(map(_QUANTITY.search, each))}) > 1

    @cached_property
    def _sometimes_offered(self) -> bool:
        """Whether every answer could be an option's number, though some are also an option's text."""
        fit = all(number <= len(options) for number, options in self._numbers)
        return fit and any(str(number) in options for number, options in self._numbers)

    @cached_property
    def _first_number(self) -> int | None:
        """The number of the first option: 0 if any answer is 0, 1 if any is the count of its options, or else None."""
        if any(number == 0 for number, _ in self._numbers):
            return 0
        return 1 if any(number == len(options) for number, options in self._numbers) else None


def _has_words(options: Sequence[str]) -> bool:
    return any(map(str.isalpha, "".join(options)))


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".。!") or text


def _strip_labels(options: Sequence[str]) -> list[str]:
    """Remove 'A.', 'B.' and so on, if every option starts with its own label."""
    labels = [label for option in options if (label := _LABEL.match(option))]
    if len(labels) > 1 and "".join(label[1].lower() for label in labels) == ascii_lowercase[: len(options)]:
        return [option[label.end() :] for option, label in zip(options, labels, strict=True)]
    return list(options)


def _split_options(prompt: str) -> tuple[str, list[str]]:
    """Return the prompt with its list of options blanked out, and those options. The last one ends with its line."""
    labels: list[re.Match[str]] = []
    for label in _LABEL.finditer(prompt):
        if ascii_lowercase.find(label[1].lower()) == len(labels):
            labels.append(label)
    if len(labels) < 2:
        raise ValueError("its answer is a letter, but it has no options. Name their column with --alternatives-column.")
    end = (prompt + "\n").index("\n", labels[-1].end())
    options = [
        prompt[one.end() : stop].strip()
        for one, stop in zip(labels, [*(two.start() for two in labels[1:]), end], strict=True)
    ]
    return (prompt[: labels[0].start()] + " " * (end - labels[0].start()) + prompt[end:]).rstrip(), options
