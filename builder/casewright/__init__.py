"""Build, audit, review and publish benchmarks for video and world models.

These names are the public API. Each is imported on first use, so importing the package costs nothing.
"""

import logging
import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from casewright.app.server import invite_reviewer as invite_reviewer
    from casewright.app.server import revoke_reviewer as revoke_reviewer
    from casewright.app.server import serve_review as serve_review
    from casewright.audit.api import audit_benchmark as audit_benchmark
    from casewright.audit.api import audit_prompts as audit_prompts
    from casewright.core.errors import CasewrightError as CasewrightError
    from casewright.core.errors import InputError as InputError
    from casewright.core.errors import Refused as Refused
    from casewright.core.errors import ServiceError as ServiceError
    from casewright.dataset.loader import load_answers as load_answers
    from casewright.dataset.loader import load_cases as load_cases
    from casewright.evaluation.api import evaluate as evaluate
    from casewright.evaluation.qa.ask import ask_questions as ask_questions
    from casewright.evaluation.run_model import run_model as run_model
    from casewright.evaluation.scoring.api import score as score
    from casewright.evaluation.skill_router import route_skills as route_skills
    from casewright.formats.export import export_release as export_release
    from casewright.formats.import_cases import import_cases as import_cases
    from casewright.maintenance.clean import clean_workspace as clean_workspace
    from casewright.maintenance.doctor import diagnose as diagnose
    from casewright.maintenance.fetch import fetch_models as fetch_models
    from casewright.maintenance.upgrade import upgrade_workspace as upgrade_workspace
    from casewright.pipeline.api import build as build
    from casewright.pipeline.dry_run import estimate_build as estimate_build
    from casewright.pipeline.dry_run import plan_build as plan_build
    from casewright.pipeline.init import init_workspace as init_workspace
    from casewright.pipeline.learn_rules import learn_rules as learn_rules
    from casewright.pipeline.library import add_to_library as add_to_library
    from casewright.pipeline.library import list_library as list_library
    from casewright.pipeline.library import remove_from_library as remove_from_library
    from casewright.pipeline.reference_rollouts import render_rollouts as render_rollouts
    from casewright.release.diff import diff_releases as diff_releases
    from casewright.release.pack import pack_release as pack_release
    from casewright.release.publish import publish_release as publish_release
    from casewright.release.verify import verify_release as verify_release
    from casewright.review.api import close_round as close_round
    from casewright.review.api import review_status as review_status
    from casewright.review.api import submit_sheet as submit_sheet
    from casewright.review.api import verify_log as verify_log
    from casewright.review.api import write_sheet as write_sheet
    from casewright.review.case_list import list_cases as list_cases
    from casewright.review.gallery.api import write_gallery as write_gallery
    from casewright.review.prereview import prereview as prereview
    from casewright.review.reopen import reopen_cases as reopen_cases
    from casewright.rules.api import plan_with_rules as plan_with_rules
    from casewright.rules.predict import predict_with_rules as predict_with_rules

# onnxruntime reports to its makers unless this is set before it loads, whatever its own API is told.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
logging.getLogger(__name__).addHandler(logging.NullHandler())

_EXPORTS = {
    "app.server": ("invite_reviewer", "revoke_reviewer", "serve_review"),
    "audit.api": ("audit_benchmark", "audit_prompts"),
    "core.errors": ("CasewrightError", "InputError", "Refused", "ServiceError"),
    "dataset.loader": ("load_answers", "load_cases"),
    "evaluation.api": ("evaluate",),
    "evaluation.qa.ask": ("ask_questions",),
    "evaluation.run_model": ("run_model",),
    "evaluation.scoring.api": ("score",),
    "evaluation.skill_router": ("route_skills",),
    "formats.export": ("export_release",),
    "formats.import_cases": ("import_cases",),
    "maintenance.clean": ("clean_workspace",),
    "maintenance.doctor": ("diagnose",),
    "maintenance.fetch": ("fetch_models",),
    "maintenance.upgrade": ("upgrade_workspace",),
    "pipeline.api": ("build",),
    "pipeline.dry_run": ("estimate_build", "plan_build"),
    "pipeline.learn_rules": ("learn_rules",),
    "pipeline.library": ("add_to_library", "list_library", "remove_from_library"),
    "pipeline.init": ("init_workspace",),
    "pipeline.reference_rollouts": ("render_rollouts",),
    "release.diff": ("diff_releases",),
    "release.pack": ("pack_release",),
    "release.publish": ("publish_release",),
    "release.verify": ("verify_release",),
    "review.api": ("close_round", "review_status", "submit_sheet", "verify_log", "write_sheet"),
    "review.case_list": ("list_cases",),
    "review.gallery.api": ("write_gallery",),
    "review.prereview": ("prereview",),
    "review.reopen": ("reopen_cases",),
    "rules.api": ("plan_with_rules",),
    "rules.predict": ("predict_with_rules",),
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'casewright' has no attribute '{name}'")
    return getattr(import_module(f"casewright.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
