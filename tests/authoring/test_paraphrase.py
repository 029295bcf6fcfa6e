import pytest

from casewright.authoring.paraphrase import is_rewording


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The dog barks.", "the dog barks!"),
        ("The dog barks.", "A dog is barking"),
        ("The dog barks.", "The dog barks loudly."),
        ("The cup slowly tips over.", "The cup tips over."),
        ("The cup tips. Or: The lid rolls.", "The cup tips. The lid rolls."),
        ("狗在叫。", "狗正在叫！"),
        ("Der Hund bellt.", "Der Hund bellt!"),
    ],
)
def test_the_same_outcome_in_other_words(old, new):
    assert is_rewording(old, new, ["The cat meows."])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("The dog barks.", "The dog howls."),
        ("The dog barks.", "The dog doesn't bark."),
        ("The dog barks.", "The dog stops barking."),
        ("The cup falls.", "The cup nearly falls."),
        ("The cup falls.", "The cup falls left"),
        ("The ball hits the cup.", "The cup hits the ball."),
        ("The dial shows 2.5.", "The dial shows -2.5."),
        ("The ball is under cup A now.", "The ball is under cup B now."),
        ("狗在叫。", "狗没在叫。"),
        ("Der Hund bellt.", "Der Hund bellt nicht."),
        ("←", "→"),
        ("The cat is chasing.", "The cat is chased."),
        ("It lands in the box.", "It lands in front of the box."),
        ("The glass falls.", "The other glass falls."),
        ("The ball rolls slowly.", "The ball rolls quickly."),
    ],
)
def test_what_may_be_another_outcome(old, new):
    assert not is_rewording(old, new, ["The cup falls left."])
