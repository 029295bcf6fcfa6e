"""The rating page in a real browser. Every rating is scripted."""

import shutil
from collections import Counter
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from app_clients import serving
from casewright.review import reviewers
from casewright.workspace.records.evaluation import Choice, Rating
from casewright.workspace.workspace import Workspace
from tabs import NOTE_LETTERS, press
from videos import evaluated, everywhere, showing, trees

pytestmark = pytest.mark.slow
LOADED = "() => [...document.querySelectorAll('main :is(img, video)')].every((e) => e.complete ?? e.readyState > 2)"


class Rater:
    def __init__(self, page, server, name):
        self.page, self.root, self.name, self.notice = page, server.root, name, page.locator("#notice")
        self._drops = Counter()
        page.route("**/api/outputs/*", self._relay)  # on a page that is already open, a new route can miss a request
        page.add_init_script(NOTE_LETTERS)
        page.goto(server.link(name).replace("/#", "/rate.html#"))
        self.ready()

    def ready(self, loaded=True):
        self.page.wait_for_selector("main[aria-busy=false]")
        if loaded:
            self.page.wait_for_function(LOADED)

    def press(self, *keys, loaded=True):
        for key in keys:
            press(self.page, key)
            self.ready(loaded)

    def reload(self, loaded=True):
        self.page.reload(wait_until="domcontentloaded")
        self.ready(loaded)

    def twice(self, action, gap):
        """`action` is a key, or a button's words. The page's own clock keeps the gap, however busy the machine is."""
        session = self.page.context.new_cdp_session(self.page)
        now = self.page.evaluate("Date.now()") / 1000
        if len(action) == 1:
            method, kinds = "Input.dispatchKeyEvent", ("keyDown", "keyUp")
            fields = {"key": action, "code": f"Key{action.upper()}"}
        else:
            box = self.page.locator("button", has_text=action).bounding_box()
            method, kinds = "Input.dispatchMouseEvent", ("mousePressed", "mouseReleased")
            fields = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "clickCount": 1}
        for at, pause in ((now, gap), (now + gap / 1000, 420)):  # a third click any sooner would be a repeat too
            for kind in kinds:
                session.send(method, {"type": kind, "timestamp": at, **fields})
            self.page.wait_for_timeout(pause)
        self.ready()

    def drop_replies(self, name, times):
        """The server gets each request, and the page gets no reply."""
        self._drops[name] = times

    def _relay(self, route):
        if self._drops[name := route.request.url.rpartition("/")[2]]:
            self._drops[name] -= 1
            route.fetch()
            route.abort()
        else:
            route.continue_()

    @property
    def showing(self):
        return [each.get_attribute("src") for each in self.page.locator(".outputs video").all()]

    def stored(self, kind=Rating):
        with Workspace(self.root) as ws:
            return ws.store.list_records(kind, f"{reviewers.find_by_name(ws.store, self.name).id}/")

    @property
    def rated(self):
        """The videos, as `showing` names them."""
        return [f"media/{each.output.partition('/')[2]}.mp4" for each in self.stored()]


@pytest.fixture(scope="module")
def server(_rivals, tmp_path_factory):
    with serving(shutil.copytree(_rivals, tmp_path_factory.mktemp("served") / "ws")) as server:
        yield server


@pytest.fixture
def rater(page, server, request):
    """A new rater, whose answers are removed afterwards so that the next test finds every output open."""
    rater = Rater(page, server, f"script {request.node.name}"[:100])
    yield rater
    answers = [*rater.stored(), *rater.stored(Choice)]
    with Workspace(server.root) as ws:
        for answer in answers:
            ws.store.delete_record(type(answer), answer.key)


def test_rating_and_choosing_by_keyboard(rater, page):
    page.click("text=Review cases")
    page.click("a[href='rate.html']")
    page.wait_for_selector(".outputs")
    rater.ready()
    for key, given in (("y", 1), ("2", 2), ("t", 3), ("u", 2), ("m", 0), ("a", 1)):
        rater.press(key)
        expect(page.locator(".count")).to_contain_text(f"{given} given")
    assert len(rater.showing) == 2 and [each.failure for each in rater.stored()] == [None, "incomplete_event"]


@pytest.mark.parametrize(("answer", "undo", "skip", "gap"), [("y", "u", "s", 150), ("Success:", "Undo", "Skip", 220)])
def test_a_double_press_or_click_acts_once(rater, page, answer, undo, skip, gap):
    rater.press("y")
    seen, address = rater.showing, page.url
    rater.twice(answer, gap)
    assert rater.rated[1:] == seen
    rater.twice(undo, gap)
    assert (len(rater.rated), page.url) == (1, address)
    rater.twice(skip, gap)
    assert page.url != address
    page.go_back()
    rater.ready()
    assert page.url == address
    rater.press("m")
    rater.twice("a" if len(answer) == 1 else "A is better", gap)
    assert len(rater.stored(Choice)) == 1


def test_another_key_just_as_the_screen_changes_is_refused(rater, page):
    page.evaluate("""() => new MutationObserver((_, observer) => {
        observer.disconnect();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "2", code: "Digit2", bubbles: true }));
        setTimeout(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "3", bubbles: true })));
    }).observe(document.querySelector("main"), { childList: true })""")
    rater.press("y")
    expect(rater.notice).to_contain_text("Nothing was done")
    assert [each.failure for each in rater.stored()] == [None]


@pytest.mark.parametrize("drops", [1, 3])
def test_a_retry_after_a_dropped_reply_acts_once(rater, drops):
    """The page sends a request three times. After that, the rater presses the key again."""
    rater.press("y")
    seen = rater.showing
    for name, key, kept in (("rate", "2", seen), ("undo", "u", [])):
        rater.drop_replies(name, drops)
        rater.press(key)
        if drops == 3:
            expect(rater.notice).to_contain_text("does not answer")
            rater.press(key)
        assert len(rater.rated) == 1 + len(kept) and rater.rated[1:] == kept
    assert rater.showing == seen


def test_an_answer_whose_reply_was_lost_is_shown_and_not_overwritten(rater, page):
    rater.drop_replies("rate", 3)
    rater.press("y", "2")
    expect(rater.notice).to_contain_text("already given another answer")
    expect(page.locator("[aria-pressed=true]")).to_contain_text("Success")
    assert [each.failure for each in rater.stored()] == [None]


def test_undo_after_a_reload_takes_back_the_last_answer_of_either_kind(rater):
    rater.press("m", "a", "m", "y", "m")
    rater.reload()
    rater.press("u")
    assert (len(rater.stored()), len(rater.stored(Choice)), len(rater.showing)) == (0, 1, 1)
    rater.reload()
    rater.press("u")
    assert (len(rater.stored(Choice)), len(rater.showing)) == (0, 2)


@pytest.mark.parametrize(
    ("files", "mode", "key", "named"), [("mp4", "rate", "y", "the output"), ("png", "choose", "a", "the input image")]
)
def test_nothing_is_recorded_on_media_that_did_not_load(rater, page, files, mode, key, named):
    page.route(f"**/media/*.{files}", lambda route: route.abort())
    page.goto(urljoin(page.url, f"?mode={mode}"))
    rater.ready(loaded=False)
    expect(page.locator("[role=alert]")).to_contain_text(f"{named} did not load")
    rater.press(key, loaded=False)
    expect(rater.notice).to_contain_text("Not recorded: the media did not load")
    assert rater.stored() == rater.stored(Choice) == []

    page.unroute_all()
    rater.reload()
    rater.press(key)
    assert len(rater.stored() + rater.stored(Choice)) == 1


def test_nothing_is_recorded_on_a_video_that_is_still_loading_but_it_can_be_skipped(rater, page):
    held, address = [], page.url
    page.route("**/media/*.mp4", lambda route: held.append(route))
    rater.reload(loaded=False)
    rater.press("y", loaded=False)
    expect(rater.notice).to_contain_text("still loading")
    rater.press("s", loaded=False)
    assert rater.stored() == [] and page.url != address
    for route in held:
        route.abort()


def test_the_address_names_the_output_through_reload_back_and_skip(rater, page):
    first = page.url
    rater.press("2")
    second = page.url
    rater.press("s")
    page.go_back()
    rater.ready()
    seen = rater.showing
    rater.reload()
    assert (page.url, rater.showing) == (second, seen) and "item=" in urlsplit(second).query
    expect(page.locator(".meta")).to_contain_text("Skipped earlier")
    rater.press("y")

    page.evaluate("history.go(-2)")
    expect(page.locator("[aria-pressed=true]")).to_contain_text("The event is incomplete")
    rater.ready()
    rater.press("y")
    expect(rater.notice).to_contain_text("you have answered this")
    assert page.url == first
    rater.press("c", "3")
    assert [each.failure for each in rater.stored()] == [None, "physical_violation"]


def test_keys_typed_in_a_field_are_no_shortcuts(rater, page):
    """The page has no field of its own, but a browser's extension or a later change may add one."""
    page.evaluate("document.querySelector('aside').append(document.createElement('textarea'))")
    page.click("textarea")
    page.keyboard.type("you must\ny 2 s")
    assert rater.stored() == [] and page.input_value("textarea") == "you must\ny 2 s"
    rater.press("Escape", "y")
    assert len(rater.stored()) == 1


def test_an_answer_on_a_video_that_was_replaced_meanwhile_is_refused_aloud(rivals, page):
    with serving(rivals) as server:
        rater = Rater(page, server, "script")
        old, address = rater.showing, page.url
        model = "aurora" if next(iter(trees(rivals, "aurora").values())).output.video.sha256 in old[0] else "borealis"
        evaluated(rivals, everywhere(rivals, showing(wall=1)), model)
        rater.press("y")
        expect(rater.notice).to_contain_text("Not recorded. That output is no longer being rated")
        assert rater.stored() == [] and rater.showing != old
        page.goto(address)
        expect(rater.notice).to_contain_text("no longer being rated")
