import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import casewright
from casewright.audit.leaks.checker import LeakChecker, PromptCase
from casewright.audit.leaks.word_checks import WORD_CHECKS
from casewright.authoring.template_writer import Auditor, phrasings
from casewright.core.case import by_group
from casewright.definition.case_templates import CaseTemplates
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.workspace import Workspace
from helpers import replace_in

CHECKER, WORDS_ALONE = LeakChecker(DEFAULTS), LeakChecker(DEFAULTS, WORD_CHECKS)
KETTLE = ("The kettle whistles.", ["The toaster clicks."])
PETS = ("The dog barks.", ["The cat meows.", "The parrot squawks."])
CUPS = ("The left cup tips over.", ["The right cup tips over."])
VASE = ("The vase falls and breaks.", [])
SENTENCES = [
    (
        "Hold the shot. The lamp is now giving no light at all.",
        ("The lamp is switched off.", ["The lamp is switched on."]),
        "The lamp is now giving no light at all",
    ),
    ("A close shot. The dough doubles in size.", ("The dough rises.", []), "The dough doubles in size"),
    pytest.param(
        "机位固定。最后给满地的碎片一个特写。",
        ("花瓶摔碎了。", ["花瓶完好无损。"]),
        "最后给满地的碎片一个特写",
        marks=pytest.mark.slow,
    ),
]


@pytest.mark.parametrize(
    ("prompt", "case", "check", "span"),
    [
        ("Keep still. THE KETTLE WHISTLES, loudly.", KETTLE, "literal", "KETTLE WHISTLES"),
        ("Show a whistling kettle.", KETTLE, "mention", "whistling kettle"),
        ("Please don't move the camera as the dog barks.", PETS, "literal", "dog barks"),
        ("Show the souffle\u0301.", ("The soufflé rises.", ["The tart rises."]), "mention", "souffle\u0301"),
        ("A kettle and a toaster stand here. Show the whistling.", KETTLE, "mention", "whistling"),
        ("Animate the hound.", PETS, "synonym", "hound"),
        ("Animate it: woooof!", PETS, "onomatopoeia", "woooof"),
        ("Animate the one with a beak.", ("The hen clucks.", ["The cow moos."]), "pointer", "beak"),
        ("Show the leftmost one.", CUPS, "synonym", "leftmost"),
        ("Listen: it isn't the toaster.", KETTLE, "elimination", "it isn't the toaster"),
        ("Show the kettle.", KETTLE, "mention", "kettle"),
        ("The toaster is unplugged. Show the source.", KETTLE, "elimination", "The toaster"),
        ("The vase shatters on the floor.", VASE, "synonym", "shatters"),
        ("Next the vase shatters.", VASE, "synonym", "shatters"),
        ("Nudge it; it should break.", VASE, "forecast", "it should break"),
        ("画面里水壶在鸣笛。", ("水壶鸣笛。", ["门铃响。"]), "literal", "水壶在鸣笛"),
        ("请让画面动起来，配上汪汪的声音。", PETS, "onomatopoeia", "汪汪"),
        ("让左边那个动起来。", CUPS, "mention", "左边"),
        ("声音不是猫发出的。", ("狗在叫。", ["猫在叫。"]), "elimination", None),
    ],
)
def test_the_word_checks_find_and_quote_leaks(prompt, case, check, span):
    audit = WORDS_ALONE.audit(subject := PromptCase("x", prompt, *case))
    assert (audit.verdict, audit.findings[0].check) == ("leak", check)
    assert CHECKER.audit(subject).verdict == "leak"
    assert span in (None, audit.findings[0].span)


@pytest.mark.parametrize(("prompt", "case", "span"), SENTENCES)
def test_the_model_finds_leaks_that_the_words_miss_and_quotes_their_clause(prompt, case, span):
    answer, alternatives = case
    audit = CHECKER.audit(subject := PromptCase("x", prompt, answer, alternatives))
    assert (audit.verdict, audit.findings[-1].check, audit.findings[-1].span) == ("leak", "entailment", span)
    assert WORDS_ALONE.audit(subject).verdict != "leak"
    for wrong in alternatives:
        assert CHECKER.audit(PromptCase("x", prompt, wrong, [answer])).verdict != "leak"


@pytest.mark.parametrize(
    "prompt", ["Show the red ball dropping into the green bucket.", "The red ball drops into the green bucket."]
)
def test_a_leak_is_found_though_another_thing_has_the_alternatives_colour(prompt):
    green, red = (f"The ball drops into the {colour} bucket." for colour in ("green", "red"))
    assert CHECKER.audit(PromptCase("x", prompt, green, [red])).verdict == "leak"
    assert CHECKER.audit(PromptCase("x", prompt, red, [green])).verdict == "clean"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does the waiter do after lifting the tray", "drops the tray"),
        ("why does the white hen run off when the black hen comes over", "black hen pecks the white hen"),
        ("Did any speaker's mood change?", "both speakers"),
    ],
)
def test_a_question_may_name_the_actors_of_its_answer(question, answer):
    case = PromptCase("x", question, answer, ["turns round", "a gate slams", "first speaker"])
    assert CHECKER.audit(case).verdict == "clean"


def test_an_elimination_must_rule_out_every_alternative():
    assert CHECKER.audit(PromptCase("x", "Not the cat, nor the parrot.", *PETS)).verdict == "leak"
    assert CHECKER.audit(PromptCase("x", "Not the cat.", *PETS)).verdict != "leak"


def test_a_leak_at_the_end_of_a_long_prompt_is_found():
    prompt, case, span = SENTENCES[0]
    audit = CHECKER.audit(PromptCase("x", "Keep the camera fixed. Use a plain background. " * 30 + prompt, *case))
    assert audit.verdict == "leak" and span in audit.findings[-1].span and len(audit.findings[-1].span) < 200


def test_outcomes_with_the_same_words_are_told_apart_by_their_order():
    right, wrong = "The red block covers the blue block.", "The blue block covers the red block."
    prompt = "End as the red block covers the blue one."
    assert (
        CHECKER.audit(PromptCase("x", prompt, right, [wrong])).score
        > CHECKER.audit(PromptCase("x", prompt, wrong, [right])).score
    )


def test_a_word_in_no_list_is_found_by_its_vector():
    case = PromptCase("x", "Show the surgeon.", "A dentist waves.", ["A tree waves."])
    only_lists = LeakChecker(DEFAULTS, ["literal", "mention", "synonym", "onomatopoeia", "pointer"])
    [clue] = CHECKER.evidence(case, case.prompt).clues
    assert (clue.check, clue.words[0].text) == ("paraphrase", "surgeon")
    assert WORDS_ALONE.audit(case).score > only_lists.audit(case).score


@pytest.mark.parametrize(
    ("prompt", "case"),
    [
        ("A kettle and a toaster stand on a shelf. Show what makes the sound.", KETTLE),
        ("The kettle is by the window. The toaster is by the door. Show the source.", KETTLE),
        ("Either the kettle whistles or the toaster clicks.", KETTLE),
        ("The kettle whistles, leaks or falls.", ("The kettle whistles.", ["The kettle leaks.", "The kettle falls."])),
        ("Do not assume that it is the dog, the cat or the parrot.", PETS),
        ("Do not add a second toaster.", KETTLE),
        ("A kettledrum stands in the whistleblower's office.", KETTLE),
        ("Two cups stand on a tray. Start right away, and leave the rest as it is.", CUPS),
        ("Set the crate down.", ("The crate is set on the shelf.", ["The crate is set beside the shelf."])),
        ("Animate the toaster.", KETTLE),
        ("Nudge the vase toward the edge.", VASE),
        ("Turn away from the vase. Wait, then look back.", VASE),
        ("Turn right until the vase is out of sight, wait, and turn back to the first view.", VASE),
        ("猫和狗都在院子里，请根据声音让对应的那个动起来。", ("狗在叫。", ["猫在叫。"])),
        ("请马上生成视频。", ("马在跑。", ["牛在跑。"])),
        ("手推了花瓶一下，接下来会发生什么？", VASE),
        ("", VASE),
    ],
)
def test_even_handed_prompts_are_left_alone(prompt, case):
    audit = CHECKER.audit(PromptCase("x", prompt, *case))
    assert (audit.verdict, audit.findings) == ("clean", ())


@pytest.mark.parametrize(
    ("prompt", "case"), [("Animate the hound.", PETS), ("Show it.", PETS), ("Nudge the vase.", VASE)]
)
def test_length_changes_no_verdict(prompt, case):
    padded = prompt + " Keep the camera fixed. Use realistic lighting." * 8
    short, long = (PromptCase("x", text, *case) for text in (prompt, padded))
    assert WORDS_ALONE.audit(short).score == WORDS_ALONE.audit(long).score
    assert CHECKER.audit(short).verdict == CHECKER.audit(long).verdict


def test_a_family_that_hides_nothing_may_state_its_outcome():
    assert CHECKER.audit(PromptCase("x", VASE[0], *VASE, hides_outcome=False)).verdict == "clean"


WORDS = ["not", "will", "cat", "falls", "the", "1.5", "猫", "不是", "İß", ",", ".", "?", "\n", "left", "asleep", "zzzz"]
TEXT = st.lists(st.sampled_from(WORDS) | st.text(max_size=3)).map(" ".join)


@settings(max_examples=40)
@given(TEXT, TEXT.filter(bool), st.lists(TEXT, max_size=2))
def test_any_text_gets_a_score_and_spans_from_the_prompt(prompt, answer, alternatives):
    audit = CHECKER.audit(PromptCase("x", prompt, answer, alternatives))
    assert 0 <= audit.score <= 1
    assert bool(audit.findings) == (audit.verdict != "clean")
    assert all(each.span and prompt[each.start :].startswith(each.span) for each in audit.findings)
    assert CHECKER.audit(PromptCase("x", prompt, answer, alternatives[::-1])).score == audit.score


def test_a_worker_gets_the_same_checker():
    case = PromptCase("x", "Animate the hound.", *PETS)
    assert pickle.loads(pickle.dumps(CHECKER)).audit(case) == CHECKER.audit(case)


def test_a_workspaces_own_lists_count_and_change_the_fingerprint(tmp_path):
    root, case = casewright.init_workspace(tmp_path / "ws"), PromptCase("x", "Show the zorblat.", *KETTLE)
    replace_in(root / "prompts/leak/meanings.yaml", "synonyms: |\n", "synonyms: |\n  kettle zorblat\n")
    own, default = LeakChecker(root).audit(case), CHECKER.audit(case)
    assert (own.verdict, default.verdict) == ("leak", "clean")
    assert own.fingerprint != default.fingerprint
    replace_in(root / "prompts/leak/meanings.yaml", "traits: |\n", "traits: |\n  no colon here\n")
    with pytest.raises(
        casewright.InputError, match=r"(?s)meanings\.yaml.*one ':' between .* 'no colon here'"
    ) as caught:
        LeakChecker(root)
    assert len(str(caught.value)) < 500


def test_every_shipped_phrasing_of_the_demo_is_clean(built):
    auditor, templates = Auditor.load(built), CaseTemplates(built)
    with Workspace(built) as ws:
        cases = [
            case
            for group in by_group(ws.store.cases()).values()
            for each in phrasings(group, templates)
            for case in each
        ]
    assert len(cases) >= 2 * 19
    assert [case.inputs.prompt for case in cases if auditor.audit(case).verdict != "clean"] == []


@pytest.mark.parametrize(
    ("question", "outcomes", "leaks"),
    [
        ("What colour is the red car that parks last?", ("red", "blue", "green"), True),
        ("How many of the three dogs bark?", ("three", "two"), True),
        ("What colour is the red car that parks last?", ("blue", "red", "green"), False),
        ("Is the red car or the blue car faster?", ("red", "blue"), False),
        ("Which one moves first?", ("the first one", "the second one"), False),
    ],
)
def test_a_question_that_says_its_answer_of_a_thing_leaks(question, outcomes, leaks):
    audit = LeakChecker(DEFAULTS).audit(PromptCase("", question, outcomes[0], outcomes[1:]))
    assert (audit.verdict == "leak") == leaks
