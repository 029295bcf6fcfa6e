"""The example recipe plug-in, and the one that the first release's manual printed."""

import re

import pytest

import casewright
from helpers import cli, replace_in
from plugins import EXAMPLES, install_example

# Users have copies of this source. Do not update it: it must work as it is.
RELEASED = '''\
from casewright.sources.sim.actions import Launch
from casewright.sources.sim.motion import shifted
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs.course import Happens
from casewright.sources.sim.proofs.stillness import Alone
from casewright.sources.sim.recipes import SIDES, recipe
from casewright.sources.sim.recipes.events.staging import Event
from casewright.sources.sim.room import TOP
from casewright.sources.sim.routes import hold


@recipe(claims=(Happens, Alone))
def slide_away(stage, eyes):
    """An object is pushed away from a bottle, which stays where it is."""
    world, side = stage.room(), stage.side()
    target = world.place(stage.foreground(), (0, -0.1, TOP), moves="free")
    bottle = world.place(stage.prop("bottle"), (-side * 0.25, -0.1, TOP), moves="free")

    def judge(state):
        slid = shifted(state, target)[0]
        return SIDES[1 if slid > 0 else -1] if abs(slid) > 0.1 else None

    route = hold(stage.table_camera(), 2)
    motion = simulate(world, route.seconds, [Launch(target, 1.5, 90 - 90 * side)])
    event = Event(world, route, target, judge, evidence=[bottle])
    return [event.take(motion, eyes, setup={"side": SIDES[side]}, result={})]
'''


def add_lines(path, text):
    """Put the lines under the top-level key that they name, or create the file."""
    if not path.exists():
        path.write_text(text, "utf-8")
        return
    old, (heading, _, lines) = path.read_text("utf-8"), text.partition("\n")
    found = re.search(rf"^{heading}.*\n", old, re.MULTILINE)
    path.write_text(old[: found.end()] + lines + old[found.end() :] if found else old + text, "utf-8")


@pytest.fixture
def workspace(tmp_path):
    root, additions = casewright.init_workspace(tmp_path / "ws"), EXAMPLES / "recipe" / "workspace"
    for file in additions.rglob("*.yaml"):
        add_lines(root / file.relative_to(additions), file.read_text("utf-8"))
    return root


def install(folder):
    return install_example("recipe", folder)


def build(workspace, **options):
    return cli(
        "build", workspace, "--preset", "slides", "--source", "sim", "--quality", "draft", "--seed", 0, **options
    )


@pytest.mark.slow
@pytest.mark.parametrize(("source", "target"), [(None, "puck"), (RELEASED, "book")], ids=["example", "released"])
def test_a_plug_in_recipe_builds_a_case_only_once_it_is_installed(workspace, tmp_path, source, target):
    assert "unknown recipe 'slide_away'" in build(workspace, expect=2).stderr
    env = install(tmp_path)
    if source:
        (tmp_path / "plugin-recipe" / "slides.py").write_text(source, "utf-8")
        replace_in(workspace / "taxonomy" / "recipes.yaml", "[puck]", f"[{target}]")
    build(workspace, env=env)
    [case] = casewright.list_cases(workspace)
    side = re.match(rf"Slide the \w+ {target} to the (left|right)\.", case.prompt)[1]
    assert f"further to the {side}" in case.answer
    assert case.media["image"].exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("stage.side()", "1 / 0", r"recipe 'slide_away' \(slides, line \d+\) failed: ZeroDivisionError"),
        ("return [event", "[event", r"recipe 'slide_away' \(slides\) failed: .*must return a list of Take"),
        ("recipe(claims", "recipe(cases=2, claims", "returned 1 takes, but is registered with cases=2"),
        ("return prop", "return None", r"prop 'puck' \(slides\) failed: .*must return a Prop"),
        ("recipe(claims", "recipe(lambda takes, seen: True, claims", r"check '<lambda>' .*must return a Check"),
    ],
    ids=["raises", "returns nothing", "too few takes", "no prop", "no check"],
)
def test_a_faulty_plug_in_is_named_without_a_traceback(workspace, tmp_path, old, new, message):
    env = install(tmp_path)
    replace_in(tmp_path / "plugin-recipe" / "slides.py", old, new)
    printed = " ".join(build(workspace, env=env, expect=2).stderr.split())
    assert re.search(message, printed), printed
    assert "Traceback" not in printed
