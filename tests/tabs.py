"""A reviewer's tab in a real browser, and the ways in which its input and its network go wrong."""

import json
from contextlib import contextmanager
from fnmatch import fnmatch
from itertools import count

from helpers import sql

DOUBLE = 0.18  # seconds. The events are stamped with it, so a busy machine cannot stretch a double press.
NOTE_LETTERS = """addEventListener("keydown", (event) => {
    window.letterAt = /^[a-z ]$/.test(event.key) ? event.timeStamp : NaN;
}, { capture: true })"""


def entries(root, *kinds):
    found = (json.loads(line)["entry"] for (line,) in sql(root, "SELECT line FROM log"))
    return [entry for entry in found if entry["type"] in kinds]


def press(page, key):
    """Press a key, late enough after another letter not to be taken for typing. The page must run NOTE_LETTERS."""
    if key == "Space" or (len(key) == 1 and key.isalpha()):
        page.wait_for_function("() => !(performance.now() - window.letterAt < 420)")
    page.keyboard.press(key)


def stamped_key(devtools, key, at):
    code = f"Key{key.upper()}" if key.isalpha() else f"Digit{key}"
    for kind in ("keyDown", "keyUp"):
        devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, "timestamp": at})


class Tab:
    """A browser tab on the app. With `beside`, it opens in the same browser profile as that tab."""

    def __init__(self, browser, link, width=1366, height=650, beside=None):
        profile = beside.page.context if beside else browser.new_context(viewport={"width": width, "height": height})
        self.page, self.faults, self.fetched = profile.new_page(), [], []
        self.crashes = []
        self.page.on("pageerror", lambda error: (self.faults.append(error), self.crashes.append(error)))
        self.page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.add_init_script(NOTE_LETTERS)
        self.prepare()
        self.page.goto(link)
        self.settle()

    def prepare(self):
        pass

    def settle(self):
        self.page.wait_for_function("""() => document.querySelector("main[aria-busy=false] [data-stage]")
            && [...document.querySelectorAll(".boards :is(img, video, audio)")].every(
                each => each.complete ?? (each.error || each.readyState > 2 || each.seeking))""")

    def press(self, *keys):
        for key in keys:
            press(self.page, key)
            self.settle()

    def click(self, selector):
        self.page.click(selector)
        self.settle()

    def press_twice(self, key):
        self._twice(lambda devtools, at: stamped_key(devtools, key, at))

    def type_at_once(self, text):
        devtools, start = self.page.context.new_cdp_session(self.page), self.page.evaluate("Date.now()") / 1000
        for place, key in enumerate(text):
            stamped_key(devtools, key, start + place / 100)
        self.settle()

    def click_twice(self, selector):
        """Click twice, as two single clicks on whatever is in that place by then."""
        self.page.locator(selector).scroll_into_view_if_needed()
        box = self.page.locator(selector).bounding_box()
        where = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}

        def send(devtools, at):
            for kind in ("mousePressed", "mouseReleased"):
                devtools.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": at, **where})

        self._twice(send)

    def _twice(self, send):
        """Send an input twice. The second comes once the reply to the first is on screen, when it could do harm."""
        devtools = self.page.context.new_cdp_session(self.page)
        start = self.page.evaluate("Date.now()") / 1000
        send(devtools, start)
        self.page.wait_for_timeout(1000 * DOUBLE)
        self.page.wait_for_selector("body:not(.working)")
        send(devtools, start + DOUBLE)
        devtools.detach()
        self.page.wait_for_timeout(450)  # a third press before then would be taken for another repeat
        self.settle()

    def write(self, key, text):
        self.press(key, "Control+a")
        self.page.keyboard.type(text)

    def go_to(self, case_id):
        if self.stage != "dashboard":
            self.press("d")
        self.press("f")
        self.page.keyboard.type(case_id)
        self.press("Enter")

    def reload(self):
        self.page.reload()
        self.settle()

    def back(self):
        self.page.evaluate("""() => new Promise((done) => {
            addEventListener("popstate", () => setTimeout(done), { once: true });
            history.back();
        })""")
        self.settle()

    def drafts(self, root):
        """List the browser's unsent drafts, then the server's. In that order, one that is being sent is not missed."""
        unsent = self.page.evaluate("Object.entries(localStorage).filter(([key]) => key.startsWith('draft '))")
        saved = sql(root, "SELECT record FROM reviewer_records WHERE kind = 'Draft'")
        return [json.loads(text)["draft"] for _, text in unsent] + [json.loads(text) for (text,) in saved]

    def field(self, label):
        return self.page.input_value(f"[aria-label={label}]")

    @property
    def notice(self):
        return self.page.text_content("#notice")

    @property
    def stage(self):
        return self.page.get_attribute("[data-stage]", "data-stage")

    @property
    def case(self):
        return self.page.get_attribute("[data-stage]", "data-case")


class UnreliableTab(Tab):
    """A tab whose requests can be made to fail. It has no cache, since all of them are intercepted."""

    def prepare(self):
        self._faults = {}
        self.page.route("**/{api,media}/*", self._relay)  # a route that is added to an open page can miss a request

    def _relay(self, route):
        faults = (fault for pattern, fault in self._faults.items() if fnmatch(route.request.url, pattern))
        next(faults, lambda each: each.continue_())(route)

    @contextmanager
    def _failing(self, pattern, fault):
        self._faults[pattern] = fault
        yield
        del self._faults[pattern]

    @contextmanager
    def losing_replies(self, name, times):
        """The server gets each request, and the browser gets no reply to the first few."""
        sent = count()

        def lose(route):
            reply = route.fetch()
            route.abort() if next(sent) < times else route.fulfill(response=reply)

        with self._failing(f"*/api/{name}", lose):
            yield
        assert next(sent)

    @contextmanager
    def holding_replies(self, name):
        held = []
        with self._failing(f"*/api/{name}", held.append):
            yield
            while not held:
                self.page.wait_for_timeout(20)
        held[0].continue_()

    def blocking(self, pattern):
        return self._failing(pattern, lambda route: route.abort())
