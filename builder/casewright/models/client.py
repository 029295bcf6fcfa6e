"""The model client, which applies one cache, rate limit and budget to every request to a service."""

import logging
import random
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from casewright.core.errors import CasewrightError, Refused, Rejection, ServiceError
from casewright.core.hashing import digest
from casewright.core.model_config import ModelSettings, Role, Roles
from casewright.models.backends.openai_endpoint import DECLINED, Endpoint, HttpRequest, RetryableError, address
from casewright.models.cache import Cache
from casewright.models.costs import Usage
from casewright.models.rate_limit import Cancellation, Throttle
from casewright.workspace.budget import Ledger

logger = logging.getLogger(__name__)
_FIRST_BACKOFF, _LONGEST_BACKOFF, _LONGEST_PAUSE = 0.5, 30, 600  # seconds
_THROTTLED = 0.25  # what a 429 counts as, in retries; it mostly means that the throttle has not settled yet
_TRIES_TO_CONNECT = 2  # for a service that has not answered once


@dataclass
class Charge:
    """What one request costs. While `cost` is None the request counts as failed, and keeps all that is `reserved`."""

    reserved: float
    cost: float | None


class ModelClient:
    """The sender of all requests to model services. Threads can share it. `sent` counts the requests by role."""

    def __init__(self, roles: Roles, cache: Cache, cancellation: Cancellation) -> None:
        self._roles, self._cache, self._cancellation = roles, cache, cancellation
        self.ledger: Ledger | None = None
        self._endpoints: dict[Role, Endpoint] = {}
        self._throttles: dict[tuple[str, str], Throttle] = {}
        self._answered: Counter[Role] = Counter()
        self._lock = threading.Lock()
        self.sent: Counter[str] = Counter()

    def close(self) -> None:
        for endpoint in self._endpoints.values():
            endpoint.close()

    def send(self, role: Role, service: ModelSettings, request: HttpRequest) -> bytes:
        """Return the bytes of a request's answer, from the cache if it is there.

        A `Rejection` concerns this request alone. Any other error cancels the run.
        """
        files = {name: blob.file.sha256 for name, blob in request.files.items()}
        key = digest(address(service), request.path, request.body, files, request.variant)
        with self._cache.claim(key):
            if (answer := self._cache.get(key)) is None:
                answer = self._fetch(role, service, request, key)
            else:
                logger.debug("%s: cache hit %.12s", role, key)
        if answer == DECLINED:
            raise Rejection("refusal", f"the {role}'s content filter declined the request")
        return answer

    @contextmanager
    def charged(self, role: Role, max_cost: float) -> Iterator[Charge]:
        """Count one request, and reserve its highest cost in the budget until the caller states the real one."""
        self._cancellation.check()
        ledger, charge = self.ledger, Charge(reserved=max_cost, cost=0)
        reservation = ledger.reserve(role, max_cost) if ledger and max_cost else None
        try:
            self._cancellation.check()  # the reservation may have had to wait
            charge.cost = None
            with self._lock:
                self.sent[role] += 1
            yield charge
        finally:
            if ledger and reservation:
                ledger.settle(reservation, role, charge.cost)

    def _fetch(self, role: Role, service: ModelSettings, request: HttpRequest, key: str) -> bytes:
        """Send a request until it is answered, or its retries are used up."""
        endpoint, throttle = self._route(role, service)
        tries, retries, answered_before = 0, 0.0, 0
        while True:
            with throttle.admit() as cuts:
                try:
                    answer = self._try_once(role, service, endpoint, request, key)
                except CasewrightError as error:
                    raise self._cancellation.cancel(error) from None
                if not isinstance(answer, RetryableError):
                    throttle.succeeded()
                    return answer
                if not answer.garbled:
                    throttle.overloaded(cuts, answer.pause)
            tries, retries = tries + 1, retries + (_THROTTLED if answer.throttled else 1)
            logger.info("%s: request %.12s failed at try %d: %s", role, key, tries, answer.cause)
            absent = answer.unreachable and not self._answered[role] and tries >= _TRIES_TO_CONNECT
            # If other requests were answered since its last try, the fault lies with this request. Stopping the run
            # for it would stop every later run at the same place.
            fails_alone = tries > 1 and self._answered[role] > answered_before
            answered_before = self._answered[role]
            if retries > service.retries and (answer.garbled or (fails_alone and not answer.throttled)):
                raise Rejection(
                    "no_answer", f"the {role} gave no answer in {tries} tries, the last with: {answer.cause}"
                )
            if retries > service.retries or absent or answer.pause > _LONGEST_PAUSE:
                raise self._cancellation.cancel(_given_up(endpoint, answer, tries))
            backoff = min(_FIRST_BACKOFF * 2 ** (retries - 1), _LONGEST_BACKOFF) * random.uniform(0.5, 1)
            logger.debug("%s: retrying request %.12s in %.1f s", role, key, answer.pause or backoff)
            self._cancellation.check(after=0 if answer.pause else backoff)

    def _try_once(
        self, role: Role, service: ModelSettings, endpoint: Endpoint, request: HttpRequest, key: str
    ) -> bytes | RetryableError:
        """Send a request once. One that fails, or does not state its usage, is charged at its worst case."""
        price = service.price
        with self.charged(role, request.max_usage.cost(price) if price else 0) as charge:
            logger.debug("%s: request %.12s goes to %s of %s", role, key, request.path, service.model)
            start = time.monotonic()
            answer = endpoint.post(request)
            if isinstance(answer, RetryableError):
                return answer
            try:
                usage = None if answer == DECLINED else request.read(answer)
            except ValueError as error:
                return RetryableError(str(error), garbled=True)
            charge.cost = cost = usage.cost(price) if usage and price else charge.reserved
            self._cache.put(key, answer)
            self._answered[role] += 1
            logger.debug("%s: request %.12s answered in %.2f s", role, key, time.monotonic() - start)
            if self.ledger and self.ledger.capped and usage and cost > charge.reserved:
                self._cancellation.cancel(_overrun(endpoint, usage, request.max_usage))
            return answer

    def _route(self, role: Role, service: ModelSettings) -> tuple[Endpoint, Throttle]:
        """Return a role's endpoint and throttle. Roles that use one model at one address share a throttle."""
        with self._lock:
            if role not in self._endpoints:
                self._endpoints[role] = Endpoint(role, self._roles.key(role), service)
            shared = (address(service), service.model)
            if shared not in self._throttles:
                self._throttles[shared] = Throttle(service.model, service.concurrency, self._cancellation)
            return self._endpoints[role], self._throttles[shared]


def _given_up(endpoint: Endpoint, fault: RetryableError, tries: int) -> ServiceError:
    if fault.pause > _LONGEST_PAUSE:
        return ServiceError(f"{endpoint.name} asks for a pause of {fault.pause:.0f} s. Run the command again after it.")
    remedy = "Check that it is running at that address" if fault.unreachable else "Check the service"
    return ServiceError(
        f"{endpoint.name} failed {tries} times in a row, the last with: {fault.cause}. "
        f"Finished work is kept. {remedy}, and run the command again."
    )


def _overrun(endpoint: Endpoint, usage: Usage, worst: Usage) -> Refused:
    remedy = "Raise its image_tokens"
    if usage.output > worst.output:
        remedy = (
            "It ignores its token limit, or thinks beyond it. Try max_completion_tokens in place of max_tokens, or the "
            "reverse, or raise the limit until it covers the thinking"
        )
    return Refused(
        f"{endpoint.name} billed {usage.input} tokens in and {usage.output} out, where the budget allowed for "
        f"{worst.input} and {worst.output}, so the cap cannot be kept. {remedy}."
    )
