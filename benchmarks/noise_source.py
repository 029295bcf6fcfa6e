"""The command line, with a source named `noise` whose twins are small random pictures."""

from collections.abc import Mapping
from functools import partial

from casewright.cli import main
from casewright.sources.base import SOURCES, Draft, Media, Offer, Order, Sketch, Task

OUTCOMES = ("The marble drops into the tray.", "The lid swings shut.")


@SOURCES.register("noise")
class Noise:
    def __init__(self, context: object) -> None:
        pass

    def offer(self, suite: str, category: str) -> Offer:
        return Offer(len(OUTCOMES))

    def stock(self, suite: str, category: str) -> Mapping[str, int]:
        return {}

    def task(self, order: Order) -> Task:
        return Task(partial(draft, order.seed))


def draft(seed: int) -> Draft:
    import numpy as np

    from casewright.media import encode_image

    noise = np.random.default_rng(seed).integers(0, 256, (len(OUTCOMES), 48, 64, 3), np.uint8)
    sketches = [Sketch(outcome, {"take": seed % 10**6}, {"outcome": outcome}) for outcome in OUTCOMES]
    return Draft("noise", sketches, (), {}, lambda: [Media({"image": encode_image(pixels)}) for pixels in noise])


if __name__ == "__main__":
    main()
