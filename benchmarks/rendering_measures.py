"""Measures of rendered frames, for rendering.py and the tests. Frames are arrays of bytes, and errors are in levels."""

import numpy as np
from scipy import ndimage

BLOCK = 8
STALE = 12  # levels


def psnr(frame, reference):
    return float(10 * np.log10(255**2 / np.mean((frame.astype(float) - reference) ** 2)))


def blocks(frame):
    """Return the mean colour of each 8x8 block. Noise and aliasing average out in it, and a shadow does not."""
    height, width, _ = frame.shape
    return frame.reshape(height // BLOCK, BLOCK, width // BLOCK, BLOCK, 3).mean((1, 3), np.float32)


def stale_blocks(frame, reference):
    """Count the blocks that are far from the reference, as a trail, or a stale or missing shadow, would be."""
    return int((np.abs(blocks(frame) - blocks(reference)).mean(-1) > STALE).sum())


def shimmer(frames, guide):
    """Return the share of pixels that change by over 2 levels between frames, where the clip `guide` stands still.

    A block stands still if neither it nor a neighbour changes by half a level, on average, in the guide's step.
    """
    changed = count = 0
    for at in range(1, len(frames)):
        moves = blocks(np.abs(guide[at].astype(np.int16) - guide[at - 1])).max(-1) >= 0.5
        still = ~ndimage.binary_dilation(moves, np.ones((3, 3)))
        changed += blocks(np.abs(frames[at].astype(np.int16) - frames[at - 1]) > 2).mean(-1)[still].sum()
        count += still.sum()
    return float(changed / count)


def with_trail(frame, earlier):
    """Return a control for trails: the frame, with a third of an earlier one showing through."""
    return ((2 * frame.astype(np.uint16) + earlier) // 3).astype(np.uint8)


def with_stale_shadows(frame, earlier):
    """Return a control for stale shadows: the frame, still dark wherever an earlier one was up to 40 levels darker."""
    darker = (frame.astype(np.int16) - earlier).mean(-1, keepdims=True)
    return np.where((darker > 0) & (darker < 40), earlier, frame)
