import random

import numpy as np
import pytest
import soundfile
from PIL import Image

import casewright
from helpers import cli, footage, write_csv

OUTCOMES = ("The dog barks.", "The cat meows.")
PLACES = ["yard", "barn", "porch", "hall", "field", "garden", "kitchen", "street"]


def rows_of(count=80, seed=0, change=lambda row, which, rng: None):
    """Balanced answers in a random order. `change` plants something in a row."""
    rng = random.Random(seed)
    order = rng.sample([0, 1] * (count // 2), count)
    rows = []
    for number, which in enumerate(order):
        prompt = f"Animate the {' and the '.join(rng.sample(PLACES, 3))}, take {number}."
        rows.append(
            {"id": f"r{number}", "prompt": prompt, "answer": OUTCOMES[which], "alternatives": OUTCOMES[1 - which]}
        )
        change(rows[-1], which, rng)
    return rows


def audit(folder, rows, **options):
    return casewright.audit_benchmark(write_csv(folder / "t.csv", rows), only=["shortcuts", "duplicates"], **options)


def noise(path, seconds, level, seed):
    soundfile.write(path, np.random.default_rng(seed).normal(0, level, round(8000 * seconds)), 8000)
    return path.name


def speckles(path, seed, tint=0):
    pixels = np.random.default_rng(seed).integers(0, 120, (8, 8, 3), np.uint8) + np.uint8([tint, 0, 0])
    Image.fromarray(pixels).resize((64, 64), Image.Resampling.BICUBIC).save(path)
    return path.name


@pytest.mark.parametrize("seed", range(3))
def test_a_fair_set_has_no_shortcut(tmp_path, seed):
    report = audit(tmp_path, rows_of(seed=seed))
    assert {probe.reads for probe in report.probes} >= {"prompt text", "row order", "favourite outcomes"}
    assert not report.shortcuts
    assert not any(answer.uneven for answer in report.answers)


def test_a_planted_word_is_named_with_the_cases_to_prune(tmp_path):
    def plant(row, which, rng):
        row["prompt"] += " Do it gently." if which == 0 and rng.random() < 0.8 else ""

    rows = rows_of(200, change=plant)
    found = {probe.reads: probe for probe in audit(tmp_path, rows).shortcuts}
    assert set(found) == {"prompt text", "prompt and options"}
    assert (probe := found["prompt text"]).chance == 0.5
    assert "reword the prompts" in probe.advice
    assert 0 < probe.low < probe.gain < probe.high
    assert (probe.features[0].feature, probe.features[0].outcome) in {
        (f"'{word}' in the prompt", f'"{OUTCOMES[0]}"') for word in ("do", "it", "gently")
    }
    assert not audit(tmp_path, [row for row in rows if row["id"] not in probe.prune]).shortcuts


@pytest.mark.parametrize(("planted", "feature"), [("length", "audio length (s)"), ("loudness", "audio loudness (dB)")])
def test_a_nuisance_of_the_deciding_sound_is_caught(tmp_path, planted, feature):
    def plant(row, which, rng):
        seconds = rng.uniform(0.3, 0.5) + 0.2 * which * (planted == "length")
        level = rng.uniform(0.02, 0.04) * (1 + 2 * which * (planted == "loudness"))
        row["audio"] = noise(tmp_path / f"{row['id']}.wav", seconds, level, int(row["id"][1:]))

    [probe] = audit(tmp_path, rows_of(40, change=plant)).shortcuts
    assert probe.reads == "audio nuisances"
    assert probe.features[0].feature.startswith(feature)
    assert probe.advice.startswith("Bring every audio to one length")


@pytest.mark.slow
def test_a_clips_length_is_caught_and_fails_a_strict_audit(tmp_path):
    def plant(row, which, rng):
        row["video"] = footage(tmp_path / f"{row['id']}.mp4", 0.4 + 0.4 * which, first=rng.randrange(240)).name

    table = write_csv(tmp_path / "t.csv", rows_of(30, change=plant))
    said = cli("audit", table, "--only", "shortcuts", "--strict", expect=1).stdout
    assert "Shortcut in video nuisances: 100% right against 50% by chance" in said
    assert "video length (s) up to 0.4" in said or "video length (s) over 0.4" in said


@pytest.mark.parametrize(("suite", "deciding", "found"), [("ADR", [], True), ("", [], False), ("", ["prompt"], True)])
def test_an_input_may_reveal_the_answer_only_if_it_is_meant_to(tmp_path, suite, deciding, found):
    def plant(row, which, rng):
        row |= {"suite": suite, "image": speckles(tmp_path / f"{row['id']}.png", rng.randrange(10**6), 100 * which)}

    report = audit(tmp_path, rows_of(40, change=plant), deciding=deciding)
    assert ("image alone" in {probe.reads for probe in report.shortcuts}) == found


@pytest.mark.parametrize(
    ("reads", "plant"),
    [
        ("metadata", lambda row, which, rng: row.update(camera=("north", "south")[which])),
        ("metadata", lambda row, which, rng: row.update(seconds=f"{rng.random() + which:.2f}".replace(".", ","))),
        ("ids and file names", lambda row, which, rng: row.update(id=f"{row['id']}_{which}")),
        ("ids and file names", lambda row, which, rng: row.update(audio=f"1-{rng.randrange(999)}-A-{which}.wav")),
    ],
)
def test_codes_that_go_with_the_answer_are_caught(tmp_path, reads, plant):
    assert [probe.reads for probe in audit(tmp_path, rows_of(change=plant)).shortcuts] == [reads]


@pytest.mark.parametrize("order", [lambda at: at // 40, lambda at: at % 2])
def test_rows_in_the_order_of_their_answers_are_caught(tmp_path, order):
    rows = [
        row | {"prompt": "Go on.", "answer": OUTCOMES[order(at)], "alternatives": OUTCOMES[1 - order(at)]}
        for at, row in enumerate(rows_of())
    ]
    [probe] = audit(tmp_path, rows).shortcuts
    assert (probe.reads, probe.advice, probe.prune) == ("row order", "Shuffle the rows.", ())


def test_free_text_options_give_away_their_place_and_length(tmp_path):
    rows = [
        {"prompt": f"Case {at}.", "answer": "C", "alternatives": f"w{at} goes|x{at} goes|y{at} goes a long way"}
        for at in range(40)
    ]
    report = audit(tmp_path, rows)
    advice = {probe.reads: probe.advice for probe in report.shortcuts}
    assert "--fix OUT" in advice.pop("option position")
    assert "match the answer in length" in advice.pop("outcome length")
    assert set(advice) == {"favourite outcomes", "prompt and options"}
    assert all("does about as well" in text for text in advice.values())
    assert [(each.answer, each.right) for each in report.answers if each.uneven] == [("(option 3)", 40)]


def test_uneven_answers_raise_the_baseline_and_are_no_shortcut_of_the_text(tmp_path):
    rows = [
        {"prompt": row["prompt"], "answer": OUTCOMES[row["answer"] == OUTCOMES[1] and at % 5 < 2]}
        for at, row in enumerate(rows_of(100))
    ]
    report = audit(tmp_path, rows)
    [uneven] = [answer for answer in report.answers if answer.uneven]
    assert (uneven.answer, uneven.expected) == (OUTCOMES[0], 50)
    assert {(probe.chance, probe.baseline) for probe in report.probes} == {(0.5, uneven.right / 100)}
    assert not report.shortcuts


@pytest.mark.parametrize("stated", [True, False])
def test_twins_stay_in_one_fold_and_come_out_at_chance(tmp_path, stated):
    rows = [
        {"prompt": row["prompt"], "answer": one, "alternatives": other, "twin_group": row["id"] * stated}
        for row in rows_of(40)
        for one, other in ((row["answer"], row["alternatives"]), (row["alternatives"], row["answer"]))
    ]
    report = audit(tmp_path, rows)
    assert {(probe.accuracy, probe.groups) for probe in report.probes if probe.reads == "prompt text"} == {(0.5, 40)}
    assert not report.shortcuts


def test_takes_of_one_recording_stay_in_one_fold(tmp_path):
    """Otherwise a classifier would know a recording again by its number, and that would pass for a shortcut."""
    rows = [row | {"id": f"{row['id']}-{take}", "source_file": row["id"]} for row in rows_of(30) for take in range(8)]
    assert audit(tmp_path, rows).shortcuts
    report = audit(tmp_path, rows, columns={"recording": "source_file"})
    assert ({probe.groups for probe in report.probes}, report.shortcuts) == ({30}, [])


def test_near_duplicates_are_listed_and_share_a_fold(tmp_path):
    def add_media(row, which, rng):
        number = int(row["id"][1:])
        row["prompt"] = " ".join(f"w{rng.randrange(10**6)}" for _ in range(20))
        row["image"] = speckles(tmp_path / f"{number}.png", number)
        row["audio"] = noise(tmp_path / f"{number}.wav", 1, 0.1, number)

    rows = rows_of(12, change=add_media)
    rows[1]["prompt"] = f"{rows[0]['prompt'].upper()}, please!"
    Image.open(tmp_path / "2.png").resize((48, 48)).save(tmp_path / "copy.jpg", quality=90)
    rows[3]["image"] = "copy.jpg"
    noise(tmp_path / "5.wav", 1, 0.02, 4)
    report = audit(tmp_path, rows)
    found = {each.kind: each.ids for each in report.duplicates}
    assert found == {"prompt": ("r0", "r1"), "image": ("r2", "r3"), "audio": ("r4", "r5")}
    assert {probe.groups for probe in report.probes} == {10}


def test_what_could_not_be_checked_is_said(tmp_path):
    (tmp_path / "torn.png").write_bytes(b"\x89PNG")
    speckles(tmp_path.parent / "outside.png", 0)
    rows = [{"prompt": "a", "answer": name, "image": name} for name in ("torn.png", "lost.png", "../outside.png")]
    notes = " ".join(audit(tmp_path, rows).notes)
    assert "2 media files, such as lost.png" in notes
    assert "the image of 1: corrupt" in notes
    assert "No shortcut was looked for in 3 of the cases" in notes


@pytest.mark.parametrize(("exclusive_or", "gain"), [(True, 0), (False, 0.5)])
def test_neither_of_two_views_may_settle_the_answer_alone(tmp_path, exclusive_or, gain):
    rows = [
        {"suite": "MSR", "twin_group": group, "prompt": "Go on.", "answer": OUTCOMES[one ^ (two * exclusive_or)]}
        | {"view_1": speckles(tmp_path / f"{group}a{one}.png", 2 * group, 120 * one)}
        | {"view_2": speckles(tmp_path / f"{group}b{two}.png", 2 * group + 1, 120 * two)}
        for group in range(12)
        for one in (0, 1)
        for two in (0, 1)
    ]
    gains = {probe.reads: probe.gain for probe in audit(tmp_path, rows).probes}
    assert (gains["view_1 alone"], gains["view_2 alone"]) == (gain, 0)


def test_a_stock_sound_that_most_cases_share_does_not_stop_the_audit(tmp_path):
    def plant(row, which, rng):
        row["audio"] = noise(tmp_path / f"{row['id']}.wav", 0.5 + which, 0.1, 0)

    assert [probe.reads for probe in audit(tmp_path, rows_of(30, change=plant)).shortcuts] == ["audio nuisances"]
