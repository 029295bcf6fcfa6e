import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from casewright.io.files import read_text

ACCENTED = st.text("aeo -äëôçâöé°µ×’“”\n", max_size=40)


@given(text=ACCENTED | st.text(st.characters(codec="utf-8", exclude_characters="\ufeff")))
@example(text="Meë Dôrâ-Roçsôfä")
@example(text="# encoding: cp1252\ncafé")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_is_never_taken_for_another_encoding(tmp_path_factory, encoding, text):
    path, text = tmp_path_factory.getbasetemp() / f"{encoding}.csv", f"id,prompt\n1,{text}\n"
    path.write_bytes(text.encode(encoding))
    assert read_text(path, 1) == text
