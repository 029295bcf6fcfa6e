"""Predicts with a file of rules whether actions succeed."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path

from casewright.core.errors import InputError
from casewright.media import decode_image, read_image
from casewright.rules.corrector import Corrector, Prediction
from casewright.rules.llm import Reasoner, open_reasoner
from casewright.rules.rulebook import Rule, load_rules
from casewright.rules.transitions import ImageObservation, Query, Transition, action_name, read_transitions
from casewright.workspace.workspace import PathLike

TransitionSource = PathLike | Iterable[Mapping[str, object]]


@dataclass(frozen=True)
class RulePredictions:
    """The result of `predict_with_rules`: one prediction for each transition, in order.

    `dropped` gives the reason for each rule that could not run.
    """

    predictions: tuple[Prediction, ...]
    dropped: dict[str, str]
    warnings: tuple[str, ...]


def predict_with_rules(rules: PathLike, source: TransitionSource, *, base_model: str | None = None) -> RulePredictions:
    """Predict whether each action succeeds. The source's own `success` is never read."""
    if Path(rules).suffix.casefold() == ".jsonl":
        raise InputError(f"{rules} is not a file of rules. Give the rules first, and then the transitions.")
    corrector = Corrector(active := load_rules(Path(rules)).active)
    with open_reasoner(None, base_model) as base:
        queries = [(each.state, each.action) for each in parse_pictures(read_source(source, outcomes=False), base)]
        found = corrector.correct(queries, base.succeeds(queries) if base else [True] * len(queries))
    return RulePredictions(tuple(found), corrector.dropped, tuple(_mismatch_warnings(active, queries)))


def _mismatch_warnings(rules: Sequence[Rule], queries: Sequence[Query]) -> Iterator[str]:
    """Yield warnings where the transitions use other names than those that the rules were learned from."""
    names, known = {action_name(action) for _, action in queries}, {rule.action for rule in rules if rule.action}
    for name, near in product(sorted(names - known), sorted(known)):
        alike = near not in names and SequenceMatcher(None, name, near).ratio() > 0.8
        if alike or name.casefold() == near.casefold():
            yield f"no rule is about `{name}`, though one is about `{near}`"
    present = {key for state, _ in queries if isinstance(state, dict) for key in state}
    code = "".join(rule.code for rule in rules if rule.action in (None, *names))
    for key in sorted(set(re.findall(r"get\(state, '([^'\\]+)'", code)) - present) if queries else ():
        yield f"rules read `{key}`, which no state has"


def read_source(source: TransitionSource, outcomes: bool = True) -> list[Transition]:
    """Read transitions from a JSONL file or from records."""
    return read_transitions(Path(source) if isinstance(source, str | os.PathLike) else source, outcomes)


def parse_pictures(history: Sequence[Transition], parser: Reasoner | None) -> list[Transition]:
    """Replace each state that is a picture with the state that a vision model reads from it."""
    found: list[Transition] = []
    for each in history:
        if isinstance(each.state, ImageObservation):
            if not parser:
                raise InputError(f"In {each.label}, the state is a picture. Name a vision model with --base-model.")
            pixels = decode_image(read_image(each.state.picture).data)
            each = replace(each, state=parser.parse(pixels, each.state.task, found[0].state if found else None))
        found.append(each)
    return found
