"""Learns rules from a file of transitions, or from a workspace's own rejections."""

import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy
from casewright.io.files import write_atomic
from casewright.pipeline.rule_filter import candidate_history
from casewright.rules import search
from casewright.rules.learn import learn
from casewright.rules.llm import open_reasoner
from casewright.rules.predict import TransitionSource, parse_pictures, read_source
from casewright.rules.prune import DroppedRule
from casewright.rules.rulebook import FILE, Rule, Rulebook, load_definition_rules, load_rules
from casewright.rules.transitions import Transition, action_name
from casewright.workspace.workspace import PathLike, Workspace, is_workspace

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
    dropped: tuple[DroppedRule, ...]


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
        inducer, base = (stack.enter_context(open_reasoner(ws, name)) for name in (model, base_model))
        if ws and base:
            raise InputError(
                "A build expects every candidate to pass, so it has no base model. Leave out --base-model."
            )
        before = _existing_rules(path, ws)
        history = _workspace_history(ws, practise) if ws else parse_pictures(read_source(source), inducer or base)
        if not history:
            remedy = "Build some cases first, or add --practise 10." if ws else "It needs a transition on each line."
            raise InputError(f"{named or 'The source'} has nothing to learn from. {remedy}")
        seen = {action_name(each.action) for each in history}
        # The history lacks the failures that a workspace's rules have prevented, so those rules stay candidates.
        earlier = [rule for rule in before if ws and not rule.edited_by_user]
        others = [rule for rule in earlier if rule.action not in seen]
        touched = [rule for rule in before if rule.edited_by_user]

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


def _existing_rules(path: Path, ws: Workspace | None) -> tuple[Rule, ...]:
    """Load the rules that learning starts from. A file that holds anything else is refused, not overwritten."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give --out a file, such as {path / 'rules.yaml'}.")
    try:
        return (load_rules(path) if path.exists() else load_definition_rules(ws.root) if ws else Rulebook()).rules
    except InputError as error:
        raise InputError(
            f"{path} is not a valid file of rules, and was left as it is. {error.message}", error.problems
        ) from None


def _workspace_history(ws: Workspace, practise: int) -> list[Transition]:
    """Return a workspace's candidates as transitions, with `practise` rounds of practice in the simulator."""
    history = candidate_history(ws)
    if practise:
        from casewright.sources.sim.rule_training import collect_transitions

        history += collect_transitions(Taxonomy.load(ws.root), practise)
    return history
