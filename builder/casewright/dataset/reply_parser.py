"""Finds the option that a model's reply chooses, and never guesses.

It needs only the standard library, since exported tasks carry a copy of this file.
"""

import re
import unicodedata
from collections.abc import Sequence

_END = 4000  # characters that are read at each end of a long reply
_BOXED = re.compile(
    r"<answer>(.{0,2000}?)</answer>|<\|begin_of_box\|>(.{0,2000}?)<\|end_of_box\|>"
    r"|\\boxed\{(?:\\[a-z]+\{)?([^{}]{0,2000})\}",
    re.IGNORECASE | re.DOTALL,
)
_MARKUP = re.compile(r"[*_`$\"“”#]|\\[()\[\]]|(?<!\w)['‘]|['’](?!\w)")
_LABEL = re.compile(
    r"(?P<named>(?i:option|choice|letter) |选项 ?)?(?P<open>[(\[【])?(?P<letter>[A-Za-z])(?![A-Za-z\d'’])"
)
_AFTER_LABEL = re.compile(r" ?(?:$|\n|[)\]】}。、]|[.:,;!](?![A-Za-z\d])|[-–—] |\()")
_REASON = re.compile(r" (?:because|since|as|is (?:the )?(?:correct|right|best))\b")
_DENIED = re.compile(
    r"[)\]]? ?(?:(?:is|would be|seems) (?:not|wrong|incorrect|unlikely)|isn't|cannot|can't|\?)"
    r"|[)\]] is (?!correct|right|the )|[).:]* ?-? ?(?i:wrong|incorrect)\b"
)
_ANOTHER = re.compile(
    r"[)\]]? ?(?:,? ?(?:or|and)\b|[,/&、或和]) ?(?i:maybe |possibly |option )?\(?([A-Z])(?![a-z]| [a-z])"
)
_STATES = re.compile(
    r"\b(?:answer|(?:correct|right|best|final|my) (?:option|choice|one))(?: here| to (?:the|this) question)?"
    r"(?:(?: is| would be| must be| should be)(?: therefore| clearly| most likely| probably)?:?| ?[:=-]|(?=\n))\s*"
    r"|\bI(?:'d|'ll| would| will)? (?:choose|pick|select|go with|say):?\s*|^(?:option|choice): ?"
    r"|\bcorrect video (?:would |will |should )?shows?:?\s*"
    r"|(?:答案|正确选项)(?:应该)?[是为:]+\s*|(?<!不)选择?:? ?(?=[(A-Z])",
    re.IGNORECASE | re.MULTILINE,
)
_SUPPOSED = re.compile(
    r"(?:wrong|incorrect|(?:\b(?:if|whether|unless|suppose|not)|n't) [^.,:;\n]{0,30}) ?$", re.IGNORECASE
)
_PRAISED = re.compile(
    r"(?<![\w'])\(?([A-Z])\)? is (?:the )?(?:correct|right|best|answer|most likely)"
    r"(?: answer| option| choice| outcome)?[.,\n]"
)
_LEAD_IN = re.compile(
    r"^(?:(?:so|thus|therefore|hence|I think|I believe)(?: that)?,? )?(?:it's |it is )?", re.IGNORECASE
)
_LISTED = re.compile(r"(?<=[ (])([A-Z])[.:)] \S")
_CONFLICT = -1


def chosen_option(reply: str, options: Sequence[str], cut_off: bool = False) -> int | None:
    """Return the index of the option that a reply chooses, or None if it names none, or several.

    A reply that was `cut_off` at the token limit counts only if it begins with its choice.
    """
    text = reply.rpartition("</think>")[2]
    if "<think>" in text:
        return None
    if len(text) > 2 * _END:
        text = f"{text[:_END]}\n{text[-_END:]}"
    if boxes := _BOXED.findall(text):
        text = "".join(boxes[-1])
    reader, text = _Reader(options), _cleaned(text)
    for read in (reader.whole, reader.opening) if cut_off else (reader.whole, reader.stated, reader.either_end):
        if (found := read(text)) is not None:
            return None if found == _CONFLICT else found
    return None


class _Reader:
    """The ways to read a reply. Each returns an option's index, `_CONFLICT`, or None if it does not apply."""

    def __init__(self, options: Sequence[str]) -> None:
        self._options = [_plain(_cleaned(option)) for option in options]

    def whole(self, text: str) -> int | None:
        """Read a text that is only a letter, or only an option's words."""
        if (letter := re.fullmatch(r"[(\[]?([A-Za-z])[)\]]?\.?", text)) and self._index(letter[1]) is not None:
            return self._index(letter[1])
        return self._worded(text)

    def stated(self, text: str) -> int | None:
        """Read the last statement such as 'The answer is B' or 'B is correct'."""
        found = [(cue.start(), self._after_cue(text[cue.end() :])) for cue in _STATES.finditer(text)]
        for praise in _PRAISED.finditer(f"{text}\n"):
            shared = re.search(r"\b(?:or|nor|and) (?:option )?$", text[max(praise.start() - 12, 0) : praise.start()])
            found.append((praise.start(), _CONFLICT if shared else self._index(praise[1])))
        meant = [
            (at, each) for at, each in found if each is not None and not _SUPPOSED.search(text[max(at - 50, 0) : at])
        ]
        return max(meant)[1] if meant else None

    def opening(self, text: str) -> int | None:
        """Read a reply that starts with its choice. One that goes through the options line by line has chosen none."""
        first, *others = text.splitlines() or [""]
        if (alone := self.whole(first)) is not None and len(first) <= len("(A)."):
            return _CONFLICT if others and self.whole(others[0]) not in (None, alone) else alone
        found = self._labelled(first) if alone is None else alone
        if alone is None and any(self._index(letter) not in (None, found) for letter in _LISTED.findall(first)):
            return None
        return found if all(self._line(line) in (None, found) for line in others) else None

    def either_end(self, text: str) -> int | None:
        """Read a choice that comes before the reasoning, or after it."""
        found = {self.opening(text), self._closing(text)} - {None}
        return _CONFLICT if len(found) > 1 else next(iter(found), None)

    def _closing(self, text: str) -> int | None:
        *others, last = text.splitlines() or [""]
        earlier = {self._line(line) for line in others} - {None}
        if listed := _LISTED.findall(last):
            earlier |= {self._line(last), *map(self._index, listed)} - {None}
        sentence = _LEAD_IN.sub("", re.split(r"(?<=[.!?:。]) |, (?=so )", last)[-1])
        found = next((each for each in (self.whole(sentence), self._line(last)) if each is not None), None)
        # After a list of the options, only a line that is no part of the list is a choice.
        is_apart = len(last) <= len("(A).") or (found in map(self._line, others) and len(earlier) > 1)
        return found if earlier <= {found} or is_apart else None

    def _line(self, line: str) -> int | None:
        line = _LEAD_IN.sub("", line.removeprefix("- "))
        return self._labelled(line) if (found := self.whole(line)) is None else found

    def _after_cue(self, text: str) -> int | None:
        line = text.partition("\n")[0]
        for part in (line, re.split(r"(?<=[.!。]) |,? (?:because|since) | ?}", line)[0]):
            if len(part) > len("(A).") and (found := self._worded(part.removeprefix("that "))) is not None:
                return found
        return self._worded(line) if (found := self._labelled(line, announced=True)) is None else found

    def _labelled(self, line: str, announced: bool = False) -> int | None:
        """Read a line that starts with an option's letter. The A of 'A ball falls' is no letter of an option."""
        if not (label := _LABEL.match(line)) or (index := self._index(label["letter"])) is None:
            return None
        rest = line[label.end() :]
        worded = self._worded(rest.lstrip(")]】.:,-–— "))
        if _DENIED.match(rest):
            return None
        if (other := _ANOTHER.match(rest)) and self._index(other[1]) not in (None, index) and worded != index:
            return _CONFLICT
        is_no_word = announced and (label["named"] or label["letter"] in "BCDEFGHJKLMNOPQRSTUVWXYZ")
        if not (is_no_word or worded == index or _AFTER_LABEL.match(rest) or _REASON.match(rest)):
            return None
        return index if worded in (None, index) else _CONFLICT

    def _worded(self, text: str) -> int | None:
        plain = _plain(text)
        return self._options.index(plain) if plain and self._options.count(plain) == 1 else None

    def _index(self, letter: str) -> int | None:
        index = ord(letter.upper()) - ord("A")
        return index if index < len(self._options) else None


def _cleaned(text: str) -> str:
    """Remove Markdown, quotation marks, spare spaces and empty lines."""
    lines = _MARKUP.sub("", unicodedata.normalize("NFKC", text)).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _plain(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".。! ").removeprefix("the ")
