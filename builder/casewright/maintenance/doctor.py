"""Checks the installation, and a workspace with its services. It changes and downloads nothing."""

import shutil
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from typing import Literal

from casewright.audit.selection import required_case_checks
from casewright.core.errors import CasewrightError, InputError, ServiceError, missing_extra, name_some
from casewright.core.model_config import ROLES, Role, Roles
from casewright.dataset.manifest import release_folders
from casewright.dataset.reader import ReleaseReader
from casewright.definition.suites import Suites
from casewright.executors.threads import run_in_threads
from casewright.io.files import MEGABYTE
from casewright.io.shell import command
from casewright.maintenance.clean import find_unused_files
from casewright.maintenance.definition_check import check_definition
from casewright.maintenance.fetch import configured_models
from casewright.models import encoder
from casewright.models.entailment import CHINESE, ENGLISH, load_entailer
from casewright.models.hub_cache import HubModel
from casewright.models.models import Models
from casewright.review.snapshot import ReviewSnapshot
from casewright.workspace.defaults import unread_files, upgrade_notice
from casewright.workspace.workspace import PathLike, Workspace

_NATIVE_LIBRARIES = (
    "_pillow_heif",
    "av",
    "cv2",
    "mitsuba",
    "mujoco",
    "onnxruntime",
    "pyarrow",
    "pydantic_monty",
    "resvg_py",
    "soundfile",
)
_EXTRAS = {"local": "diffusers", "speech": "piper", "ray": "ray"}
_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "lustre", "gpfs", "ceph", "beegfs", "fuse", "9p")
_LOW_DISK_MB = 1000


@dataclass(frozen=True)
class Diagnosis:
    """The result of one check.

    A `fault` stops some command, and its `detail` says how to fix it. A `note` stops nothing by itself.
    """

    check: str
    status: Literal["ok", "note", "fault"]
    detail: str


class _Note(str):
    """A check's detail that has the status `note`."""


def diagnose(workspace: PathLike | None = None) -> list[Diagnosis]:
    """Check the installation and, if one is given, a workspace.

    Each configured service is asked for its list of models, and for nothing else.
    """
    checks = {"libraries": _libraries, "renderer": _renderer, "leak check": _leak_models, "Chinese": _chinese_model}
    found = [*(_run_check(*each) for each in checks.items()), *_extras()]
    if workspace is None:
        return found
    try:
        ws = Workspace(workspace)
    except CasewrightError as error:
        return [*found, Diagnosis("workspace", "fault", str(error))]
    with ws:
        # Each function's name is the name of its check.
        parts = (_definition, _upgrade, _records, _review, _media, _releases, _leftovers, _disk, _downloads)
        found += (_run_check(part.__name__.lstrip("_"), partial(part, ws)) for part in parts)
        roles = dict.fromkeys(ws.config.models.key(role) for role in ROLES if ws.config.models.of(role))
        return [*found, *(_run_check(f"models.{role}", partial(_model, ws, role)) for role in roles)]


def _run_check(check: str, run: Callable[[], str]) -> Diagnosis:
    try:
        return Diagnosis(check, "note" if isinstance(detail := run(), _Note) else "ok", str(detail))
    except (CasewrightError, ImportError, OSError) as error:
        return Diagnosis(check, "fault", str(error))


def _libraries() -> str:
    def import_error(name: str) -> str:
        """Import a library in a child process, since a broken one can abort it. Return any error's last line."""
        child = subprocess.run([sys.executable, "-P", "-c", f"import {name}"], capture_output=True, text=True)
        return (child.stderr.strip().splitlines() or ["it crashes"])[-1] if child.returncode else ""

    errors = run_in_threads(import_error, deque(_NATIVE_LIBRARIES), 4)
    if faults := sorted(f"{name}: {why}" for name, why in errors if why):
        raise ServiceError(
            "Some do not load. Install any system library that is named (libatomic1 on a slim Debian), or install "
            "Casewright again in a new environment:",
            faults,
        )
    return f"{', '.join(_NATIVE_LIBRARIES)} load"


def _renderer() -> str:
    from casewright.sources.sim.render.variants import VARIANTS, probe

    working = [name for name, variant in VARIANTS.items() if probe(variant)]
    if "scalar" not in working:
        raise ServiceError("The simulator cannot draw a test scene. Install mitsuba and mitsuba-oidn again.")
    if working == ["scalar"]:
        return _Note(
            "only scalar works. With LLVM 19 (`apt-get install libllvm19`), pictures of high quality render sooner. "
            "Other builds gain only from more cores, or from --executor ray"
        )
    return f"{', '.join(working)} draw a test scene"


def _leak_models() -> str:
    if missing := [model for model in (encoder.FILES, ENGLISH.files) if not model.cached()]:
        return _not_fetched(missing, encoder.FILES.command)
    encoder.load_encoder()
    load_entailer(ENGLISH)
    return f"{encoder.ENCODER} and {ENGLISH.repo} load"


def _chinese_model() -> str:
    if not CHINESE.files.cached():
        return _Note(f"{CHINESE.repo} is not fetched. To audit Chinese with no network, run `{CHINESE.files.command}`")
    return f"{CHINESE.repo} is fetched"


def _downloads(ws: Workspace) -> str:
    models = list(dict.fromkeys(configured_models(ws)))
    if missing := [model for model in models if not model.cached()]:
        return _not_fetched(missing, command("fetch", ws.root))
    return "every voice and pipeline that it names is here" if models else "it names no voice or pipeline on the Hub"


def _not_fetched(models: Sequence[HubModel], remedy: str) -> _Note:
    """Report models that are not in the cache: a note if their first use can download them, and else a fault."""
    others = [f"{model.title} is not fetched either." for model in models[1:]]
    try:
        models[0].require_hub()
    except ServiceError as error:
        raise ServiceError(error.message, others) from None
    return _Note(" ".join([f"{models[0].title} is not fetched.", *others, f"For work with no network, run `{remedy}`"]))


def _extras() -> Iterator[Diagnosis]:
    for extra, module in _EXTRAS.items():
        if find_spec(module):
            yield Diagnosis(f"extra {extra}", "ok", "installed")
        else:
            yield Diagnosis(
                f"extra {extra}", "note", f"not installed. Any feature that uses {module} {missing_extra(extra)}"
            )


def _definition(ws: Workspace) -> str:
    found = f"it loads, and asks for {check_definition(ws, ws.root)} cases"
    required_case_checks(ws)
    suites = Suites.load(ws.root)
    for case in ws.store.cases():
        suites.require_same_roles(case)
    if unread := unread_files(ws.root):
        return _Note(f"{found}. These files are not read, so check their names: {name_some(unread)}")
    return found


def _upgrade(ws: Workspace) -> str:
    if notice := upgrade_notice(ws.root):
        return _Note(notice)
    return "none is due"


def _records(ws: Workspace) -> str:
    ws.store.check()
    return f"the database is sound, with {sum(1 for _ in ws.store.stored_cases())} cases, rejected ones included"


def _review(ws: Workspace) -> str:
    with ReviewSnapshot.of(ws) as snapshot:
        return f"the log's chain is whole, and round {snapshot.round} is open"


def _media(ws: Workspace) -> str:
    ws.store.media.require(ws.store.cases())
    files = ((item.id, file) for item in ws.store.items() for file in (*item.files.values(), *item.reference.values()))
    if faults := [f"{name}: {fault}" for name, file in files if (fault := ws.store.media.fault(file))]:
        raise InputError("The library's media is damaged. Repeat `casewright library add` for:", faults)
    return "every file of a case or of the library has its hash"


def _releases(ws: Workspace) -> str:
    releases = list(map(ReleaseReader, release_folders(ws.root)))
    if faults := [f"{each.manifest.version}: {fault}" for each in releases for fault in each.altered_files()]:
        raise InputError("Some have changed. Restore them from a copy or the Hub, or delete and pack them:", faults)
    return f"{len(releases)} packed, each as its manifest says"


def _leftovers(ws: Workspace) -> str:
    if found := find_unused_files(ws):
        return _Note(f"files that are not in use: {len(found)}. `{command('clean', ws.root)}` removes them")
    return "none"


def _disk(ws: Workspace) -> str:
    import psutil

    mounts = [each for each in psutil.disk_partitions(all=True) if ws.root.resolve().is_relative_to(each.mountpoint)]
    kind = max(mounts, key=lambda each: len(each.mountpoint)).fstype if mounts else ""
    if (free := shutil.disk_usage(ws.root).free // MEGABYTE) < _LOW_DISK_MB:
        return _Note(f"only {free} MB are free. Make room before you build or release")
    if kind.startswith(_NETWORK_FILE_SYSTEMS):
        return _Note(f"it is on {kind}, where locks may not hold. Use the workspace from one machine at a time")
    return f"{free:,} MB are free"


def _model(ws: Workspace, role: Role) -> str:
    """Check one role alone, so that a fault in another's settings is not reported here."""
    alone = Roles().replace(**{role: ws.config.models.of(role)})
    status = Models(ws.root, alone, ws.config.run).status(role)
    return _Note(status.detail) if status.warning else status.detail
