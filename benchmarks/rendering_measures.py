"""Measures of rendered frames, for rendering.py and the tests. Frames are arrays of bytes, and errors are in levels."""

import cv2
import numpy as np
from scipy import ndimage

BLOCK = 8
CHANGED = 16  # levels


def psnr(frame, reference):
    return float(10 * np.log10(255**2 / np.mean((frame.astype(float) - reference) ** 2)))


def blocks(frame):
    """Return the mean colour of each 8x8 block. Noise and aliasing average out in it, and a shadow does not."""
    height, width, _ = frame.shape
    return cv2.resize(frame.astype(np.float32), (width // BLOCK, height // BLOCK), interpolation=cv2.INTER_AREA)


def stale_blocks(frame, truth, earlier):
    """Count the blocks that still look more like an earlier true frame than like the truth: trails and stale shadows.

    Only blocks that have since changed by over `CHANGED` levels can count.
    """
    error, change = blocks(frame) - blocks(truth), blocks(earlier) - blocks(truth)
    size = (change**2).mean(-1)
    return int(((size > CHANGED**2) & ((error * change).mean(-1) > size / 2)).sum())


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
    """Return a control for trails: the frame, with two thirds of an earlier one showing through."""
    return ((frame + 2 * earlier.astype(np.uint16)) // 3).astype(np.uint8)


def with_stale_shadows(frame, earlier):
    """Return a control for stale shadows: the frame, still dark wherever an earlier one was up to 40 levels darker."""
    darker = (frame.astype(np.int16) - earlier).mean(-1, keepdims=True)
    return np.where((darker > 0) & (darker < 40), earlier, frame)
