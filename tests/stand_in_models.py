"""An OpenAI-compatible service on loopback, with scripted answers and faults.

Its pictures carry their state in white corners, and its validator reads that state from the pictures that it is sent.
So a build passes only if the right media reaches the right question.
"""

import base64
import hashlib
import io
import json
import re
import threading
import time
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import soundfile
from PIL import Image

THINGS = ["white mug", "wooden table", "floor lamp", "green box", "blue box"]
ROUTES = {
    "exploratory_transition": ["W", "left"],
    "drift_resistance": ["W"] * 4 + ["W+left"] + ["W"] * 3,
    "return_revisit_consistency": ["W", "W", "left", "right", "S", "S"],
    "offscreen_evolution": ["left", "left", "stay", "stay", "right", "right"],
}
CORNERS = {"Swap the front.": (0, 0), "Swap the back.": (48, 0), "Look from behind.": (0, 32)}


def completion(content, finish="stop", refusal=None, usage=(100, 20)):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    tokens = usage and dict(zip(("prompt_tokens", "completion_tokens", "total_tokens"), usage, strict=False))
    return 200, {"choices": [{"index": 0, "message": message, "finish_reason": finish}], "usage": tokens}, {}


def error(status, code=None, message="scripted fault", **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return status, {"error": {"message": message, "code": code}}, named


def hang(seconds):
    def slow():
        time.sleep(seconds)
        return error(500)

    return slow


class Call:
    """One request as it arrived."""

    def __init__(self, path, headers, data):
        self.path, self.headers, self.time, self.pictures = path, headers, time.monotonic(), []
        if headers["Content-Type"].startswith("multipart"):
            form = message_from_bytes(f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + data)
            parts = {
                p.get_param("name", header="Content-Disposition"): p.get_payload(decode=True)
                for p in form.get_payload()
            }
            self.pictures = [Image.open(io.BytesIO(parts.pop("image")))]
            self.body = {name: value.decode() for name, value in parts.items()}
        else:
            self.body = json.loads(data)
        self.form = self.body.get("response_format", path)
        self.text = self.body.get("prompt", self.body.get("input"))
        if "messages" in self.body:
            self.form = self.body.get("response_format", {}).get("json_schema", {}).get("name")
            *shown, asked = self.body["messages"][0]["content"]
            urls = [part["image_url"]["url"] for part in shown if "image_url" in part]
            self.pictures = [Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls]
            self.text = asked["text"]
        seen = [picture.tobytes().hex() for picture in self.pictures]
        self.digest = hashlib.sha256(json.dumps([self.body, seen]).encode()).hexdigest()

    @property
    def question(self):
        """What a judge is asked."""
        return found[1] if (found := re.search(r"should have happened: (.*)", self.text)) else ""

    @property
    def repair(self):
        return self.body["messages"][-1]["content"] if len(self.body.get("messages", ())) > 1 else None


class ModelService(ThreadingHTTPServer):
    """`fault(call)` may give a reply in place of the right one, and `amend(call, fields)` may change the right one.

    `forms` has a test's own answers, by the name of the reply's form. `listing` is the reply for the list of models.
    """

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.calls, self.lock, self.delay = [], threading.Lock(), 0
        self.active = self.most_active = 0
        self.fault, self.amend = lambda call: None, lambda call, fields: None
        self.forms, self._first_clips, self.listing = {}, {}, (200, {"data": []}, {})
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def role(self, **settings):
        return {"model": "scripted", "base_url": self.url, **settings}

    def roles(self, **settings):
        maker = self.role(backend="openai", **settings)
        return {"planner": self.role(**settings), "image": maker, "speech": dict(maker)}

    def asked(self, form):
        return [call for call in self.calls if call.form == form]

    def handle_error(self, request, address):
        """Clients that time out or are killed hang up on purpose."""

    def answer(self, call):
        if call.path.endswith("/speech"):
            tone = 0.3 * np.sin(np.arange(900 * len(call.text)) * (0.05 + len(call.text) / 500))
            soundfile.write(out := io.BytesIO(), tone, 16_000, format="WAV")
            return 200, out.getvalue(), {}
        if "/images/" in call.path:
            picture = (
                call.pictures[0]
                if call.pictures
                else Image.new("RGB", (64, 48), f"#{call.digest[:6]}").point(lambda v: v // 2)
            )
            for x, y in (corner for words, corner in CORNERS.items() if words in call.text):
                picture.paste("white", (x, y, x + 16, y + 16))
            picture.save(out := io.BytesIO(), "PNG")
            return 200, {"data": [{"b64_json": base64.b64encode(out.getvalue()).decode()}]}, {}
        forms = {"Inventory": lambda _: {"things": THINGS}, "Verdict": self._verdict, "Drafts": _drafts}
        forms |= {"Prediction": lambda _: {"expected": "A scripted forecast."}, "Answer": _answer, "Routing": _routing}
        fields = (forms | self.forms).get(call.form, _plan)(call)
        self.amend(call, fields)
        return completion(json.dumps(fields))

    def _verdict(self, call):
        """The first outcome is the green box's."""
        flips = (
            sum(picture.getpixel((x, 8))[0] > 200 for picture in call.pictures for x in (8, 56))
            if len(call.pictures) == 2
            else 0
        )
        if (design := re.search(r"design (\w+)", call.text)) and len(call.pictures) > 2:
            clip = call.pictures[-1].tobytes()
            flips = clip != self._first_clips.setdefault(design[1], clip)
        flips += bool(re.search(r"hears.*(wait|knock)|speed: 2", call.text))
        options = re.findall(r"^(\d)\. (.*)", call.text, re.MULTILINE)
        choice = next((int(number) for number, text in options if ("green", "blue")[flips % 2] in text.split()), 0)
        passes = ("tags_true", "target_visible", "action_feasible", "outcome_specific", "evidence_sufficient")
        return {"notes": "Scripted.", **dict.fromkeys(passes, True), "choice": choice}


def _plan(call):
    family = re.search(r'family is "(\w+)"', call.text)[1]
    outcomes = [
        f"The white mug reaches the {colour} box, by design {call.digest[:8]} ." for colour in ("green", "blue")
    ]
    return {
        "notes": "Scripted.",
        "feasible": True,
        "family": family,
        "anchors": ["wooden table", "floor lamp"],
        "target": "white mug",
        "sources": ["green box", "blue box"],
        "keys": ROUTES.get(family),
        "seconds": 3,
        "action": "Slide the white mug",
        "outcome": outcomes[0],
        "outcomes": outcomes,
        "alternatives": outcomes[1:],
        "cut": 1.5,
        "control": "initial speed",
        "unit": "m/s",
        "constants": [{"name": "mass", "value": 0.3, "unit": "kg"}],
        "trials": [{"value": value, "outcome": outcome} for value, outcome in zip((0.5, 2), outcomes, strict=True)],
        **dict(zip(("first_change", "second_change", "second_view"), CORNERS, strict=True)),
        "motions": ["The white mug slides left.", "The white mug slides right."],
        "audio": ["Everything must go now.", "Everything must wait for a knock."],
    }


def _drafts(call):
    plain = call.text.split("\n\n")[1]
    return {"prompts": [f"Please: {plain}", f"Next: {plain}"]}


def _answer(call):
    """An output's last frame shows its outcome by a white corner on the left, and its twin's by one on the right."""
    last = call.pictures[-1]
    own, rival = (min(last.getpixel((x, 4))) > 230 for x in (4, last.width - 4))
    score = rival if "wrong outcomes" in call.question else own if "reference outcome" in call.question else True
    return {"reason": "Scripted.", "frames": [1, 2], "score": float(score)}


def _routing(call):
    offered = re.findall(r"^- (\w+) \((\w+)\)", call.text, re.MULTILINE)
    return {"skills": [{"skill": name, "reason": "Scripted.", "used": role != "diagnostic"} for name, role in offered]}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        self._reply(*(error(401) if self.headers["Authorization"].endswith("expired") else self.server.listing))

    def do_POST(self):
        server = self.server
        call = Call(self.path, self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        with server.lock:
            server.calls.append(call)
            server.active += 1
            server.most_active = max(server.most_active, server.active)
            fault = server.fault(call)
        try:
            time.sleep(server.delay)
            call.status, body, headers = fault() if callable(fault) else fault or server.answer(call)
        finally:
            with server.lock:
                server.active -= 1
        self._reply(call.status, body, headers)

    def _reply(self, status, body, headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)
