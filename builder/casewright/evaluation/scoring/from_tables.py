"""Tables of skill scores, verdicts and choices: read as people save them, and written for `score` to read again."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import TypeVar, get_args

from casewright.core.case import SUITE_SPELLINGS
from casewright.core.errors import InputError, suggest
from casewright.core.unicode_names import id_key, name_key, one_spelling
from casewright.definition.review_policy import KINDS
from casewright.evaluation.scoring.inputs import (
    NO_VIDEO,
    CaseMetadata,
    OutputVerdict,
    Preference,
    ScoreInputs,
    SkillScore,
)
from casewright.io import table_cells
from casewright.io.tables import Row, missing_columns, plain_name, read_table, write_table
from casewright.workspace.records.evaluation import FAILURES, Role

T = TypeVar("T")
_ABOUT = ("twin_group", "recordings", "source")
SKILLS = ("model", "case_id", "family", "skill", "role", "score", "judge", "repeat", "ablation", *_ABOUT)
VERDICTS = (
    "model",
    "case_id",
    "suite",
    "category",
    "rater",
    "success",
    "kind",
    "failure",
    "repeat",
    "ablation",
    *_ABOUT,
)
CHOICES = ("case_id", "model_a", "model_b", "rater", "choice", "kind")
_ALIASES = {"case": "case_id", "probe_family": "family", "subcategory": "category", "recording": "recordings"}
_YES_NO = {**dict.fromkeys(("1", "1.0", "true", "yes", "y", "pass", "success"), True)}
_YES_NO |= dict.fromkeys(("0", "0.0", "false", "no", "n", "fail", "failure"), False)
_OUTCOMES = {"a": 1.0, "b": 0.0, "tie": 0.5, "draw": 0.5}
# The columns that draw on one set of names, and what makes two of those names the same.
_NAMED = {
    ("model", "model_a", "model_b"): name_key,
    ("rater", "judge"): name_key,
    ("case_id",): id_key,
    ("twin_group",): id_key,
}
_MOST_NAMES = 200
_NOTHING = ("", "na", "n/a", "nan", "null", "none")


def read_marks(paths: Sequence[Path], encoding: str | None) -> ScoreInputs:
    """The columns say which of the three kinds each table is."""
    marks, seen = ScoreInputs(", ".join(path.name for path in paths)), dict[object, str]()
    tables = _spelled_alike([read_table(path, ["case_id"], _ALIASES, encoding) for path in paths])
    for path, rows in zip(paths, tables, strict=True):
        found = list(dict.fromkeys(name for row in rows for name in row.cells))
        kinds = {SKILLS: (_skill, 6), VERDICTS: (_verdict, 6), CHOICES: (_preference, 5)}
        columns = max(kinds, key=lambda each: len(set(each[: kinds[each][1]]) & set(found)))
        read, needed = kinds[columns]
        if rows and not set(columns[:needed]) <= set(found):
            raise missing_columns(path, columns[:needed], found)
        table_cells.each_row(path, rows, (*columns, "twin_shown"), partial(_added, marks, seen, path, read))
    if not (marks.facts or marks.preferences):
        raise InputError(f"{paths[0]} has no rows under its header.")
    marks.notes += _lookalikes(marks)
    return marks


def _spelled_alike(tables: Sequence[Sequence[Row]]) -> list[list[Row]]:
    """Give each name one spelling in all of the tables."""
    rows, changes = [row for table in tables for row in table], dict[str, dict[str, str]]()
    for columns, key in _NAMED.items():
        spelling = one_spelling((row.text(column) for row in rows for column in columns), key)
        changes |= {column: {old: new for old, new in spelling.items() if old != new} for column in columns}

    def respelled(row: Row) -> Row:
        new = {column: to[row.text(column)] for column, to in changes.items() if to and row.text(column) in to}
        return replace(row, cells={**row.cells, **new}) if new else row

    return [list(map(respelled, table)) for table in tables]


def _lookalikes(marks: ScoreInputs) -> Iterator[str]:
    """Names that may be one. Models and cases often differ by a digit, so those must be alike but for their case."""
    entries: list[SkillScore | OutputVerdict] = [*marks.skills, *marks.verdicts]
    models = {each.model for each in entries} | {name for p in marks.preferences for name in (p.first, p.second)}
    for names in (models, {*marks.facts, *(each.case_id for each in marks.preferences)}):
        first: dict[str, str] = {}
        for name in sorted(names):
            if (earlier := first.setdefault(_plain(name), name)) != name:
                yield f"'{earlier}' and '{name}' are counted apart. If they are one, spell them alike."
    for names in ({each.category for each in marks.facts.values()}, {each.skill for each in marks.skills}):
        for at, name in enumerate(listed := sorted(names)[:_MOST_NAMES]):
            for earlier in get_close_matches(name, listed[:at], 1, 0.9):
                yield f"'{earlier}' and '{name}' are counted apart. If they are one, spell them alike."


def write_marks(marks: ScoreInputs, folder: Path) -> list[Path]:
    def about(mark: SkillScore | OutputVerdict) -> dict[str, object]:
        facts = marks.facts[mark.case_id]
        return vars(facts) | vars(mark) | {"family": facts.category, "recordings": " | ".join(facts.recordings)}

    letters = {1.0: "A", 0.0: "B", 0.5: "tie"}
    tables: dict[str, tuple[Sequence[str], list[dict[str, object]]]] = {
        "skill_scores.csv": (SKILLS, list(map(about, marks.skills))),
        "verdicts.csv": (
            VERDICTS,
            [about(v) | {"success": v.success if v.success is None else int(v.success)} for v in marks.verdicts],
        ),
        "choices.csv": (
            CHOICES,
            [
                vars(p) | {"model_a": p.first, "model_b": p.second, "choice": letters[p.outcome]}
                for p in marks.preferences
            ],
        ),
    }
    for name, (columns, rows) in tables.items():
        if rows:
            write_table(
                folder / name, columns, ({c: "" if row[c] is None else str(row[c]) for c in columns} for row in rows)
            )
        else:
            (folder / name).unlink(missing_ok=True)
    return [folder / name for name, (_, rows) in tables.items() if rows]


def _added(
    marks: ScoreInputs,
    seen: dict[object, str],
    path: Path,
    read: Callable[[ScoreInputs, Row], tuple[object, CaseMetadata | None]],
    row: Row,
) -> None:
    key, facts = read(marks, row)
    if (earlier := seen.setdefault(key, here := f"row {row.number} of {path.name}")) is not here:
        raise ValueError(f"it repeats {earlier}. Remove one, or number them in a column `repeat`.")
    if facts and marks.facts.setdefault(case_id := row.text("case_id"), facts) != facts:
        raise ValueError(
            f"{case_id} has another suite, category, twin group or source in an earlier row. Make them agree."
        )


def _skill(marks: ScoreInputs, row: Row) -> tuple[object, CaseMetadata]:
    judge = row.text("judge") if "judge" in row.cells else None
    mark = SkillScore(
        *_entry(row), judge, _name(row, "skill"), _one_of(row, "role", _same(get_args(Role))), _repeat(row), _share(row)
    )
    marks.skills.append(mark)
    return (*_entry(row), judge, mark.skill, mark.repeat), CaseMetadata("agentic", _name(row, "family"), *_about(row))


def _verdict(marks: ScoreInputs, row: Row) -> tuple[object, CaseMetadata]:
    success = None if row.text("success").casefold() in _NOTHING else _one_of(row, "success", _YES_NO)
    failure = _one_of(row, "failure", _same((*FAILURES, NO_VIDEO))) if row.text("failure") else None
    if row.text("twin_shown") and _one_of(row, "twin_shown", _YES_NO):
        success, failure = False, failure or FAILURES[0]
    elif success and failure:
        raise ValueError("it is a success, and names a failure too. Change one or the other.")
    mark = OutputVerdict(
        *_entry(row), table_cells.words(row, "rater", True), _kind(row), _repeat(row), success, failure
    )
    marks.verdicts.append(mark)
    facts = CaseMetadata(_one_of(row, "suite", SUITE_SPELLINGS), _name(row, "category"), *_about(row))
    return (*_entry(row), mark.rater.casefold(), mark.kind, mark.repeat), facts


def _preference(marks: ScoreInputs, row: Row) -> tuple[object, None]:
    case_id, first, second, rater = (table_cells.words(row, column, required=True) for column in CHOICES[:4])
    if first == second:
        raise ValueError("it compares a model with itself. Correct one of the names.")
    outcome = _one_of(row, "choice", {_plain(first): 1.0, _plain(second): 0.0} | _OUTCOMES)
    marks.preferences.append(Preference(case_id, first, second, rater, _kind(row), outcome))
    return (case_id, frozenset((first, second)), rater.casefold(), _kind(row)), None


def _entry(row: Row) -> tuple[str, str, str]:
    return table_cells.words(row, "model", True), _plain(row.text("ablation")), table_cells.words(row, "case_id", True)


def _about(row: Row) -> tuple[str, tuple[str, ...], str]:
    recordings = tuple(map(id_key, table_cells.several(row, "recordings")))
    return table_cells.words(row, "twin_group"), recordings, _plain(row.text("source"))


def _name(row: Row, column: str) -> str:
    return _plain(table_cells.words(row, column, required=True))


def _plain(name: str) -> str:
    return plain_name(name_key(name))


def _kind(row: Row) -> str:
    return _one_of(row, "kind", _same(KINDS) | {"human": "person"}) if row.text("kind") else ""


def _same(names: Iterable[T]) -> dict[str, T]:
    return {str(name): name for name in names}


def _one_of(row: Row, column: str, known: Mapping[str, T]) -> T:
    if (written := _name(row, column)) not in known:
        raise ValueError(f"'{column}' is '{row.text(column)[:60]}'. {suggest(written, known)}")
    return known[written]


def _repeat(row: Row) -> int:
    if not (text := row.text("repeat") or "1").isdecimal() or len(text) > 6:
        raise ValueError(f"'repeat' is '{text[:60]}'. Write a whole number.")
    return int(text)


def _share(row: Row) -> float | None:
    if (text := row.text("score")).casefold() in _NOTHING:
        return None
    try:
        if 0 <= (score := float(text.replace(",", ".").removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return score
    except ValueError:
        pass
    raise ValueError(f"'score' is '{text[:60]}'. Write a number from 0 to 1, or leave it empty if it was not judged.")
