"""The app's HTTP routes, with their sign-in and same-origin checks."""

import re
import threading
from collections.abc import Awaitable, Callable, Collection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from casewright.app import schemas
from casewright.app.rating_service import RatingService
from casewright.app.service import ReviewService
from casewright.core.case import MediaFile
from casewright.core.errors import CasewrightError, InputError, Refused
from casewright.core.hashing import digest
from casewright.core.record import Record
from casewright.media import MIME_TYPES
from casewright.review import reviewers
from casewright.workspace.store import Store

BODY_LIMIT = 2**20
_STATIC = Path(__file__).with_name("static")
_MEDIA_NAME = re.compile(rf"([0-9a-f]{{64}})\.({'|'.join(MIME_TYPES)})")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def create_app(
    service: ReviewService, ratings: RatingService, links: Store, hosts: Collection[str], url: str
) -> Starlette:
    """Make the web app. `links` is a connection of its own, so media is served while the review service is busy."""
    lock, cookie = threading.Lock(), f"casewright-{digest(url)[:8]}"  # browsers share a host's cookies among its ports

    async def authenticate(token: str) -> reviewers.Reviewer:
        def look_up() -> reviewers.Reviewer | None:
            with lock:
                return reviewers.find_by_token(links, token)

        if reviewer := await run_in_threadpool(look_up):
            return reviewer
        raise HTTPException(401, "Open your personal link. If it no longer works, ask for a new one.")

    def api(name: str, action: Callable[..., object], body: type[Record] | None = None) -> Route:
        async def answer(request: Request) -> Response:
            token = reviewers.media_token(request.headers.get("Authorization", "").removeprefix("Bearer "))
            arguments: list[object] = [await authenticate(token)]
            arguments += [body.model_validate_json(await request.body())] if body else []
            response = _json(await run_in_threadpool(action, *arguments))
            response.set_cookie(cookie, token, httponly=True, samesite="strict", secure=url.startswith("https:"))
            return response

        return Route(f"/api/{name}", answer, methods=["POST" if body else "GET"])

    async def media(request: Request) -> Response:
        await authenticate(request.cookies.get(cookie, ""))
        if match := _MEDIA_NAME.fullmatch(request.path_params["name"]):
            kind = MIME_TYPES[match[2]]
            file = MediaFile.model_validate({"sha256": match[1], "format": match[2], "kind": kind.partition("/")[0]})
            if (path := links.media.path(file)).is_file():
                return FileResponse(path, media_type=kind, headers={"Cache-Control": "private, max-age=86400"})
        raise HTTPException(404, "There is no such file.")

    errors = (HTTPException, ValidationError, CasewrightError, OSError, ClientDisconnect)
    handlers: dict[Any, Callable[[Request, Exception], Awaitable[Response]]] = dict.fromkeys(errors, _error_response)
    return Starlette(
        routes=[
            api("session", lambda reviewer: service.session(reviewer) | {"outputs": ratings.has_outputs()}),
            api("status", service.status),
            api("next", service.next, schemas.NextCaseRequest),
            api("guess", service.guess, schemas.GuessRequest),
            api("audit", service.audit, schemas.NoteRequest),
            api("verdict", service.decide, schemas.VerdictRequest),
            api("undo", service.undo, schemas.TurnRequest),
            api("draft", service.save_draft, schemas.SaveDraftRequest),
            api("discard", service.discard_drafts, schemas.DiscardDraftsRequest),
            api("hold", service.hold, schemas.HoldRequest),
            api("list", service.listing, schemas.ListRequest),
            api("close", service.close, schemas.CloseRequest),
            *(api(f"outputs/{name}", *route) for name, route in ratings.routes.items()),
            Route("/media/{name}", media),
            Mount("/", StaticFiles(directory=_STATIC, html=True)),
        ],
        middleware=[
            Middleware(TrustedHostMiddleware, allowed_hosts=list(hosts), www_redirect=False),
            Middleware(_SameOrigin, public=urlsplit(url).netloc),
        ],
        exception_handlers=handlers,
        max_body_size=BODY_LIMIT,
    )


class _SameOrigin:
    """Middleware that adds the security headers, and lets another site link to the page and do nothing else."""

    def __init__(self, app: ASGIApp, public: str) -> None:
        self._app, self._public = app, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        headers = Headers(scope=scope)
        foreign = "Origin" in headers and headers["Origin"].partition("://")[2] not in (headers["Host"], self._public)
        elsewhere = headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        refused = foreign or (elsewhere and scope["path"] != "/")
        app = _json({"error": "Requests from other sites are refused."}, 403) if refused else self._app
        await app(scope, receive, guarded)


async def _error_response(_: Request, error: Exception) -> Response:
    """Turn an error into a JSON response."""

    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code)
    if isinstance(error, ValidationError):
        problems = (f"{'.'.join(map(str, each['loc'])) or 'the request'}: {each['msg']}" for each in error.errors()[:3])
        return _json({"error": f"Not recorded: {'; '.join(problems)}."}, 400)
    if isinstance(error, InputError):
        code = 400
    elif isinstance(error, Refused):
        code = 409
    else:
        code = 503
    return _json({"error": str(error), "stale": isinstance(error, schemas.StaleScreen)}, code)


def _json(value: object, code: int = 200) -> Response:
    return Response(to_json(value), code, {"Cache-Control": "no-store"}, "application/json")
