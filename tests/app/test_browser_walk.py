"""A seeded random walk in a real browser, which mixes ordinary reviewing with everything that goes wrong."""

import os
import random
from collections import Counter
from itertools import count

import pytest

import casewright
from app_clients import serving
from helpers import submit
from tabs import UnreliableTab, entries
from tiny_source import build_tiny

pytestmark = pytest.mark.slow
STEPS = 70
DECISIONS = {"a": "accept", "r": "revise", "x": "reject"}


class Walk:
    """A random reviewer, with its own record of what it meant to log, and of what it typed and has not sent."""

    def __init__(self, root, browser, link, seed):
        self.root, self.browser, self.random, self.tab = (
            root,
            browser,
            random.Random(seed),
            UnreliableTab(browser, link),
        )
        self.meant, self.undoable, self.unsent = [], [], {}
        self.words, self.done = (f"arx{number} " for number in count()), Counter()

    def step(self):
        on_case = [self.act, self.act, self.act, self.act, self.skip, self.act_on_blocked_media]
        steps = {
            "dashboard": [self.turn_to_the_dashboard] * 4,
            "text": on_case[:-1],
            "media": on_case,
            "review": [*on_case, self.type, self.type, self.type, self.type, self.turn_to_the_dashboard],
        }[self.tab.stage]
        steps += [self.reload, self.go_back, self.change_tabs]
        if self.undoable:
            steps += [self.undo] * 2
        step = self.close_the_round if self.random.random() < 0.03 else self.random.choice(steps)
        step()
        self.done[step.__name__] += 1
        self.check()

    def check(self):
        own = (e for e in entries(self.root, "verdict", "undo", "guess") if e.get("via") != "sheet")
        assert [(e["case_id"], e.get("decision", e["type"])) for e in own] == self.meant
        kept = {(draft["case_id"], draft["note"]["comment"]) for draft in self.tab.drafts(self.root)}
        assert set(self.unsent.items()) <= kept
        if self.tab.stage == "review" and self.tab.case in self.unsent:
            assert self.tab.field("Comment") == self.unsent[self.tab.case]
        assert self.tab.crashes == []

    def give(self, route, key, button):
        """Do one thing, in one of the ways in which it can go wrong."""
        tab, way = self.tab, self.random.choice(["once", "twice", "clicked twice", "reply lost", "replies lost"])
        self.done[way] += 1
        if way.endswith("lost"):
            with tab.losing_replies(route, 1 if way == "reply lost" else 3):
                tab.press(*key * (1 if way == "reply lost" else 2))
        else:
            {"once": tab.press, "twice": tab.press_twice}.get(way, lambda _: tab.click_twice(button))(key)

    def act(self):
        tab, case_id = self.tab, self.tab.case
        if tab.stage != "review":
            self.meant.append((case_id, "guess"))
            return self.give("guess", "1", ".option >> nth=0")
        if case_id in dict(self.undoable):
            return self.skip()
        key, comment = self.random.choice("aaaaarx"), tab.field("Comment")
        tab.press(*"4444")
        self.give("verdict", key, f"button.{DECISIONS[key]}")
        self.meant.append((case_id, DECISIONS[key]))
        self.undoable.append((case_id, comment.strip()))
        self.unsent.pop(case_id, None)

    def act_on_blocked_media(self):
        with self.tab.blocking("*/media/*"):
            self.reload()
            self.tab.press(*("4444a" if self.tab.stage == "review" else "1"))
            assert "did not load" in self.tab.notice
        self.reload()

    def type(self):
        tab, word = self.tab, next(self.words) + self.random.choice(["", "\n"])
        tab.press("c", "Control+End")
        self.unsent[tab.case] = tab.field("Comment") + word
        tab.page.keyboard.type(word)
        tab.press("Escape")

    def undo(self):
        case_id, comment = self.undoable.pop()
        self.give("undo", "u", "#bar >> text=Undo")
        self.meant.append((case_id, "undo"))
        assert (self.tab.case, self.tab.field("Comment")) == (case_id, comment)
        if since := self.unsent.pop(case_id, None):  # typed after the verdict, it is now listed beside the form
            assert since in self.tab.page.text_content(".drafts")
        if comment:
            self.unsent[case_id] = comment

    def skip(self):
        self.tab.press("s")

    def turn_to_the_dashboard(self):
        self.tab.press("d")

    def reload(self):
        before = self.tab.stage, self.tab.case
        self.tab.reload()
        assert (self.tab.stage, self.tab.case) == before

    def go_back(self):
        if self.tab.page.evaluate("navigation.canGoBack"):
            self.tab.back()

    def change_tabs(self):
        old, self.tab = self.tab, UnreliableTab(self.browser, self.tab.page.url, beside=self.tab)
        assert (self.tab.stage, self.tab.case) == (old.stage, old.case)
        old.page.close()

    def close_the_round(self):
        """Close the round while the reviewer is working. Whatever they decide on the old screen is refused."""
        submit(self.root, "script-b")
        casewright.close_round(self.root)
        self.undoable = []
        if self.tab.stage == "review":
            self.tab.press(*"4444a")
            assert "ot recorded" in self.tab.notice
        else:
            self.tab.reload()


@pytest.mark.parametrize("seed", range(int(os.environ.get("CASEWRIGHT_TEST_WALKS", 1))))
def test_the_log_holds_exactly_what_was_meant_and_no_draft_is_gone(tmp_path, browser, seed):
    build_tiny(root := tmp_path / "ws", 16)
    with serving(root) as server:
        walk = Walk(root, browser, server.link("script-a"), seed)
        for _ in range(STEPS):
            walk.step()
    print(walk.done)
    assert all(walk.done[name] for name in ("act", "type", "undo", "reload"))
