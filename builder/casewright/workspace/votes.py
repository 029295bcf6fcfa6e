"""How several verdicts on one output become one. The rating queue asks for more until these rules decide."""

from collections import Counter
from collections.abc import Iterable, Sequence

from casewright.workspace.records.evaluation import RATERS, Rating

UNDECIDED, NOT_STATED = "undecided", "not stated"  # in place of a kind of failure


def majority(successes: Sequence[bool | None]) -> bool | None:
    """Return the side that more than half take, or None. A verdict of None is still needed, and counts in the total."""
    return next((side for side in (True, False) if successes.count(side) > len(successes) / 2), None)


def failure_kind(failures: Iterable[str | None]) -> str:
    """Return the kind that is named most often, or `UNDECIDED` if several share the lead."""
    leading = Counter(filter(None, failures)).most_common(2)
    if not leading:
        return NOT_STATED
    return UNDECIDED if len(leading) > 1 and leading[0][1] == leading[1][1] else leading[0][0]


def needs_rater(ratings: Sequence[Rating]) -> bool:
    """Say whether an output has too few ratings, or a tie on its success or on its kind of failure."""
    if len(ratings) < RATERS or (success := majority([not each.failure for each in ratings])) is None:
        return True
    return not success and failure_kind(each.failure for each in ratings) == UNDECIDED
