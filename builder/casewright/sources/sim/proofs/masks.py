"""Run-length encoding of masks, in COCO's uncompressed form: down each column, starting with an empty run."""

from typing import Self

import numpy as np

from casewright.core.record import Record
from casewright.sources.sim.render.segmentation import SIZE, Mask


class EncodedMask(Record):
    """A mask of a 256x144 view as run lengths, with its number of pixels."""

    pixels: int
    runs: tuple[int, ...]

    @classmethod
    def of(cls, mask: Mask) -> Self:
        """Encode a mask."""
        edges = np.flatnonzero(np.diff(mask.T.ravel(), prepend=False))
        return cls(pixels=int(mask.sum()), runs=np.diff([0, *edges, mask.size]).tolist())

    @property
    def mask(self) -> Mask:
        return np.repeat(np.arange(len(self.runs)) % 2 == 1, self.runs).reshape(SIZE).T

    @property
    def verified_pixels(self) -> int:
        """The number of pixels, or 0 if the runs do not agree with it."""
        return self.pixels if sum(self.runs) == SIZE[0] * SIZE[1] and sum(self.runs[1::2]) == self.pixels else 0
