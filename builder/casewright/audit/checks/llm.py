"""The model tier: whether a language model can answer without the media, and whether it can with it."""

import random
import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from casewright.audit.benchmark import Attachment, AuditCase
from casewright.audit.leaks.checker import PromptCase
from casewright.audit.tiers import BLIND, SUFFICIENCY
from casewright.media import read_pixels
from casewright.media.sound import read_sound
from casewright.media.video import Footage
from casewright.models.chat import Picture, Recording, RepairableError, Reply, quotable
from casewright.models.models import Models
from casewright.workspace.records.audit import LEAK, UNSURE, Audit, Finding

_ORDERS = 3  # in which a model must choose the answer; by luck it does so once in eight times, or less
_FRAMES, _MOST_SECONDS = 6, 60


class BlindGuess(Reply):
    quote: str
    choice: int


class InformedGuess(Reply):
    notes: str
    choice: int


G = TypeVar("G", BlindGuess, InformedGuess)


def blind(models: Models, member: AuditCase, audit: Audit) -> Audit:
    """A right guess is asked for again in other orders. If it holds, and quotes the prompt, that is a leak."""
    subject = member.subject
    if not (texts := subject.texts):
        return audit.joined(0, (), BLIND)
    quotes = []
    for turn, options in enumerate(_orders(subject)):
        question = models.prompts.fill(BLIND, prompt="\n".join(texts.values()), options=options)
        guess = _ask(models, question, BlindGuess, options, (), turn, False)
        if not guess.choice or options[guess.choice - 1] != subject.answer:
            return audit.joined(0, (), BLIND)
        quotes.append(guess.quote.strip(" \"'“”‘’.。"))
    found = [
        (step, match.start(), match[0])
        for quote in filter(None, quotes)
        for step, text in texts.items()
        if (match := re.search(re.escape(quote), text, re.IGNORECASE))
    ]
    what = f"chose the answer in {len(quotes)} orders of the outcomes" if subject.alternatives else "found it stated"
    if 2 * len(found) > len(quotes):
        step, start, span = found[0]
        finding = Finding(check=BLIND, span=span, reason=f"a model without the media {what}", step=step, start=start)
        return audit.joined((1 + LEAK) / 2, [finding], BLIND)
    reason = f"a model without the media {what}, but quoted no words for it"
    step, text = next(iter(texts.items()))
    return audit.joined(UNSURE, [Finding(check=BLIND, span=text, reason=reason, step=step)], BLIND)


def sufficiency(models: Models, member: AuditCase, audit: Audit) -> Audit:
    """A case that the model cannot answer is no leak, so it gets a finding and keeps its verdict."""
    subject, options = member.subject, next(_orders(member.subject))
    shown = [part for role, file in member.media.items() for part in _exhibits(role, file)]
    question = models.prompts.fill(
        SUFFICIENCY, prompt="\n".join([subject.prompt, *subject.steps.values()]), options=options
    )
    guess = _ask(models, question, InformedGuess, options, shown, 0, member.local_only)
    if guess.choice and options[guess.choice - 1] == subject.answer:
        return audit.joined(0, (), SUFFICIENCY).replace(sufficient=True)
    what = f'chose "{options[guess.choice - 1]}"' if guess.choice else "could not tell"
    notes = f" ({said})" if (said := quotable(guess.notes)) else ""
    finding = Finding(check=SUFFICIENCY, span="", reason=f"a model with the media {what}{notes}")
    return audit.joined(0, [finding], SUFFICIENCY).replace(sufficient=False)


def _orders(subject: PromptCase) -> Iterator[list[str]]:
    """Shuffled from the sorted outcomes, so that the order holds no trace of which is right, and then rotated."""
    options = sorted({subject.answer, *subject.alternatives})
    random.Random("\n".join([subject.id, subject.prompt])).shuffle(options)
    for turn in range(_ORDERS if len(options) > 1 else 1):
        yield options[turn % len(options) :] + options[: turn % len(options)]


def _ask(
    models: Models,
    question: str,
    reply: type[G],
    options: Sequence[str],
    shown: Sequence[Picture | Recording],
    turn: int,
    local_only: bool,
) -> G:
    def verify(guess: G) -> None:
        if not 0 <= guess.choice <= len(options):
            raise RepairableError("reply_format", f'"choice" must be from 0 to {len(options)}')

    return models.ask("auditor", question, reply, shown, verify, variant=turn, local_only=local_only)


def _exhibits(role: str, file: Attachment) -> Iterator[Picture | Recording]:
    """Everything is encoded anew, so that no name or tag goes with it."""
    assert file.path, "media that is missing is refused before any is sent"
    if file.kind == "image":
        yield Picture(f"The {role}:", read_pixels(file.path))
    elif file.kind == "audio":
        yield Recording(f"The {role}:", read_sound(file.path).between(0, _MOST_SECONDS).blob())
    else:
        footage = Footage(file.path)
        yield from (Picture(f"The {role} at {time:.2f} s:", pixels) for time, pixels in footage.spread(_FRAMES))
        if footage.has_sound:
            yield Recording(f"The sound of the {role}:", footage.sound(0, min(footage.seconds, _MOST_SECONDS)).blob())
