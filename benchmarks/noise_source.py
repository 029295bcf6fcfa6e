"""The command line, with a source named `noise` whose twins are small random pictures."""

from collections.abc import Mapping
from functools import partial

from casewright.cli import main
from casewright.sources.base import SOURCES, Capability, CaseRequest, CaseSpec, GroupDraft, Media, Task

OUTCOMES = ("The marble drops into the tray.", "The lid swings shut.")


@SOURCES.register("noise")
class Noise:
    """A source that costs almost nothing, so that a build's time is Casewright's own."""

    def __init__(self, context: object) -> None:
        pass

    def capability(self, suite: str, category: str) -> Capability:
        return Capability(len(OUTCOMES))

    def items(self, suite: str, category: str) -> Mapping[str, int]:
        return {}

    def task(self, request: CaseRequest) -> Task:
        return Task(partial(draft, request.seed))


def draft(seed: int) -> GroupDraft:
    import numpy as np

    from casewright.media import encode_image

    noise = np.random.default_rng(seed).integers(0, 256, (len(OUTCOMES), 48, 64, 3), np.uint8)
    specs = [CaseSpec(outcome, {"take": seed % 10**6}, {"outcome": outcome}) for outcome in OUTCOMES]
    return GroupDraft(
        "noise", specs, (), {}, render=lambda: [Media({"image": encode_image(pixels)}) for pixels in noise]
    )


if __name__ == "__main__":
    main()
