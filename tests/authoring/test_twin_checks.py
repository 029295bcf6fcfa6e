import pytest

from casewright.authoring.twin_checks import evidence_decides, outcomes_balanced
from casewright.core.case import Case, Hidden, Inputs, MediaFile, Provenance, Scene


def group(*twins):
    """Each twin is spelt as its first view, its second view and its outcome."""
    return [
        Case(
            id=twin,
            suite="MSR",
            category="loading",
            scene=Scene(),
            inputs=Inputs(
                prompt="p",
                media={f"view_{n}": MediaFile(sha256=twin[n] * 64, kind="image", format="png") for n in (0, 1)},
            ),
            hidden=Hidden(outcome=twin[2], answer="", salt=""),
            provenance=Provenance(source="test"),
        )
        for twin in twins
    ]


@pytest.mark.parametrize(
    ("twins", "balanced", "decides"),
    [
        (("00L", "01R", "10R", "11L"), True, True),
        (("00L", "01L", "10R", "11R"), True, False),
        (("00L", "01L", "10L", "11R"), False, False),
        (("00L", "01R"), True, True),
        (("00L", "00R"), True, False),
        (("00L", "11L"), False, True),
    ],
)
def test_only_the_whole_evidence_may_decide(twins, balanced, decides):
    assert (outcomes_balanced(group(*twins)).passed, evidence_decides(group(*twins)).passed) == (balanced, decides)
