"""Chooses the checks that an audit runs. No check that was asked for is left out in silence."""

from collections.abc import Iterable, Sequence

from casewright.audit.benchmark import Benchmark
from casewright.audit.checks import CHECKS
from casewright.audit.checks.base import AuditCheck, CheckStage, Selection
from casewright.audit.checks.case_check import CaseCheck
from casewright.audit.leaks.word_relations import PARAPHRASE
from casewright.audit.options import AuditOptions
from casewright.core.errors import InputError
from casewright.workspace.records.audit import ENTAILMENT, LANGUAGE, MODEL_TIER, WORDS_TIER
from casewright.workspace.workspace import CONFIG, Workspace

_RESERVED = (WORDS_TIER, MODEL_TIER, LANGUAGE)  # reports and stored audits give these names another meaning


def built_in_checks() -> Selection:
    """Return Casewright's own checks. A plug-in's are never among them, even if it is loaded."""
    return _in_order(name for name in CHECKS if _is_check(entry := CHECKS.get(name)) and entry.is_built_in())


def select_checks(options: AuditOptions, ws: Workspace | None) -> Selection:
    """Return the checks to run: those of `only`, or else the usual ones; with `checks`, and without `skip`.

    The usual ones are the default checks, the model's checks if a model is named, and those in the workspace's
    casewright.yaml. One of the last can be skipped even if its plug-in is not installed.
    """
    skipped = set(map(_normalise, options.skip))
    configured = ws.config.audit.checks if ws else ()
    listed = set(map(_normalise, configured))
    skipped |= _resolve(name for name in options.skip if _normalise(name) not in listed)
    if options.only:
        chosen = _resolve(options.only)
    else:
        chosen = {name for name, check in built_in_checks().items() if _is_usual(check, options)}
        if PARAPHRASE in skipped:  # it is how to audit with no download
            chosen.remove(ENTAILMENT)
        origin = f"{ws.root / CONFIG}, audit.checks" if ws else None
        chosen |= _resolve((name for name in configured if _normalise(name) not in skipped), origin)
    chosen |= _resolve(options.checks)
    if options.entailment:
        chosen.add(ENTAILMENT)
    checks = _in_order(name for name in chosen if skipped.isdisjoint((name, _normalise(name))))
    _require_model(checks, options.model)
    if not checks:
        raise InputError("No check is left to run. Skip fewer.")
    return checks


def required_case_checks(ws: Workspace) -> list[str]:
    """Return the checks in a workspace's casewright.yaml that every released case must have passed through.

    These are the checks of single cases. The built-in tiers leave out some cases by design, and so are not required.
    """
    names = _resolve(ws.config.audit.checks, f"{ws.root / CONFIG}, audit.checks")
    return sorted(name for name in names if issubclass(CHECKS.get(name), CaseCheck))


def without_media_checks(checks: Selection, benchmark: Benchmark, options: AuditOptions) -> Selection:
    """Leave out the checks that need media, if the benchmark has none.

    It is an error if the user chose checks by name, or if that would leave a named model with nothing to do.
    """
    unusable = [name for name, check in checks.items() if name in check.needs_media]
    if not unusable or any(case.media for case in benchmark.cases):
        return checks
    rest = {name: check for name, check in checks.items() if name not in unusable}
    named = options.only or _resolve(options.checks).intersection(unusable)
    if named or any(checks[name] not in rest.values() for name in unusable):
        raise InputError(f"The {unusable[0]} check needs media, and {benchmark.name} has none. Leave that check out.")
    return rest


def _is_check(entry: object) -> bool:
    return isinstance(entry, type) and issubclass(entry, AuditCheck)


def _is_usual(check: type[AuditCheck], options: AuditOptions) -> bool:
    return check.default or (check.stage is CheckStage.MODEL and bool(options.model))


def _in_order(names: Iterable[str]) -> Selection:
    """Sort checks by stage, and then in the order in which they were registered."""
    wanted = set(names)
    checks = [(name, CHECKS.get(name)) for name in CHECKS if name in wanted]
    return dict(sorted(checks, key=lambda pair: pair[1].stage))


def _normalise(name: str) -> str:
    return name.strip().casefold().replace("-", "_")


def _resolve(typed: Iterable[str], origin: str | None = None) -> set[str]:
    """Return the registered names of the checks that the user named, in any letter case and with - for _."""
    found = set()
    for each in typed:
        name = _normalise(each)
        if name not in CHECKS:  # a plug-in may have registered another spelling
            name = next((known for known in CHECKS if _normalise(known) == name), name)
        if not _is_check(CHECKS.get(name, origin)):
            raise InputError(f"The check '{name}' is not a subclass of CaseCheck. Fix its plug-in, or leave it out.")
        if name in _RESERVED:
            raise InputError(
                f"A check cannot be named '{name}', which the audit uses itself. Rename it in its plug-in."
            )
        found.add(name)
    return found


def _require_model(checks: Selection, model: str | None) -> None:
    """Check that a model is named if, and only if, a chosen check asks one."""
    needing = _asking_a_model(checks)
    if model is not None and not model.strip():
        raise InputError("--model is empty. Give the name of a model.")
    if needing and not model:
        raise InputError(f"The {needing[0]} check needs a language model. Name one with --model.")
    if model and not needing:
        names = " and ".join(_asking_a_model(built_in_checks()))
        raise InputError(f"--model is for the {names} checks, and neither would run. Choose one of them.")


def _asking_a_model(checks: Selection) -> Sequence[str]:
    return [name for name, check in checks.items() if check.stage is CheckStage.MODEL]
