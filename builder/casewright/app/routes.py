"""The routes, and the guards in front of them."""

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
    desk: ReviewService, ratings: RatingService, links: Store, hosts: Collection[str], url: str
) -> Starlette:
    """`links` is a connection of its own, so that media is served while the desk is busy."""
    lock, cookie = threading.Lock(), f"casewright-{digest(url)[:8]}"  # browsers share a host's cookies among its ports

    async def holder(its_pass: str) -> reviewers.Reviewer:
        def look_up() -> reviewers.Reviewer | None:
            with lock:
                return reviewers.holder(links, its_pass)

        if member := await run_in_threadpool(look_up):
            return member
        raise HTTPException(401, "Open your personal link. If it no longer works, ask for a new one.")

    def api(name: str, action: Callable[..., object], body: type[Record] | None = None) -> Route:
        async def answer(request: Request) -> Response:
            its_pass = reviewers.media_pass(request.headers.get("Authorization", "").removeprefix("Bearer "))
            arguments: list[object] = [await holder(its_pass)]
            arguments += [body.model_validate_json(await request.body())] if body else []
            response = _json(await run_in_threadpool(action, *arguments))
            response.set_cookie(cookie, its_pass, httponly=True, samesite="strict", secure=url.startswith("https:"))
            return response

        return Route(f"/api/{name}", answer, methods=["POST" if body else "GET"])

    async def media(request: Request) -> Response:
        await holder(request.cookies.get(cookie, ""))
        if match := _MEDIA_NAME.fullmatch(request.path_params["name"]):
            kind = MIME_TYPES[match[2]]
            file = MediaFile.model_validate({"sha256": match[1], "format": match[2], "kind": kind.partition("/")[0]})
            if (path := links.media.path(file)).is_file():
                return FileResponse(path, media_type=kind, headers={"Cache-Control": "private, max-age=86400"})
        raise HTTPException(404, "There is no such file.")

    faults = (HTTPException, ValidationError, CasewrightError, OSError, ClientDisconnect)
    handlers: dict[Any, Callable[[Request, Exception], Awaitable[Response]]] = dict.fromkeys(faults, _refusal)
    return Starlette(
        routes=[
            api("session", lambda member: desk.session(member) | {"outputs": ratings.has_outputs()}),
            api("status", desk.status),
            api("next", desk.next, schemas.Next),
            api("guess", desk.guess, schemas.GuessRequest),
            api("audit", desk.audit, schemas.Typed),
            api("verdict", desk.decide, schemas.Decided),
            api("undo", desk.undo, schemas.Turn),
            api("draft", desk.save_draft, schemas.SaveDraftRequest),
            api("discard", desk.discard_drafts, schemas.Discarded),
            api("hold", desk.hold, schemas.Held),
            api("list", desk.listing, schemas.Listed),
            api("close", desk.close, schemas.Closed),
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
    """Another site may link to the page, and do nothing else."""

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


async def _refusal(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code)
    if isinstance(error, ValidationError):
        faults = (f"{'.'.join(map(str, each['loc'])) or 'the request'}: {each['msg']}" for each in error.errors()[:3])
        return _json({"error": f"Not recorded: {'; '.join(faults)}."}, 400)
    code = 400 if isinstance(error, InputError) else 409 if isinstance(error, Refused) else 503
    return _json({"error": str(error), "stale": isinstance(error, schemas.Stale)}, code)


def _json(value: object, code: int = 200) -> Response:
    return Response(to_json(value), code, {"Cache-Control": "no-store"}, "application/json")
