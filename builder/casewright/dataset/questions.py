"""Turns a release's cases into multiple-choice questions. Twins get the same options in the same order."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from casewright.core.case import Case, Inputs, by_group
from casewright.core.controls import STAY
from casewright.core.errors import InputError
from casewright.core.hashing import digest
from casewright.dataset.option_order import MAX_OPTIONS, OptionSet, balanced_orders
from casewright.definition.loader import definition_path
from casewright.definition.phrases import load_phrases
from casewright.definition.suites import Suites
from casewright.io.files import read_text
from casewright.io.templates import render

TEMPLATE = "prompts/models/question.j2"
NO_ALTERNATIVES = "no alternatives"
_ARTICLES = re.compile(r"^an? (?=\w)|\bthe (?=\w)")
_BY_POSITION = re.compile(r"(all|none|both|neither|any)( of)? (above|below)( options| answers)?|以上(都|均|皆)\w{0,4}")


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion:
    """One case as a question.

    `roles` are its media in the order to show them, and `answer` is the index of the right option. `twins` is the size
    of its group, or 0 if it has no twin with another answer.
    """

    case: Case
    text: str
    roles: tuple[str, ...]
    options: tuple[str, ...]
    answer: int
    twins: int

    @property
    def letter(self) -> str:
        """The right option's letter."""
        return ascii_uppercase[self.answer]

    @property
    def fingerprint(self) -> str:
        """The hash of all that a model is shown. A reply counts for as long as it stays the same."""
        return digest(self.case.inputs_digest, self.text)


class _NoQuestion(Exception):
    """A group cannot be asked as a question. The message says why."""


class QuestionSet:
    """The `questions` of a release by case id, in the release's order, and why each other case is `left_out`.

    `cases` must be the whole release, since the positions of the right options are balanced over all of them.
    """

    def __init__(self, definition: Path, cases: Iterable[Case]) -> None:
        self.suites, self._phrases = Suites.load(definition), load_phrases(definition)
        self._path = definition_path(definition, TEMPLATE)
        self._template = read_text(self._path, 1)
        self.left_out: dict[str, str] = {}
        ordered, groups, sets = sorted(cases, key=self.suites.sort_key), [], []
        for group in by_group(ordered).values():
            try:
                sets.append(_option_set(group))
                groups.append(group)
            except _NoQuestion as why:
                self.left_out |= {case.id: str(why) for case in group}
        found = {}
        for group, each, options in zip(groups, sets, balanced_orders(sets), strict=True):
            for case, answer in zip(group, each.answers, strict=True):
                found[case.id] = ChoiceQuestion(
                    case=case,
                    text=self.wording(case, case.inputs, options),
                    roles=self.roles(case, case.inputs.media),
                    options=tuple(options),
                    answer=options.index(answer),
                    twins=len(group) if len(set(each.answers)) > 1 else 0,
                )
        self.questions = {case.id: found[case.id] for case in ordered if case.id in found}

    def require_some(self, release: str) -> None:
        """Raise `InputError` if there is no question at all."""
        if not self.questions:
            raise InputError(
                f"No case of {release} can be a question. Give the cases `alternatives`, and pack it again:",
                dict.fromkeys(self.left_out.values()),
            )

    def roles(self, case: Case, given: Collection[str]) -> tuple[str, ...]:
        """Put some of a case's roles in the order of its suite."""
        return tuple(role for role in dict.fromkeys((*self.suites.of(case).inputs, *sorted(given))) if role in given)

    def wording(self, case: Case, inputs: Inputs, options: Sequence[str]) -> str:
        """Word a question for a model that gets these `inputs`: the case's own, or fewer. It never sees the answer."""
        values = {
            "suite": case.suite,
            "category": case.category,
            "inputs": [{"role": role, "kind": inputs.media[role].kind} for role in self.roles(case, inputs.media)],
            "prompt": inputs.prompt.strip(),
            "steps": self._steps(inputs),
            "parameters": dict(sorted(inputs.parameters.items())),
            "marks": case.annotates and bool(inputs.prompt),
            "options": [{"letter": ascii_uppercase[at], "text": text} for at, text in enumerate(options)],
        }
        text = render(self._template, values, self._path, {"words": _words, "quoted": _quoted}).strip()
        if not all(option in text for option in options):
            raise InputError(f"{self._path} does not show the options. Write each one's `letter` and `text`.")
        return text

    def _steps(self, inputs: Inputs) -> list[str]:
        """Put the control steps in words. Steps that only hold the camera still say nothing."""
        if all(set(chunk.keys) <= {STAY} and not chunk.text for chunk in inputs.controls):
            return []
        return [chunk.text or self._phrases.steps(["+".join(chunk.keys) or STAY]) for chunk in inputs.controls]


def _option_set(group: Sequence[Case]) -> OptionSet:
    """Collect a group's options: each twin's answer, and the alternatives that every twin lists as wrong.

    An alternative that only some twins list may be another twin's answer in other words, so it is not offered.
    """
    secret = digest(sorted(case.hidden.salt for case in group))
    answers = _by_plain_text(case.hidden.answer for case in group)
    _check_answers(group, answers)
    listed = [_by_plain_text(case.hidden.alternatives) for case in group]
    wrong = [
        text
        for plain, text in listed[0].items()
        if plain and plain not in answers and all(plain in each for each in listed)
        if not _BY_POSITION.fullmatch(plain)
    ]
    wrong.sort(key=lambda text: digest("kept", secret, text))
    if len(options := [*answers.values(), *wrong][:MAX_OPTIONS]) < 2:
        raise _NoQuestion("no alternative that is surely wrong" if any(listed) else NO_ALTERNATIVES)
    right = [answers[_plain(case.hidden.answer)] for case in group]
    return OptionSet(suite=group[0].suite, secret=secret, options=options, answers=right)


def _check_answers(group: Sequence[Case], answers: Collection[str]) -> None:
    """Raise `_NoQuestion` unless each twin's answer can be shown as one option, which is wrong for other answers."""
    if "" in answers:
        raise _NoQuestion("an answer is empty")
    if len(answers) > MAX_OPTIONS:
        raise _NoQuestion(f"the twins have more than {MAX_OPTIONS} different answers")
    if any(map(_BY_POSITION.fullmatch, answers)):
        raise _NoQuestion("an answer such as 'none of the above' depends on the order of the options")
    stated = {(case.hidden.outcome, _plain(case.hidden.answer)) for case in group if case.hidden.outcome}
    if len(stated) > len(dict(stated)):
        raise _NoQuestion("twins with one outcome have different answers, so two options could be right")


def _by_plain_text(texts: Iterable[str]) -> dict[str, str]:
    """Keep one spelling of each text, on one line."""
    return {_plain(text): " ".join(text.split()) for text in sorted(texts, reverse=True)}


def _plain(text: str) -> str:
    """Reduce a text to what tells options apart: without its letter case, spacing, articles and full stop."""
    spaced = " ".join(unicodedata.normalize("NFC", text).casefold().split())
    return _ARTICLES.sub("", spaced).rstrip(".。! ") or spaced


def _words(name: str) -> str:
    return name.replace("_", " ")


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
