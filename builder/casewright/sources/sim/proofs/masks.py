"""Masks as run lengths: down each column in turn, starting with a run of empty pixels, as COCO's uncompressed form."""

from typing import Self

import numpy as np

from casewright.core.record import Record
from casewright.sources.sim.render.segmentation import SIZE, Mask


class Patch(Record):
    """Some pixels of a 256x144 view, with their number."""

    pixels: int
    runs: tuple[int, ...]

    @classmethod
    def of(cls, mask: Mask) -> Self:
        edges = np.flatnonzero(np.diff(mask.T.ravel(), prepend=False))
        return cls(pixels=int(mask.sum()), runs=np.diff([0, *edges, mask.size]).tolist())

    @property
    def mask(self) -> Mask:
        return np.repeat(np.arange(len(self.runs)) % 2 == 1, self.runs).reshape(SIZE).T

    @property
    def counted(self) -> int:
        """The pixels, or none if the runs do not bear their number out."""
        return self.pixels if sum(self.runs) == SIZE[0] * SIZE[1] and sum(self.runs[1::2]) == self.pixels else 0
