"""Suites that no code knows, in the app, the gallery, the list of cases and the card."""

import json
import shutil

import pytest
import soundfile
from PIL import Image

import casewright
import own_suites
from app_clients import InProcessApp, serving
from casewright.definition.suites import Suites
from casewright.review.gallery.charts import suite_colour
from helpers import by_id, cli, count_scripted, footage, frame_numbers, json_lines, review, tone
from own_suites import NAMES, declare, import_rows, own_workspace
from rubrics import set_criteria
from tabs import Tab, entries

slow = pytest.mark.slow
DOUBLE = "double:\n  inputs: {near: video, far: video, hint: video, call: audio, reply: audio}\n  decides: [reply]\n"


@pytest.fixture(scope="module")
def _own(tmp_path_factory):
    root = own_workspace(tmp_path_factory.mktemp("own"), groups=2, alone=True)
    count_scripted(root)
    return root


@pytest.fixture
def own(_own, tmp_path):
    return shutil.copytree(_own, tmp_path / "own")


@pytest.fixture
def double(tmp_path):
    """One case with three clips and two sounds. `near`, `far` and `call` last two seconds, and the others one."""
    root = declare(tmp_path / "ws")
    with (
        (root / "taxonomy" / "suites.yaml").open("a") as suites,
        (root / "taxonomy/categories.yaml").open("a") as kinds,
    ):
        suites.write(DOUBLE)
        kinds.write("double:\n  talk: {about: Two cameras film a talk.}\n")
    clips = {"near": (2, 0), "far": (2, 50), "hint": (1, 100)}
    row = {
        role: footage(tmp_path / f"{role}.mp4", seconds, first=first).name for role, (seconds, first) in clips.items()
    }
    row |= {"call": tone(tmp_path / "call.wav", 2).name, "reply": tone(tmp_path / "reply.wav", 1, 900).name}
    import_rows(root, [row | {"id": "d", "suite": "double", "prompt": "Continue.", "answer": "She nods."}], tmp_path)
    count_scripted(root)
    return root


def test_cases_are_filtered_by_attributes_and_axes(own):
    def ids(**where):
        return [case.id for case in casewright.list_cases(own, where=where)]

    assert ids(Difficulty="HARD", suite="three views") == ["c12", "c13"]
    assert len(ids(difficulty=["easy", "hard"], lab="north")) == 12 and ids(environment="kitchen") == []
    with pytest.raises(casewright.InputError, match="Did you mean 'difficulty'"):
        ids(dificulty="easy")


@slow
def test_the_command_takes_repeated_conditions(own):
    found = json_lines(cli("cases", own, "--json", "--where", "suite=story", "--where", "difficulty=easy"))
    assert [(each["difficulty"], each["attributes"]["lab"]) for each in found] == [("easy", "north")] * 2
    assert "NAME=VALUE" in cli("cases", own, "--where", "easy", expect=2).stderr


def test_a_case_without_media_has_one_blind_stage_and_none_shows_attributes(own):
    with InProcessApp(own) as app:
        one = app.reviewer("script-a")
        for case_id, expected in (("c00", ["text"]), ("c10", ["text", "media"]), ("c20", ["text", "media"])):
            screen, stages = one.call("next", case_id=case_id), []
            while screen["stage"] != "review":
                assert "north" not in json.dumps(screen) and screen["text_decides"] == (case_id == "c00")
                stages.append(screen["stage"])
                screen = one.guess(screen)
            assert stages == expected and screen["case"]["attributes"]["lab"] == "north"


def test_every_suite_has_a_colour_of_its_own(tmp_path):
    suites = Suites(tmp_path, dict.fromkeys(f"s{at}" for at in range(60)))
    assert len({suite_colour(suites, name) for name in suites}) == 60


@slow
def test_a_cut_takes_along_only_what_is_as_long_as_its_clip(double):
    def revise(**note):
        with InProcessApp(double) as app:
            app.reviewer("script-a").decide("d", "revise", **note)
        casewright.close_round(double)
        return by_id(double)["d"].media

    with pytest.raises(casewright.InputError, match="no such clip"):
        revise(cut=0.5, cut_role="call")
    media = revise(cut=1.5, cut_role="far")
    assert [len(frame_numbers(media[role])) for role in ("near", "far", "hint")] == [15, 15, 10]
    assert frame_numbers(media["far"])[0] == 50
    assert [soundfile.info(media[role]).duration for role in ("call", "reply")] == pytest.approx([1.5, 1], abs=0.01)


@slow
def test_corrections_and_the_card_go_by_kinds_and_declarations(own):
    with InProcessApp(own) as app:
        one = app.reviewer("script-a")
        one.decide("c20", "revise", cut=0.5, crop={"photo": (0, 0, 0.5, 0.5)})
        one.decide("c00", "revise", new_prompt="A brick and a leaf lie on a balance. Show what happens.")
        one.accept_the_rest()
    casewright.close_round(own)
    cases = by_id(own)
    assert "leaf" in cases["c00"].prompt and "leaf" not in cases["c01"].prompt
    assert len(frame_numbers(cases["c21"].media["clip"])) == 5 and Image.open(cases["c21"].media["photo"]).width == 64
    assert [each.suite for each in review(own).guesses if each.stage == "text"] == list(NAMES)
    card = (casewright.pack_release(own, "v0", draft=True, ablations=True).path / "README.md").read_text("utf-8")
    assert "| Three cameras \\& a microphone | 4 | `left` (image)," in card and "`three_views_swapped_mic`" in card
    assert "no model is given: difficulty." in card and "north" not in card and "story.jpg" not in card
    assert not any(word in card for word in ("gentic", "Omni", "MSR", "ADR", "VDR", "AVIR"))


@slow
@pytest.mark.parametrize("count", [1, 8])
def test_a_round_by_keyboard_with_any_number_of_criteria(own, browser, count):
    set_criteria(own, *(names := ["constructor", *(f"quality_{at}" for at in range(1, count))]))
    judged = ("c00", "c10", "c20") if count > 1 else ("c00",)
    with serving(own) as server:
        tab = Tab(browser, server.link("script-a"))
        for case_id in judged:
            tab.go_to(case_id)
            while tab.stage != "review":
                tab.press("q")
            box = tab.page.locator(".decisions").bounding_box()
            assert box["y"] + box["height"] < 650
            tab.press("a")
            assert "Constructor has no score yet" in tab.notice
            tab.press(*"12345432"[:count], "a")
        assert tab.faults == []
    assert [each["scores"] for each in entries(own, "verdict")] == [
        dict(zip(names, (1, 2, 3, 4, 5, 4, 3, 2), strict=False))
    ] * len(judged)


@slow
def test_each_of_several_sounds_can_be_heard_and_any_clip_cut(double, browser):
    case = by_id(double)["d"]
    with serving(double) as server:
        tab = Tab(browser, server.link("script-a"))
        for role in ("reply", "call"):
            tab.press("l")
            assert tab.page.get_attribute(".boards audio", "src").endswith(case.media[role].name)
        tab.press("Home", *["ArrowRight"] * 4, "z", "z", "t", *"4444", "r")
        assert tab.faults == []
    casewright.close_round(double)
    media = by_id(double)["d"].media
    assert [len(frame_numbers(media[role])) for role in ("near", "far", "hint")] == [20, 20, 5]


@slow
def test_the_gallery_shows_and_searches_attributes(own, page):
    page.goto(f"{casewright.write_gallery(own).as_uri()}#q=difficulty%3Dhard")
    assert page.locator("article").count() == 6 and page.locator(".synced").count() == 2
    assert page.locator(".attributes").first.inner_text().split() == ["difficulty:", "hard", "lab:", "north"]


def test_a_sheets_gallery_has_every_alternative_and_role_but_no_attribute(own, tmp_path):
    rows = own_suites.rows(tmp_path / "again", 2)
    own_suites.import_rows(
        own, [row | {"alternatives": "A tram passes."} for row in rows], tmp_path / "again", replace=True
    )
    casewright.write_sheet(own, "script-a", tmp_path / "sheet.csv")
    page = (tmp_path / "sheet.gallery.html").read_text("utf-8")
    assert page.count("Not: A tram passes.</small>") == 12 and "clip with voice" in page
    assert "lab=north" in (own / "gallery.html").read_text("utf-8")
    assert (
        "lab=north" not in page
        and "<b>north" not in page
        and "north" not in (tmp_path / "sheet.csv").read_text("utf-8")
    )
