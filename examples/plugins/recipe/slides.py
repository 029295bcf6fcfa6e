"""A simulator recipe and a prop. Add the YAML under workspace/ to the files of the same names in your workspace."""

from casewright import sim


@sim.PROPS.register("puck")
def puck(rng: sim.Rng) -> sim.Prop:
    """Build a puck in a random colour. Prompts and answers call it by its name, such as "red puck"."""
    [colour] = sim.materials.paints(rng, 1)
    prop = sim.Prop(f"{colour} puck", mass=0.17, substance="resin")
    prop.rod((0, 0, 0), (0, 0, 0.03), radius=0.05, material=sim.materials.satin(sim.materials.PAINTS[colour]))
    return prop


@sim.recipe(claims=(sim.Happens, sim.Alone))
def slide_away(stage: sim.Stage, segmentation: sim.SegmentationCache) -> list[sim.Take]:
    """An object is pushed away from a bottle, which stays where it is."""
    world, side = stage.room(), stage.side()
    target = world.place(stage.foreground(), (0, -0.1, sim.TOP), moves="free")
    bottle = world.place(stage.prop("bottle"), (-side * 0.25, -0.1, sim.TOP), moves="free")

    def judge(state: sim.State) -> str | None:
        slid = sim.shifted(state, target)[0]
        return sim.SIDES[1 if slid > 0 else -1] if abs(slid) > 0.1 else None

    route = sim.hold(stage.table_camera(), 2)
    motion = sim.simulate(world, route.seconds, [sim.Launch(target, speed=1.5, yaw=90 - 90 * side)])
    event = sim.Event(world, route, target, judge, evidence=[bottle])
    return [event.take(motion, segmentation, setup={"side": sim.SIDES[side]}, result={})]
