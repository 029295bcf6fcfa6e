"""Pegs and sockets whose outline is a polyomino: equal squares that are joined edge to edge."""

from itertools import product

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.cell_parts import SOCKET_FLOOR, SOCKET_TOP
from casewright.sources.sim.world import Prop

Polyomino = tuple[tuple[int, int], ...]
_SQUARE, _PLATE, _CLEARANCE = 0.022, 0.13, 0.003
_GRID = tuple(product(range(4), range(3)))  # an open gripper spans three squares
_DARK = Material((0.012, 0.012, 0.012))


def canonical(shape: Polyomino) -> Polyomino:
    """Return a form that is equal for two shapes only if a turn, with no flip, makes one into the other."""
    forms, squares = [], np.array(shape)
    for _ in range(4):
        squares = squares[:, ::-1] * (-1, 1)
        forms.append(tuple(sorted((int(x), int(y)) for x, y in squares - squares.min(0))))
    return min(forms)


def mirrored(shape: Polyomino) -> Polyomino:
    """Return a shape's mirror image."""
    return tuple((x, -y) for x, y in shape)


def similar_shapes(rng: Rng, squares: int) -> tuple[Polyomino, Polyomino, Polyomino]:
    """Return a shape, the same with one square moved, and the first one's mirror image.

    All have bounding boxes of one size, and no turn makes two of them alike.
    """
    while True:
        core: Polyomino = (_GRID[rng.integers(len(_GRID))],)
        while len(core) < squares - 1:
            core = _grown(rng, core)
        shape, other = _grown(rng, core), _grown(rng, core)
        box, other_box = (np.sort(np.ptp(each, 0) + 1) for each in (shape, other))
        distinct = {canonical(each) for each in (shape, other, mirrored(shape), mirrored(other))}
        if len(distinct) == 4 and (box == other_box).all() and box.prod() >= squares + 2:
            return shape, other, mirrored(shape)


def _grown(rng: Rng, shape: Polyomino) -> Polyomino:
    free = [(x, y) for x, y in _GRID if min(abs(x - u) + abs(y - v) for u, v in shape) == 1]
    return (*shape, free[rng.integers(len(free))])


def _centres(squares: Polyomino, shape: Polyomino) -> Array:
    """Return the places of some squares, from the middle of a shape's bounding box."""
    return np.asarray((np.reshape(squares, (-1, 2)) - (np.min(shape, 0) + np.max(shape, 0)) / 2) * _SQUARE)


def peg(shape: Polyomino) -> Prop:
    """A dark peg whose white top shows its outline."""
    p, height, solid = Prop("peg", 0.1, friction=0.3), 0.044, _SQUARE - 2 * _CLEARANCE
    for x, y in _centres(shape, shape):
        p.box((_SQUARE, _SQUARE, height - 0.002), (x, y, height / 2 - 0.001), m.WALNUT, bevel=0.0005)
        p.box((_SQUARE - 0.001, _SQUARE - 0.001, 0.002), (x, y, height - 0.001), m.WHITE, bevel=0.0005)
        p.solid_box((solid, solid, height), (x, y, height / 2))
    return p


def socket(shape: Polyomino, colour: str) -> Prop:
    """A square plate with a dark hole that fits only the peg of the same shape."""
    p, paint, deep = Prop(f"{colour} socket"), m.satin(PAINTS[colour]), SOCKET_TOP - SOCKET_FLOOR
    p.box((_PLATE, _PLATE, SOCKET_FLOOR), (0, 0, SOCKET_FLOOR / 2), paint, solid=True)
    low, high = np.min(shape, 0), np.max(shape, 0) + 1
    long, wide = (high - low) * _SQUARE
    p.box((long, wide, 0.001), (0, 0, SOCKET_FLOOR), _DARK, bevel=0.0002)
    filled = tuple((x, y) for x, y in product(*map(range, low, high)) if (x, y) not in shape)
    walls = [(x, y, _SQUARE, _SQUARE) for x, y in _centres(filled, shape)]
    for side in (-1, 1):
        walls.append((side * (_PLATE + long) / 4, 0, (_PLATE - long) / 2, _PLATE))
        walls.append((0, side * (_PLATE + wide) / 4, long, (_PLATE - wide) / 2))
    for x, y, *size in walls:
        p.box((*size, deep), (x, y, SOCKET_FLOOR + deep / 2), _DARK, bevel=0.0001, solid=True)
        p.box((*size, 0.001), (x, y, SOCKET_TOP + 0.0005), paint, bevel=0.0001)
    return p
