"""Compares the words of a text with those of the outcomes, through word lists and vectors."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

from casewright.audit.leaks.combiner import Clue, LeakEvidence
from casewright.audit.leaks.lexicon import Lexicon
from casewright.audit.leaks.tagger import Tagger, Word
from casewright.audit.leaks.tokenizer import Tokenizer
from casewright.audit.leaks.with_alternatives import ELIMINATION, weigh_against_alternatives
from casewright.audit.leaks.without_alternatives import FORECAST, weigh_stated_outcome
from casewright.audit.leaks.word_relations import KINDS, WordRelations
from casewright.workspace.records.audit import Finding

LITERAL = "literal"
WORD_CHECKS = (LITERAL, *KINDS, ELIMINATION, FORECAST)
_MAX_WORDS = 200  # that carry meaning, of an outcome; each is compared with every word of the text
_MAX_FINDINGS = 3  # for one text


def word_evidence(
    lexicon: Lexicon, checks: Collection[str], text: str, outcomes: Sequence[str], scene: Sequence[str] = ()
) -> LeakEvidence:
    """Return the measures and clues for one text. The answer is the first of `outcomes`."""
    tagger, relations = _build_indexes(lexicon)
    words, tagged = tagger.tag(text), [tagger.tag(each)[:_MAX_WORDS] for each in outcomes]
    if len(outcomes) > 1:
        found = weigh_against_alternatives(relations, text, words, tagged, checks)
    else:
        visible = {word.stem for name in scene for word in tagger.tag(name)}
        found = weigh_stated_outcome(relations, text, words, tagged[0], visible, checks)
    if LITERAL in checks and (quoted := _find_literal_answer(words, tagged)):
        return LeakEvidence(found.measures, [Clue(LITERAL, float("inf"), quoted, "repeats the answer")])
    in_clues = {word for clue in found.clues for word in clue.words}
    return replace(
        found, says_little_else=sum(not word.task and word not in in_clues for word in words) <= len(in_clues)
    )


def tagged_words(lexicon: Lexicon, text: str) -> list[Word]:
    """Return the words of a text that carry meaning."""
    return _build_indexes(lexicon)[0].tag(text)


def word_findings(evidence: LeakEvidence, text: str, step: str | None) -> list[Finding]:
    """Return a finding for each of the strongest clues, without those that overlap."""
    clues, findings = sorted(evidence.clues, key=lambda clue: -clue.strength), dict[str, Finding]()
    for clue in (clue for clue in clues[:_MAX_FINDINGS] if clue.strength >= clues[0].strength / 2):
        whole = clue.check in (ELIMINATION, FORECAST)  # their cues are in the clause, and not among the words
        start = min(word.clause if whole else word.start for word in clue.words)
        span = text[start : max(word.end for word in clue.words)]
        if not any(span in other or other in span for other in findings):
            findings[span] = Finding(check=clue.check, span=span, reason=clue.reason, step=step, start=start)
    return list(findings.values())


@cache
def _build_indexes(lexicon: Lexicon) -> tuple[Tagger, WordRelations]:
    tokenizer = Tokenizer(lexicon)
    return Tagger(lexicon.grammar, tokenizer), WordRelations(lexicon, tokenizer)


def _find_literal_answer(words: Sequence[Word], outcomes: Sequence[Sequence[Word]]) -> Sequence[Word]:
    """Return the words that repeat the answer word for word, if any.

    A list of all the outcomes is no leak, even if it shortens the others. Nor are words that another outcome has too.
    """
    said = [(word.stem, word.denied) for word in words]
    answer, *others = ([(word.stem, word.denied) for word in each] for each in outcomes)

    def starts(stems: list[tuple[str, bool]]) -> list[int]:
        return [at for at in range(len(said)) if said[at] == stems[0] and said[at : at + len(stems)] == stems]

    if not answer or not (found := [at for at in starts(answer) if others or not _is_offered(words, at, len(answer))]):
        return ()
    if any(set(answer) < set(other) or answer == other or (other and starts(other)) for other in others):
        return ()
    own = [set(other) - set(answer) for other in others]
    if others and all(2 * len(each.intersection(said)) >= len(each) for each in own):
        return ()
    return words[found[0] : found[0] + len(answer)]


def _is_offered(words: Sequence[Word], start: int, length: int) -> bool:
    """Return whether words only ask, as in 'show whether the ball sinks or floats'."""
    return all(word.open and word.asked for word in words[start : start + length])
