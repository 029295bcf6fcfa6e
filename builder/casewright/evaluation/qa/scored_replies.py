"""Scores a workspace's replies against the questions of one release."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

from casewright.core.errors import name_some
from casewright.core.unicode_names import name_key
from casewright.dataset.questions import ChoiceQuestion
from casewright.dataset.reader import ReleaseReader
from casewright.dataset.reply_parser import chosen_option
from casewright.evaluation.qa.replies import ModelReply, ReleaseQuestions, current_replies
from casewright.io.tables import write_table
from casewright.workspace.store import Store

ANSWER_KEY = "the answer key"  # the panel of the track
RIGHT, WRONG, UNPARSED, REFUSED = "right", "wrong_option", "unparsed", "refused"
UNSUPPORTED, NOT_ASKED = "unsupported", "not_asked"
_COLUMNS = ("model", "ablation", "case_id", "suite", "category", "twin_group", "answer", "chosen", "result", "reply")


@dataclass(frozen=True, kw_only=True)
class ScoredReply:
    """One model's `reply` to a `question`, if it has one. `answer` and `chosen` are letters."""

    model: str
    ablation: str
    question: ChoiceQuestion
    answer: str
    reply: ModelReply | None
    chosen: str

    @property
    def case_id(self) -> str:
        return self.question.case.id

    @property
    def result(self) -> str:
        if not self.reply:
            return NOT_ASKED
        if self.reply.status in (UNSUPPORTED, REFUSED):
            return self.reply.status
        return RIGHT if self.chosen == self.answer else WRONG if self.chosen else UNPARSED


def scored_replies(store: Store, release: ReleaseReader) -> list[ScoredReply]:
    """Score the replies that count on a release.

    A model that has replied in a suite needs a reply to all of its questions, so an unfinished run shows as such.
    """
    if not store.last_record([ModelReply], ""):
        return []
    questions, scored = ReleaseQuestions(release), []
    runs: dict[tuple[str, str], dict[str, ModelReply]] = defaultdict(dict)
    spellings: dict[str, str] = {}
    for reply in current_replies(store, release.manifest.version, questions):
        runs[spellings.setdefault(name_key(reply.model), reply.model), reply.ablation][reply.case_id] = reply
    for (model, ablation), replies in sorted(runs.items()):
        suites = {questions.questions[name].case.suite for name in replies}
        unsupported = _unsupported_suites(replies, questions)
        for name, question in questions.questions.items():
            if question.case.suite in suites and (subject := questions.judged_as(name, ablation)):
                own = replies.get(name) or unsupported.get(question.case.suite)
                chosen = _chosen(own, question) if own else ""
                scored.append(
                    ScoredReply(
                        model=model,
                        ablation=ablation,
                        question=question,
                        answer=subject.letter,
                        reply=own,
                        chosen=chosen,
                    )
                )
    return scored


def reply_notes(replies: Sequence[ScoredReply], version: str) -> Iterator[str]:
    """Say what a reader of each model's figures must know about its replies."""
    runs: dict[str, list[ScoredReply]] = defaultdict(list)
    for each in replies:
        runs[f"{each.model} {each.ablation}".strip()].append(each)
    for name, own in runs.items():
        given = [each.reply for each in own if each.reply and each.result != UNSUPPORTED]
        causes = Counter(each.reply.text for each in own if each.reply and each.result == UNSUPPORTED)
        for cause, count in causes.items():
            yield f"{name}: {count} of {len(own)} questions are unsupported, and are in none of its figures ({cause})."
        if lacking := [each.case_id for each in own if not each.reply]:
            yield f"{name} has no reply to {name_some(lacking)}. Run it on {version}, which asks only what is new."
        if others := sorted({reply.carried_from for reply in given} - {""}):
            count = sum(bool(reply.carried_from) for reply in given)
            yield f"{name}: {count} replies carry over from {', '.join(others)}, where the questions are the same."
        if len({reply.settings for reply in given}) > 1:
            yield f"{name}: its replies come from runs with different settings. Give each run a --name of its own."


def write_reply_table(replies: Sequence[ScoredReply], folder: Path) -> None:
    """Write replies.csv, or delete it if there are no replies."""
    if not replies:
        return (folder / "replies.csv").unlink(missing_ok=True)
    write_table(folder / "replies.csv", _COLUMNS, map(_row, replies))


def _unsupported_suites(replies: Mapping[str, ModelReply], questions: ReleaseQuestions) -> dict[str, ModelReply]:
    """Return a reply for each suite whose deciding input the model cannot take. It holds for new questions too."""
    cases = {name: questions.questions[name].case for name in replies}
    asked = {cases[name].suite for name, reply in replies.items() if reply.was_asked}
    return {
        case.suite: replies[name]
        for name, case in cases.items()
        if case.suite not in asked and set(replies[name].unused) & set(questions.suites.of(case).decides)
    }


def _chosen(reply: ModelReply, question: ChoiceQuestion) -> str:
    if reply.status in (UNSUPPORTED, REFUSED):
        return ""
    index = chosen_option(reply.text, question.options, reply.status == "cut_off")
    return "" if index is None else ascii_uppercase[index]


def _row(each: ScoredReply) -> dict[str, str]:
    case = each.question.case
    cells = {name: getattr(each, name) for name in ("model", "ablation", "case_id", "answer", "chosen", "result")}
    about = {"suite": case.suite, "category": case.category, "twin_group": case.twin_group or ""}
    return cells | about | {"reply": each.reply.text if each.reply else ""}
