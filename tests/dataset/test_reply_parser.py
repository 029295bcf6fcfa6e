import pytest

from casewright.dataset.reply_parser import chosen_option

OPTIONS = ["The ball drops into the red bucket.", "The ball drops into the green bucket.", "A cup falls.", "It stays."]
LISTED = "A. The ball drops into the red bucket.\nB. The ball drops into the green bucket."
MEAN_B = [
    *("B", "b", " B.\n", "(b)", "B)", "[B]", "**B**", "`B`", '"B"', "Ｂ", "Option B", "B:", "$B$"),
    "**B.** The ball drops into the green bucket.",
    "B) green, since it is thrown harder",
    "B - the green one",
    "B The ball drops into the green bucket",
    "B, because A is too near.",
    "B. A ball that is thrown so hard goes far.",
    "B\n\nA. is too near\nC. is not shown",
    *("The answer is B", "the answer is (b).", "Answer: B", "ANSWER: b", "**Answer:** B", "### Final answer\nB"),
    *("The correct option is **B**.", "The best answer is option B as it goes far", "I would choose B.", "It's B."),
    *("B is correct.", "Option B is the correct answer.", "答案是B。", "答案：B", "我选B", "Correct choice: B"),
    *('{"answer": "B"}', '```json\n{"reason": "not A", "answer": "B"}\n```', r"\boxed{B}", r"$\boxed{\text{B}}$"),
    *("<answer>B</answer>", "<|begin_of_box|>B<|end_of_box|>", "<think>The answer is A.</think>B"),
    *("The ball drops into the green bucket.", "the ball drops into the green bucket"),
    "I think the ball drops into the green bucket.",
    "The answer is: The ball drops into the green bucket.",
    "A ball is thrown hard. A red bucket is near.\n\nB",
    "A ball is thrown hard. So the ball drops into the green bucket.",
    "A ball is thrown hard.\nB. The ball drops into the green bucket.",
    "A ball is thrown hard, so the correct video shows:\n\n**B. The ball drops into the green bucket.**",
    "The correct video shows B. The ball drops into the green bucket.",
    "The answer is A. No, wait: it is thrown harder. Final answer: B",
    "If the answer is A, it would be slower. The answer is B. The wrong answer is C.",
    f"{LISTED}\n\nAnswer: B",
    f"{LISTED}\n\nB",
    "Based on the arc, option B is the most likely outcome.",
    "The correct video would show **B**.",
    "A) is too near, so B.",
    "The answer is B, and A is too near.",
    "x " * 20_000 + "\nAnswer: B",
]
MEAN_NOTHING = [
    *("", "A ball falls", "A ball falls.", "a ball", "I cannot tell.", "I'm sorry, I can't help.", "E", "N/A", "2"),
    *("A or B", "A/B", "A, B", "A and B", "(A) or (B)", "The answer is A or B.", "Either A or B is correct."),
    *("The answer is a ball that falls.", "Answer: A ball rolls away", "The answer is not A.", "B is wrong.", "Not B"),
    *("Answer: E", "B's too far", "A\nB", "<think>The answer is B", "A.I. cannot see", "Is it B?", "Option B is wrong"),
    "I don't think the answer is B.",
    "I don't think the ball drops into the green bucket.",
    "B. The ball drops into the red bucket.",
    "The ball drops into the bucket.",
    "A. This cannot be, as the throw is too hard.\nB. This is",
    "Option A: the ball is too fast. Option B: it fits well.",
    "A. The ball drops into the red bucket. B. The ball drops into the green bucket.",
    "A: incorrect, since it is too near.",
    "Answer with the letter of one option.",
    LISTED,
]


def test_replies_as_models_write_them():
    assert {reply[-200:]: found for reply in MEAN_B if (found := chosen_option(reply, OPTIONS)) != 1} == {}


def test_nothing_is_guessed():
    assert {reply: found for reply in MEAN_NOTHING if (found := chosen_option(reply, OPTIONS)) is not None} == {}


@pytest.mark.parametrize(
    ("reply", "options", "index"),
    [
        ("A cup falls.", OPTIONS, 2),
        ("The answer is A cup falls.", OPTIONS, 2),
        ("The answer is A because it is slow.", OPTIONS, 0),
        ("Answer: I think so", list("123456789"), None),
        ("Answer: I", list("123456789"), 8),
        ("A", ["B", "A"], 0),
        ("3", ["4", "3"], 1),
        ("The answer is -3.", ["3", "-3"], 1),
        ("> 5", ["5", "> 5"], 1),
        ("蓝色的球落下", ["红色的球落下。", "蓝色的球落下。"], 1),
    ],
)
def test_words_and_letters_are_told_apart(reply, options, index):
    assert chosen_option(reply, options) == index


def test_a_reply_that_was_cut_off_counts_only_by_its_start():
    assert chosen_option("B. The ball drops int", OPTIONS, cut_off=True) == 1
    assert chosen_option("At first the answer is B. But then", OPTIONS, cut_off=True) is None
