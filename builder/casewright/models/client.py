"""The one door to model services. Every request passes the same cache, limits and budget, from any thread."""

import random
import threading
from collections import Counter

from casewright.core.errors import CasewrightError, Refused, Rejection, ServiceError
from casewright.core.hashing import digest
from casewright.core.model_config import Role, Roles, Service
from casewright.models.backends.openai import DECLINED, Endpoint, Request, RetryableError, address
from casewright.models.cache import Cache
from casewright.models.costs import Usage
from casewright.models.rate_limit import Cancellation, Throttle
from casewright.workspace.budget import Ledger

_FIRST_BACKOFF, _LONGEST_BACKOFF, _LONGEST_PAUSE = 0.5, 30, 600  # seconds
_THROTTLED = 0.25  # of a retry; a 429 mostly means that the throttle has not settled yet
_TRIES_TO_CONNECT = 2  # for a service that has not answered once


class ModelClient:
    def __init__(self, roles: Roles, cache: Cache, halt: Cancellation) -> None:
        self._roles, self._cache, self._halt = roles, cache, halt
        self.ledger: Ledger | None = None
        self._endpoints: dict[Role, Endpoint] = {}
        self._throttles: dict[tuple[str, str], Throttle] = {}
        self._answered: Counter[Role] = Counter()
        self._lock = threading.Lock()
        self.sent: Counter[str] = Counter()

    def close(self) -> None:
        for endpoint in self._endpoints.values():
            endpoint.close()

    def send(self, role: Role, service: Service, request: Request) -> bytes:
        """The answer's bytes. A `Rejection` concerns this request alone. Any other error halts the run."""
        if request.local_only and not service.local:
            raise Refused(f"Media marked local_only cannot go to the {role}, which is not marked `local: true`.")
        files = {name: blob.file.sha256 for name, blob in request.files.items()}
        key = digest(address(service), request.path, request.body, files, request.variant)
        with self._cache.claim(key):
            if (answer := self._cache.get(key)) is None:
                answer = self._fetch(role, service, request, key)
        if answer == DECLINED:
            raise Rejection("refusal", f"the {role}'s content filter declined the request")
        return answer

    def _fetch(self, role: Role, service: Service, request: Request, key: str) -> bytes:
        endpoint, throttle = self._route(role, service)
        tries, retries, others = 0, 0.0, 0
        while True:
            with throttle.place() as cuts:
                try:
                    answer = self._try_once(role, service, endpoint, request, key)
                except CasewrightError as error:
                    raise self._halt.because(error) from None
                if not isinstance(answer, RetryableError):
                    throttle.succeeded()
                    return answer
                if not answer.garbled:
                    throttle.overloaded(cuts, answer.pause)
            tries, retries = tries + 1, retries + (_THROTTLED if answer.throttled else 1)
            absent = answer.unreachable and not self._answered[role] and tries >= _TRIES_TO_CONNECT
            # Where others were answered since its last try, the fault is this request's. Stopping for it would stop
            # every later run at the same place.
            alone, others = tries > 1 and self._answered[role] > others, self._answered[role]
            if retries > service.retries and (answer.garbled or (alone and not answer.throttled)):
                raise Rejection(
                    "no_answer", f"the {role} gave no answer in {tries} tries, the last with: {answer.cause}"
                )
            if retries > service.retries or absent or answer.pause > _LONGEST_PAUSE:
                raise self._halt.because(_given_up(endpoint, answer, tries))
            backoff = min(_FIRST_BACKOFF * 2 ** (retries - 1), _LONGEST_BACKOFF) * random.uniform(0.5, 1)
            self._halt.check(after=0 if answer.pause else backoff)

    def _try_once(
        self, role: Role, service: Service, endpoint: Endpoint, request: Request, key: str
    ) -> bytes | RetryableError:
        """A request that fails, or does not state its usage, is charged at its worst case."""
        self._halt.check()
        price, ledger, usage, answered = service.price, self.ledger, None, False
        worst = request.worst.cost(price) if price else 0
        held = ledger.reserve(role, worst) if ledger and worst else None
        try:
            self._halt.check()  # the reservation may have had to wait
        except CasewrightError:
            if ledger and held:
                ledger.settle(held, role, 0)
            raise
        try:
            with self._lock:
                self.sent[role] += 1
            answer = endpoint.post(request)
            if isinstance(answer, RetryableError):
                return answer
            try:
                usage = None if answer == DECLINED else request.read(answer)
            except ValueError as error:
                return RetryableError(str(error), garbled=True)
            self._cache.put(key, answer)
            answered = True
            self._answered[role] += 1
            if ledger and ledger.capped and price and usage and usage.cost(price) > worst:
                self._halt.because(_overrun(endpoint, usage, request.worst))
            return answer
        finally:
            if ledger and held:
                ledger.settle(held, role, usage.cost(price) if usage and price else worst if answered else None)

    def _route(self, role: Role, service: Service) -> tuple[Endpoint, Throttle]:
        """Roles that use one model at one address share its rate."""
        with self._lock:
            if role not in self._endpoints:
                self._endpoints[role] = Endpoint(role, self._roles.key(role), service)
            shared = (address(service), service.model)
            if shared not in self._throttles:
                self._throttles[shared] = Throttle(service.concurrency, self._halt)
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
