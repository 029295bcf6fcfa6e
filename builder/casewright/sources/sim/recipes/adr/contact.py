"""ADR contact."""

from dataclasses import replace

from casewright.sources.sim.actions import Topple
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.sound import Sound
from casewright.sources.sim.take import Eyes, Still, Take


@recipe(cases=2, claims=(Happens,))
def knock_over(stage: Stage, eyes: Eyes) -> list[Take]:
    """ADR. Something that rings stands beside a wooden block. One of them is heard falling over."""
    world, side = stage.room(), stage.side()
    props = (stage.foreground(), stage.prop("wooden_block"))
    bodies = [
        world.place(prop, (x * 0.09, -0.14, TOP), 115 + 90 * x, "free")
        for prop, x in zip(props, (side, -side), strict=True)
    ]
    labels = [body.label for body in sorted(bodies, key=lambda body: body.centre[0])]
    picture = Still(world, stage.table_camera(distance=1.05, pitch=-18))
    takes = []
    for pushed in bodies:
        motion = simulate(world, 3, [Topple(pushed, 0 if pushed.centre[0] > 0 else 180)])
        fallen = [body.label for body in bodies if motion.fallen(body)]
        landing = max(motion.impacts, key=lambda hit: hit.speed).time if motion.impacts else 0
        # Both sounds land at the same moment, so that timing cannot give the answer away.
        impacts = tuple(
            replace(hit, time=hit.time - landing + 0.5) for hit in motion.impacts if hit.time > landing - 0.5
        )
        takes.append(
            Take(
                motion,
                picture.camera,
                {"image": picture, "audio": Sound(world, impacts, 2)},
                replace(picture, state=motion.at()),
                outcome=" and ".join(fallen) or "nothing falls",
                setup={"objects": list(labels)},
                result={"fallen": list(fallen), "impacts": len(impacts)},
                target=pushed.label,
                shows={"image": labels},
                decided_at=landing if len(fallen) == 1 else None,
            )
        )
    return takes
