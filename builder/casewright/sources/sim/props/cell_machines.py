"""What a robot cell presses, turns and pushes open. Each moving part has its origin on its joint."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Profile, Vector, along, curve, lathe, slab, sphere, tube
from casewright.sources.sim.world import Joint, Prop

_CASING = Material((0.42, 0.44, 0.46), 0.4)
_ALONG_X = (0, 90, 0)
TOOTH = 0.02  # the pitch of every gear
PUSHED_AT = 0.06  # the height at which a rod meets what it opens


@dataclass(frozen=True)
class Mechanism:
    """A frame, and a part that is jointed to it at `at`. A motor runs the joint through `travel`."""

    frame: Prop
    part: Prop
    at: Vector
    joint: Joint
    travel: float = 0


def push_button() -> Mechanism:
    """A box with a sprung button on top."""
    frame, cap = Prop("button box", passable=True), Prop("button", 0.02)
    frame.box((0.085, 0.085, 0.045), (0, 0, 0.0225), _CASING, bevel=0.007)
    frame.lathe([(0.03, 0.045), (0.03, 0.05), (0.024, 0.051)], m.STEEL)
    cap.lathe([(0.023, 0), *curve([(0.023, 0.016), (0.02, 0.022), (0, 0.023)])], m.gloss((0.8, 0.25, 0.02)))
    return Mechanism(frame, cap, (0, 0, 0.045), Joint("slide", limits=(-0.012, 0), stiffness=300, damping=2))


def _motor_box(name: str, paint: Material) -> Prop:
    p = Prop(name, passable=True)
    p.box((0.06, 0.06, 0.05), (0, 0, 0.025), paint, bevel=0.006)
    return p


def flag(colour: str) -> Mechanism:
    """A flag that a motor raises up its pole."""
    paint, cloth = m.satin(PAINTS[colour]), Prop(f"{colour} flag", 0.02, passable=True)
    frame = _motor_box(f"{colour} flag", paint)
    frame.rod((0, 0, 0.05), (0, 0, 0.22), 0.003, m.STEEL)
    frame.add(sphere(0.006), m.BRASS, (0, 0, 0.22))
    cloth.add(slab([(0, 0), (0.07, 0.022), (0, 0.046)], 0.002, 0.0005), paint, turn=(0, 0, 90))
    return Mechanism(frame=frame, part=cloth, at=(0, 0, 0.053), joint=Joint("slide", friction=1), travel=0.115)


def barrier(colour: str) -> Mechanism:
    """A striped arm that a motor swings up."""
    paint, arm = m.satin(PAINTS[colour]), Prop(f"{colour} barrier", 0.02, passable=True)
    for index in range(5):
        arm.box((0.006, 0.024, 0.014), (0, 0.024 * index, 0), m.WHITE if index % 2 else paint, bevel=0.0005)
    arm.rod((-0.004, 0, 0), (0.005, 0, 0), 0.01, m.STEEL)
    return Mechanism(
        frame=_motor_box(f"{colour} barrier", paint),
        part=arm,
        at=(0.034, -0.012, 0.036),
        joint=Joint("hinge", (1, 0, 0), friction=0.05),
        travel=85,
    )


def lift(colour: str) -> Mechanism:
    """A platform that a motor raises."""
    paint, deck = m.satin(PAINTS[colour]), Prop(f"{colour} lift", 0.02, passable=True)
    frame = _motor_box(f"{colour} lift", paint)
    for side in (-1, 1):
        frame.rod((-0.02, side * 0.022, 0.05), (-0.02, side * 0.022, 0.17), 0.003, m.STEEL)
    frame.box((0.014, 0.06, 0.008), (-0.02, 0, 0.172), paint)
    deck.box((0.06, 0.07, 0.008), (0, 0, 0.004), paint)
    deck.box((0.028, 0.028, 0.028), (0.008, 0, 0.022), m.PINE)
    return Mechanism(frame=frame, part=deck, at=(0, 0, 0.052), joint=Joint("slide", friction=1), travel=0.08)


DEVICES: tuple[Callable[[str], Mechanism], ...] = (flag, barrier, lift)


def _carcass(name: str, colour: str, wood: Material) -> Prop:
    """A small cupboard that is open toward +x. Its top is painted, so that its colour shows from above."""
    p = Prop(name, passable=True)
    for z, material in ((0.005, wood), (0.115, m.satin(PAINTS[colour]))):
        p.box((0.11, 0.14, 0.01), (0, 0, z), material, bevel=0.002)
    for side in (-1, 1):
        p.box((0.11, 0.008, 0.11), (0, side * 0.066, 0.06), wood, bevel=0.002)
    p.box((0.006, 0.13, 0.11), (-0.052, 0, 0.06), wood)
    return p


def _front(name: str, colour: str, at: Vector, knob: Vector) -> Prop:
    p = Prop(f"{colour} {name}", 0.05, friction=0.05)
    p.box((0.008, 0.122, 0.098), at, m.satin(PAINTS[colour]), bevel=0.003, solid=True)
    p.add(sphere(0.009), m.BRASS, np.add(at, knob) + (0.012, 0, 0))
    return p


def door(colour: str, wood: Material) -> Mechanism:
    """A cupboard whose door swings sideways."""
    leaf = _front("door", colour, (0, 0.061, 0), (0, 0.042, 0))
    for z in (-0.03, 0.03):
        leaf.rod((0.005, 0, z - 0.01), (0.005, 0, z + 0.01), 0.004, m.BRASS)
    joint = Joint("hinge", limits=(-110, 0), damping=0.002)
    return Mechanism(_carcass(leaf.name, colour, wood), leaf, (0.055, -0.061, PUSHED_AT), joint)


def flap(colour: str, wood: Material) -> Mechanism:
    """A cupboard whose front swings upward."""
    leaf = _front("flap", colour, (0, 0, -0.049), (0, 0, -0.03))
    for y in (-0.035, 0.035):
        leaf.rod((0.005, y - 0.012, 0), (0.005, y + 0.012, 0), 0.004, m.BRASS)
    joint = Joint("hinge", (0, 1, 0), limits=(-110, 0), damping=0.002)
    return Mechanism(_carcass(leaf.name, colour, wood), leaf, (0.055, 0, PUSHED_AT + 0.049), joint)


def drawer(colour: str, wood: Material) -> Mechanism:
    """A cupboard with one drawer that slides toward +x."""
    tray = _front("drawer", colour, (0, 0, 0), (0, 0, 0))
    tray.box((0.1, 0.116, 0.004), (-0.05, 0, -0.045), m.PINE)
    for side in (-1, 1):
        tray.box((0.1, 0.004, 0.07), (-0.05, side * 0.057, -0.011), m.PINE)
    joint = Joint("slide", (1, 0, 0), limits=(0, 0.09), damping=2)
    return Mechanism(_carcass(tray.name, colour, wood), tray, (0.055, 0, PUSHED_AT), joint)


OPENINGS: tuple[Callable[[str, Material], Mechanism], ...] = (door, flap, drawer)


def push_rod(length: float, bends: Profile = ()) -> Prop:
    """A stiff rod from its knob at the origin to x = `length`, by way of the (x, y) points in `bends`."""
    p = Prop("push rod", 0.1, friction=0.05)
    corners = [(0.0, 0.0, 0.0), *((x, y, 0.0) for x, y in bends)]
    y = corners[-1][1]
    for start, end in pairwise([*corners, (length, y, 0.0)]):
        p.rod(start, end, 0.007, m.WHITE)
        p.add(sphere(0.007, sides=12), m.WHITE, start)
    p.add(sphere(0.017), m.PLASTIC)
    p.solid_rod((length - 0.05, y, 0), (length - 0.007, y, 0), 0.007)
    return p


def gear(radius: float, material: Material, phase: float) -> Prop:
    """A gear that turns about x. `phase` is in teeth."""
    p, teeth = Prop("gear", 0.05, passable=True), round(2 * np.pi * radius / TOOTH)
    p.rod((-0.006, 0, 0), (0.006, 0, 0), radius - 0.004, material)
    p.add(lathe([(0.009, 0), (0.009, 0.012), (0, 0.012)], 12), m.IRON, turn=_ALONG_X)
    for angle in (np.arange(teeth) + phase) * 2 * np.pi / teeth:
        at = (0, radius * np.cos(angle), radius * np.sin(angle))
        p.box((0.012, 0.012, 0.008), at, material, (np.degrees(angle), 0, 0), 0.002)
    return p


def lever(length: float) -> Prop:
    """An upright lever on a shaft along x."""
    p = Prop("lever", 0.05, friction=0.05)
    p.rod((-0.008, 0, 0), (0.035, 0, 0), 0.016, m.STEEL)
    p.rod((0, 0, 0), (0, 0, length), 0.007, m.WHITE)
    p.add(sphere(0.016), m.PLASTIC, (0, 0, length))
    p.solid_rod((0, 0, 0.02), (0, 0, length), 0.007)
    return p


def add_pointer(p: Prop, length: float) -> None:
    """Add an upright pointer on the +x face of a gear."""
    p.add(
        slab(
            [(-0.008, -0.01), (0.008, -0.01), (0.005, length - 0.03), (0, length), (-0.005, length - 0.03)],
            0.004,
            0.001,
        ),
        m.WHITE,
        (0.016, 0, 0),
        (0, 0, 90),
    )


def add_crank(p: Prop, length: float) -> None:
    """Add an upright crank, with a knob at its end, on the +x face of a gear."""
    p.box((0.006, 0.014, length + 0.014), (0.022, 0, length / 2), m.WHITE)
    p.rod((0, 0, 0), (0.022, 0, 0), 0.007, m.STEEL)
    p.rod((0.022, 0, length), (0.05, 0, length), 0.009, m.PLASTIC)


def curved_arrow(radius: float, turn: float) -> Prop:
    """An arrow round the x axis, from the top through `turn` degrees."""
    p, paint = Prop("arrow", passable=True), m.satin((0.9, 0.25, 0.02))
    angles = np.radians(90 + np.linspace(0, turn - np.sign(turn) * 24, 32))
    line = radius * np.stack([0 * angles, np.cos(angles), np.sin(angles)], -1)
    tip = radius * np.array([0, -np.sin(np.radians(turn)), np.cos(np.radians(turn))])
    p.add(tube(line, 0.0045), paint)
    head = lathe([(0, 0), (0.013, 0), (0, float(np.linalg.norm(tip - line[-1])))], 16)
    p.add(head.placed(along(line[-1], tip)), paint)
    return p


def mark(colour: str) -> Prop:
    """A coloured disc for a pointer to point at."""
    p = Prop(f"{colour} mark", passable=True)
    p.rod((0, 0, 0), (0.004, 0, 0), 0.024, m.satin(PAINTS[colour]))
    return p
