"""Warns of what MiniMax-H3-Reason's evaluator ("their evaluator") will get wrong about an export."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from casewright.core.case import Case, Suite
from casewright.core.errors import name_some

SUITES: tuple[Suite, ...] = ("MSR", "ADR", "VDR", "AVIR")
LOWEST_FPS = 10  # it asks for a frame that starts in the last 0.1 s of a video
_LONGER_BY, _LEAST_HEARD = 0.1, 0.8  # an annotated video may be this much longer, and must keep this share of the sound


@dataclass(frozen=True)
class WrittenCase:
    """An exported case, with the properties that the warnings depend on.

    `is_theirs` if it came from a dataset that was made for this evaluator. `is_slow` if a clip's frame rate was too
    low, `is_narrow` if its pair of views is not wider than tall, and `hears_answer` if its sound's description gives
    the answer.
    """

    case: Case
    is_theirs: bool
    annotates: bool
    seconds: Mapping[str, float]
    is_slow: bool
    is_narrow: bool
    hears_answer: bool


def evaluator_warnings(written: Sequence[WrittenCase]) -> Iterator[str]:
    """Yield a warning for each limit that applies, with its cases."""
    ours = [each for each in written if not each.is_theirs]
    misjudged = {
        "their judge is told that MSR's views come from a left and a right wrist camera, and may mark down a right "
        "video whose cameras are placed otherwise": [each for each in ours if each.case.suite == "MSR"],
        "their judge gets 8 frames of a clip and its sound in words, so it may miss a contradiction in timing (raise "
        "--input-frames). It also marks down a circle that stays on after the contradiction, as those of `casewright "
        "rollout` do": [each for each in ours if each.annotates],
        "nothing says what can be heard in these, so their descriptions give the answer, and the evaluator's first "
        "prediction is not blind": [each for each in written if each.hears_answer],
        f"their evaluator cannot read the end of a video below {LOWEST_FPS} fps, and reports an error. Input clips "
        "with a lower frame rate are written with their frames repeated, but your videos need it too (give `rollout` "
        "--quality standard)": [each for each in written if each.is_slow or each.case.provenance.quality == "draft"],
    }
    impossible = {
        "their evaluator fails an MSR video that is not wider than it is tall, and these pairs of views are not. Pad "
        "your videos for them": [each for each in written if each.is_narrow],
        "no video can pass these: it must be as long as the clip and keep most of the sound, which is longer. Trim "
        "the sound, and import again": [each for each in written if _outlasts_clip(each)],
    }
    for causes, list_ids in ((misjudged, name_some), (impossible, ", ".join)):
        for cause, found in causes.items():
            if found:
                yield f"{cause}: {list_ids([each.case.id for each in found])}"
    if len(present := [suite for suite in SUITES if any(each.case.suite == suite for each in written)]) < len(SUITES):
        yield (
            "their evaluator refuses a submission that names a suite with no cases, so give create_submission.py "
            f"--scenarios {' '.join(present)}"
        )


def _outlasts_clip(written: WrittenCase) -> bool:
    return written.annotates and written.seconds["video"] + _LONGER_BY < _LEAST_HEARD * written.seconds["audio"]
