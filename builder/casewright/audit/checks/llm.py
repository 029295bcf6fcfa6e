"""The model tier: whether a language model can answer without the media, and whether it can with it."""

import random
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext

from casewright.audit.benchmark import Attachment, AuditCase
from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage
from casewright.audit.leaks.checker import PromptCase
from casewright.audit.options import AuditOptions
from casewright.audit.report import AuditReport, Tier
from casewright.core.errors import InputError, Rejection, ServiceError
from casewright.executors.threads import run_in_threads
from casewright.media import read_pixels
from casewright.media.sound import read_sound
from casewright.media.video import Footage
from casewright.models.chat import Picture, Recording, RepairableError, Reply, quotable
from casewright.models.models import Models
from casewright.workspace.records.audit import LEAK, MODEL_TIER, UNSURE, Audit, Finding

BLIND, SUFFICIENCY = "blind", "sufficiency"
_MAX_FAILURES = 12  # in a row
_ORDERS = 3  # in which a model must choose the answer; by luck it does so once in eight times, or less
_FRAMES, _MAX_SECONDS = 6, 60


class BlindGuess(Reply):
    quote: str
    choice: int


class InformedGuess(Reply):
    notes: str
    choice: int


@CHECKS.register(SUFFICIENCY)
@CHECKS.register(BLIND)
class ModelChecks(AuditCheck):
    """Asks a language model about each case, without the media and then with it."""

    stage = CheckStage.MODEL
    needs_media = (SUFFICIENCY,)

    @classmethod
    def tiers(cls, names: Sequence[str], options: AuditOptions) -> Iterator[Tier]:
        detail = f"{options.model}, for {' and '.join(names)}" if names else "add --model NAME"
        yield Tier(name=MODEL_TIER, ran=bool(names), detail=detail)

    def run(self, report: AuditReport) -> AuditReport:
        models, ws = self.context.models, self.context.workspace
        assert models, "this stage is chosen only together with a model"
        with ws.exclusive() if ws else nullcontext(), models.opened() if ws else models.running():
            return self._ask_all(models, report)

    def _ask_all(self, models: Models, report: AuditReport) -> AuditReport:
        """Ask about every case. One that the model declines or garbles is `unsure`, and many in a row are an error."""
        cases, audits = self.context.benchmark.cases, list(report.audits)
        shown = self._cases_to_show(models) if SUFFICIENCY in self.names else set()

        def ask(at: int) -> tuple[Audit, str | None]:
            audit, failure = audits[at], None
            for name, question in ((BLIND, _ask_blind), (SUFFICIENCY, _ask_with_media)):
                if (
                    name not in self.names
                    or not cases[at].text.answer
                    or (name in self.needs_media and at not in shown)
                ):
                    continue
                try:
                    audit = question(models, cases[at], audit)
                except Rejection as rejection:
                    failure = rejection.reason
                    audit = audit.with_findings(UNSURE, [Finding(check=name, span="", reason=f"not judged: {failure}")])
            return audit, failure

        failures, in_a_row, queue = [], 0, deque(range(len(cases)))
        for done, (at, (audit, failure)) in enumerate(run_in_threads(ask, queue, models.threads(["auditor"])), start=1):
            audits[at] = audit
            in_a_row = in_a_row + 1 if failure else 0
            if failure:
                failures.append(f"{audit.id}: {failure}")
            if in_a_row >= min(_MAX_FAILURES, len(cases)):
                raise ServiceError(
                    "The model gives no usable answers. Choose another, or check its settings:", failures
                )
            self.context.progress(done, len(cases), "questions")
        notes = []
        if failures:
            notes.append(f"The model did not judge {len(failures)} of the cases, so none of those is called clean.")
        if SUFFICIENCY in self.names and (left := len(cases) - len(shown)):
            notes.append(f"Sufficiency skipped {left} cases that have no media, have no answer or hide nothing.")
        return report.replace(audits=tuple(audits)).with_notes(*notes)

    def _cases_to_show(self, models: Models) -> set[int]:
        """Return the indices of the cases whose media goes to the model. If any cannot go, nothing is sent."""

        def faults(case: AuditCase) -> Iterator[str]:
            for role, file in case.media.items():
                if not file.path:
                    yield f"its {role}, {file.name}, was not found"
            if case.local_only and not models.is_local("auditor"):
                yield "it is marked local_only, and models.auditor is not marked `local: true`"

        cases = self.context.benchmark.cases
        shown = {
            at: case for at, case in enumerate(cases) if case.media and case.text.hides_outcome and case.text.answer
        }
        if problems := [f"{case.text.id}: {fault}" for case in shown.values() for fault in faults(case)]:
            raise InputError("The sufficiency check cannot send these. Fix that, or add --skip sufficiency:", problems)
        return set(shown)


def _ask_blind(models: Models, case: AuditCase, audit: Audit) -> Audit:
    """Ask the model without the media, and add the result to the audit.

    A right guess is asked for again with the outcomes in other orders. If it stays right, and quotes the prompt, that
    is a leak.
    """
    if not (texts := case.text.by_step):
        return audit.with_findings(0, (), BLIND)
    quotes = []
    for turn, options in enumerate(_orders(case.text)):
        question = models.prompts.fill(BLIND, prompt="\n".join(texts.values()), options=options)
        guess = models.ask(
            "auditor", question, BlindGuess, (), _choice_validator(options), variant=turn, local_only=False
        )
        if not guess.choice or options[guess.choice - 1] != case.text.answer:
            return audit.with_findings(0, (), BLIND)
        quotes.append(guess.quote.strip(" \"'“”‘’.。"))
    found = [
        (step, match.start(), match[0])
        for quote in filter(None, quotes)
        for step, text in texts.items()
        if (match := re.search(re.escape(quote), text, re.IGNORECASE))
    ]
    what = f"chose the answer in {len(quotes)} orders of the outcomes" if case.text.alternatives else "found it stated"
    if 2 * len(found) > len(quotes):
        step, start, span = found[0]
        finding = Finding(check=BLIND, span=span, reason=f"a model without the media {what}", step=step, start=start)
        return audit.with_findings((1 + LEAK) / 2, [finding], BLIND)
    reason = f"a model without the media {what}, but quoted no words for it"
    step, text = next(iter(texts.items()))
    return audit.with_findings(UNSURE, [Finding(check=BLIND, span=text, reason=reason, step=step)], BLIND)


def _ask_with_media(models: Models, case: AuditCase, audit: Audit) -> Audit:
    """Ask the model with the media. A case that it cannot answer gets a finding, but keeps its verdict."""
    options = next(_orders(case.text))
    shown = [part for role, file in case.media.items() for part in _media_parts(role, file)]
    question = models.prompts.fill(
        SUFFICIENCY, prompt="\n".join([case.text.prompt, *case.text.steps.values()]), options=options
    )
    guess = models.ask(
        "auditor", question, InformedGuess, shown, _choice_validator(options), variant=0, local_only=case.local_only
    )
    if guess.choice and options[guess.choice - 1] == case.text.answer:
        return audit.with_findings(0, (), SUFFICIENCY).replace(sufficient=True)
    what = f'chose "{options[guess.choice - 1]}"' if guess.choice else "could not tell"
    notes = f" ({said})" if (said := quotable(guess.notes)) else ""
    finding = Finding(check=SUFFICIENCY, span="", reason=f"a model with the media {what}{notes}")
    return audit.with_findings(0, [finding], SUFFICIENCY).replace(sufficient=False)


def _orders(text: PromptCase) -> Iterator[list[str]]:
    """Yield the outcomes in several orders. They are sorted before the shuffle, so no order hints at the answer."""
    options = sorted({text.answer, *text.alternatives})
    random.Random("\n".join([text.id, text.prompt])).shuffle(options)
    for turn in range(_ORDERS if len(options) > 1 else 1):
        yield options[turn % len(options) :] + options[: turn % len(options)]


def _choice_validator(options: Sequence[str]) -> Callable[[BlindGuess | InformedGuess], None]:
    """Return a function that sends a reply back for repair if its choice is not among the options."""

    def verify(guess: BlindGuess | InformedGuess) -> None:
        if not 0 <= guess.choice <= len(options):
            raise RepairableError("reply_format", f'"choice" must be from 0 to {len(options)}')

    return verify


def _media_parts(role: str, file: Attachment) -> Iterator[Picture | Recording]:
    """Yield a file as pictures and sound for the model. They are encoded anew, so that no name or tag goes along."""
    assert file.path, "media that is missing is refused before any is sent"
    if file.kind == "image":
        yield Picture(f"The {role}:", read_pixels(file.path))
    elif file.kind == "audio":
        yield Recording(f"The {role}:", read_sound(file.path).between(0, _MAX_SECONDS).blob())
    else:
        footage = Footage(file.path)
        yield from (Picture(f"The {role} at {time:.2f} s:", pixels) for time, pixels in footage.spread(_FRAMES))
        if footage.has_sound:
            yield Recording(f"The sound of the {role}:", footage.sound(0, min(footage.seconds, _MAX_SECONDS)).blob())
