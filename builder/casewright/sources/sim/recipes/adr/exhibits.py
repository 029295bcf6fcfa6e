"""Objects with moving pieces, from their models to their bodies in a world and the motion in which one acts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import geometric_mean
from typing import Self

import numpy as np

from casewright.sources.sim.assets.meshes import Array, Vector
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import TICK, Motion
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.props.scaling import scaled_assembly, scaled_poses
from casewright.sources.sim.recipes.adr.lineup import Thing, choose_kinds
from casewright.sources.sim.recipes.adr.twins import SourceCandidate
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache
from casewright.sources.sim.world import Body, Prop, World

WHOLE = "whole"  # the name under which a thing moves as one
_LEAST_MOVEMENT = 0.002  # metres
_RESIZED = (0.8, 1.25)  # the least and the most by which a kind is scaled to match the others


@dataclass(frozen=True, eq=False)
class PlacedExhibit:
    """An exhibit in a world, with its bodies by piece."""

    thing: Thing
    scale: float
    bodies: Mapping[str, Body]

    def candidate(self, world: World, moves: Mapping[str, Array], ticks: int, act: str) -> SourceCandidate:
        """Return it as a candidate whose pieces make these moves, which are those of its unscaled model."""
        rest, frame = np.broadcast_to(np.eye(4), (ticks, 4, 4)), self.bodies[WHOLE]
        moves = {name: scaled_poses(poses, self.scale) for name, poses in moves.items()}
        carried = frame.pose @ moves.get(WHOLE, rest) @ np.linalg.inv(frame.pose)
        tracks = {body.name: np.broadcast_to(body.pose, rest.shape) for body in world.moving}
        for name, body in self.bodies.items():
            tracks[body.name] = carried @ body.pose @ (rest if name == WHOLE else moves.get(name, rest))
        motion = Motion(world, tracks)
        found, first, clearest = _only_mover(motion)
        return SourceCandidate(
            self.thing, frame, motion, found, decided_at=first, shown_at=clearest, result={"act": act}
        )


@dataclass(frozen=True, eq=False)
class Exhibit:
    """One thing's assembly, which is its model times `scale`."""

    thing: Thing
    scale: float
    assembly: Assembly

    @cached_property
    def shown(self) -> Prop:
        return _above_ground(self.assembly)

    def place(self, world: World, at: Vector, yaw: float) -> PlacedExhibit:
        """Add it to a world, with the middle of its footprint at a point."""
        frame = world.place(self.assembly.frame, at - self.shown.bounds.mean(0) * (1, 1, 0), yaw, "driven")
        pieces = {
            name: world.place(piece, frame.pose @ rest, moves="driven", part_of=frame.label)
            for name, (piece, rest) in self.assembly.pieces.items()
        }
        return PlacedExhibit(self.thing, self.scale, {WHOLE: frame} | pieces)


@dataclass(frozen=True, eq=False)
class SourceModels:
    """The `kinds` that may share a picture, with the model and the area in pixels of each."""

    kinds: Sequence[str]
    built: Mapping[str, Assembly]
    areas: Mapping[str, int]

    @classmethod
    def choose(
        cls,
        stage: Stage,
        segmentation: SegmentationCache,
        built: Mapping[str, Assembly],
        partners: Mapping[str, Collection[str]],
    ) -> Self:
        """Measure the models, and choose those that are about as large as the scene's foreground."""
        shown = {name: _above_ground(assembly) for name, assembly in built.items()}
        distance = 3 * max(prop.size.max() for prop in shown.values())
        areas = {name: _area(prop, distance, segmentation) for name, prop in shown.items()}
        return cls(choose_kinds(stage, partners, areas), built, areas)

    def width(self, name: str) -> float:
        return float(_above_ground(self.built[name]).size[0])

    def exhibits(self, things: Sequence[Thing], even: bool) -> list[Exhibit]:
        """Return an exhibit for each thing. With `even`, the kinds are scaled a little toward one area."""
        usual, exhibits = geometric_mean(self.areas[thing.name] for thing in things), []
        for thing in things:
            scale = thing.scale * (np.sqrt(usual / self.areas[thing.name]).clip(*_RESIZED) if even else 1)
            exhibits.append(Exhibit(thing, scale, scaled_assembly(self.built[thing.name], scale, thing.size)))
        return exhibits


def _above_ground(assembly: Assembly) -> Prop:
    """Return an assembly as one prop, without the pieces that wait under the ground, such as flames."""
    pieces = {name: (piece, rest) for name, (piece, rest) in assembly.pieces.items() if rest[2, 3] >= 0}
    return Assembly(assembly.frame, pieces).whole()


def _area(prop: Prop, distance: float, segmentation: SegmentationCache) -> int:
    alone = World()
    camera = Camera.facing(alone.place(prop).centre, distance, 90, -20)
    return segmentation.view(alone, camera).sightings[prop.name].pixels


def _only_mover(motion: Motion) -> tuple[str | None, float | None, float]:
    """Return the one thing that moves, when it first does, and when it is furthest from rest."""
    away: dict[str, Array] = {}
    for body in motion.world.moving:
        change = motion.poses[body.name] @ np.linalg.inv(body.pose) - np.eye(4)
        corners = change[:, :3] @ np.insert(body.corners(), 3, 1, axis=1).T
        away[body.label] = away.get(body.label, 0) + np.linalg.norm(corners, axis=1).max(1)
    movers = [label for label, each in away.items() if each.max() > _LEAST_MOVEMENT]
    if len(movers) != 1:
        return None, None, 0
    own = away[movers[0]]
    return movers[0], round(float(np.argmax(own > _LEAST_MOVEMENT)) * TICK, 2), float(own.argmax()) * TICK
