"""Reads each row's prompt, options and answer together, and finds what is wrong with its answer key."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from casewright.audit.options import NumericAnswers
from casewright.audit.readers.answer_keys import (
    MOST,
    TEXT,
    AnswerKeys,
    Key,
    Naming,
    answer_text,
    is_letter,
    is_placeholder,
    moved_answer,
    names_an_option,
    plain_text,
)
from casewright.audit.readers.columns import Columns
from casewright.audit.readers.option_lists import OptionList, Order, read_inline_options, read_options
from casewright.core.case import TEXT_LIMIT
from casewright.core.errors import InputError
from casewright.io import table_cells
from casewright.io.tables import Row

MAX_ALTERNATIVES = 50
_COMMAS = ",，"
_MISSING = ("", "nan", "NaN", "null", "NULL", "<NA>", "#N/A")  # "None" and "N/A" are often real options


@dataclass(frozen=True)
class TableQuestion:
    """A row's prompt without the options that it held, its options, and what its answer names.

    `echo` is a second copy of the options, inside the prompt. `keys` has the answer as each of its columns states it,
    the main one first. `faults` are those of the answer key.
    """

    row: Row
    prompt: str
    options: OptionList
    echo: OptionList = field(default_factory=OptionList)
    keys: Mapping[str, Key] = field(default_factory=dict)
    faults: Sequence[str] = ()

    @property
    def key(self) -> Key:
        return next(iter(self.keys.values()), Key())

    @property
    def answer(self) -> str:
        """The right option's text, or else the answer as it is written. It is empty if the row has none."""
        return "; ".join(self.options.texts[at] for at in self.key.positions) or self.key.text

    @property
    def alternatives(self) -> tuple[str, ...]:
        """The wrong options. A row with no answer has none, since any of its options may be right."""
        right = {plain_text(self.answer), *(plain_text(self.options.texts[at]) for at in self.key.positions)}
        return tuple(each for each in self.options.texts if self.answer and each and plain_text(each) not in right)

    @property
    def position(self) -> int | None:
        """The position of the right option, if the options list exactly one."""
        return self.key.positions[0] if len(self.key.positions) == 1 else None

    def reordered(self, order: Order) -> dict[str, Any]:
        """Return the cells that change when the options take this order."""
        position = order.index(self.key.positions[0])
        answers = {
            column: moved_answer(self.row.cells[column], key, self.options, position)
            for column, key in self.keys.items()
            if key.label
        }
        return self.options.reordered(order) | self.echo.reordered(order) | answers


class QuestionReader:
    """A reader of one table's questions.

    `offers` says whether its options include the right one. `repeats` are the columns that state the answer again.
    """

    def __init__(self, name: str, rows: Sequence[Row], columns: Columns, numeric: NumericAnswers | None) -> None:
        self._columns, self._answer = columns, columns.fields["answer"]
        self._separators = _COMMAS if self._splits_at_commas(rows) else None if columns.fields["prompt"] else ""
        self._all_inline = not columns.options and self._lists_options_inline(rows)
        self._unkeyed: dict[int, TableQuestion] = {}
        for row in rows:
            with suppress(ValueError):  # `read` reports it, with its own row
                self._unkeyed[id(row)] = self._without_key(row)
        questions = list(self._unkeyed.values())
        self._readers = {self._answer: self._reader(self._answer, numeric)}
        answered = [
            (each, key) for each in questions if (key := self._try_key(self._readers[self._answer], each, self._answer))
        ]
        self._any_options = any(len(each.options.texts) > 1 for each in questions)
        self._all_letters = all(is_letter(text) for row in rows if (text := answer_text(row.cells.get(self._answer))))
        self.offers = self._offers_answers([bool(key.positions) for each, key in answered if each.options.texts])
        self._readers |= {column: found for column in columns.repeats if (found := self._repeat(column, answered))}
        self.repeats = list(self._readers)[1:]
        if rivals := [each for each in columns.rivals if each not in self.repeats and answered]:
            raise InputError(
                f"{name}: the columns '{self._answer}' and '{rivals[0]}' could both hold the answer, and they differ. "
                "Name one with --answer-column."
            )

    def read(self, row: Row) -> TableQuestion:
        """Read a row. A cell that cannot be read raises `ValueError`, with the remedy."""
        question = self._unkeyed.get(id(row)) or self._without_key(row)
        options, answer = question.options, answer_text(row.cells.get(self._answer))
        table_cells.parse_text(Row(0, {self._answer: answer}), self._answer)
        if self._columns.offers == "wrong":
            keys = {self._answer: Key(TEXT if answer else "", text=answer)}
        else:
            if not self._any_options and is_letter(answer) and answer not in options.texts:
                if options.texts:
                    raise ValueError(f"its answer is '{answer}', but its options are one text. Put | between them.")
                if self._all_letters:
                    raise ValueError(
                        "its answer is a letter, but it has no options. Name their column with --alternatives-column."
                    )
            keys = {self._answer: self._readers[self._answer].read(answer, options)}
            keys |= {each: key for each in self.repeats if (key := self._try_key(self._readers[each], question, each))}
        return TableQuestion(row, question.prompt, options, question.echo, keys, list(self._faults(options, keys)))

    def _without_key(self, row: Row) -> TableQuestion:
        column, answer = self._columns.fields["prompt"], answer_text(row.cells.get(self._answer))
        if isinstance(row.cells.get(column), list | dict):
            raise ValueError(f"'{column}' is not one text. Give each prompt a row of its own.")
        prompt = table_cells.parse_text(row, column, required=bool(column))
        options, echo = read_options(row, self._columns.options, self._separators), OptionList()
        stem, inline = read_inline_options(column, prompt)
        if inline.texts and list(map(plain_text, inline.texts)) == list(map(plain_text, options.texts)):
            prompt, echo = stem, inline
        elif inline.texts and options.texts:
            if list(options.texts) == list(inline.names):  # the column lists only the letters
                prompt, options = stem, inline
        elif inline.texts and (self._all_inline or (names_an_option(answer, inline) and not answer.isdecimal())):
            prompt, options = stem, inline
        if len(options.texts) > MAX_ALTERNATIVES:
            raise ValueError(f"it has more than the limit of {MAX_ALTERNATIVES} alternatives. Remove some.")
        return TableQuestion(row, prompt, options, echo)

    def _faults(self, options: OptionList, keys: Mapping[str, Key]) -> Iterator[str]:
        key, plain = keys[self._answer], list(map(plain_text, options.texts))
        right = {plain[at] for at in key.positions} or {plain_text(key.text)}
        if key.fault:
            yield key.fault
        elif key.text and options.texts and (self.offers or options.labelled):
            yield f"the answer '{key.text}' is not among the options"
        elif key.text and plain_text(key.text) in plain:
            yield f"the answer '{key.text}' is also listed as a wrong option"
        elif key.positions and len(plain) == 1 and self.offers:
            yield "the answer is the only option"
        for column, other in keys.items():
            if key.positions and other is not key and {plain[at] for at in other.positions} != right:
                yield f"'{self._answer}' and '{column}' name different options"
        if options.mislabelled:
            yield f"the options' labels are {', '.join(name or 'none' for name in options.names)}"
        for at, text in enumerate(options.texts):
            if text in _MISSING:
                yield f"option {at + 1} is " + (f"'{text}', which stands for a missing value" if text else "empty")
        for text, times in Counter(plain).items():
            if times > 1 and (written := options.texts[plain.index(text)]) not in _MISSING:
                which = "the right option" if text in right else "the option"
                yield f"{which} '{written}' is listed {'twice' if times == 2 else f'{times} times'}"

    def _offers_answers(self, offered: Sequence[bool]) -> bool:
        """Decide whether the options are meant to include the answer, given whether each row's do."""
        if self._columns.offers == "all":
            return any(offered) or len(offered) < 3
        return self._columns.offers == "unknown" and 2 * sum(offered) >= len(offered)

    def _lists_options_inline(self, rows: Sequence[Row]) -> bool:
        """Return whether most prompts list options, of which their answer, if they have one, names one."""
        column, found = self._columns.fields["prompt"], 0
        for row in rows:
            options = read_inline_options(column, row.text(column)[:TEXT_LIMIT])[1]
            if options.texts:
                answer = answer_text(row.cells.get(self._answer))
                withheld = not answer or is_placeholder(answer)
                found += options.names[0].isalpha() if withheld else names_an_option(answer, options)
        return 2 * found > len(rows)

    def _splits_at_commas(self, rows: Sequence[Row]) -> bool:
        """Return whether nearly every answer is an option only once its cell is split at commas."""
        if len(self._columns.options) != 1 or self._columns.offers == "wrong":
            return False
        answered, found = [row for row in rows if row.text(self._answer)], 0
        for row in answered:
            if isinstance(row.cells.get(self._columns.options[0]), str):
                with suppress(ValueError):
                    whole, split = (read_options(row, self._columns.options, each).texts for each in (None, _COMMAS))
                    offered = plain_text(row.text(self._answer)) in map(plain_text, split)
                    found += len(whole) == 1 < len(split) and offered
        return found > 0 and found >= MOST * len(answered)

    def _reader(self, column: str, numeric: NumericAnswers | None) -> AnswerKeys:
        rows = [(answer_text(each.row.cells.get(column)), each.options) for each in self._unkeyed.values()]
        return AnswerKeys(rows, numeric, Naming(self._columns.names_positions, self._columns.offers == "all"))

    def _repeat(self, column: str, answered: Sequence[tuple[TableQuestion, Key]]) -> AnswerKeys | None:
        """Return a reader for another column, if there is a way to read it that gives nearly every row's answer."""
        styles: Sequence[NumericAnswers] = ("text", "from-0", "from-1")
        answered = [(each, key) for each, key in answered if key.positions] or answered
        for reader in (self._reader(column, numeric) for numeric in styles):
            pairs = [(key, other) for each, key in answered if (other := self._try_key(reader, each, column))]
            same = sum((a.positions, plain_text(a.text)) == (b.positions, plain_text(b.text)) for a, b in pairs)
            if same and same >= MOST * len(pairs):
                return reader
        return None

    @staticmethod
    def _try_key(reader: AnswerKeys, question: TableQuestion, column: str) -> Key | None:
        """Return what a column's answer names, or None if it is missing or ambiguous."""
        with suppress(ValueError):
            if (key := reader.read(answer_text(question.row.cells.get(column)), question.options)) != Key():
                return key
        return None
