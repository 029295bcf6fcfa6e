import io
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from PIL import Image

from casewright.core.case import Scene
from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.base import CaseRequest
from casewright.sources.sim.assets import materials
from casewright.sources.sim.props import PROPS
from casewright.sources.sim.recipes.adr.still_image import SoundSourceStager
from casewright.sources.sim.world import Prop
from casewright.workspace.defaults import DEFAULTS

STAGE = SoundSourceStager(Taxonomy.load(DEFAULTS))
BENCH = ("bottle", "hammer")


def request(midground="workbench", seed=0, density="sparse"):
    scene = Scene(environment="workshop", midground=midground, density=density, appearance="game_engine")
    return CaseRequest("ADR", "contact", scene, seed, "draft")


@cache
def bench():
    return STAGE.arrange(request(density="cluttered"), BENCH)


def edited(tmp_path, edit):
    file = shutil.copytree(DEFAULTS / "taxonomy", tmp_path / "taxonomy") / "sim.yaml"
    file.write_text(edit(file.read_text()))
    return SoundSourceStager(Taxonomy.load(tmp_path))


@pytest.mark.parametrize(
    ("things", "environment", "midground", "possible"),
    [
        (("clock", "chainsaw"), "workshop", "workbench", True),
        (("fire", "sea"), "kitchen", "open_floor", True),
        (("clock", "chainsaw"), "workshop", "table", False),
        (("clock", "chainsaw"), "farmyard", "workbench", False),
        (("fire", "sea"), "kitchen", "table", False),
        (("rain_clouds", "sea"), "kitchen", "open_floor", False),
        (("fire", "clock"), "kitchen", "open_floor", False),
        (("clock", "alarm_clock"), "kitchen", "table", False),
        (("clock", "clock"), "kitchen", "table", False),
        (("clock", "dog"), "kitchen", "table", False),
    ],
)
def test_it_says_what_it_can_show_in_either_order(things, environment, midground, possible):
    assert STAGE.can_show(things, environment, midground) is possible
    assert STAGE.can_show(things[::-1], environment, midground) is possible


def test_it_refuses_what_it_cannot_show():
    with pytest.raises(InputError, match="cannot show rain_clouds with sea"):
        STAGE.stage(request("open_floor"), ("rain_clouds", "sea"))


def test_a_clock_and_a_chainsaw_pass():
    staged = STAGE.stage(request(), ("clock", "chainsaw"))
    assert [check.passed for check in staged.checks] == [True] * 4
    assert "workbench" in staged.anchors
    assert not {"chainsaw", "pendulum clock", "wall clock"} & set(staged.anchors)


@pytest.mark.slow
def test_the_fire_glows_and_the_sea_is_blue():
    job, things = request("open_floor"), ("fire", "sea")
    built = STAGE.arrange(job, things)
    staged = STAGE.measure(built, job, things)
    assert all(check.passed for check in staged.checks)
    picture = np.asarray(Image.open(io.BytesIO(staged.render().data))).astype(int)
    red, _, blue = picture.transpose(2, 0, 1)
    for label, coloured in (("fireplace", (red > 235) & (red - blue > 120)), ("window onto the sea", blue - red > 60)):
        corners = built.camera.project(built.world.bodies[label].corners()).clip(0, 1) * picture.shape[1::-1]
        (left, top), (right, bottom) = corners.min(0).astype(int), corners.max(0).astype(int)
        assert coloured[top:bottom, left:right].mean() > 0.01


def test_the_seed_alone_decides_the_sides():
    def layout(built):
        return [body.label for body in built.sources], built.camera

    assert layout(STAGE.arrange(request(density="cluttered"), BENCH[::-1])) == layout(bench())
    assert layout(STAGE.arrange(request(seed=1), BENCH))[0] == layout(bench())[0][::-1]


def test_rivals_are_left_out_of_the_room():
    assert all(check.passed for check in STAGE.measure(bench(), request(), BENCH).checks)
    assert not {"tool board", "tool chest", "hammer 2"} & set(bench().world.bodies)


def with_prop(built, prop, at):
    world = built.world.copy()
    world.place(prop, at)
    return replace(built, world=world)


def screened(built):
    crate = Prop("crate")
    crate.box((0.2, 0.01, 0.2), (0, 0, 0), materials.PINE)
    return with_prop(built, crate, 0.8 * built.world.bodies["hammer"].centre + 0.2 * np.array(built.camera.position))


def turned(built):
    return replace(built, camera=replace(built.camera, yaw=built.camera.yaw + 9))


def distant(built):
    return replace(built, camera=replace(built.camera, fov=110))


def with_tool_board(built):
    return with_prop(built, PROPS.get("tool_board")(np.random.default_rng(0)), (0, 0.25, 0.75))


@pytest.mark.parametrize(
    ("fault", "name", "reason"),
    [
        (distant, "sources_visible", "the hammer covers 0."),
        (turned, "sources_whole", "not wholly in the frame"),
        (screened, "sources_whole", "of the hammer is hidden"),
        (screened, "sources_even", "times the area"),
        (with_tool_board, "no_third_source", "the tool board is in view"),
    ],
)
def test_each_check_catches_its_fault(fault, name, reason):
    [check] = (check for check in STAGE.measure(fault(bench()), request(), BENCH).checks if check.name == name)
    assert not check.passed
    assert reason in check.reason


def test_a_workspace_without_sound_sources_loads(tmp_path):
    stage = edited(tmp_path, lambda text: text[: text.index("sound_sources:")])
    assert not stage.shown["foreground"]
    assert not stage.can_show(BENCH, "workshop", "workbench")


def test_a_misspelt_prop_is_named(tmp_path):
    with pytest.raises(InputError, match="Did you mean 'fireplace'"):
        edited(tmp_path, lambda text: text.replace("prop: fireplace", "prop: fireplac"))


@pytest.mark.slow
def test_it_loads_without_the_renderer():
    script = "import pickle, sys; stage = pickle.load(sys.stdin.buffer); assert 'mitsuba' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], input=pickle.dumps(STAGE), check=True)
