"""The claims that a case must prove, which follow from its inputs and from what decides its answer."""

from casewright.core.config import Difficulty
from casewright.definition.suites import TEXT, SuiteDefinition
from casewright.sources.sim.proofs import Claim, audibility, course, shortcuts, timing, visibility
from casewright.sources.sim.recipe_media import RecipeMedia


def required_claims(declared: SuiteDefinition | RecipeMedia) -> list[type[Claim]]:
    """Return the claims that a suite, or a recipe's own media, call for, in the order to prove them."""
    deciding = [declared.inputs[role] for role in declared.decides if role != TEXT]
    continues = "video" in deciding and "audio" not in deciding
    claims: list[type[Claim]] = []
    if continues or (TEXT not in declared.decides and set(deciding) - {"audio"}):
        claims.append(course.Happens)
    if set(declared.inputs.values()) - {"audio"}:
        claims.append(visibility.Visible)
    if declared.together and deciding.count("image") > 1:
        claims.append(visibility.Ambiguous)
    if continues:
        claims += course.NotYetShown, course.Robust
    if "audio" in deciding:
        claims += audibility.HEARD
    return claims


def level_claims(difficulty: Difficulty, cases: int, instructs: bool) -> list[type[Claim]]:
    """Return the claims that a recipe with levels must prove at one of them, for a group of this many cases."""
    claims: list[type[Claim]] = [timing.Timely]
    if cases > 1 or not instructs:
        claims.append(shortcuts.Offered)
    if cases > 1 and difficulty == "hard":
        claims.append(shortcuts.ThreeOutcomes)
    if cases > 1 and difficulty != "easy":
        claims.append(shortcuts.NoShortcut)
    return claims
