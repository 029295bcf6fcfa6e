import hashlib

import pytest

from casewright.core.case import Case, Chunk, Hidden, Inputs, MediaFile, Provenance, Scene

CASE = Case(
    id="a",
    suite="ADR",
    category="contact",
    scene=Scene(environment="kitchen"),
    inputs=Inputs(prompt="p", controls=(Chunk(id="c", keys=("W",)),)),
    hidden=Hidden(outcome="o", answer="x", salt="s"),
    provenance=Provenance(source="sim"),
)


def test_the_content_hash_is_as_the_architecture_page_defines_it():
    def sha(text):
        return hashlib.sha256(text.encode()).hexdigest()

    inputs = sha('["a","ADR","contact",{"controls":[{"id":"c","keys":["W"]}],"prompt":"p"}]')
    hidden = sha('[null,{"environment":"kitchen"},{"answer":"x","outcome":"o","salt":"s"}]')
    assert CASE.content_hash == sha(f'["{inputs}","{hidden}"]')


@pytest.mark.parametrize(
    ("part", "change", "content", "evidence"),
    [
        ("inputs", {"prompt": "q"}, True, False),
        ("inputs", {"controls": (Chunk(id="c", keys=("W",), text="go"),)}, True, False),
        ("hidden", {"answer": "y"}, True, False),
        ("inputs", {"controls": (Chunk(id="c", keys=("S",)),)}, True, True),
        ("inputs", {"media": {"image": MediaFile(sha256="0" * 64, kind="image", format="png")}}, True, True),
        ("hidden", {"outcome": "other"}, True, True),
        ("provenance", {"license": "mit"}, False, False),
    ],
)
def test_what_each_hash_covers(part, change, content, evidence):
    changed = CASE.replace(**{part: getattr(CASE, part).replace(**change)})
    assert (changed.content_hash != CASE.content_hash, changed.evidence_hash != CASE.evidence_hash) == (
        content,
        evidence,
    )
