"""Joins a Ray cluster, or starts an instance that only this machine can reach and that contacts nothing."""

import logging
import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from casewright.core.errors import InputError, ServiceError, one_line

_QUIET = {"log_to_driver": False, "logging_level": logging.CRITICAL}
_TOKEN = secrets.token_hex(32)  # Ray reads it once in a process
_PRIVATE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_AUTH_MODE": "token"}


@contextmanager
def privately() -> Iterator[None]:
    """Make the nodes that start inside the block use loopback and a token, with no dashboard process.

    Even with the dashboard and the statistics off, that process asks three clouds' metadata addresses where it is.
    """
    from unittest.mock import patch

    token = {"RAY_AUTH_TOKEN": os.environ.get("RAY_AUTH_TOKEN") or _TOKEN}
    with (
        patch.dict(os.environ, _PRIVATE | token),
        patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        patch("ray._private.node.Node.start_api_server"),
    ):
        yield


@contextmanager
def connected(address: str | None) -> Iterator[Any]:
    """Connect to Ray, and yield the `ray` module. A program that has called `ray.init` keeps that connection."""
    with privately() if address in (None, "", "local") else _reachable(str(address)):
        import ray

        if ray.is_initialized():
            yield ray
            return
        try:
            ray.init(address or "local", **_QUIET, **({} if address else {"include_dashboard": False}))
        except Exception as error:  # Ray's errors have no common kind
            raise ServiceError(
                f"Ray {f'at {address} cannot be joined' if address else 'does not start'} ({one_line(error, 400)}). "
                "Check it with `ray status`. The driver must run on one of a cluster's nodes, with its token."
            ) from None
        try:
            yield ray
        finally:
            ray.shutdown()


@contextmanager
def _reachable(address: str) -> Iterator[None]:
    """Check that something listens at the address, since Ray would try a wrong one for many minutes."""
    if address != "auto":
        try:
            place = urlsplit(address if "//" in address else f"//{address}")
            if not (place.hostname and place.port):
                raise ValueError(address)
            socket.create_connection((place.hostname, place.port), timeout=10).close()
        except ValueError:
            raise InputError(f"'{address}' is not a cluster's address. Write HOST:PORT, or auto.") from None
        except OSError as error:
            raise ServiceError(f"No Ray cluster answers at {address} ({error}). Start it, or check that.") from None
    yield
