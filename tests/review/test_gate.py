import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st

from casewright.core.case import Case, Hidden, Inputs, Provenance, Scene
from casewright.definition.review_policy import RoundRules
from casewright.definition.suites import Suites
from casewright.review.entries import Closing, Edit, Undo, Verdict, entry_fields
from casewright.review.gate import Gate
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.records.audit import Audit

SUITES = Suites.load(DEFAULTS)
POLICY = RoundRules(counted_kinds=("scripted",), criteria=())
CLEAN = Audit(id="", verdict="clean", score=0, findings=(), complete=True, fingerprint="f")


def case(name="a", prompt="p", outcome="o", group=None):
    hidden, provenance = Hidden(outcome=outcome, answer="x", salt="s"), Provenance(source="test")
    return Case(
        id=name,
        suite="VDR",
        category="c",
        scene=Scene(),
        twin_group=group,
        inputs=Inputs(prompt=prompt),
        hidden=hidden,
        provenance=provenance,
    )


def verdict(subject, number, reviewer, decision="accept", kind="scripted"):
    return Verdict(**entry_fields(subject, number), reviewer=reviewer, kind=kind, scores={}, decision=decision)


def ten_rounds(*cases, policy=POLICY):
    return [
        e for n in range(1, 11) for e in (*(verdict(c, n, "ab"[n % 2]) for c in cases), Closing(round=n, policy=policy))
    ]


def blockers(cases, entries, policy=POLICY):
    gate = Gate({each.round: each.policy for each in entries if isinstance(each, Closing)}, policy, SUITES)
    group = [(each, [entry for entry in entries if getattr(entry, "case_id", None) == each.id]) for each in cases]
    return gate.judge(group, {each.content_hash: CLEAN for each in cases})[0].blockers


ROUND = st.tuples(
    st.sampled_from("aab"),
    st.sampled_from(["accept"] * 6 + ["revise"]),
    st.sampled_from(["scripted"] * 9 + ["model"]),
    st.sampled_from([None] * 20 + ["prompt", "prompt", "outcome"]),
)


@settings(max_examples=300)
@given(st.lists(ROUND, min_size=8, max_size=16))
def test_a_case_is_finished_exactly_when_the_rule_says(rounds):
    subject, entries, counted = case(), [], []
    for number, (reviewer, decision, kind, edit) in enumerate(rounds, start=1):
        entries.append(verdict(subject, number, reviewer, decision, kind))
        if kind == "scripted":
            counted.append((reviewer, decision, subject))
        if edit:  # each edit flips a word, so an earlier content can come back
            words = {"prompt": subject.inputs.prompt, "outcome": subject.hidden.outcome}
            subject = case(**words | {edit: words[edit].swapcase()})
            entries.append(Edit(**entry_fields(subject, number), previous_hash="", cause="test"))
            counted = [] if edit == "outcome" else counted
        entries.append(Closing(round=number, policy=POLICY))
    acceptors = {reviewer for reviewer, decision, seen in counted if (decision, seen) == ("accept", subject)}
    expected = len(counted) >= 10 and counted[-1][1:] == ("accept", subject) and len(acceptors) == 2
    event(f"finished: {expected}")
    assert (blockers([subject], entries) == ()) == expected


def test_twins_finish_together_and_with_one_prompt():
    one, other, stray = case("a", group="g"), case("b", group="g"), case("b", prompt="q", group="g")
    assert blockers([one, other], ten_rounds(one, other)) == ()
    assert blockers([one, other], ten_rounds(one)) == ("a twin is not finished",)
    assert blockers([one, stray], ten_rounds(one, stray)) == ("its twins no longer share its prompt",)
    assert blockers([one], ten_rounds(one)) == ("its twins are missing",)


def test_an_acceptance_counts_only_once_its_round_has_closed_and_never_once_undone():
    alone = [e for n in range(1, 11) for e in (verdict(case(), n, "a"), Closing(round=n, policy=POLICY))]
    second, closing = verdict(case(), 11, "b"), Closing(round=11, policy=POLICY)
    undo = Undo(**entry_fields(case(), 11), reviewer="b", kind="scripted")
    assert blockers([case()], [*alone, second, closing]) == ()
    for entries in ([second], [second, undo, closing]):
        assert blockers([case()], [*alone, *entries]) == ("accepted as it stands by 1 of 2 different reviewers",)


def test_an_objection_in_the_open_round_reopens_a_finished_case():
    assert "reopened it" in blockers([case()], [*ten_rounds(case()), verdict(case(), 11, "c", "revise")])[0]


@pytest.mark.parametrize(("then", "now"), [(RoundRules(criteria=()), POLICY), (POLICY, RoundRules(criteria=()))])
def test_a_kind_must_count_both_when_the_round_closed_and_now(then, now):
    assert blockers([case()], ten_rounds(case(), policy=then), now) == ("reviewed in 0 of 10 closed rounds",)
