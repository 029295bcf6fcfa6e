"""Whatever a registered format does, imports and exports keep their checks."""

import shutil

import pytest
from PIL import Image

import casewright
from casewright.formats.base import FORMATS
from casewright.plugins.formats import Format, InputError, read_rows, register_format
from helpers import count_scripted, manifest, review, snapshot


@pytest.fixture(autouse=True)
def _own_formats(monkeypatch):
    """Forget the formats that a test registers."""
    monkeypatch.setattr(FORMATS, "_entries", {name: FORMATS.get(name) for name in FORMATS})


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    """A draft of two imported cases, whose records have a private note."""
    folder = tmp_path_factory.mktemp("packed")
    path = manifest(folder / "source", lambda cases: cases[0].update(reviewed_by="Private Person"))
    casewright.import_cases(folder / "ws", path, consent="ask Private Person")
    casewright.pack_release(folder / "ws", "v0", draft=True)
    return folder / "ws"


@pytest.fixture
def rows(tmp_path):
    """The rows that the format `rows` reads from tmp_path/list.rows. A test may change them."""
    for name, colour in (("one", "teal"), ("two", "olive")):
        Image.new("RGB", (64, 36), colour).save(tmp_path / f"{name}.png")
    shared = {"category": "physical_transition", "prompt": "Switch on the heater.", "answer": "The ice melts away."}
    listed = [shared | {"id": name, "image": f"{name}.png"} for name in ("one", "two")]
    register_format(
        Format(
            name="rows",
            recognize=lambda path: path.suffix == ".rows",
            read=lambda request: read_rows(request, request.path, listed),
        )
    )
    return listed


def fail(_):
    raise KeyError("oops")


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda _: [("a", b""), ("../../escaped", b"")], "not a plain relative path"),
        (lambda _: [("", b"")], "not a plain relative path"),
        (lambda _: [("a", b"1"), ("a", b"2")], "two different files"),
        (lambda _: [("a", "text")], "content as bytes"),
        (lambda _: [], "no files"),
        (lambda _: None, "TypeError"),
        (fail, "KeyError: 'oops'"),
    ],
)
def test_a_faulty_writer_is_named_and_leaves_nothing(packed, tmp_path, write, cause):
    register_format(Format(name="faulty", write=write))
    with pytest.raises(InputError, match=f"'faulty' failed to write.*{cause}"):
        casewright.export_release(packed, "v0", format="faulty", out=tmp_path / "out")
    assert list(tmp_path.iterdir()) == []


def test_a_writer_cannot_name_an_absolute_path(packed, tmp_path):
    register_format(Format(name="faulty", write=lambda _: [(str(tmp_path / "escaped"), b"")]))
    with pytest.raises(InputError, match="not a plain relative path"):
        casewright.export_release(packed, "v0", format="faulty", out=tmp_path / "out")
    assert list(tmp_path.iterdir()) == []


def test_a_writer_sees_no_private_field_and_the_usual_warnings_are_given(packed, tmp_path):
    def dump(request):
        for case in request.cases:
            yield case.id, f"{case!r} {request.original(case)} {request.credits(case)}".encode()
        request.skip(request.cases[1], "it is too long")

    register_format(Format(name="dump", write=dump))
    done = casewright.export_release(packed, "v0", format="dump", out=tmp_path / "out")
    written = (tmp_path / "out" / "one").read_text()
    assert "expected_transition" in written and "Private Person" not in written
    assert (done.cases, done.skipped) == (1, {"two": "it is too long"})
    for warning, words in zip(done.warnings, ("reviewed_by", "draft", "may not be passed on"), strict=True):
        assert words in warning


@pytest.mark.parametrize(
    ("read", "cause"),
    [
        (fail, "KeyError"),
        (lambda _: [{"id": "one"}], "returned list"),
        (lambda request: read_rows(request, request.path, ["one"]), "row 1 is not a mapping"),
    ],
)
def test_a_faulty_reader_is_named_and_creates_nothing(tmp_path, read, cause):
    register_format(Format(name="faulty", read=read))
    with pytest.raises(InputError, match=f"'faulty' failed to read.*{cause}"):
        casewright.import_cases(tmp_path / "ws", tmp_path / "cases.csv", format="faulty")
    assert not (tmp_path / "ws").exists()


def test_a_formats_rows_are_audited_and_keep_their_reviews(rows, tmp_path):
    rows[1]["prompt"] = "The ice melts away."
    assert casewright.import_cases(tmp_path / "ws", tmp_path / "list.rows").leak == ("two",)
    rows[1]["prompt"] = "Switch on the lamp."
    assert casewright.import_cases(tmp_path / "ws", tmp_path / "list.rows").leak == ()
    count_scripted(tmp_path / "ws")
    review(tmp_path / "ws")
    rows[0]["image"] = "two.png"
    with pytest.raises(InputError, match="would lose earlier work"):
        casewright.import_cases(tmp_path / "ws", tmp_path / "list.rows")


def test_a_formats_rows_get_the_twin_and_path_checks(rows, tmp_path):
    for row in rows:
        row["twin_group"] = "pair"
    with pytest.raises(InputError, match="twins must have"):
        casewright.import_cases(tmp_path / "ws", tmp_path / "list.rows")
    rows[0]["image"] = "../one.png"
    with pytest.raises(InputError, match="leaves the table's folder"):
        casewright.import_cases(tmp_path / "ws", tmp_path / "list.rows")
    assert casewright.list_cases(tmp_path / "ws") == []


def test_a_built_in_format_outranks_others_and_a_tie_needs_a_name(rows, tmp_path):
    register_format(Format(name="greedy", recognize=lambda path: True, read=fail))
    assert casewright.import_cases(tmp_path / "first", manifest(tmp_path / "source")).added == ("one", "two")
    with pytest.raises(InputError, match="fits several formats: greedy, rows"):
        casewright.import_cases(tmp_path / "ws", tmp_path / "list.rows")
    assert casewright.import_cases(tmp_path / "ws", tmp_path / "list.rows", format="rows").added == ("one", "two")


def test_a_named_format_reads_a_file_that_it_would_not_recognise(tmp_path):
    path = shutil.copy(manifest(tmp_path / "source"), tmp_path / "source" / "cases.txt")
    assert casewright.import_cases(tmp_path / "ws", path, format="HarnessEval").added == ("one", "two")


def test_a_format_is_refused_in_a_direction_that_it_lacks(packed, tmp_path):
    register_format(Format(name="dump", write=fail))
    before = snapshot(packed)
    with pytest.raises(InputError, match="can only be exported"):
        casewright.import_cases(packed, tmp_path, format="dump")
    with pytest.raises(InputError, match="can only be imported"):
        casewright.export_release(packed, "v0", format="table", out=tmp_path / "out")
    assert snapshot(packed) == before


@pytest.mark.parametrize(
    "fields",
    [{"name": "My Format", "write": fail}, {"name": "empty"}, {"name": "a", "write": fail, "suites": "ADR"}],
)
def test_a_format_that_could_not_be_used_is_refused(fields):
    with pytest.raises(InputError):
        Format(**fields)
