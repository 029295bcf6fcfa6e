"""Cartoons: the picture agrees with segmentation, and each answer follows from what the clip shows."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from scipy import ndimage

from casewright.core.errors import InputError
from casewright.definition.taxonomy import Taxonomy
from casewright.sources.sim.audio.distance import TimbreDistance, onsets
from casewright.sources.sim.drawing.animation import CAMERA, place_of
from casewright.sources.sim.drawing.painter import Painter
from casewright.sources.sim.drawing.styles import STYLES
from casewright.sources.sim.recipes.drawn.sound_effects import EFFECTS, SECONDS, effect
from casewright.sources.sim.render.engine import SCALAR
from casewright.sources.sim.render.segmentation import SIZE
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from casewright.sources.sim.rollout import render_rollout
from casewright.sources.sim.sound import between
from casewright.sources.sim.source import Simulator
from casewright.sources.sim.take import SegmentationCache
from staged import SIMULATOR, TAXONOMY, own_taxonomy

DRAWN = {("VDR", "cartoons"), ("AVIR", "animation")}


@cache
def group(name, difficulty):
    request, recipe = SIMULATOR.trial(name, 1, difficulty)
    return SIMULATOR.stage(request, SegmentationCache(), recipe)


def seen(take, time, ending):
    """Return where each moving body is whose prop's name has this ending, if it is in the frame."""
    state = take.motion.at(time)
    places = {body: place_of(state[body.name]) for body in take.motion.world.moving if body.prop.name.endswith(ending)}
    return {body: at for body, at in places.items() if 0 < at[0] < 640 and 0 < at[1] < 360}


def frame_times(take):
    return np.arange(0, take.inputs["video"].seconds, 1 / 24)


def completed(rule, things):
    """Add the one link of a one-to-one rule that may not have been shown."""
    return rule | dict(zip(set(things) - set(rule), set(things) - set(rule.values()), strict=True))


@pytest.mark.parametrize("name, time", [("linked_doors", 1.2), ("hat_band", 0.5)])
def test_segmentation_has_the_colours_of_the_picture(name, time):
    motion = group(name, "easy")[0].motion
    picture = Painter(replace(motion.world, style="cel"), CAMERA, SIZE).still(motion.at(time))

    def agreement(state):
        paint = 255 * SegmentationCache().view(motion.world, CAMERA, state).paint ** (1 / 2.2)
        flat = (ndimage.maximum_filter(paint, (3, 3, 1)) == ndimage.minimum_filter(paint, (3, 3, 1))).all(-1)
        return (np.abs(paint - picture).max(-1) < 24)[flat].mean()

    assert agreement(motion.at(time)) > 0.995 > agreement(motion.at(time + 1))


@pytest.mark.slow
def test_each_style_is_repeatable_and_unlike_the_others():
    def drawn(take, style):
        return Painter(replace(take.motion.world, style=style), CAMERA, (64, 36)).first.astype(int)

    take, again = group("hat_band", "easy")[0], group.__wrapped__("hat_band", "easy")[0]
    pictures = {style: drawn(take, style) for style in STYLES}
    assert np.array_equal(pictures["chalk"], drawn(again, "chalk"))
    assert min(np.abs(one - other).mean() for one, other in combinations(pictures.values(), 2)) > 8


def test_the_doors_that_robots_are_seen_to_use_give_the_answer():
    def sign_over(take, time, x):
        return min(seen(take, time, "sign").items(), key=lambda each: abs(each[1][0] - x))[0].name

    for take in group("linked_doors", "hard"):
        visits = {}
        for time in frame_times(take):
            for robot, (x, y) in seen(take, time, "robot").items():
                if y == pytest.approx(252):
                    visits.setdefault(robot.name, []).append(sign_over(take, time, x))
        at = visits.pop(take.mover.name)[0]
        links = completed({signs[0]: signs[-1] for signs in visits.values()}, [at, *take.options])
        for _ in range(take.setup["trips"]):
            at = links[at]
        assert at == take.outcome


@pytest.mark.slow
def test_the_shapes_that_are_seen_to_go_in_and_come_out_give_the_answer():
    for take in group("shape_changers", "hard"):
        robots, first_seen = seen(take, 0, "robot"), {}
        for time in frame_times(take):
            first_seen = seen(take, time, tuple(take.options)) | first_seen
        at = take.mover.prop.name
        for label in take.setup["route"]:
            [x] = (place[0] for robot, place in robots.items() if robot.label == label)
            own = [body for body in take.motion.world.moving if abs(first_seen.get(body, (0,))[0] - x) < 1]
            names = [body.prop.name for body in own if body.name != take.mover.name]
            at = completed(dict(zip(names[::2], names[1::2], strict=True)), take.options)[at]
        assert at == take.outcome


def test_the_wrong_robot_is_the_one_whose_hat_is_heard_to_change_its_sound():
    for take in group("hat_band", "hard"):
        samples, known, wrong = take.inputs["audio"].samples, {}, []
        for time, _ in take.inputs["audio"].expected[take.outcome].score:
            robot, (x, _) = min(seen(take, time + 0.2, "robot").items(), key=lambda each: each[1][1])
            [hat] = (hat for hat, at in seen(take, time + 0.2, ("hat", "crown")).items() if abs(at[0] - x) < 1)
            first = known.setdefault(hat, TimbreDistance([between(samples, time, time + SECONDS)]))
            wrong += [robot.label] if first.distance(samples, (time, time + SECONDS)) > 2 else []
        assert wrong == [take.outcome]


def test_no_two_sound_effects_are_alike():
    rng = np.random.default_rng(0)
    for one, other in combinations(EFFECTS, 2):
        known = TimbreDistance([effect(one, rng)])
        own, apart = (known.distance(effect(name, rng), (0, SECONDS)) for name in (one, other))
        assert apart > own + 2, (one, other)


@pytest.mark.slow
def test_the_moves_that_are_seen_and_the_calls_that_are_heard_give_the_lifted_car():
    def cars(take, time):
        return [car.name for car, _ in sorted(seen(take, time, "car").items(), key=lambda each: each[1][0])]

    takes = group("called_cars", "hard")
    for take in takes:
        shown = {}
        for time in frame_times(take):
            for bubble in seen(take, time, "notes"):
                shown.setdefault(int(bubble.name.split()[2]), []).append(time)
        moves = {n: [cars(take, at[0]).index(car) for car in cars(take, at[-1])] for n, at in shown.items()}
        toots, order = onsets(take.inputs["audio"].samples), cars(take, take.inputs["video"].seconds)
        for call in np.split(toots, np.flatnonzero(np.diff(toots) > 0.3) + 1):
            order = [order[place] for place in moves[len(call)]]
        xs = sorted(at[0] for at in seen(take, 0, "car").values())
        assert order[np.abs(xs - place_of(take.motion.world.bodies["balloon"].pose)[0]).argmin()] == take.outcome
    for role in (lambda take: take.inputs["video"], lambda take: take.inputs["audio"].samples):
        assert len({(id(role(take)), take.outcome) for take in takes}) == 9


def test_only_drawn_recipes_get_a_drawn_appearance():
    drawn = {name for _, name in TAXONOMY.axes.affording("drawn")}
    for key, index in SIMULATOR.recipe_indexes.items():
        assert {name in drawn for name in index.shown["appearance"]} == {key in DRAWN}


def test_a_category_cannot_mix_drawn_recipes_with_others(tmp_path):
    taxonomy = own_taxonomy(
        tmp_path, "{inputs: {video: video}, decides: [video]}", "{shell_game: [cups], linked_doors: [toy_robot]}"
    )
    with pytest.raises(InputError, match="only one of linked_doors and shell_game is drawn"):
        Simulator(taxonomy)


def test_a_workspace_whose_scenes_lack_cartoons_keeps_its_other_recipes(tmp_path):
    lines = TAXONOMY.path("scenes.yaml").read_text().splitlines()
    (tmp_path / "taxonomy").mkdir()
    kept = (line for line in lines if not line.startswith(("  cartoon:", "  toy_robot:")))
    (tmp_path / "taxonomy/scenes.yaml").write_text("\n".join(kept))
    assert set(Simulator(Taxonomy.load(tmp_path)).recipe_indexes) == set(SIMULATOR.recipe_indexes) - DRAWN


@pytest.mark.slow
def test_a_drawn_case_is_recorded_with_its_library_and_has_a_rollout():
    request, _ = SIMULATOR.trial("hat_band")
    draft = SIMULATOR.draft(request)
    assert all(check.passed for check in draft.checks) and draft.tools["resvg"]
    assert len({each.inputs["video"].data for each in draft.render()}) == 2
    assert render_rollout(group("hat_band", "easy")[0], RENDER_QUALITIES["draft"], SCALAR).video
