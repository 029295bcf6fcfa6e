"""Scripted reviewers of the app: over HTTP against a real server, or through the review service in this process."""

import json
import subprocess
from contextlib import contextmanager

import httpx2
from pydantic_core import to_jsonable_python

import casewright
from casewright.app import schemas
from casewright.app.service import ReviewService
from casewright.review import reviewers
from casewright.workspace.workspace import Workspace
from helpers import COMMAND, SCORES

_CALLS = {
    "next": ("next", schemas.NextCaseRequest),
    "guess": ("guess", schemas.GuessRequest),
    "audit": ("audit", schemas.NoteRequest),
    "verdict": ("decide", schemas.VerdictRequest),
    "undo": ("undo", schemas.TurnRequest),
    "close": ("close", schemas.CloseRequest),
    "draft": ("save_draft", schemas.SaveDraftRequest),
    "discard": ("discard_drafts", schemas.DiscardDraftsRequest),
    "hold": ("hold", schemas.HoldRequest),
    "list": ("listing", schemas.ListRequest),
}


def named(screen):
    return {"round": screen["round"], "case_id": screen["case"]["id"], "content_hash": screen["case"]["content_hash"]}


def verdict_on(screen, decision="accept", scores=(4, 4, 4, 4), seconds=None, **note):
    fields = {"decision": decision, "scores": dict(zip(SCORES, scores, strict=True)), "seconds": seconds}
    return named(screen) | fields | {"note": note, "turn": screen.get("turn", 0)}


class Reviewer:
    def __init__(self, call):
        self.call = call

    def guess(self, screen, choice=None):
        return self.call("guess", **named(screen), stage=screen["stage"], choice=choice)

    def past_guesses(self, screen):
        while screen["stage"] in ("text", "media"):
            screen = self.guess(screen)
        return screen

    def open(self, case_id=None):
        self.past_guesses(screen := self.call("next", case_id=case_id))
        return screen if screen["stage"] in ("review", "done") else self.call("next", case_id=case_id)

    def decide(self, case_id, *decision, **fields):
        return self.call("verdict", **verdict_on(self.open(case_id), *decision, **fields))

    def undo(self):
        return self.call("undo", **self.call("status")["bar"]["undo"])

    def close(self):
        now = self.call("status")
        return self.call("close", round=now["round"], warnings=now["warnings"])

    def accept_the_rest(self, **fields):
        """Accept every case that is left in the queue, and return their ids."""
        done, screen = [], self.open()
        while screen["stage"] != "done":
            done.append(screen["case"]["id"])
            screen = self.past_guesses(self.call("verdict", **verdict_on(screen, **fields)))
        return done


class InProcessApp:
    """The review service, with no server in front of it."""

    def __init__(self, root):
        self.root, self.ws = root, Workspace(root, any_thread=True)
        self.service = ReviewService(self.ws)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.ws.store.close()

    def reviewer(self, name, kind="scripted", lead=False):
        with self.ws.store.transaction():
            reviewer, _ = reviewers.invite(self.ws.store, name, kind, lead)

        def call(route, **body):
            if route == "status":
                return to_jsonable_python(self.service.status(reviewer))
            method, form = _CALLS[route]
            return to_jsonable_python(
                getattr(self.service, method)(reviewer, form.model_validate_json(json.dumps(body)))
            )

        return Reviewer(call)


class Server:
    def __init__(self, root, process):
        self.root, self.process = root, process
        ready = json.loads(process.stdout.readline())
        self.url, self.invitations = ready["url"], ready["invitations"]

    def link(self, name, lead=False):
        return casewright.invite_reviewer(self.root, name, kind="scripted", lead=lead).link

    def client(self, name=None, lead=False):
        headers = {"Authorization": f"Bearer {self.link(name, lead).partition('#')[2]}"} if name else {}
        return httpx2.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False, verify=False)

    def reviewer(self, name):
        client = self.client(name)
        return Reviewer(lambda route, **body: client.post(f"/api/{route}", json=body).raise_for_status().json())


@contextmanager
def serving(root, *options):
    command = [*COMMAND, "review", "serve", str(root), "--port", "0", "--json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Server(root, process)
        finally:
            process.terminate()
            errors = process.communicate()[1]
        assert "Traceback" not in errors, errors
