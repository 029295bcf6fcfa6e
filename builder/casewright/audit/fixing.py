"""Writes a copy of a table with the right options' positions balanced, and with its faulty rows marked."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from pathlib import Path

from casewright.audit.benchmark import AuditCase, Benchmark
from casewright.audit.readers.answer_keys import FROM_0, FROM_1, plain_text
from casewright.audit.readers.columns import FIX_COLUMN
from casewright.audit.readers.multiple_choice import TableQuestion
from casewright.audit.readers.table import TableBenchmark
from casewright.audit.reading import FixedCopy
from casewright.audit.report import AuditReport
from casewright.core.errors import InputError
from casewright.io.files import require_writable, write_atomic
from casewright.io.nested_rows import NestedRow
from casewright.workspace.records.audit import ANSWER_KEY, LANGUAGE, Audit

DROP, REWRITE = "drop", "rewrite"
_NAME = r"(?:\b[A-H]\b|\([a-h]\))"
_REFERS_TO_OTHERS = re.compile(
    rf"{_NAME}\)?\s*(?:[,&+/]|,?\s*\b(?:and|or|nor)\b)\s*\(?{_NAME}|[A-H]\s*[和或与、]\s*[A-H]|以上|上述|都不|均不|都对|都是"
    r"|(?i:\b(?:all|none|both|neither|any|either)\s+(?:of\s+)?(?:the\s+)?"
    r"(?:above|below|these|those|them\W*$|previous|preceding|following|others|(?:other\s+)?(?:options|choices|answers))"
    r"|^(?:all|both|neither|only \(?[a-h]|[a-h]\)? only)\W*$"
    r"|^(?:all|both|neither|none)\s+(?:are|is)\s+(?:correct|true|right|wrong|false)"
    r"|\b(?:options?|choices?|answers?|both|neither|same as)\s+\(?(?:[b-h1-9]|a(?=\)|\W*$|,|\s+(?:and|n?or)\b))\b"
    r"|\b(?:above|previous|first|second|last)\s+(?:\w+\s+)?(?:options?|choices?|answers?)\b|\bthe (?:former|latter)\b"
    r"|\b(?:first|last|other|previous)\s+(?:two|three|four)\W*$|\b(?:two|three|four|the|as)\s+above\W*$)|前[两二三]"
)


def require_copy_path(out: Path, table: Path, reports: Sequence[Path]) -> None:
    """Refuse a path for the copy that would replace the table or a report, or that names another format."""
    if table.is_dir() or not table.exists():
        raise InputError(f"--fix copies a table file, and {table} is none. Name a file, or leave out --fix.")
    if out.exists() and out.samefile(table):
        raise InputError(f"--fix {out} is the table itself, which is never changed. Name another file.")
    if out.resolve() in (each.resolve() for each in reports):
        raise InputError(f"{out} is named for both --fix and --report. Give each a file of its own.")
    if out.suffix.lower() != table.suffix.lower():
        raise InputError(f"--fix {out}: the copy has the table's own format. End the name in {table.suffix}.")
    require_writable(out)


def require_columns(benchmark: Benchmark) -> TableBenchmark:
    """Return the benchmark as a table that can take the column of marks."""
    if not isinstance(benchmark, TableBenchmark) or not benchmark.file.copy:
        raise InputError(
            f"{benchmark.name} has no columns, so --fix cannot mark its rows. Save it as CSV, with the header 'prompt'."
        )
    return benchmark


def write_fixed_copy(table: TableBenchmark, report: AuditReport, out: Path, seed: int) -> FixedCopy:
    """Write the copy, and return what was changed in it."""
    assert table.file.copy, "`require_columns` is called before the audit"
    # In a language that cannot be read, an option such as "none of the above" would not be recognised.
    unread = {at for at, audit in enumerate(report.audits) if any(each.check == LANGUAGE for each in audit.findings)}
    rotated = _rotated_copies(table)
    orders, marks = balanced_orders(table.questions, seed, unread | rotated), list(_marks(table, report, rotated))
    changes = [
        (question.row, (question.reordered(orders[at]) if at in orders else {}) | {FIX_COLUMN: mark})
        for at, (question, mark) in enumerate(zip(table.questions, marks, strict=True))
    ]
    write_atomic(out, table.file.copy(changes))
    return FixedCopy(
        path=str(out),
        column=FIX_COLUMN,
        shuffled=len(orders),
        kept=sum(bool(each.options.texts) for each in table.questions) - len(orders),
        rewrite=sum(mark.startswith(REWRITE) for mark in marks),
        drop=sum(mark.startswith(DROP) for mark in marks),
    )


def balanced_orders(questions: Sequence[TableQuestion], seed: int, kept: Collection[int] = ()) -> dict[int, list[int]]:
    """Return a new order of options, by index, for each question that can take one.

    Among the questions with the same number of options, each position is right equally often. Those that keep their
    order are counted too, so the others make up for them. The `kept` ones are never moved.
    """
    rng, movable = random.Random(seed), list[int]()
    right: dict[int, Counter[int]] = defaultdict(Counter)
    for at, question in enumerate(questions):
        if at not in kept and _can_move(question):
            movable.append(at)
        elif question.position is not None:
            right[len(question.options.texts)][question.position] += 1
    rng.shuffle(movable)  # or the position would follow from the row's number
    orders = {}
    for at in movable:
        size, old = len(questions[at].options.texts), questions[at].key.positions[0]
        # The end that shows where numbers start is used first, so that even a short copy can be read.
        telling = {FROM_0: [0], FROM_1: [size - 1]}.get(questions[at].key.style, [])
        new = min([*telling, *rng.sample(range(size), size)], key=right[size].__getitem__)
        right[size][new] += 1
        others = rng.sample([each for each in range(size) if each != old], size - 1)
        orders[at] = [*others[:new], old, *others[new:]]
    return orders


def _can_move(question: TableQuestion) -> bool:
    """Return whether a row means the same with its options in any order, and has them to itself."""
    texts = question.options.texts
    if question.position is None or question.faults or len(texts) < 2:
        return False
    are_labels = [text.strip("().").lower() for text in texts] == list("abcdefghij"[: len(texts)])
    if are_labels or any(map(_REFERS_TO_OTHERS.search, texts)):
        return False
    row = question.row
    return not isinstance(row, NestedRow) or row.inherited.isdisjoint(question.reordered(range(len(texts))))


def _content(case: AuditCase, question: TableQuestion) -> Hashable | None:
    """Return what a row shares with its repeats, or None if that is unknown.

    Questions that name no media may still be about different media. Prompts alone have none.
    """
    text, options = case.text, frozenset(map(plain_text, question.options.texts))
    if not case.media_id and (text.answer or options):
        return None
    return plain_text(text.prompt), plain_text(text.answer), options, case.media_id, case.media_part


def _rotated_copies(table: TableBenchmark) -> set[int]:
    """Return the rows that repeat one question with its answer in another place each time, for circular evaluation."""
    copies: dict[Hashable, list[int]] = defaultdict(list)
    for at, pair in enumerate(zip(table.cases, table.questions, strict=True)):
        if content := _content(*pair):
            copies[content].append(at)
    rotated = (own for own in copies.values() if len({table.questions[at].position for at in own}) == len(own) > 1)
    return {at for own in rotated for at in own}


def _marks(table: TableBenchmark, report: AuditReport, rotated: Collection[int]) -> Iterator[str]:
    """Yield each row's mark: what to do with it and why, or nothing."""
    first: dict[Hashable, AuditCase] = {}
    shortcuts: dict[str, list[str]] = defaultdict(list)
    for probe in report.shortcuts:
        for case_id in probe.prune:
            shortcuts[case_id].append(probe.reads)
    for at, (case, question, audit) in enumerate(zip(table.cases, table.questions, report.audits, strict=True)):
        content = None if at in rotated else _content(case, question)
        if content and (earlier := first.setdefault(content, case)) is not case:
            differing = dict.fromkeys(
                name.partition(".")[0] for name, _ in sorted(case.metadata.items() ^ earlier.metadata.items())
            )
            yield f"{DROP}: it repeats {earlier.text.id}" + (
                f", apart from {', '.join(differing)}" if differing else ""
            )
        else:
            reasons = [*_faults(audit), *(f"the answer can be guessed from {each}" for each in shortcuts[case.text.id])]
            yield f"{REWRITE}: {'; '.join(reasons)}" if reasons else ""


def _faults(audit: Audit) -> Iterator[str]:
    for finding in audit.findings:
        if finding.check == ANSWER_KEY:
            yield finding.reason
        elif audit.verdict == "leak":
            yield f"leak: {finding}"
