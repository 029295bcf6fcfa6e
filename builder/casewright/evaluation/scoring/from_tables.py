"""Tables of skill scores, verdicts and choices: read as people save them, and written for `score` to read again."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import TypeVar, get_args

from casewright.core.case import Suite
from casewright.core.errors import InputError, suggest
from casewright.core.unicode_names import id_key, name_key, unify_spellings
from casewright.definition.probes import default_taxonomy
from casewright.definition.review_policy import REVIEWER_KINDS
from casewright.evaluation.scoring.inputs import (
    NO_VIDEO,
    CaseMetadata,
    OutputVerdict,
    Preference,
    ScoreInputs,
    SkillScore,
)
from casewright.io import table_cells
from casewright.io.tables import Row, missing_columns_error, plain_name, read_table, unguard_formula, write_table
from casewright.workspace.records.evaluation import FAILURES, Role

T = TypeVar("T")
_METADATA_COLUMNS = ("twin_group", "recordings", "source")
_SKILL_COLUMNS = (
    "model",
    "case_id",
    "family",
    "skill",
    "role",
    "score",
    "judge",
    "repeat",
    "ablation",
    *_METADATA_COLUMNS,
    "suite",
)
_VERDICT_COLUMNS = (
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
    *_METADATA_COLUMNS,
)
_CHOICE_COLUMNS = ("case_id", "model_a", "model_b", "rater", "choice", "kind")
_ALIASES = {"case": "case_id", "probe_family": "family", "subcategory": "category", "recording": "recordings"}
_TAKEN_COLUMNS = {*_SKILL_COLUMNS, *_VERDICT_COLUMNS, *_CHOICE_COLUMNS, *_ALIASES, "twin_shown"}
_YES_NO = {**dict.fromkeys(("1", "1.0", "true", "yes", "y", "pass", "success"), True)}
_YES_NO |= dict.fromkeys(("0", "0.0", "false", "no", "n", "fail", "failure"), False)
_OUTCOMES = {"a": 1.0, "b": 0.0, "tie": 0.5, "draw": 0.5}
# The columns that draw on one set of names, and what makes two of those names the same.
_NAME_COLUMNS = {
    ("model", "model_a", "model_b"): name_key,
    ("rater", "judge"): name_key,
    ("case_id",): id_key,
    ("twin_group",): id_key,
}
_MAX_NAMES = 200
_EMPTY = ("", "na", "n/a", "nan", "null", "none")


def read_score_tables(paths: Sequence[Path], encoding: str | None) -> ScoreInputs:
    """Read tables of skill scores, verdicts and choices. Each table's columns say which kind it is."""
    inputs, seen = ScoreInputs(", ".join(path.name for path in paths)), dict[object, str]()
    tables = _unify_spellings([read_table(path, ["case_id"], _ALIASES, encoding) for path in paths])
    for path, rows in zip(paths, tables, strict=True):
        found = list(dict.fromkeys(name for row in rows for name in row.cells))
        # Each kind's reader, and how many of its first columns are required.
        kinds = {
            _SKILL_COLUMNS: (_read_skill, 6),
            _VERDICT_COLUMNS: (_read_verdict, 6),
            _CHOICE_COLUMNS: (_read_preference, 5),
        }
        columns = max(kinds, key=lambda each: len(set(each[: kinds[each][1]]) & set(found)))
        read, needed = kinds[columns]
        if rows and not set(columns[:needed]) <= set(found):
            raise missing_columns_error(path, columns[:needed], found)
        table_cells.parse_rows(path, rows, (*columns, "twin_shown"), partial(_add_row, inputs, seen, path, read))
    if not (inputs.metadata or inputs.preferences):
        raise InputError(f"{paths[0]} has no rows under its header.")
    for case_id, each in inputs.metadata.items():
        inputs.columns.add(case_id, {"suite": each.suite, "category": each.category, "source": each.source})
    inputs.notes += _lookalike_warnings(inputs)
    return inputs


def _unify_spellings(tables: Sequence[Sequence[Row]]) -> list[list[Row]]:
    """Give each name one spelling in all of the tables."""
    rows, changes = [row for table in tables for row in table], dict[str, dict[str, str]]()
    for columns, key in _NAME_COLUMNS.items():
        spelling = unify_spellings((row.text(column) for row in rows for column in columns), key)
        changes |= {column: {old: new for old, new in spelling.items() if old != new} for column in columns}
    written = (row.text("suite") for row in reversed(rows))
    suites = {_plain(name): name for name in (*written, *default_taxonomy().suites)}
    changes["suite"] = {old: new for row in rows if (old := row.text("suite")) != (new := suites[_plain(old)])}

    def respelled(row: Row) -> Row:
        new = {column: to[row.text(column)] for column, to in changes.items() if to and row.text(column) in to}
        return replace(row, cells={**row.cells, **new}) if new else row

    return [list(map(respelled, table)) for table in tables]


def _lookalike_warnings(inputs: ScoreInputs) -> Iterator[str]:
    """Warn of names that may be two spellings of one.

    Models and cases often differ by a digit, so theirs must be alike but for upper and lower case.
    """
    entries: list[SkillScore | OutputVerdict] = [*inputs.skills, *inputs.verdicts]
    models = {each.model for each in entries} | {name for p in inputs.preferences for name in (p.first, p.second)}
    for names in (models, {*inputs.metadata, *(each.case_id for each in inputs.preferences)}):
        first: dict[str, str] = {}
        for name in sorted(names):
            if (earlier := first.setdefault(_plain(name), name)) != name:
                yield f"'{earlier}' and '{name}' are counted apart. If they are one, spell them alike."
    own, defaults = {each.suite for each in inputs.metadata.values()}, default_taxonomy().suites
    for name in sorted(own.difference(defaults)):
        for other in get_close_matches(name.casefold(), [each.casefold() for each in defaults], 1, 0.8):
            yield f"'{name}' is counted as a suite of its own. If it is {defaults.find(other)}, correct it."
    for names in ({each.category for each in inputs.metadata.values()}, {each.skill for each in inputs.skills}):
        for at, name in enumerate(listed := sorted(names)[:_MAX_NAMES]):
            for earlier in get_close_matches(name, listed[:at], 1, 0.9):
                yield f"'{earlier}' and '{name}' are counted apart. If they are one, spell them alike."


def write_score_tables(inputs: ScoreInputs, folder: Path) -> list[Path]:
    """Write the tables that have rows, delete any that no longer do, and return the paths written.

    The cases' attributes and scene axes follow the usual columns. One whose name is taken becomes `attribute_NAME`.
    """
    extra = {
        f"attribute_{name}" if name in _TAKEN_COLUMNS else name: values
        for name, values in inputs.columns.values.items()
        if values and name not in ("suite", "category", "source")
    }

    def cells(record: SkillScore | OutputVerdict) -> dict[str, object]:
        metadata = inputs.metadata[record.case_id]
        derived = {"family": metadata.category, "recordings": " | ".join(metadata.recordings)}
        return (
            vars(metadata) | vars(record) | derived | {name: each.get(record.case_id) for name, each in extra.items()}
        )

    letters = {1.0: "A", 0.0: "B", 0.5: "tie"}
    tables: dict[str, tuple[Sequence[str], list[dict[str, object]]]] = {
        "skill_scores.csv": ((*_SKILL_COLUMNS, *extra), list(map(cells, inputs.skills))),
        "verdicts.csv": (
            (*_VERDICT_COLUMNS, *extra),
            [cells(v) | {"success": v.success if v.success is None else int(v.success)} for v in inputs.verdicts],
        ),
        "choices.csv": (
            _CHOICE_COLUMNS,
            [
                vars(p) | {"model_a": p.first, "model_b": p.second, "choice": letters[p.outcome]}
                for p in inputs.preferences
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


def _add_row(
    inputs: ScoreInputs,
    seen: dict[object, str],
    path: Path,
    read: Callable[[ScoreInputs, Row], tuple[object, CaseMetadata | None]],
    row: Row,
) -> None:
    key, metadata = read(inputs, row)
    if (earlier := seen.setdefault(key, here := f"row {row.number} of {path.name}")) is not here:
        raise ValueError(f"it repeats {earlier}. Remove one, or number them in a column `repeat`.")
    if metadata and inputs.metadata.setdefault(case_id := row.text("case_id"), metadata) != metadata:
        raise ValueError(
            f"{case_id} has another suite, category, twin group or source in an earlier row. Make them agree."
        )
    extra = (name for name in row.cells if name and name not in _TAKEN_COLUMNS)
    inputs.columns.add(row.text("case_id"), {name: unguard_formula(row.text(name)) for name in extra})


def _read_skill(inputs: ScoreInputs, row: Row) -> tuple[object, CaseMetadata]:
    judge = row.text("judge") if "judge" in row.cells else None
    model, ablation, case_id = _output_key(row)
    score = SkillScore(
        model=model,
        ablation=ablation,
        case_id=case_id,
        judge=judge,
        skill=_name(row, "skill"),
        role=_one_of(row, "role", _by_name(get_args(Role))),
        repeat=_repeat(row),
        score=_read_score(row),
    )
    inputs.skills.append(score)
    usual = next(name for name, each in default_taxonomy().suites.items() if each.scoring == "skills")
    inputs.by_skills.add(suite := table_cells.parse_text(row, "suite") or usual)
    return (model, ablation, case_id, judge, score.skill, score.repeat), _read_metadata(row, suite, "family")


def _read_verdict(inputs: ScoreInputs, row: Row) -> tuple[object, CaseMetadata]:
    success = None if row.text("success").casefold() in _EMPTY else _one_of(row, "success", _YES_NO)
    failure = _one_of(row, "failure", _by_name((*FAILURES, NO_VIDEO))) if row.text("failure") else None
    if row.text("twin_shown") and _one_of(row, "twin_shown", _YES_NO):
        success, failure = False, failure or FAILURES[0]
    elif success and failure:
        raise ValueError("it is a success, and names a failure too. Change one or the other.")
    model, ablation, case_id = _output_key(row)
    verdict = OutputVerdict(
        model=model,
        ablation=ablation,
        case_id=case_id,
        rater=table_cells.parse_text(row, "rater", True),
        kind=_kind(row),
        repeat=_repeat(row),
        success=success,
        failure=failure,
    )
    inputs.verdicts.append(verdict)
    metadata = _read_metadata(row, table_cells.parse_text(row, "suite", required=True), "category")
    return (model, ablation, case_id, verdict.rater.casefold(), verdict.kind, verdict.repeat), metadata


def _read_preference(inputs: ScoreInputs, row: Row) -> tuple[object, None]:
    case_id, first, second, rater = (
        table_cells.parse_text(row, column, required=True) for column in _CHOICE_COLUMNS[:4]
    )
    if first == second:
        raise ValueError("it compares a model with itself. Correct one of the names.")
    outcome = _one_of(row, "choice", {_plain(first): 1.0, _plain(second): 0.0} | _OUTCOMES)
    inputs.preferences.append(
        Preference(case_id=case_id, first=first, second=second, rater=rater, kind=_kind(row), outcome=outcome)
    )
    return (case_id, frozenset((first, second)), rater.casefold(), _kind(row)), None


def _output_key(row: Row) -> tuple[str, str, str]:
    return (
        table_cells.parse_text(row, "model", True),
        _plain(row.text("ablation")),
        table_cells.parse_text(row, "case_id", True),
    )


def _read_metadata(row: Row, suite: Suite, category_column: str) -> CaseMetadata:
    return CaseMetadata(
        suite=suite,
        category=_name(row, category_column),
        recordings=tuple(map(id_key, table_cells.parse_list(row, "recordings"))),
        twin_group=table_cells.parse_text(row, "twin_group"),
        source=_plain(row.text("source")),
        position=default_taxonomy().suites.position(suite)[0],
    )


def _name(row: Row, column: str) -> str:
    return _plain(table_cells.parse_text(row, column, required=True))


def _plain(name: str) -> str:
    return plain_name(name_key(name))


def _kind(row: Row) -> str:
    return _one_of(row, "kind", _by_name(REVIEWER_KINDS) | {"human": "person"}) if row.text("kind") else ""


def _by_name(names: Iterable[T]) -> dict[str, T]:
    return {str(name): name for name in names}


def _one_of(row: Row, column: str, known: Mapping[str, T]) -> T:
    if (written := _name(row, column)) not in known:
        raise ValueError(f"'{column}' is '{row.text(column)[:60]}'. {suggest(written, known)}")
    return known[written]


def _repeat(row: Row) -> int:
    if not (text := row.text("repeat") or "1").isdecimal() or len(text) > 6:
        raise ValueError(f"'repeat' is '{text[:60]}'. Write a whole number.")
    return int(text)


def _read_score(row: Row) -> float | None:
    if (text := row.text("score")).casefold() in _EMPTY:
        return None
    try:
        if 0 <= (score := float(text.replace(",", ".").removesuffix("%")) / (100 if text.endswith("%") else 1)) <= 1:
            return score
    except ValueError:
        pass
    raise ValueError(f"'score' is '{text[:60]}'. Write a number from 0 to 1, or leave it empty if it was not judged.")
