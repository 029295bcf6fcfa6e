"""Decides which of a table's columns hold the prompts, the options, the answers and the ids, by their usual names."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby
from typing import Literal

from casewright.audit.options import FIELDS, TableLayout
from casewright.core.errors import InputError, suggest
from casewright.io.tables import Row, missing_columns_error, plain_name

FIX_COLUMN = "audit_fix"  # the marks of `--fix`, which are no part of a benchmark
NAMING = "Options such as --prompt-column name the columns that it has"
Ranks = Sequence[Sequence[str]]  # names, the most telling first. Two of one rank in a table are ambiguous.


def _ranks(*lines: str) -> Ranks:
    return [line.split() for line in lines]


_QUESTIONS = _ranks(
    "prompt",
    "question",
    "question_text question_content question_en questions prompt_en prompt_text text_prompt prompts 问题 题目 提示词",
    "query q problem instruction stem",
)
_CAPTIONS = _ranks("caption", "description", "text sentence input captions statement")
PROMPTS = [*_QUESTIONS, *_CAPTIONS]
_TRUE_CAPTIONS = _ranks(
    "true_caption positive_caption pos_caption correct_caption original_caption",
    "caption",
    "positive pos sentence text",
)
_FALSE_CAPTIONS = _ranks(
    "negative_caption negative_captions neg_caption false_caption wrong_caption foil_caption hard_negative "
    "hard_negatives counterfactual_caption",
    "foil foils counterfactual negative negatives neg",
)
_POSITIONS = (
    "answer_idx answer_index answer_id answer_number answer_position ans_idx correct_idx correct_index "
    "correct_answer_index correct_answer_idx correct_option_index correct_choice_index gt_index gt_idx gold_index"
)
_ANSWERS = _ranks(
    "answer",
    "correct_answer right_answer gt_answer gold_answer true_answer reference_answer ground_truth groundtruth "
    "answer_text answer_key answerkey correctanswer multiple_choice_answer correct_option correct_choice right_option "
    f"answer_letter answer_label gt_option 答案 正确答案 {_POSITIONS}",
    "answers ans gt gold correct",
)
_LABELS = _ranks("label target solution")  # answers only beside options, since they also name classes and objects
_OPTIONS = _ranks(
    "options choices candidates answer_choices answer_options candidate_answers multi_choice multiple_choices "
    "choice_list option_list mc_options 选项",
    "option choice endings",
)
_WRONG_OPTIONS = _ranks("distractors wrong_answers incorrect_answers wrong_options wrong_answer distractor")
_IDS = (
    *("id", "question_id", "qid", "q_uid", "uid", "qa_id", "sample_id", "case_id", "uuid", "index", "idx"),
    *("question_no", "question_number", "no.", "nr", "nr.", "#", "序号", "编号"),
)
_OPTION_COLUMN = re.compile(r"(|(?:options?|opt|choices?|candidate|alternative|ending|answer|ans|a|选项)_?)([a-j]|\d)")
_WRONG_COLUMN = re.compile(
    r"((?:distractor|(?:wrong|incorrect)(?:_answer|_option)?|negative(?:_caption)?)_?)([a-j]|\d)"
)
_MAY_REPEAT_ANSWER = re.compile(r"answer|correct|truth|solution|(?:^|_)(?:ans|gt|gold|label|target|right)(?:_|$)")
_KNOWN = {
    *FIELDS,
    *_IDS,
    *(
        name
        for ranks in (PROMPTS, _TRUE_CAPTIONS, _FALSE_CAPTIONS, _ANSWERS, _OPTIONS)
        for rank in ranks
        for name in rank
    ),
}


@dataclass(frozen=True)
class Columns:
    """The columns that a table has for each use.

    `fields` has '' for a field with no column. `offers` says whether the `options` include the right one, as far as
    their name shows. `repeats` may state the answer again, in another way, and the `rivals` among them have as good a
    name for it.
    """

    fields: Mapping[str, str]
    options: Sequence[str]
    offers: Literal["all", "wrong", "unknown"]
    repeats: Sequence[str]
    rivals: Sequence[str]
    ignored: Collection[str]

    @property
    def names_positions(self) -> bool:
        """Whether the answers' column is named as one of option numbers."""
        return self.fields["answer"] in _POSITIONS.split()


def known_columns(header: Sequence[str], layout: TableLayout) -> list[str]:
    """Return the names in a row of cells that have a use, if the row could be the header of a table to audit."""
    named = layout.named
    leading = (
        [named["prompt"]] if "prompt" in named else [name for rank in (*PROMPTS, *_TRUE_CAPTIONS) for name in rank]
    )
    if not set(header).intersection(leading):
        return []
    return [name for name in dict.fromkeys(header) if name in _KNOWN or name in named.values()]


def row_key(counts: Mapping[str, int], layout: TableLayout) -> str:
    """Return the key that marks the rows of a nested document, given how many objects have each key."""
    if "prompt" in layout.named:
        return layout.named["prompt"]
    ignored = set(map(plain_name, layout.ignore))
    for ranks in (_QUESTIONS, [*_CAPTIONS, *_TRUE_CAPTIONS]):
        if found := [name for rank in ranks for name in rank if name in counts and name not in ignored]:
            return max(found, key=counts.__getitem__)
    return "prompt"


def find_columns(name: str, rows: Sequence[Row], layout: TableLayout) -> Columns:
    """Give each field the column that the user named, or else the one with a usual name. `name` is the table's."""
    found = list(dict.fromkeys(column for row in rows for column in row.cells))
    if not set(layout.named.values()) <= set(found):
        raise missing_columns_error(name, list(layout.named.values()), found, NAMING)
    for column in layout.ignore:
        if plain_name(column) not in found:
            raise InputError(f"{name}: no column named '{column}' to ignore. {suggest(column, found)}")
    ignored = {*map(plain_name, layout.ignore), FIX_COLUMN} - {layout.named.get(each) for each in ("prompt", "answer")}
    free = [column for column in found if column not in ignored and column not in layout.named.values()]
    fields = {field: layout.named.get(field, field if field in free else "") for field in FIELDS}
    fields = {field: "" if column in ignored else column for field, column in fields.items()}

    def choose(field: str, ranks: Ranks) -> str:
        names = _best(ranks, free)
        if len(names) > 1 and not fields[field]:
            raise InputError(
                f"{name}: the columns '{names[0]}' and '{names[1]}' could both hold the {field}. Name one with "
                f"--{field}-column."
            )
        return fields[field] or "".join(names)

    fields["prompt"] = choose("prompt", _QUESTIONS)
    fields["id"] = fields["id"] or next((each for each in _IDS if each in free and _is_unique(rows, each)), "")
    negatives = _best(_FALSE_CAPTIONS, free) or _family(_WRONG_COLUMN, free)
    if not fields["prompt"] and (negatives or "alternatives" in layout.named):
        caption = layout.named.get("answer") or next(iter(_best(_TRUE_CAPTIONS, free)), "")
        if caption and (negatives or not _best(_CAPTIONS, free)):
            options = [layout.named["alternatives"]] if "alternatives" in layout.named else negatives
            return Columns(fields | {"answer": caption}, options, "wrong", (), (), ignored)
    fields["prompt"] = choose("prompt", _CAPTIONS)
    if not fields["prompt"]:
        raise missing_columns_error(name, ["prompt"], found, NAMING)

    offers: Literal["all", "wrong", "unknown"] = "unknown"
    if fields["alternatives"]:
        options = [fields["alternatives"]]
    elif options := _family(_OPTION_COLUMN, free):
        offers = "unknown" if options[0].startswith("alternative") else "all"
    elif _best(_OPTIONS, free):
        options, offers = [choose("alternatives", _OPTIONS)], "all"
    elif options := _best(_WRONG_OPTIONS, free) or _family(_WRONG_COLUMN, free):
        offers = "wrong"
    elif close := get_close_matches("alternatives", free, 1, 0.8):
        raise InputError(
            f"{name}: the column '{close[0]}' would be ignored. Pass --alternatives-column {close[0]}, or "
            f"--ignore-column {close[0]}."
        )
    free = [column for column in free if column not in options and column != fields["prompt"]]
    answers = [fields["answer"]] if fields["answer"] else _answer_columns(free, beside_options=bool(options))
    fields["answer"] = answers[0] if answers else ""
    repeats = [each for each in free if _MAY_REPEAT_ANSWER.search(each) or each in answers]
    return Columns(
        fields, options, offers, [each for each in repeats if each != fields["answer"]], answers[1:], ignored
    )


def _answer_columns(free: Sequence[str], beside_options: bool) -> list[str]:
    return (
        _best(_ANSWERS, free)
        or get_close_matches("answer", free, 1, 0.9)
        or (_best([*_LABELS, ["a"]], free) if beside_options else _best([["a"]], free))
    )


def _best(ranks: Ranks, columns: Collection[str]) -> list[str]:
    """Return the columns of the first rank that has any."""
    return next((found for rank in ranks if (found := [name for name in rank if name in columns])), [])


def _family(pattern: re.Pattern[str], columns: Collection[str]) -> list[str]:
    """Find columns that hold one option each, such as A, B and C, or option_1 and option_2."""
    named = sorted(match.groups() for name in columns if (match := pattern.fullmatch(name)))
    families = [[stem + end for _, end in each] for stem, each in groupby(named, lambda parts: parts[0])]
    return max((each for each in families if len(each) > 1 and each[0][-1] in "a01"), key=len, default=[])


def _is_unique(rows: Sequence[Row], column: str) -> bool:
    return len({row.text(column) for row in rows} - {""}) == len(rows)
