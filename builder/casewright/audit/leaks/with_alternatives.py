"""Measures whether a text favours the answer over each of its alternatives.

Only words that tell two outcomes apart count, and what speaks for one is set against what speaks for the other. So
scene nouns and even-handed lists weigh nothing.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from math import tanh
from statistics import fmean

from casewright.audit.leaks.combiner import Clue, LeakEvidence, clues_from_links
from casewright.audit.leaks.tagger import WARNED, Word
from casewright.audit.leaks.word_relations import KINDS, MENTION, PARAPHRASE, SOUND, SYNONYM, Link, WordRelations

ELIMINATION = "elimination"
_ELSEWHERE = 0.4  # the weight of an attribute that describes something which no outcome has
_OPPOSED = 0.6  # the strength of a word whose opposite is in an outcome


@dataclass(frozen=True)
class Vote:
    """A word of the text that bears on the `answer`, or else on the alternative. It may speak `against` it."""

    word: Word
    link: Link
    answer: bool
    against: bool


def weigh_against_alternatives(
    relations: WordRelations,
    text: str,
    words: Sequence[Word],
    outcomes: Sequence[Sequence[Word]],
    checks: Collection[str],
) -> LeakEvidence:
    """Return the evidence that the text favours the answer, which is the first of `outcomes`."""
    answer, *others = outcomes
    kinds = KINDS if PARAPHRASE in checks else tuple(kind for kind in KINDS if kind != PARAPHRASE)
    vote_lists = [
        [vote for vote in _votes(relations, words, answer, other, kinds) if _counts(vote, checks)] for other in others
    ]
    comparisons = list(map(_compare, vote_lists))
    if MENTION in checks:
        for comparison, other in zip(comparisons, others, strict=True):
            comparison["order"] = _word_order_match(words, answer, other) - _word_order_match(words, other, answer)
    measures: dict[str, float] = {}
    for name in comparisons[0]:
        values = [comparison[name] for comparison in comparisons]
        measures |= {f"{name}_least": max(min(values), 0), f"{name}_mean": max(fmean(values), 0)}
    measures["open"] = any(word.open for word in words) * (1 - measures["direct_mean"])
    measures["even"] = min(min(_strongest_listed(votes, side) for side in (True, False)) for votes in vote_lists)
    return LeakEvidence(measures, list(_clues(text, words, vote_lists, answer, measures)))


def _counts(vote: Vote, checks: Collection[str]) -> bool:
    """Return whether a vote counts. One against a leak always does, so a partial audit is no quicker to find one."""
    if vote.answer == vote.against:
        return True
    return (ELIMINATION if vote.against else vote.link.kind) in checks


def _distinctive_words(outcome: Sequence[Word], other: Sequence[Word]) -> list[Word]:
    """Return the words of an outcome that the other one lacks."""
    theirs = {(word.stem, word.denied) for word in other}
    return list({word.stem: word for word in outcome if (word.stem, word.denied) not in theirs}.values())


def _votes(
    relations: WordRelations,
    words: Sequence[Word],
    answer: Sequence[Word],
    other: Sequence[Word],
    kinds: Collection[str],
) -> Iterator[Vote]:
    """Yield a vote for each word of the text that tells the answer and one alternative apart."""
    sides = {True: _distinctive_words(answer, other), False: _distinctive_words(other, answer)}
    own = {word.stem for side in sides.values() for word in side}
    shared = list({word.stem: word for word in answer if word.stem not in own}.values())
    for word, following in zip_longest(words, words[1:]):
        if word.stance == WARNED:
            continue
        ours, theirs = (relations.best(word, sides[side], kinds) for side in (True, False))
        if ours.target and theirs.target and ours.target.stem == theirs.target.stem:  # one of the two denies it
            side = ours.target.denied == word.denied
            yield Vote(word, ours if side else theirs, side, False)
            continue
        side = ours.strength > theirs.strength
        best, rival = (ours, theirs) if side else (theirs, ours)
        common = relations.best(word, shared, kinds)
        if best.kind == PARAPHRASE:
            strength = best.strength - max(rival.strength, common.strength)
        else:
            strength = 1 if best.kind == MENTION else best.strength - max(rival.listed, common.listed)
        describes = word.attribute and following and following.start <= word.end + 1 and not following.attribute
        if describes and not relations.best(following, [*answer, *other], kinds).strength:
            strength *= _ELSEWHERE
        if best.target and strength > 0:
            against = bool(word.stance) and not best.target.stance
            yield Vote(word, best._replace(strength=strength), side, against)
        if not best.listed and common.kind != MENTION and not word.task:
            for side, targets in sides.items():
                if target := next((each for each in targets if relations.opposes(word, each)), None):
                    yield Vote(word, Link(_OPPOSED, SYNONYM, target), side, word.denied == target.denied)


def _compare(votes: Sequence[Vote]) -> dict[str, float]:
    """Compare the answer with one alternative. Each measure is above 0 where it favours the answer."""
    plain = [vote for vote in votes if not vote.against]
    apart = _outside_even_sentences(plain)
    return {
        "direct": _lead(vote for vote in apart if not (vote.word.open or vote.word.incidental or vote.word.task)),
        "pointed": _lead(vote for vote in apart if vote.word.pointed),
        "heard": _lead(vote for vote in apart if vote.link.kind == SOUND),
        "several": _second_strongest(plain, True) - _second_strongest(plain, False),
        "amassed": tanh(sum(vote.link.strength * (1 if vote.answer else -1) for vote in plain) / 2),
        "ruled_out": -_lead(vote for vote in votes if vote.against),
    }


def _outside_even_sentences(votes: Sequence[Vote]) -> list[Vote]:
    """Leave out the votes of sentences that name both outcomes, which would hide a weaker hint elsewhere."""
    named = [{v.word.sentence for v in votes if v.answer == side and v.link.kind == MENTION} for side in (True, False)]
    return [vote for vote in votes if vote.word.sentence not in named[0] & named[1]]


def _lead(votes: Iterable[Vote]) -> float:
    """Return the strength of the answer's strongest link, less that of the alternative's."""
    best = {True: 0.0, False: 0.0}
    for vote in votes:
        best[vote.answer] = max(best[vote.answer], vote.link.strength)
    return best[True] - best[False]


def _strongest_listed(votes: Sequence[Vote], side: bool) -> float:
    return max((vote.link.listed for vote in votes if vote.answer == side and not vote.against), default=0)


def _second_strongest(votes: Sequence[Vote], side: bool) -> float:
    """Return the strength of a side's second strongest word. One linked word can be an accident; two seldom are."""
    return sorted([0, 0, *{vote.word.stem: vote.link.strength for vote in votes if vote.answer == side}.values()])[-2]


def _pairs(words: Sequence[Word]) -> set[tuple[str, str]]:
    return {(one.stem, two.stem) for one, two in pairwise(words) if one.clause == two.clause and not two.denied}


def _word_order_match(words: Sequence[Word], outcome: Sequence[Word], other: Sequence[Word]) -> float:
    """Return the share of an outcome's own word pairs that the text has.

    Word pairs tell apart outcomes with the same words: 'red on blue' and 'blue on red'.
    """
    own = _pairs(outcome) - _pairs(other)
    return len(own & _pairs(words)) / max(len(own), 1)


def _clues(
    text: str,
    words: Sequence[Word],
    vote_lists: Sequence[Sequence[Vote]],
    answer: Sequence[Word],
    measures: dict[str, float],
) -> Iterator[Clue]:
    if measures["ruled_out_mean"]:
        aside = [[vote for vote in votes if not vote.answer and vote.against] for votes in vote_lists]
        strongest = [max(each, key=lambda vote: vote.link.strength) for each in aside if each]
        reason = f"rules out {'every' if len(strongest) == len(vote_lists) else 'an'} alternative"
        yield Clue(ELIMINATION, 2 * measures["ruled_out_mean"], [vote.word for vote in strongest], reason)
    if any(measures[f"{name}_mean"] for name in ("direct", "pointed", "heard", "several", "amassed")):
        favouring = [vote for votes in vote_lists for vote in votes if vote.answer and not vote.against]
        apart = {vote for votes in vote_lists for vote in _outside_even_sentences(votes) if vote.link.listed}
        yield from clues_from_links(text, ((v.word, v.link) for v in [v for v in favouring if v in apart] or favouring))
    if measures.get("order_mean"):
        pairs = _pairs(answer)
        same = [word for pair in pairwise(words) if (pair[0].stem, pair[1].stem) in pairs for word in pair]
        yield Clue(MENTION, 0.1, same, "has the answer's words in the answer's order")
