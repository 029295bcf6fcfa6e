"""The commands around the app: serve it, and give out or revoke links."""

import socket
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from urllib.parse import urlsplit

from casewright.core.errors import InputError, ServiceError
from casewright.core.model_config import plain_address
from casewright.definition.review_policy import parse_kind
from casewright.review.reviewers import Reviewer, find_by_name, invite, require_active, revoke
from casewright.workspace.store import Store
from casewright.workspace.workspace import PathLike, Workspace

HOST, PORT = "127.0.0.1", 8765
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_SERVED_AT = "review_url"


@dataclass(frozen=True)
class Invitation:
    """A reviewer's new link. Whoever has it reviews under this name. It is not stored, and cannot be shown again."""

    name: str
    kind: str
    lead: bool
    link: str
    replaces_link: bool


@dataclass(frozen=True)
class ServerInfo:
    """The address and the reviewers of an app that has started.

    `reviewers` names everyone whose link works, and `invitations` holds the links that were just made.
    """

    url: str
    reviewers: tuple[str, ...]
    invitations: tuple[Invitation, ...]


def invite_reviewer(
    workspace: PathLike, reviewer: str, *, kind: str | None = None, lead: bool | None = None, url: str | None = None
) -> Invitation:
    """Make a personal link, which ends any earlier one. `url` defaults to where the app was last served.

    A new reviewer is a person and no lead, unless `kind` or `lead` say otherwise. A known one keeps what they had.
    """
    with Workspace(workspace) as ws, ws.store.transaction():
        address = _origin(url or ws.store.metadata(_SERVED_AT) or f"http://{HOST}:{PORT}")
        return _invite(ws.store, reviewer, kind, lead, address)


def revoke_reviewer(workspace: PathLike, reviewer: str) -> str:
    """End a reviewer's link and sheets at once, also in a running app, and return their name. Their verdicts stay."""
    with Workspace(workspace) as ws, ws.store.transaction():
        return revoke(ws.store, reviewer).name


def serve_review(
    workspace: PathLike,
    *,
    host: str = HOST,
    port: int = PORT,
    url: str | None = None,
    reviewers: Sequence[str] = (),
    ready: Callable[[ServerInfo], None] = lambda _: None,
) -> None:
    """Run the review app until it is interrupted. `ready` is called once it listens.

    Each of `reviewers` gets a new link. One who had none becomes a lead, and the others keep their rights.
    """
    import uvicorn

    from casewright.app.rating_service import RatingService
    from casewright.app.routes import create_app
    from casewright.app.service import ReviewService

    if host not in _LOOPBACK and not url:
        raise InputError(f"--host {host} needs --url, the address that reviewers will open. No other is answered.")
    public = url and _origin(url)
    with (
        Workspace(workspace, any_thread=True) as ws,
        closing(Store(ws.root, any_thread=True)) as links,
        closing(Store(ws.root, any_thread=True)) as rated,
    ):
        service = ReviewService(ws)
        with _listening(host, port) as listener:
            address = public or f"http://{_bracketed(host)}:{listener.getsockname()[1]}"
            with ws.store.transaction():
                ws.store.set_metadata(_SERVED_AT, address)
                new = {name: not require_active(ws.store, name) for name in reviewers}
                invitations = tuple(_invite(ws.store, name, None, new[name] or None, address) for name in reviewers)
            hosts = [_bracketed(name) for name in (*_LOOPBACK, str(urlsplit(address).hostname))]
            service.preload()
            app = create_app(service, RatingService(rated), links, hosts, address)
            config = uvicorn.Config(app, lifespan="off", ws="none", log_level="error", timeout_graceful_shutdown=5)
            active = tuple(each.name for each in links.links(Reviewer) if not each.revoked)
            ready(ServerInfo(address, active, invitations))
            uvicorn.Server(config).run([listener])


def _invite(store: Store, name: str, kind: str | None, lead: bool | None, address: str) -> Invitation:
    """Make a link. Its secret follows a `#`, and browsers send that part to no server and no proxy."""
    old = find_by_name(store, name)
    reviewer, secret = invite(store, name, None if kind is None else parse_kind(kind), lead)
    return Invitation(
        name=reviewer.name,
        kind=reviewer.kind,
        lead=reviewer.lead,
        link=f"{address}/#{secret}",
        replaces_link=bool(old and not old.revoked),
    )


def _origin(url: str) -> str:
    """Check the app's address, and return it as a browser states its origin."""
    try:
        if urlsplit(plain_address(url)).path.strip("/") or urlsplit(url).port == 0 or "#" in url:
            raise ValueError
    except ValueError:
        raise InputError("--url must be an address with no path, such as https://review.example.org.") from None
    url = url.rstrip("/").lower()
    return url.removesuffix(":443" if url.startswith("https:") else ":80")


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _listening(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError("--port must be from 1 to 65535, or 0 for any that is free.")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise ServiceError(f"Cannot listen on {host}, port {port}: {cause}. Choose another --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each small reply waits 40 ms
    return listener
