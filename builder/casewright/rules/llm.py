"""The parts that a language model plays in the paper: the parser, the base world model and the inducer."""

import json
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from casewright.core.errors import Rejection, ServiceError
from casewright.executors.threads import run_in_threads
from casewright.media import Pixels
from casewright.models.chat import Picture, R, RepairableError, Reply, Text
from casewright.models.models import Models
from casewright.models.roles import models_for_role
from casewright.rules.corrector import find_firings
from casewright.rules.planner import Effect
from casewright.rules.prune import DroppedRule
from casewright.rules.rulebook import Rule, make_learned_rule
from casewright.rules.transitions import Json, Query, Transition, action_name, canonical_json, to_json_value
from casewright.workspace.workspace import Workspace

T = TypeVar("T")
U = TypeVar("U")
_MAX_RULES, _PAGE_LENGTH = 8, 24_000  # for one kind of action; and characters of transitions in one request


def _check_state(text: str) -> str:
    try:
        if isinstance(to_json_value(json.loads(text)), dict):
            return text
    except (ValueError, RecursionError):
        pass
    raise ValueError("must be a JSON object, written as a string")


class StateReply(Reply, title="Parsed"):
    state: Annotated[str, AfterValidator(_check_state)]


class ForecastReply(Reply, title="Forecast"):
    reason: str
    success: bool


class NextStateReply(StateReply, title="Following"):
    reward: float
    done: bool


class RulesReply(Reply, title="Worded"):
    rules: list[Text] = Field(max_length=_MAX_RULES)


class CodeReply(Reply, title="Coded"):
    code: str


@dataclass
class Reasoner:
    """A language model as parser, base world model and inducer.

    `dropped` gathers the rules for which it gave no usable reply.
    """

    models: Models
    task: str = ""
    dropped: list[DroppedRule] = field(default_factory=list)

    def parse(self, pixels: Pixels, task: str, like: Json = None) -> Json:
        """Turn a picture into a JSON state. `like` is an earlier state, so that all of them have the same keys."""
        text = self.models.prompts.fill("rules_parse", task=task, like=like and canonical_json(like))
        return json.loads(self._ask_or_stop(text, StateReply, [Picture("The observation:", pixels)]).state)

    def succeeds(self, queries: Sequence[Query]) -> list[bool]:
        """Predict whether each action succeeds in its state."""
        return self._map_in_threads(
            lambda query: self._ask_or_stop(self._query_prompt("rules_succeeds", query), ForecastReply).success, queries
        )

    def effects(self, queries: Sequence[Query]) -> list[Effect]:
        """Predict what each action leads to, if it succeeds."""
        replies = self._map_in_threads(
            lambda query: self._ask_or_stop(self._query_prompt("rules_effect", query), NextStateReply), queries
        )
        return [(json.loads(each.state), each.reward, each.done) for each in replies]

    def induce(self, history: Sequence[Transition], wrong: Sequence[bool]) -> list[Rule]:
        """Write candidate rules for each kind of action that has a `wrong` prediction."""
        kinds: dict[str, list[tuple[Transition, bool]]] = defaultdict(list)
        for each, mistaken in zip(history, wrong, strict=True):
            kinds[action_name(each.action)].append((each, mistaken))
        mistaken_kinds = [own for own in kinds.values() if any(mistaken for _, mistaken in own)]
        return [rule for rules in self._map_in_threads(self._rules_for, mistaken_kinds) for rule in rules]

    def _rules_for(self, own: Sequence[tuple[Transition, bool]]) -> list[Rule]:
        """Word the rules for one kind of action, refine them against its whole history, and write their code."""
        fill, history, name = self.models.prompts.fill, [each for each, _ in own], action_name(own[0][0].action)
        wrong, right = (next(_pages([t for t, mistaken in own if mistaken == side]), []) for side in (True, False))
        try:
            rules = self._ask(fill("rules_induce", wrong=wrong, right=right, most=_MAX_RULES), RulesReply).rules
            for page in _pages(history):
                rules = rules and self._ask(fill("rules_refine", rules=rules, transitions=page), RulesReply).rules
        except Rejection as why:
            self.dropped.append(DroppedRule("", f"The rules for `{name}`.", why.reason, faulty=True))
            return []
        return [
            rule for words in rules if (rule := self._write_code(name or None, words, history, wrong[:2] + right[:2]))
        ]

    def _write_code(
        self, name: str | None, words: str, history: Sequence[Transition], shown: Sequence[str]
    ) -> Rule | None:
        """Turn a rule's words into code. A failure in the sandbox goes back to the model, for it to repair."""
        make_rule = partial(make_learned_rule, name, words, by=self.models.names(["reasoner"])["reasoner"])

        def runs(reply: CodeReply) -> None:
            try:
                find_firings(make_rule(reply.code), [(each.state, each.action) for each in history])
            except Rejection as why:
                raise RepairableError(why.check, why.reason) from None

        try:
            text = self.models.prompts.fill("rules_code", rule=words, transitions=shown)
            return make_rule(self._ask(text, CodeReply, verify=runs).code)
        except Rejection as why:
            self.dropped.append(DroppedRule("", words, why.reason, faulty=True))
            return None

    def _query_prompt(self, template: str, query: Query) -> str:
        return self.models.prompts.fill(
            template, task=self.task, state=canonical_json(query[0]), action=canonical_json(query[1])
        )

    def _ask(
        self, text: str, reply_type: type[R], shown: Sequence[Picture] = (), verify: Callable[[R], object] = bool
    ) -> R:
        return self.models.ask("reasoner", text, reply_type, shown, verify, variant="", local_only=False)

    def _ask_or_stop(self, text: str, reply_type: type[R], shown: Sequence[Picture] = ()) -> R:
        try:
            return self._ask(text, reply_type, shown)
        except Rejection as why:
            raise ServiceError(
                f"No state or prediction was made, since {why.reason}. Choose a stronger model."
            ) from None

    def _map_in_threads(self, work: Callable[[T], U], jobs: Sequence[T]) -> list[U]:
        done = dict(
            run_in_threads(lambda at: work(jobs[at]), deque(range(len(jobs))), self.models.threads(["reasoner"]))
        )
        return [done[at] for at in range(len(jobs))]


def _pages(history: Sequence[Transition]) -> Iterator[list[str]]:
    """Split the distinct transitions into pages that each fit in one request."""
    page, size = list[str](), 0
    for line in dict.fromkeys(
        canonical_json({"state": t.state, "action": t.action, "success": t.success}) for t in history
    ):
        if page and size + len(line) > _PAGE_LENGTH:
            yield page
            page, size = [], 0
        page, size = [*page, line], size + len(line)
    yield from [page] if page else ()


@contextmanager
def open_reasoner(ws: Workspace | None, name: str | None, task: str = "") -> Iterator[Reasoner | None]:
    """Open the named model as a `Reasoner`, or give None if no model is named."""
    if not (models := models_for_role(ws, "reasoner", name, None)):
        yield None
        return
    with models.opened() if ws else models.running():
        yield Reasoner(models, task)
