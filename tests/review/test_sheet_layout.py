import re
import shutil
import subprocess
from xml.sax.saxutils import escape

import openpyxl
import pytest

import casewright
from casewright.core.errors import InputError
from casewright.review.sheet_columns import FILLED, columns, read_rows, write_rows
from helpers import SCORES, by_id, count_scripted, manifest, read_csv

COLUMNS = columns(SCORES)
AWKWARD = [
    "=1+1",
    "-1 is wrong",
    "+49 30",
    "@home",
    "'=quoted",
    "'tis",
    "1/2",
    "007",
    "45°C 落下\nnext",
    '"Stop", it says',
]
# Types into the open sheet as a keyboard does, so that each cell's format decides what the text becomes.
TYPIST = """Sub Fill
  book = StarDesktop.loadComponentFromURL("{url}", "_blank", 0, Array())
  keys = createUnoService("com.sun.star.frame.DispatchHelper")
  Dim text(0) As New com.sun.star.beans.PropertyValue
  text(0).Name = "StringName"
  {lines}
  book.store()
  book.close(True)
End Sub"""
KEYS = """book.CurrentController.select(book.Sheets(0).getCellByPosition({column}, {row}))
  text(0).Value = "{text}"
  keys.executeDispatch(book.CurrentController.Frame, ".uno:EnterString", "", 0, text())"""


def layout_of(path):
    sheet = openpyxl.load_workbook(path).active
    lists = {
        cell.value: rule.formula1.strip('"')
        for cell in sheet[1]
        for rule in sheet.data_validations.dataValidation
        if rule.showErrorMessage and all(f"{cell.column_letter}{row}" in rule.sqref for row in (2, 3))
    }
    formats = {cell.number_format for row in sheet.iter_rows(2, 3, 1, len(COLUMNS)) for cell in row}
    pane = sheet.sheet_view.pane
    return pane and (pane.xSplit, pane.ySplit), lists, formats


LISTS = dict.fromkeys(SCORES, "1,2,3,4,5") | {"decision": "accept,revise,reject", "new_media": "yes,no"}
LAYOUT = (COLUMNS.index("case_id") + 1, 1), LISTS, {"@"}


def test_a_workbook_has_drop_downs_frozen_ids_and_room_to_type(tmp_path):
    write_rows(
        path := tmp_path / "s.xlsx", SCORES, [{"case_id": "x" * 200, "prompt": "Go on. " * 500}, {"suite": "VDR"}]
    )
    assert layout_of(path) == LAYOUT
    sheet = openpyxl.load_workbook(path).active
    widths = {cell.value: sheet.column_dimensions[cell.column_letter].width for cell in sheet[1]}
    assert all(len(name) < width <= 45 for name, width in widths.items())
    assert widths["round"] + widths["case_id"] < 40 and widths["comment"] > 30 > widths["decision"]


@pytest.mark.parametrize("name", ["s.csv", "s.xlsx"])
def test_prefilled_cells_come_back_as_they_were_given(tmp_path, name):
    write_rows(tmp_path / name, SCORES, [dict.fromkeys(FILLED, text) for text in AWKWARD])
    assert [{*map(row.text, FILLED)} for row in read_rows(tmp_path / name)] == [{text} for text in AWKWARD]
    write_rows(tmp_path / name, SCORES, [])
    assert read_rows(tmp_path / name) == []


def test_a_sheet_and_its_gallery_list_cases_in_one_order(demo, tmp_path):
    def order(page):
        return re.findall(r'<article id="(.+?)"', page.read_text("utf-8"))

    sheet = casewright.write_sheet(demo, "script-a", tmp_path / "s.csv")
    listed = [row["case_id"] for row in read_csv(sheet.path)]
    assert order(sheet.gallery) == listed != order(casewright.write_gallery(demo))


class LibreOffice:
    def __init__(self, folder):
        self.folder = folder

    def run(self, *arguments):
        profile = f"-env:UserInstallation={(self.folder / 'profile').as_uri()}"
        subprocess.run(["soffice", profile, "--headless", *arguments], check=True, capture_output=True, timeout=120)

    def convert(self, path, kind):
        suffix = kind.partition(":")[0]
        self.run("--convert-to", kind, "--outdir", out := path.parent / suffix, path)
        return out / f"{path.stem}.{suffix}"

    def type_into(self, path, rows):
        """Type rows into a workbook with a macro. It needs the profile that any earlier run leaves."""
        lines = (
            KEYS.format(column=COLUMNS.index(name), row=number, text=text)
            for number, row in enumerate(rows, start=1)
            for name, text in row.items()
        )
        module = next(self.folder.rglob("Module1.xba"))
        code = escape(TYPIST.format(url=path.as_uri(), lines="\n".join(lines)))
        module.write_text(re.sub(r'(?s)(?<="StarBasic">).*(?=</script:module>)', code, module.read_text()), "utf-8")
        self.run("macro:///Standard.Module1.Fill")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice's soffice on PATH")
def test_a_sheet_that_is_filled_in_libreoffice_is_submitted_as_typed(tmp_path):
    def awkward(cases):
        cases[0]["case_id"], cases[1]["case_id"] = "007", "1-2"
        cases[0]["interaction"]["action"]["text"] = '=Heat it to 45°C, "slowly".\n加热。'

    casewright.import_cases(root := tmp_path / "ws", manifest(tmp_path / "in", awkward))
    count_scripted(root)
    office, path = LibreOffice(tmp_path), casewright.write_sheet(root, "script-a", tmp_path / "s.xlsx").path
    given = [row.cells for row in read_rows(path)]
    typed = [
        SCORES | {"decision": "accept", "comment": "=1+1"},
        SCORES | {"decision": "revise", "comment": "2024-03-04 10:30", "new_prompt": "- Film it at 45°."},
    ]
    expected = [{name: text or "" for name, text in (a | b).items()} for a, b in zip(given, typed, strict=True)]

    def texts(saved):
        return [{name: row.text(name) for name in COLUMNS} for row in read_rows(saved)]

    book = openpyxl.load_workbook(path)  # the control: the same sheet without its text format
    for row in book.active.rows:
        for cell in row:
            cell.number_format = "General"
    book.save(control := tmp_path / "control.xlsx")
    office.run("--terminate_after_init")
    office.type_into(control, typed)
    assert [row["comment"] for row in texts(control)] == ["2", "2024-03-04 10:30:00"]

    office.type_into(path, typed)
    ods = office.convert(path, "ods")
    with pytest.raises(InputError, match=r"Use .*\.xlsx"):
        casewright.submit_sheet(root, ods, "script-a", kind="scripted")
    by_way_of_ods, as_csv = (
        office.convert(ods, "xlsx"),
        office.convert(path, "csv:Text - txt - csv (StarCalc):44,34,76"),
    )
    assert layout_of(path) == LAYOUT
    assert layout_of(by_way_of_ods)[1:] == LAYOUT[1:]  # --convert-to opens no window, and so keeps no frozen panes
    for number, saved in enumerate((path, by_way_of_ods, as_csv)):
        assert texts(saved) == expected
        copy = shutil.copytree(root, tmp_path / str(number))
        done = casewright.submit_sheet(copy, saved, "script-a", kind="scripted")
        assert (done.recorded, by_id(copy)["1-2"].prompt) == (2, typed[1]["new_prompt"])
