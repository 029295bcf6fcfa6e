"""The `rules learn` and `rules predict` commands, on a file of transitions or on a workspace's own history."""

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
from casewright.pipeline.rule_filter import candidate_history
from casewright.rules import search
from casewright.rules.corrector import Corrector, Prediction
from casewright.rules.learn import learn
from casewright.rules.llm import Reasoner, reasoner
from casewright.rules.prune import Dropped
from casewright.rules.rulebook import FILE, Rule, Rulebook, load_rules, rules_of
from casewright.rules.transitions import Query, Seen, Transition, name_of, read_transitions
from casewright.workspace.workspace import PathLike, Workspace, is_workspace

TransitionSource = PathLike | Iterable[Mapping[str, object]]
_MAX_PRACTICE = 200


@dataclass(frozen=True)
class LearnedRules:
    """The result of `learn_rules`.

    `rules` are all that the file now holds. The wrong predictions are counted on what it learned from.
    """

    path: Path
    transitions: int
    wrong_before: int
    wrong_after: int
    rules: tuple[Rule, ...]
    dropped: tuple[Dropped, ...]


@dataclass(frozen=True)
class RulePredictions:
    """The result of `predict_with_rules`: one prediction for each transition, in order.

    `dropped` gives the reason for each rule that could not run.
    """

    predictions: tuple[Prediction, ...]
    dropped: dict[str, str]
    warnings: tuple[str, ...]


def learn_rules(
    source: TransitionSource,
    out: PathLike | None = None,
    *,
    max_rules: int | None = None,
    model: str | None = None,
    base_model: str | None = None,
    practise: int = 0,
) -> LearnedRules:
    """Learn rules from a workspace, a JSONL file, or records with `state`, `action` and `success`.

    A workspace's rules are written where its builds find them, unless `out` is given.
    """
    if (max_rules is not None and max_rules < 1) or not 0 <= practise <= _MAX_PRACTICE:
        raise InputError(f"--max-rules must be 1 or more, and --practise from 0 to {_MAX_PRACTICE}.")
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
        before = _existing_rules(path, ws)
        history = _workspace_history(ws, practise) if ws else _parse_pictures(_read(source), inducer or base)
        if not history:
            remedy = "Build some cases first, or add --practise 10." if ws else "It needs a transition on each line."
            raise InputError(f"{named or 'The source'} has nothing to learn from. {remedy}")
        seen = {name_of(each.action) for each in history}
        # The history lacks the failures that a workspace's rules have prevented, so those rules stay candidates.
        earlier = [rule for rule in before if ws and not rule.touched]
        others = [rule for rule in earlier if rule.action not in seen]
        touched = [rule for rule in before if rule.touched]

        def induce(history: Sequence[Transition], wrong: Sequence[bool]) -> Iterable[Rule]:
            found = (inducer.induce if inducer else search.induce)(history, wrong)
            # A workspace's history mixes builds with simulated actions, so each of its rules must name one action.
            return (rule for rule in found if rule.action or not ws)

        result = learn(
            history,
            base.succeeds([(each.state, each.action) for each in history]) if base else None,
            induce=induce,
            earlier=(rule for rule in earlier if rule not in others),
            touched=touched,
            most=max_rules,
        )
        descriptions = {rule.id: rule.words for rule in before}
        new = (rule.replace(words=descriptions.get(rule.id, rule.words)) for rule in result.rules)
        rulebook = Rulebook(rules=(*touched, *others, *new))
        write_atomic(path, rulebook.text())
    dropped = (*(inducer.dropped if inducer else ()), *result.dropped)
    return LearnedRules(
        path=path,
        transitions=len(history),
        wrong_before=result.wrong_before,
        wrong_after=result.wrong_after,
        rules=rulebook.rules,
        dropped=dropped,
    )


def predict_with_rules(rules: PathLike, source: TransitionSource, *, base_model: str | None = None) -> RulePredictions:
    """Predict whether each action succeeds. The source's own `success` is never read."""
    if Path(rules).suffix.casefold() == ".jsonl":
        raise InputError(f"{rules} is not a file of rules. Give the rules first, and then the transitions.")
    corrector = Corrector(active := load_rules(Path(rules)).active)
    with reasoner(None, base_model) as base:
        queries = [(each.state, each.action) for each in _parse_pictures(_read(source, outcomes=False), base)]
        found = corrector.correct(queries, base.succeeds(queries) if base else [True] * len(queries))
    return RulePredictions(tuple(found), corrector.dropped, tuple(_mismatch_warnings(active, queries)))


def _mismatch_warnings(rules: Sequence[Rule], queries: Sequence[Query]) -> Iterator[str]:
    """Yield warnings where the transitions use other names than those that the rules were learned from."""
    names, known = {name_of(action) for _, action in queries}, {rule.action for rule in rules if rule.action}
    for name, near in product(sorted(names - known), sorted(known)):
        alike = near not in names and SequenceMatcher(None, name, near).ratio() > 0.8
        if alike or name.casefold() == near.casefold():
            yield f"no rule is about `{name}`, though one is about `{near}`"
    present = {key for state, _ in queries if isinstance(state, dict) for key in state}
    code = "".join(rule.code for rule in rules if rule.action in (None, *names))
    for key in sorted(set(re.findall(r"get\(state, '([^'\\]+)'", code)) - present) if queries else ():
        yield f"rules read `{key}`, which no state has"


def _read(source: TransitionSource, outcomes: bool = True) -> list[Transition]:
    return read_transitions(Path(source) if isinstance(source, str | os.PathLike) else source, outcomes)


def _existing_rules(path: Path, ws: Workspace | None) -> tuple[Rule, ...]:
    """Load the rules that learning starts from. A file that holds anything else is refused, not overwritten."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give --out a file, such as {path / 'rules.yaml'}.")
    try:
        return (load_rules(path) if path.exists() else rules_of(ws.root) if ws else Rulebook()).rules
    except InputError as error:
        raise InputError(
            f"{path} is not a valid file of rules, and was left as it is. {error.message}", error.problems
        ) from None


def _parse_pictures(history: Sequence[Transition], parser: Reasoner | None) -> list[Transition]:
    """Replace each state that is a picture with the state that a vision model reads from it."""
    found: list[Transition] = []
    for each in history:
        if isinstance(each.state, Seen):
            if not parser:
                raise InputError(f"In {each.label}, the state is a picture. Name a vision model with --base-model.")
            pixels = decode_image(read_image(each.state.picture).data)
            each = replace(each, state=parser.parse(pixels, each.state.task, found[0].state if found else None))
        found.append(each)
    return found


def _workspace_history(ws: Workspace, practise: int) -> list[Transition]:
    """Return a workspace's candidates as transitions, with `practise` rounds of practice in the simulator."""
    history = candidate_history(ws)
    if practise:
        from casewright.sources.sim.rule_training import practice

        history += practice(Taxonomy.load(ws.root), practise)
    return history
