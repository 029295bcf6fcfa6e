"""`rules learn` and `rules predict`, on a file of transitions or on a workspace's own history."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path

from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy
from casewright.io.files import write_atomic
from casewright.media import decode_image, read_image
from casewright.pipeline.rule_filter import candidates_tried
from casewright.rules import search
from casewright.rules.corrector import Corrector, Prediction
from casewright.rules.learn import learn
from casewright.rules.llm import Reasoner, reasoner
from casewright.rules.prune import Dropped
from casewright.rules.rulebook import FILE, Rule, Rulebook, load_rules, rules_of
from casewright.rules.transitions import Query, Seen, Transition, name_of, read_transitions
from casewright.workspace.workspace import PathLike, Workspace, is_workspace

Source = PathLike | Iterable[Mapping[str, object]]
_MOST_PRACTICE = 200


@dataclass(frozen=True)
class Learned:
    """`rules` are all that the file now holds. The wrong predictions are counted on what it learned from."""

    path: Path
    transitions: int
    wrong_before: int
    wrong_after: int
    rules: tuple[Rule, ...]
    dropped: tuple[Dropped, ...]


@dataclass(frozen=True)
class Predicted:
    """One for each transition, in order. `dropped` gives the reason for each rule that could not run."""

    predictions: tuple[Prediction, ...]
    dropped: dict[str, str]
    warnings: tuple[str, ...]


def learn_rules(
    source: Source,
    out: PathLike | None = None,
    *,
    max_rules: int | None = None,
    model: str | None = None,
    base_model: str | None = None,
    practise: int = 0,
) -> Learned:
    """From a workspace, a JSONL file, or records with `state`, `action` and `success`.

    A workspace's rules are written where its builds find them, unless `out` is given.
    """
    if (max_rules is not None and max_rules < 1) or not 0 <= practise <= _MOST_PRACTICE:
        raise InputError(f"--max-rules must be 1 or more, and --practise from 0 to {_MOST_PRACTICE}.")
    with ExitStack() as stack:
        named = Path(source) if isinstance(source, str | os.PathLike) else None
        ws = stack.enter_context(Workspace(named)) if named and (named.is_dir() or is_workspace(named)) else None
        if not ws and (practise or not out):
            raise InputError("--practise is for a workspace." if out else "Name the file for the rules with --out.")
        path = Path(out) if out or not ws else ws.root / FILE  # type: ignore[arg-type]
        inducer, base = (stack.enter_context(reasoner(ws, name)) for name in (model, base_model))
        if ws and base:
            raise InputError(
                "A build expects every candidate to pass, so it has no base model. Leave out --base-model."
            )
        before = _rules_in(path, ws)
        history = _own_history(ws, practise) if ws else _parsed(_read(source), inducer or base)
        if not history:
            remedy = "Build some cases first, or add --practise 10." if ws else "It needs a transition on each line."
            raise InputError(f"{named or 'The source'} has nothing to learn from. {remedy}")
        seen = {name_of(each.action) for each in history}
        # A workspace's rules also rest on what they have since prevented, so they compete again.
        earlier = [rule for rule in before if ws and not rule.touched]
        others = [rule for rule in earlier if rule.action not in seen]
        touched = [rule for rule in before if rule.touched]

        def induce(history: Sequence[Transition], wrong: Sequence[bool]) -> Iterable[Rule]:
            found = (inducer.induce if inducer else search.induce)(history, wrong)
            return (rule for rule in found if rule.action or not ws)  # a build and a walk have no rule in common

        lesson = learn(
            history,
            base.succeeds([(each.state, each.action) for each in history]) if base else None,
            induce=induce,
            earlier=(rule for rule in earlier if rule not in others),
            touched=touched,
            most=max_rules,
        )
        worded = {rule.id: rule.words for rule in before}
        new = (rule.replace(words=worded.get(rule.id, rule.words)) for rule in lesson.rules)
        book = Rulebook(rules=(*touched, *others, *new))
        write_atomic(path, book.text())
    dropped = (*(inducer.dropped if inducer else ()), *lesson.dropped)
    return Learned(path, len(history), lesson.wrong_before, lesson.wrong_after, book.rules, dropped)


def predict_with_rules(rules: PathLike, source: Source, *, base_model: str | None = None) -> Predicted:
    """Whether each action succeeds. The source's own `success` is never read."""
    if Path(rules).suffix.casefold() == ".jsonl":
        raise InputError(f"{rules} is not a file of rules. Give the rules first, and then the transitions.")
    corrector = Corrector(active := load_rules(Path(rules)).active)
    with reasoner(None, base_model) as base:
        queries = [(each.state, each.action) for each in _parsed(_read(source, outcomes=False), base)]
        found = corrector.correct(queries, base.succeeds(queries) if base else [True] * len(queries))
    return Predicted(tuple(found), corrector.dropped, tuple(_mismatches(active, queries)))


def _mismatches(rules: Sequence[Rule], queries: Sequence[Query]) -> Iterator[str]:
    """Signs that the file is written otherwise than the one that the rules were learned from."""
    names, known = {name_of(action) for _, action in queries}, {rule.action for rule in rules if rule.action}
    for name, near in product(sorted(names - known), sorted(known)):
        alike = near not in names and SequenceMatcher(None, name, near).ratio() > 0.8
        if alike or name.casefold() == near.casefold():
            yield f"no rule is about `{name}`, though one is about `{near}`"
    present = {key for state, _ in queries if isinstance(state, dict) for key in state}
    code = "".join(rule.code for rule in rules if rule.action in (None, *names))
    for key in sorted(set(re.findall(r"get\(state, '([^'\\]+)'", code)) - present) if queries else ():
        yield f"rules read `{key}`, which no state has"


def _read(source: Source, outcomes: bool = True) -> list[Transition]:
    return read_transitions(Path(source) if isinstance(source, str | os.PathLike) else source, outcomes)


def _rules_in(path: Path, ws: Workspace | None) -> tuple[Rule, ...]:
    """A file that holds anything else is never written over."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give --out a file, such as {path / 'rules.yaml'}.")
    try:
        return (load_rules(path) if path.exists() else rules_of(ws.root) if ws else Rulebook()).rules
    except InputError as error:
        raise InputError(
            f"{path} is no sound file of rules, and was left as it is. {error.message}", error.problems
        ) from None


def _parsed(history: Sequence[Transition], parser: Reasoner | None) -> list[Transition]:
    found: list[Transition] = []
    for each in history:
        if isinstance(each.state, Seen):
            if not parser:
                raise InputError(f"In {each.label}, the state is a picture. Name a vision model with --base-model.")
            pixels = decode_image(read_image(each.state.picture).data)
            each = replace(each, state=parser.parse(pixels, each.state.task, found[0].state if found else None))
        found.append(each)
    return found


def _own_history(ws: Workspace, practise: int) -> list[Transition]:
    history = candidates_tried(ws)
    if practise:
        from casewright.sources.sim.rule_training import practice

        history += practice(Taxonomy.load(ws.root), practise)
    return history
