"""With alternatives, the question is whether the text favours the answer over each of them.

Only words that tell two outcomes apart count, and what speaks for one is set against what speaks for the other. So
scene nouns and even-handed lists weigh nothing.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from math import tanh
from statistics import fmean

from casewright.audit.leaks.combiner import Clue, LeakEvidence, linked_clues
from casewright.audit.leaks.tagger import WARNED, Word
from casewright.audit.leaks.word_relations import KINDS, MENTION, PARAPHRASE, SOUND, SYNONYM, Link, Links

ELIMINATION = "elimination"
_ELSEWHERE = 0.4  # what is left of an attribute that describes something which no outcome has
_OPPOSED = 0.6  # the strength of a word whose opposite is in an outcome


@dataclass(frozen=True)
class Vote:
    """A word of the text that bears on the `answer`, or else on the alternative. It may speak `against` it."""

    word: Word
    link: Link
    answer: bool
    against: bool


def contrast(
    links: Links, text: str, words: Sequence[Word], outcomes: Sequence[Sequence[Word]], checks: Collection[str]
) -> LeakEvidence:
    """The first of `outcomes` is the answer."""
    answer, *others = outcomes
    kinds = KINDS if PARAPHRASE in checks else tuple(kind for kind in KINDS if kind != PARAPHRASE)
    polls = [[vote for vote in _votes(links, words, answer, other, kinds) if _wanted(vote, checks)] for other in others]
    duels = [_duel(votes, answer, other) for votes, other in zip(polls, others, strict=True)]
    if MENTION in checks:
        for duel, other in zip(duels, others, strict=True):
            duel["order"] = _order(words, answer, other) - _order(words, other, answer)
    measures: dict[str, float] = {}
    for name in duels[0]:
        values = [duel[name] for duel in duels]
        measures |= {f"{name}_least": max(min(values), 0), f"{name}_mean": max(fmean(values), 0)}
    measures["open"] = any(word.open for word in words) * (1 - measures["direct_mean"])
    measures["even"] = min(min(_best(poll, side) for side in (True, False)) for poll in polls)
    measures["misleading"] = max(0, *(-duel["named"] for duel in duels))
    measures["others_named"] = max(min(-duel["named"] for duel in duels), 0) if ELIMINATION in checks else 0
    return LeakEvidence(measures, list(_clues(text, words, polls, answer, measures)))


def _wanted(vote: Vote, checks: Collection[str]) -> bool:
    """What speaks against a leak always counts, so that a partial audit is no quicker to find one."""
    if vote.answer == vote.against:
        return True
    return (ELIMINATION if vote.against else vote.link.kind) in checks


def _own(outcome: Sequence[Word], other: Sequence[Word]) -> list[Word]:
    theirs = {(word.idea, word.denied) for word in other}
    return list({word.idea: word for word in outcome if (word.idea, word.denied) not in theirs}.values())


def _votes(
    links: Links, words: Sequence[Word], answer: Sequence[Word], other: Sequence[Word], kinds: Collection[str]
) -> Iterator[Vote]:
    sides = {True: _own(answer, other), False: _own(other, answer)}
    own = {word.idea for side in sides.values() for word in side}
    shared = list({word.idea: word for word in answer if word.idea not in own}.values())
    for word, following in zip_longest(words, words[1:]):
        if word.stance == WARNED:
            continue
        ours, theirs = (links.best(word, sides[side], kinds) for side in (True, False))
        if ours.target and theirs.target and ours.target.idea == theirs.target.idea:  # one of the two denies it
            side = ours.target.denied == word.denied
            yield Vote(word, ours if side else theirs, side, False)
            continue
        side = ours.strength > theirs.strength
        best, rival = (ours, theirs) if side else (theirs, ours)
        common = links.best(word, shared, kinds)
        if best.kind == PARAPHRASE:
            strength = best.strength - max(rival.strength, common.strength)
        else:
            strength = 1 if best.kind == MENTION else best.strength - max(rival.listed, common.listed)
        describes = word.attribute and following and following.start <= word.end + 1 and not following.attribute
        if describes and not links.best(following, [*answer, *other], kinds).strength:
            strength *= _ELSEWHERE
        if best.target and strength > 0:
            against = bool(word.stance) and not best.target.stance
            yield Vote(word, best._replace(strength=strength), side, against)
        if not best.listed and common.kind != MENTION and not word.task:
            for side, targets in sides.items():
                if target := next((each for each in targets if links.opposes(word, each)), None):
                    yield Vote(word, Link(_OPPOSED, SYNONYM, target), side, word.denied == target.denied)


def _duel(votes: Sequence[Vote], answer: Sequence[Word], other: Sequence[Word]) -> dict[str, float]:
    """Each measure is above 0 where it favours the answer over this alternative."""
    plain = [vote for vote in votes if not vote.against]
    listed = [vote for vote in plain if vote.link.listed]
    sentences = [_lead(vote for vote in listed if vote.word.sentence == at) for at in {v.word.sentence for v in listed}]
    foremost = _own(answer, other)[:2] + _own(other, answer)[:2]
    apart = _apart(plain)
    measures = {
        "named": max([0, *sentences]) + min([0, *sentences]),
        "verbatim": _lead(vote for vote in listed if vote.link.kind == MENTION and not vote.word.task),
        "acted": _lead(vote for vote in apart if not (vote.word.thing or (vote.link.target or vote.word).thing)),
        "hinted": _lead(apart),
        "foremost": _lead(vote for vote in apart if vote.link.target in foremost),
        "direct": _lead(vote for vote in apart if not (vote.word.open or vote.word.incidental or vote.word.task)),
        "pointed": _lead(vote for vote in apart if vote.word.pointed),
        "heard": _lead(vote for vote in apart if vote.link.kind == SOUND),
        "several": _second(plain, True) - _second(plain, False),
        "amassed": tanh(sum(vote.link.strength * (1 if vote.answer else -1) for vote in plain) / 2),
        "covered": _share(plain, True, _own(answer, other)) - _share(plain, False, _own(other, answer)),
        "denied": -_lead(vote for vote in votes if vote.against and vote.word.denied),
        "ruled_out": -_lead(vote for vote in votes if vote.against),
    }
    return measures | {"either": max(measures["named"], measures["hinted"], measures["ruled_out"])}


def _apart(votes: Sequence[Vote]) -> list[Vote]:
    """Without the sentences that name both outcomes, which would hide a weaker hint elsewhere."""
    named = [{v.word.sentence for v in votes if v.answer == side and v.link.kind == MENTION} for side in (True, False)]
    return [vote for vote in votes if vote.word.sentence not in named[0] & named[1]]


def _lead(votes: Iterable[Vote]) -> float:
    """The answer's strongest link, less the alternative's."""
    best = {True: 0.0, False: 0.0}
    for vote in votes:
        best[vote.answer] = max(best[vote.answer], vote.link.strength)
    return best[True] - best[False]


def _best(votes: Sequence[Vote], side: bool) -> float:
    return max((vote.link.listed for vote in votes if vote.answer == side and not vote.against), default=0)


def _second(votes: Sequence[Vote], side: bool) -> float:
    """One telling word can be chance, and two seldom are."""
    return sorted([0, 0, *{vote.word.idea: vote.link.strength for vote in votes if vote.answer == side}.values()])[-2]


def _share(votes: Sequence[Vote], side: bool, own: Sequence[Word]) -> float:
    reached = {
        vote.link.target: vote.link.strength
        for vote in sorted(votes, key=lambda vote: vote.link.strength)
        if vote.answer == side
    }
    return sum(reached.values()) / max(len(own), 1)


def _pairs(words: Sequence[Word]) -> set[tuple[str, str]]:
    return {(one.idea, two.idea) for one, two in pairwise(words) if one.clause == two.clause and not two.denied}


def _order(words: Sequence[Word], outcome: Sequence[Word], other: Sequence[Word]) -> float:
    """Word pairs tell apart outcomes with the same words: 'red on blue' and 'blue on red'."""
    own = _pairs(outcome) - _pairs(other)
    return len(own & _pairs(words)) / max(len(own), 1)


def _clues(
    text: str,
    words: Sequence[Word],
    polls: Sequence[Sequence[Vote]],
    answer: Sequence[Word],
    measures: dict[str, float],
) -> Iterator[Clue]:
    if measures["ruled_out_mean"] or measures["others_named"]:
        aside = [
            [vote for vote in poll if not vote.answer and (vote.against or measures["others_named"])] for poll in polls
        ]
        strongest = [max(each, key=lambda vote: vote.link.strength) for each in aside if each]
        whole = "every" if len(strongest) == len(polls) else "an"
        reason = f"rules out {whole} alternative" if measures["ruled_out_mean"] else "dwells on the alternatives alone"
        strength = 2 * max(measures["ruled_out_mean"], measures["others_named"] / 2)
        yield Clue(ELIMINATION, strength, [vote.word for vote in strongest], reason)
    if measures["named_mean"] or measures["hinted_mean"] or measures["amassed_mean"] or measures["covered_mean"]:
        favouring = [vote for poll in polls for vote in poll if vote.answer and not vote.against]
        apart = {vote for poll in polls for vote in _apart(poll) if vote.link.listed}
        yield from linked_clues(text, ((v.word, v.link) for v in [v for v in favouring if v in apart] or favouring))
    if measures.get("order_mean"):
        pairs = _pairs(answer)
        same = [word for pair in pairwise(words) if (pair[0].idea, pair[1].idea) in pairs for word in pair]
        yield Clue(MENTION, 0.1, same, "has the answer's words in the answer's order")
