"""Pipes, chutes, gate boards and roller decks, which lead a load through a robot cell, and the loads that fit them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, pose, slab, sphere, tube, unit
from casewright.sources.sim.world import Prop, Solid

BORE = 0.026  # the radius of a pipe or chute
BALL = 0.019
SLIDER = (0.036, 0.036, 0.026)  # the size of a block or parcel that fits a chute
PITCH = 0.06  # the width of a gate board's channel, and of a roller tile
GATE = 0.08  # the length of a row of gates
INFEED = 0.12  # the length of the plain stretch before the gates or tiles
PIPES = (Material((0.62, 0.2, 0.06), 0.3), Material((0.42, 0.44, 0.47), 0.3), Material((0.3, 0.12, 0.42), 0.3))
CHUTES = (Material((0.36, 0.38, 0.41), 0.5), Material((0.1, 0.3, 0.33), 0.5), Material((0.3, 0.15, 0.38), 0.5))
_RAIL, _RAILS = 0.011, 10
_DECK = Material((0.035, 0.038, 0.045), 0.7)
_GATE = m.satin((0.85, 0.3, 0.03))
_ARROWHEAD = slab([(0, -0.014), (0.021, 0), (0, 0.014)], 0.001, 0)


def pipe(line: Array, material: Material) -> Prop:
    """A pipe along a line, with a collar at each end. It collides with nothing: see `cage`."""
    p = Prop("pipe", passable=True)
    p.add(tube(line, BORE, 16), material)
    for end in (line[:3], line[-3:]):
        p.add(tube(end, BORE + 0.003, 16), m.WHITE)
    return p


def add_funnel(p: Prop, at: Array) -> None:
    """Add a funnel to the top of a pipe."""
    p.lathe([(BORE, -0.005), (0.044, 0.025), (0.046, 0.028)], m.WHITE, at)


def chute(line: Array, material: Material) -> Prop:
    """An open, round chute with white edges along a line. It collides with nothing: see `cage`."""
    p, ahead = Prop("chute", passable=True), unit(np.gradient(line, axis=0))
    side, angles = unit(np.cross(ahead, (0, 0, 1))), np.linspace(0, np.pi, 9)[:, None]
    outward = np.cos(angles) * side[:, None] + np.sin(angles) * np.cross(ahead, side)[:, None]
    points, shell = (line[:, None] + BORE * outward).reshape(-1, 3), tube(line, BORE, len(angles) - 1)
    p.add(replace(shell, points=points, normals=-outward.reshape(-1, 3), faces=shell.faces[:, ::-1]), material)
    for edge in (-1, 1):
        p.add(tube(line + edge * BORE * side, 0.003, 6), m.WHITE)
    return p


def add_post(p: Prop, under: Array) -> None:
    """Add a post from the table up to the underside of a pipe or chute."""
    p.lathe([(0, 0), (0.02, 0), (0.02, 0.005), (0.004, 0.008), (0.004, under[2] - BORE)], m.IRON, (*under[:2], 0))


def cage(line: Array, flare: float = 0, open_for: int = 0) -> list[Solid]:
    """Return rails that keep a load within a pipe or chute along a line. Unlike boxes, they have no seams to catch on.

    The mouth is wider by `flare`, and the first `open_for` stretches have no rails on top.
    """
    wider = np.interp(np.arange(len(line)), (0, 3), (flare, 0))[:, None, None]
    outward = tube(line, 1, _RAILS).normals.reshape(len(line), -1, 3)[:, :_RAILS]
    rings = line[:, None] + wider * (0, 0, 1) + (BORE + _RAIL + wider) * outward
    kept = (np.arange(len(line) - 1)[:, None] >= open_for) | (outward[:-1, :, 2] < 0.4)
    starts, spans = rings[:-1][kept], np.diff(rings, axis=0)[kept]
    ahead, poses = unit(spans), np.tile(np.eye(4), (len(starts), 1, 1))
    side = unit(np.cross(ahead, outward[:-1][kept]))
    poses[:, :3] = np.stack([side, np.cross(ahead, side), ahead, starts + spans / 2], -1)
    halves = np.linalg.norm(spans, axis=1) / 2
    return [Solid("capsule", (_RAIL, half, 0), placed) for half, placed in zip(halves, poses, strict=True)]


def ball(colour: str) -> Prop:
    """A ball that fits a pipe, with its origin at its centre."""
    p = Prop(f"{colour} ball", 0.05, "resin", friction=0.1, damping=1, rolls=False)
    p.add(sphere(BALL), m.gloss(m.PAINTS[colour]))
    p.solids.append(Solid("sphere", (BALL, 0, 0), pose()))
    return p


def slider(look: Prop) -> Prop:
    """A box of the size `SLIDER`, made slippery and given round corners so that it cannot jam in a chute."""
    radius = SLIDER[2] / 2
    inset = SLIDER[0] / 2 - radius
    corners = [Solid("sphere", (radius, 0, 0), pose((x, y, radius))) for x, y in product((-inset, inset), repeat=2)]
    return replace(look, solids=corners, friction=0.04, damping=1, rolls=False)


def gate_board(gates: Sequence[Sequence[int]]) -> Prop:
    """A board of channels that runs along +x and ends at the origin.

    `gates` has a row of numbers for each row of gates, from the top. A gate of -1 or 1 lies across its channel, and
    leads into the next one on that side. At 0 the channel is clear.
    """
    p, channels = Prop("gate board", friction=0.1), len(gates[0])
    length, edges = INFEED + GATE * len(gates) + 0.03, (np.arange(channels + 1) - channels / 2) * PITCH
    p.box((length, channels * PITCH, 0.02), (-length / 2, 0, -0.01), _DECK, bevel=0.001, solid=True)

    def wall(start: complex, end: complex, material: Material) -> None:
        middle, turn = (start + end) / 2, (0, 0, float(np.angle(end - start, deg=True)))
        p.box((abs(end - start), 0.005, 0.018), (middle.real, middle.imag, 0.009), material, turn, 0.001)
        p.solid_box((abs(end - start), 0.005, 0.05), (middle.real, middle.imag, 0.015), turn)

    wall(complex(-length, edges[0]), complex(-length, edges[-1]), m.PINE)
    for y, (start, end) in product(edges, ((-length, INFEED - length), (-0.03, 0))):
        wall(complex(start, y), complex(end, y), m.PINE)
    for index, row in enumerate(gates):
        x, opened = INFEED - length + index * GATE, {at + (way > 0): way for at, way in enumerate(row) if way}
        for edge, y in enumerate(edges):
            way = opened.get(edge, 0)
            wall(complex(x, y - way * PITCH), complex(x + GATE, y), _GATE if way else m.PINE)
    return p


def roller_deck(arrows: Mapping[complex, complex], infeed: complex) -> Prop:
    """A deck of tiles with its top at z = 0. `arrows` maps each tile's place, as x + iy, to its direction.

    A short belt leads along +x to the tile at `infeed`.
    """
    p, start = Prop("roller deck"), infeed - PITCH / 2 - INFEED / 2
    p.box((INFEED, PITCH - 0.004, 0.02), (start.real, start.imag, -0.01), _DECK, bevel=0.003)
    for at in arrows:
        p.box((PITCH - 0.004, PITCH - 0.004, 0.02), (at.real, at.imag, -0.01), _DECK, bevel=0.003)
    for at, way in {**arrows, start + INFEED / 4: 1 + 0j}.items():
        yaw, shaft, head = float(np.angle(way, deg=True)), at - 0.009 * way, at + 0.001 * way
        p.box((0.022, 0.007, 0.001), (shaft.real, shaft.imag, 0), m.WHITE, (0, 0, yaw), 0.0002)
        p.add(_ARROWHEAD, m.WHITE, (head.real, head.imag, 0), (90, 0, yaw))
    back, wide = start.real + INFEED / 2, 2 * max(at.imag for at in arrows) + PITCH
    p.box((-back, wide + 0.008, 0.02), (back / 2, 0, -0.013), m.STEEL)
    p.solid_box((INFEED - back, wide, 0.02), ((back - INFEED) / 2, 0, -0.01))
    return p
