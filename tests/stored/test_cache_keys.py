"""A reply's schema is part of its request, so a changed name or docstring would lose users their cached answers."""

import pkgutil
from importlib import import_module

import casewright
from casewright.core.hashing import digest
from casewright.models.chat import Reply
from casewright.review.prereview import reply_class
from casewright.review.rubric import load_rubric
from casewright.workspace.defaults import DEFAULTS

SCHEMAS = {
    "ActionPlan": "6ed98657b46e",
    "Aimed": "d1830030bd44",
    "Answer": "2243d0f8f8da",
    "BlindGuess": "8b25b736801d",
    "Coded": "a60e9f241996",
    "ControlPlan": "bf0f9873dee0",
    "CutPlan": "76347f62fb74",
    "Drafts": "4793daded9f9",
    "FixedPlan": "67884e04204e",
    "Following": "91c38a51d65e",
    "Forecast": "4655c7379f04",
    "InformedGuess": "4396161934f5",
    "Inventory": "6df7ab33f68d",
    "Line": "706e2c05f8eb",
    "MotionPlan": "d3671636dcb6",
    "Opinion": "7bc48f690954",
    "Parsed": "d96edb960787",
    "Plan": "8568f00464b2",
    "Prediction": "2f907f86b07a",
    "Quantity": "e7f3f9b50a93",
    "RoutePlan": "e9e7b692918f",
    "Routing": "957331657300",
    "SoundPlan": "a917937c4032",
    "SourcesPlan": "2b884392aa80",
    "Trial": "763995654255",
    "Twinned": "59a101644506",
    "Verdict": "08ba775a5c90",
    "ViewsPlan": "0f014301615c",
    "Worded": "aa86097f1dea",
}


def subclasses(kind):
    for each in kind.__subclasses__():
        yield each
        yield from subclasses(each)


def test_reply_schemas_are_those_of_the_first_release():
    for module in pkgutil.walk_packages(casewright.__path__, "casewright."):
        if not module.name.startswith(("casewright.sources.sim.", "casewright.__main__")):
            import_module(module.name)
    reply_class(tuple(load_rubric(DEFAULTS).criteria))
    schemas = (each.model_json_schema() for each in subclasses(Reply))
    assert SCHEMAS.items() <= {(schema["title"], digest(schema)[:12]) for schema in schemas}
