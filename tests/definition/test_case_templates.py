import re

import pytest

from casewright.definition.case_templates import CaseTemplates
from casewright.workspace.defaults import DEFAULTS


@pytest.mark.parametrize(("place", "phrase"), [("kitchen", "In the kitchen,"), ("beach", "On the beach,")])
def test_a_place_takes_its_own_preposition(place, phrase):
    prompts = CaseTemplates(DEFAULTS).prompts("tip_over", {"place": place, "target": "mug", "side": "left"})
    assert any(prompt.startswith(phrase) for prompt in prompts)


def test_no_wording_puts_its_own_in_before_a_place():
    files = (DEFAULTS / "prompts" / "cases").glob("*.yaml")
    assert [path.name for path in files if re.search(r"(?i)\bin\s+th(e|is)\s+\{\{ place \}\}", path.read_text())] == []
