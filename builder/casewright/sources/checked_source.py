"""Registers a plug-in's source behind checks, so that its faults give an error that names it and no traceback."""

import re
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import TypeAdapter, ValidationError

from casewright.core.case import AXES, Check, MediaKind, Suite
from casewright.core.config import DIFFICULTIES, Quality
from casewright.core.errors import CasewrightError, Rejection, ServiceError, one_line
from casewright.core.model_config import ROLES
from casewright.media import Blob
from casewright.models.costs import Call
from casewright.sources.base import (
    SOURCES,
    Capability,
    CaseRequest,
    CaseSpec,
    GroupDraft,
    Media,
    Source,
    SourceContext,
    Task,
    Unsupported,
)

Factory = TypeVar("Factory", bound=Callable[[SourceContext], Source])
_Roles = dict[str, MediaKind]
_ITEM_KEY = re.compile(r"[A-Za-z][\w.-]*")  # it ends a slot's key, where a number means a sampled slot


def register_source(name: str) -> Callable[[Factory], Factory]:
    """Register a class, or a function from `SourceContext` to `Source`, for `casewright build --source NAME`."""

    def add(factory: Factory) -> Factory:
        SOURCES.register(name)(partial(_GuardedSource, name, factory))
        return factory

    return add


class _InvalidResult(Exception):
    """A source returned something that the interface does not allow. The message says what is required."""


def _require(condition: object, requirement: str) -> None:
    if not condition:
        raise _InvalidResult(requirement)


def _is_list_of(value: object, kind: type) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str) and all(isinstance(each, kind) for each in value)


def _is_mapping_of(value: object, kind: type) -> bool:
    return isinstance(value, Mapping) and all(isinstance(k, str) and isinstance(v, kind) for k, v in value.items())


@contextmanager
def _reporting(source: str, step: str, *expected: type[Exception]) -> Iterator[None]:
    """Turn a fault in one step of a source into a `ServiceError`. `expected` exceptions pass through."""
    passing: tuple[type[Exception], ...] = (CasewrightError, *expected)
    try:
        yield
    except passing:
        raise
    except (Exception, SystemExit) as error:  # a plug-in can raise anything
        cause = str(error)
        if not isinstance(error, _InvalidResult):
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = "" if frame.filename == __file__ else f" ({Path(frame.filename).name}, line {frame.lineno})"
            cause = one_line(f"{type(error).__name__}: {error}").rstrip(".: ") + place
        raise ServiceError(
            f"The source `{source}` failed in {step}: {cause}. Finished work is kept. "
            "Fix its plug-in, or choose another --source."
        ) from None


class _GuardedSource:
    """A plug-in's source, with each of its results checked."""

    def __init__(self, name: str, factory: Callable[[SourceContext], Source], context: SourceContext) -> None:
        self._name, self._suites = name, context.taxonomy.suites
        self._group_sizes: dict[tuple[Suite, str, str | None], int] = {}  # by suite, category, and item or level
        with _reporting(name, "its constructor"):
            self._source = factory(context)

    def capability(self, suite: Suite, category: str) -> Capability:
        with _reporting(self._name, "capability()", Unsupported):
            found = self._source.capability(suite, category)
            _require(isinstance(found, Capability), "it must return a Capability, or raise Unsupported")
            _require(isinstance(found.group_size, int) and found.group_size >= 1, "group_size must be 1 or more")
            _require(_is_list_of(found.warnings, str), "`warnings` must be a list of texts")
            are_levels = _is_mapping_of(found.levels, int) and set(found.levels) <= set(DIFFICULTIES)
            are_sizes = are_levels and min(found.levels.values(), default=1) >= 1
            _require(are_sizes, "`levels` must map easy, medium or hard to a group size of 1 or more")
            for axis, values in found.shown.items():
                _require(axis in AXES, f"`shown` has '{axis}', and the axes are {', '.join(AXES)}")
                is_list = isinstance(values, Collection) and not isinstance(values, str)
                _require(is_list, f"`shown` must give a list of values for {axis}")
        self._group_sizes[suite, category, None] = found.group_size
        self._group_sizes.update({(suite, category, f"/{name}"): size for name, size in found.levels.items()})
        return replace(found, allows=_reporting(self._name, "allows()")(found.allows)) if found.allows else found

    def items(self, suite: Suite, category: str) -> Mapping[str, int]:
        with _reporting(self._name, "items()"):
            sizes = self._source.items(suite, category)
            _require(_is_mapping_of(sizes, int), "it must return a group size for each key, or {}")
            for key, size in sizes.items():
                _require(_ITEM_KEY.fullmatch(key), f"the key '{key}' must be a letter, then letters, digits or _.-")
                _require(size >= 1, f"the group size of '{key}' must be 1 or more")
                self._group_sizes[suite, category, key] = size
        return sizes

    def task(self, request: CaseRequest) -> Task:
        with _reporting(self._name, "task()"):
            task = self._source.task(request)
            _require(isinstance(task, Task) and callable(task.draft), "it must return a Task that holds a function")
            are_calls = _is_list_of(task.calls, Call) and all(call.role in ROLES for call in task.calls)
            _require(are_calls, f"`calls` must hold Call records, with roles among {', '.join(ROLES)}")
            if not task.calls:
                _require_picklable(task)
        level = request.difficulty and f"/{request.difficulty}"  # no item's key starts with a slash
        size = self._group_sizes.get((request.suite, request.category, request.item or level))
        roles = self._suites[request.suite].inputs
        return replace(task, draft=partial(_checked_draft, self._name, task.draft, size, roles))


def _require_picklable(task: Task) -> None:
    import cloudpickle

    try:
        cloudpickle.dumps(task.draft)
    except Exception as error:  # an object can raise anything while it is pickled
        raise _InvalidResult(f"a Task goes to a worker process, so it must be picklable ({one_line(error)})") from None


def _checked_draft(source: str, make_draft: Callable[[], GroupDraft], size: int | None, roles: _Roles) -> GroupDraft:
    """Run a task. A `Rejection`, which a model's refusal also raises, rejects this candidate only."""
    with _reporting(source, "draft()"):
        try:
            draft = make_draft()
        except Rejection as why:
            failed = Check(name=why.check, passed=False, reason=why.reason)
            return GroupDraft(None, [CaseSpec("", {}, {})], checks=(failed,), tools={}, render=list)
        _require(isinstance(draft, GroupDraft), "it must return a GroupDraft")
        _require(draft.specs and _is_list_of(draft.specs, CaseSpec), "`specs` must hold a CaseSpec for each case")
        _require(_is_list_of(draft.checks, Check), "`checks` must hold Check records")
        _require(_is_mapping_of(draft.tools, str), "`tools` must map names to versions, both as text")
        _require(_is_mapping_of(draft.dropped, str), "`dropped` must map names to reasons")
        _require(draft.quality in (None, *get_args(Quality)), "`quality` must be the request's, or None")
        _require(isinstance(draft.recipe, str | None), "`recipe` must be the name of a file in prompts/cases/")
        for spec in draft.specs:
            _require_storable(spec)
        count = len(draft.specs)
        if all(check.passed for check in draft.checks):
            _require(draft.recipe, "a group that passes its checks needs a `recipe`")
            _require(size in (None, count), f"its group size is {size}, but it drafted {count}")
    return replace(draft, render=partial(_checked_media, source, draft.render, count, roles))


@cache
def _spec_adapter() -> TypeAdapter[Any]:
    return TypeAdapter(CaseSpec)


def _require_storable(spec: CaseSpec) -> None:
    try:
        _spec_adapter().validate_python(vars(spec))
    except ValidationError as error:
        first = error.errors()[0]
        raise _InvalidResult(f"CaseSpec.{'.'.join(map(str, first['loc']))} cannot be stored ({first['msg']})") from None
    _require(isinstance(spec.setup.get("phrasing", 0), int), "`phrasing` in a CaseSpec's setup must be an integer")


def _checked_media(source: str, render: Callable[[], Sequence[Media]], count: int, roles: _Roles) -> Sequence[Media]:
    with _reporting(source, "render()"):
        media = render()
        _require(_is_list_of(media, Media) and len(media) == count, f"it must return a list of {count} Media records")
        for files in media:
            are_blobs = _is_mapping_of(files.inputs, Blob) and _is_mapping_of(files.reference, Blob)
            _require(are_blobs, "Media must map each role to a Blob, such as encode_image() returns")
            made = {role: blob.file.kind for role, blob in files.inputs.items()}
            _require(made.items() <= roles.items(), f"Media has the inputs {made}, but its suite's are {roles}")
    return media
