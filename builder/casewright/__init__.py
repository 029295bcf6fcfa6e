"""Build, audit, review and publish benchmarks for video and world models.

These names are the public API. Each is imported on first use, so importing the package costs nothing.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from casewright.app.serving import invite_reviewer as invite_reviewer
    from casewright.app.serving import revoke_reviewer as revoke_reviewer
    from casewright.app.serving import serve_review as serve_review
    from casewright.core.errors import CasewrightError as CasewrightError
    from casewright.core.errors import InputError as InputError
    from casewright.core.errors import Refused as Refused
    from casewright.core.errors import ServiceError as ServiceError
    from casewright.evaluation.evaluating import evaluate as evaluate
    from casewright.evaluation.routing import route_skills as route_skills
    from casewright.evaluation.running import run_model as run_model
    from casewright.evaluation.scoring.reporting import score as score
    from casewright.pipeline.auditing import audit_benchmark as audit_benchmark
    from casewright.pipeline.auditing import audit_prompts as audit_prompts
    from casewright.pipeline.building import build as build
    from casewright.pipeline.cleaning import clean_workspace as clean_workspace
    from casewright.pipeline.doctor import diagnose as diagnose
    from casewright.pipeline.exporting import export_release as export_release
    from casewright.pipeline.fetching import fetch_models as fetch_models
    from casewright.pipeline.gallery import write_gallery as write_gallery
    from casewright.pipeline.importing import import_cases as import_cases
    from casewright.pipeline.learning import learn_rules as learn_rules
    from casewright.pipeline.learning import predict_with_rules as predict_with_rules
    from casewright.pipeline.listing import list_cases as list_cases
    from casewright.pipeline.options import init_workspace as init_workspace
    from casewright.pipeline.planning import estimate_build as estimate_build
    from casewright.pipeline.planning import plan_build as plan_build
    from casewright.pipeline.playing import plan_with_rules as plan_with_rules
    from casewright.pipeline.prereviewing import prereview as prereview
    from casewright.pipeline.reviewing import close_round as close_round
    from casewright.pipeline.reviewing import review_status as review_status
    from casewright.pipeline.reviewing import submit_sheet as submit_sheet
    from casewright.pipeline.reviewing import verify_log as verify_log
    from casewright.pipeline.reviewing import write_sheet as write_sheet
    from casewright.pipeline.rollouts import render_rollouts as render_rollouts
    from casewright.pipeline.stocking import add_to_library as add_to_library
    from casewright.pipeline.stocking import list_library as list_library
    from casewright.pipeline.stocking import remove_from_library as remove_from_library
    from casewright.release.diff import diff_releases as diff_releases
    from casewright.release.loading import load_answers as load_answers
    from casewright.release.loading import load_cases as load_cases
    from casewright.release.pack import pack_release as pack_release
    from casewright.release.publish import publish_release as publish_release
    from casewright.release.verify import verify_release as verify_release

# onnxruntime reports to its makers unless this is set before it loads, whatever its own API is told.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

_EXPORTS = {
    "app.serving": ("invite_reviewer", "revoke_reviewer", "serve_review"),
    "core.errors": ("CasewrightError", "InputError", "Refused", "ServiceError"),
    "evaluation.evaluating": ("evaluate",),
    "evaluation.routing": ("route_skills",),
    "evaluation.running": ("run_model",),
    "evaluation.scoring.reporting": ("score",),
    "pipeline.auditing": ("audit_benchmark", "audit_prompts"),
    "pipeline.building": ("build",),
    "pipeline.cleaning": ("clean_workspace",),
    "pipeline.doctor": ("diagnose",),
    "pipeline.exporting": ("export_release",),
    "pipeline.fetching": ("fetch_models",),
    "pipeline.gallery": ("write_gallery",),
    "pipeline.importing": ("import_cases",),
    "pipeline.learning": ("learn_rules", "predict_with_rules"),
    "pipeline.listing": ("list_cases",),
    "pipeline.options": ("init_workspace",),
    "pipeline.planning": ("estimate_build", "plan_build"),
    "pipeline.playing": ("plan_with_rules",),
    "pipeline.prereviewing": ("prereview",),
    "pipeline.reviewing": ("close_round", "review_status", "submit_sheet", "verify_log", "write_sheet"),
    "pipeline.rollouts": ("render_rollouts",),
    "pipeline.stocking": ("add_to_library", "list_library", "remove_from_library"),
    "release.diff": ("diff_releases",),
    "release.loading": ("load_answers", "load_cases"),
    "release.pack": ("pack_release",),
    "release.publish": ("publish_release",),
    "release.verify": ("verify_release",),
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'casewright' has no attribute '{name}'")
    return getattr(import_module(f"casewright.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
