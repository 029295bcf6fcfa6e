"""Finds and traces the tiles that moving bodies change, as seen from one camera.

A path with fixed random numbers gives another result only if it meets something that has moved. So a coarse picture
finds shadows and reflections on any surface, and a traced tile shows whether a change runs on into its neighbour.
"""

from collections.abc import Iterable
from itertools import chain
from typing import Any

import cv2
import numpy as np
from scipy import ndimage

from casewright.sources.sim.assets.meshes import moved
from casewright.sources.sim.camera import ASPECT, Camera
from casewright.sources.sim.render.denoising import display
from casewright.sources.sim.render.tiles import (
    ALBEDO,
    AROUND,
    LIGHT,
    NORMAL,
    Buffer,
    RenderQuality,
    Samples,
    Tiles,
    Tracer,
    by_tile,
)
from casewright.sources.sim.world import Body, State

_STILL = 0.4  # pixels; a body whose corners have all moved less stays as it was drawn
_FAR = 20  # frame widths, beyond which a projected point is clipped
# Changes are on a display scale from 0 to 1.
_STRAY = 0.03  # what a stray path changes in the mean of 3x3 pixels
_SHARP_CHANGE = 0.004  # the mean change beyond that, in a tile or along its side, that counts
_SOFT_CHANGE = 0.014  # the change of a tile's mean that counts
_COARSE_CHANGE = 0.04  # the mean change in a tile's coarse pixels that counts
_LONE_CHANGE = 0.1  # the same, where none of its neighbours has changed
_GUIDE_CHANGE = 0.01  # in any pixel's albedo or normal
_SIDES = (((-1, 0), np.s_[:, :2]), ((1, 0), np.s_[:, -2:]), ((0, -1), np.s_[:, :, :2]), ((0, 1), np.s_[:, :, -2:]))


def displaced(bodies: Iterable[Body], states: tuple[State, State], camera: Camera, grade: RenderQuality) -> list[Body]:
    """Return the bodies whose poses differ visibly between two states."""
    (one, other), least = states, _STILL * np.radians(camera.fov) / grade.width

    def angle(body: Body) -> float:
        before, after = body.corners(one), body.corners(other)
        return float(np.linalg.norm(after - before, axis=1).max() / np.linalg.norm(before.mean(0) - camera.position))

    changed = (b for b in bodies if not np.array_equal(one.get(b.name, b.pose), other.get(b.name, b.pose)))
    return [body for body in changed if angle(body) > least]


def covered(bodies: Iterable[Body], states: Iterable[State], camera: Camera, grade: RenderQuality) -> Tiles:
    """Return the tiles that the outlines of the bodies' parts touch in any of the states, even if they are hidden."""
    canvas, states = np.zeros((grade.height, grade.width), np.uint8), list(states)
    scale, middle = np.array([grade.width, grade.width / ASPECT]), np.array([grade.width, grade.height]) / 2
    for body in bodies:
        meshes = list(chain.from_iterable(body.prop.parts.values()))
        points, ends = np.concatenate([mesh.points for mesh in meshes]), np.cumsum([len(m.points) for m in meshes])
        for state in states:
            places = camera.project(moved(points, state.get(body.name, body.pose))).clip(-_FAR, _FAR)
            for part in np.split(((places - 0.5) * scale + middle).astype(np.int32), ends[:-1]):
                cv2.fillConvexPoly(canvas, cv2.convexHull(part), 1)
    return np.asarray(by_tile(cv2.dilate(canvas, AROUND.astype(np.uint8))).any((2, 3)))  # the corners were rounded down


def probed(now: Buffer, before: Buffer) -> Tiles:
    """Return the tiles in which two coarse pictures differ. A small change in a lone tile is a stray path."""
    change = magnitude(display(now) - display(before)).mean((2, 3))
    some = change > _COARSE_CHANGE
    return np.asarray(
        some & (ndimage.convolve(some.astype(int), AROUND, mode="constant") > 1) | (change > _LONE_CHANGE)
    )


def retrace(tracer: Tracer, scene: Any, raw: Buffer, suspect: Tiles, known: Tiles, samples: int) -> tuple[Tiles, Tiles]:
    """Trace the light of tiles that are suspected or known to have changed, and of any neighbour that a change reaches.

    Those that changed are written to `raw`. Return the tiles that were traced, and those that changed.
    """
    tiles, traced, changed = suspect | known, np.zeros_like(known), np.zeros_like(known)
    while tiles.any():
        light, places = tracer.trace(scene, tiles, Samples(light=samples))[LIGHT], np.argwhere(tiles)
        differs, sharp = _compare(light, by_tile(raw)[LIGHT][tiles])
        counts = differs | known[tiles]
        rows, columns = places[counts].T
        by_tile(raw)[LIGHT][rows, columns], changed[rows, columns] = light[counts], True
        traced |= tiles
        reached = np.zeros(np.add(tiles.shape, 2), bool)
        for step, side in _SIDES:
            rows, columns = (places[counts & (sharp[side].mean((1, 2)) > _SHARP_CHANGE)] + step + 1).T
            reached[rows, columns] = True
        tiles = reached[1:-1, 1:-1] & ~traced
    return traced, changed


def other_light(one: Buffer, other: Buffer, tiles: Tiles) -> Tiles:
    """Return those of the tiles whose light differs between two frames."""
    differs = np.zeros_like(tiles)
    differs[tiles] = _compare(by_tile(one)[LIGHT][tiles], by_tile(other)[LIGHT][tiles])[0]
    return differs


def _compare(one: Buffer, other: Buffer) -> tuple[Tiles, Buffer]:
    """Return which tiles differ between two stacks of light, and each pixel's change beyond that of a stray path."""
    change = display(one) - display(other)
    sharp = (magnitude(ndimage.uniform_filter(change, (1, 3, 3, 1), mode="constant")) - _STRAY).clip(0)
    return (sharp.mean((1, 2)) > _SHARP_CHANGE) | (magnitude(change.mean((1, 2))) > _SOFT_CHANGE), sharp


def other_surfaces(stack: Buffer, raw: Buffer, tiles: Tiles) -> Tiles:
    """Return those of the tiles whose guides in `stack` differ from their guides in `raw`."""
    differs = np.zeros_like(tiles)
    differs[tiles] = other_pixels(stack, by_tile(raw)[tiles]).any((1, 2))
    return differs


def other_pixels(one: Buffer, other: Buffer) -> Tiles:
    """Return the pixels whose guides differ."""
    albedo, normal = (magnitude(one[channels] - other[channels]) for channels in (ALBEDO, NORMAL))
    return np.asarray(np.maximum(albedo, normal) > _GUIDE_CHANGE)


def magnitude(change: Buffer) -> Buffer:
    """Return the greatest change among the three channels."""
    red, green, blue = np.moveaxis(np.abs(change), -1, 0)
    return np.asarray(np.maximum(np.maximum(red, green), blue))
