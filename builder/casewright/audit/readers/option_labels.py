"""Finds the labels of options, such as `A.`, `(b)` or `Option 2:`, in a list of options or inside a text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_lowercase

Span = tuple[int, int]
_WORD = r"(?P<word>(?i:option|choice|caption|sentence|answer|information|description|statement|选项)[ _]?)?"
_CLOSE = r"[)\]）][.:]?|\.(?!\d(?<=\d\.\d)|[A-Za-z]\.)|:(?![a-z\d])|[．、：]"  # not 1.5, A.M. or the chord A:min
_MARK = rf"(?P<open>[(\[（])?(?P<name>[A-Za-z]|\d\d?)(?P<close>{_CLOSE})"
LABEL = re.compile(rf"{_WORD}{_MARK}[^\S\r\n]*")
_IN_TEXT = re.compile(rf"(?<![^\s,;:|?？。，；：])(?:{LABEL.pattern})")
_SEPARATOR = re.compile(r"(?:[\s,;|，；]|\sor\b)*$")
_INSTRUCTION = re.compile(r"(?<=[.?!])\s+(?:Answer|Please|Respond|Reply|Select|Choose|Give|Only|Output)\b")


def label_position(name: str) -> int:
    """Return the position that a letter or a number gives an option, where A and 1 are both 0."""
    return int(name) - 1 if name.isdecimal() else ascii_lowercase.find(name.lower())


def leading_labels(options: Sequence[str]) -> list[str]:
    """Return each option's label with the space after it, or no labels unless the options are labelled.

    Letters may be out of order or missing from a few options, as when a file has split one option in two.
    """
    found = [LABEL.match(option) for option in options]
    labels = [label for label in found if label]
    if len(labels) < 2 or not found[0]:
        return []
    names = [label["name"] for label in labels]
    lettered = all(each.isalpha() and label_position(each) <= len(options) for each in names)
    spaced = all(label[0][-1].isspace() or label[0] == label.string for label in labels)
    damaged = lettered and spaced and names[0] in "Aa" and 2 * len(labels) > len(options) and len(set(names)) > 1
    if damaged or (len(labels) == len(options) and are_in_order(names)):
        return [label[0] if label else "" for label in found]
    return []


def label_name(label: str) -> str:
    """Return the letter or the number in a label."""
    return found["name"] if (found := LABEL.match(label)) else ""


def are_in_order(names: Sequence[str]) -> bool:
    """Return whether labels count up from A, 0 or 1."""
    first = -1 if names[0] == "0" else 0
    return all(name and label_position(name) == first + at for at, name in enumerate(names))


def find_listed_options(text: str) -> tuple[list[re.Match[str]], list[Span]]:
    """Return the labels of the longest list of options in a text, and where the options' own words are.

    The last option ends with its line, or where an instruction such as "Answer with a letter" starts.
    """
    styles: dict[object, list[re.Match[str]]] = defaultdict(list)
    for label in _IN_TEXT.finditer(text):
        name = label["name"]
        styles[label["word"], label["open"], label["close"][0], name.isdecimal(), name.isupper()].append(label)
    runs = [run for each in styles.values() if len(run := _in_order(text, each)) > 1]
    if not runs:
        return [], []
    labels = max(runs, key=lambda run: (run[0]["name"].isalpha(), len(run), run[0].start()))
    end = (text + "\n").index("\n", labels[-1].end())
    if instruction := _INSTRUCTION.search(text, labels[-1].end(), end):
        end = instruction.start()
    spans = []
    for label, stop in zip(labels, [*(each.start() for each in labels[1:]), end], strict=True):
        tail = _SEPARATOR.search(text, max(label.end(), stop - 40), stop)
        spans.append((label.end(), tail.start() if tail else stop))
    if "?" not in text[: spans[-1][0]] and text[spans[-1][0] : spans[-1][1]].endswith("?"):
        spans[-1] = (spans[-1][0], spans[-1][1] - 1)  # the question's own mark: "Is it (a) red or (b) blue?"
    return labels, spans


def starts_line(text: str, label: re.Match[str]) -> bool:
    """Return whether only spaces are before a label on its line."""
    return not text[text.rfind("\n", 0, label.start()) + 1 : label.start()].strip()


def _in_order(text: str, labels: Sequence[re.Match[str]]) -> list[re.Match[str]]:
    """Choose labels that count up from the first. One that starts a line goes before an initial, as in "B. King"."""
    by_position: dict[int, list[re.Match[str]]] = defaultdict(list)
    for label in labels:
        by_position[label_position(label["name"])].append(label)
    run = by_position[0][:1]
    while run and (later := [each for each in by_position[len(run)] if each.start() >= run[-1].end()]):
        at_start = [each for each in later if starts_line(text, each)]
        if not at_start and len(run) > 1 and starts_line(text, run[-1]):
            break
        run.append((at_start or later)[0])
    if len(run) > 1:
        firsts = [each for each in by_position[0] if each.end() <= run[1].start()]
        run[0] = ([each for each in firsts if each.start() and starts_line(text, each)] or firsts)[-1]
    return run
