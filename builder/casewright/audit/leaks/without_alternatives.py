"""Measures whether a text states the outcome, for a case without alternatives.

An answer names things, says what they do, and may repeat the circumstances. A prompt is free to name the things and the
circumstances, but not to say what the things do.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from statistics import fmean

from casewright.audit.leaks.combiner import Clue, LeakEvidence, clues_from_links
from casewright.audit.leaks.tagger import Word
from casewright.audit.leaks.word_relations import KINDS, NO_LINK, Link, WordRelations

FORECAST = "forecast"


def weigh_stated_outcome(
    relations: WordRelations,
    text: str,
    words: Sequence[Word],
    answer: Sequence[Word],
    scene: set[str],
    checks: Collection[str],
) -> LeakEvidence:
    """Return the evidence that the text states the answer. Of the answer's sentences, the one best stated counts.

    `scene` holds the stems of things that anyone can see.
    """
    sentences = [list(each) for _, each in groupby(answer, lambda word: word.sentence)]
    options = [_sentence_evidence(relations, text, words, each, scene, checks) for each in sentences]
    return max(options, key=lambda each: each.measures["result"], default=LeakEvidence({}, ()))


def _split_subject(sentence: Sequence[Word]) -> tuple[list[Word], list[Word]]:
    """Split a sentence into its subject and its result.

    The subject runs up to the first word that looks like a verb. The result is the rest, less the circumstances.
    """
    main = [word for word in sentence if not word.circumstance] or list(sentence)
    verbs = (
        at
        for at, word in enumerate(main)
        if at and not word.thing and (word.response or word.text.endswith(("s", "ed", "ly", "ing")))
    )
    at = next(verbs, min(1, len(main) - 1))
    named = {word.stem for word in main[:at]}
    return main[:at], list({word.stem: word for word in main[at:] if word.stem not in named}.values())


def _sentence_evidence(
    relations: WordRelations,
    text: str,
    words: Sequence[Word],
    sentence: Sequence[Word],
    scene: set[str],
    checks: Collection[str],
) -> LeakEvidence:
    """Return the evidence that the text states one sentence of the answer."""
    kinds, forecasts = [kind for kind in KINDS if kind in checks], FORECAST in checks
    subject, result = _split_subject(sentence)
    result = [word for word in result if word.stem not in scene]
    given = scene | {word.stem for word in subject}
    free = [word for word in words if word.stem not in given and not (word.task and word.start == word.clause)]
    reached = {
        target: max(
            (relations.best(word, [target], kinds).strength for word in free if word.denied <= target.denied), default=0
        )
        for target in result
    }
    linked = {word: link for word in free if not word.denied and (link := relations.best(word, result, kinds)).target}
    told = {word: link for word, link in linked.items() if not (word.asked or word.circumstance)}
    acts = [target for target in result if not target.thing and not target.text.endswith("ly")]
    doing = {word: link for word, link in told.items() if not word.thing and link.target in acts}
    content = [word for word in free if not word.task]
    ahead = [word for word in content if forecasts and not word.denied and (word.foretold or word.trailing)]
    responses = [word for word in content if word.response and not (word.thing or word.asked or word.denied)]
    measures = {
        "result": _mean(reached.values()),
        "acts": _mean(reached[target] for target in acts),
        "told": _strongest(doing.values()),
        "same_response": _strongest(link for link in told.values() if link.target and link.target.response),
        "focus": _mean(told.get(word, NO_LINK).strength for word in content),
        "focus_on_acts": _mean(doing.get(word, NO_LINK).strength for word in content if not word.thing),
        "response": float(forecasts and bool(responses)),
        "foretold": float(any(word.foretold for word in ahead)),
        "trailing": float(any(word.trailing for word in ahead)),
        "ahead_linked": _strongest(linked.get(word, NO_LINK) for word in ahead),
        "asked": float(any(word.asked for word in words)),
    }
    clues = clues_from_links(text, (told or linked).items())
    for _, clause in groupby(ahead, lambda word: word.clause):
        foretold = list(clause)
        weight = sum(linked.get(word, NO_LINK).strength for word in foretold)
        clues.append(Clue(FORECAST, 0.5 + 2 * weight, foretold, "says what comes of the action"))
    if forecasts and responses and not clues:
        clues.append(Clue(FORECAST, 0.1, responses, "says how something responds"))
    return LeakEvidence(measures, clues)


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0])


def _strongest(relations: Iterable[Link]) -> float:
    return max((link.strength for link in relations), default=0)
