"""Fits the leak checker's combiner to benchmarks/examples/: python benchmarks/fit_leaks.py [--entailment] [--write]

It prints how the combiner does on topics that it was not fitted on. With --write, it saves the weights in the package.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from casewright.audit.leaks import entailment
from casewright.audit.leaks.checker import LITERAL, LeakChecker, PromptCase
from casewright.audit.leaks.lexicon import WEIGHTS
from casewright.models.entailment import Entailer
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.records.audit import LEAK, UNSURE

EXAMPLES = Path(__file__).with_name("examples")
LOWERING = ("misleading", "asked", "open", "even")  # every other measure can only raise the score
# The bias is lowered until this share of held-out leak verdicts is right. Without alternatives, a set-up is easily
# taken for a result, so more is asked.
PRECISION = {"contrast": 0.9, "outcome": 0.95}
PENALTY, DERIVED = 1.0, 0.15  # the second is the weight of an example that is made from others


@dataclass
class Example:
    """One labelled prompt."""

    file: str
    topic: str
    kind: str
    case: PromptCase
    leak: bool
    weight: float = 1


def examples(paths):
    """Yield the labelled prompts in these files, and further examples that are derived from them."""
    for path in paths:
        for scenario in YAML(typ="safe").load(path):
            answer, others = scenario["answer"], scenario["alternatives"]
            for label in ("leak", "clean"):
                for kind, prompt in scenario[label]:
                    place = (path.stem, scenario["topic"], kind)
                    yield Example(*place, PromptCase("", prompt, answer, others), label == "leak")
                    # With another outcome as the answer, a leak misleads and a clean prompt is still clean.
                    if others:
                        swapped = PromptCase("", prompt, others[0], [answer, *others[1:]])
                        yield Example(*place, swapped, False, DERIVED)
            # A leak is still one beside a clean prompt, and two clean prompts are still clean.
            (_, first), (_, second) = scenario["clean"]
            for label, prompt in (("leak", f"{second} {scenario['leak'][0][1]}"), ("clean", f"{first} {second}")):
                yield Example(*place, PromptCase("", prompt, answer, others), label == "leak", 2 * DERIVED)


def fit(names, table, labels, weights):
    """Fit a logistic regression whose weights must have sensible signs, so it cannot learn its examples' quirks."""
    table = np.c_[table, np.ones(len(table))]

    def loss(w):
        z, shrunk = table @ w, np.r_[w[:-1], 0]
        value = weights @ (np.logaddexp(0, z) - labels * z) + PENALTY * shrunk @ shrunk / 2
        return value, table.T @ (weights * (expit(z) - labels)) + PENALTY * shrunk

    bounds = [(None, 0) if name in LOWERING else (0, None) for name in names] + [(None, None)]
    return minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x


def figures(labels, scores):
    """Describe in one line how well the scores match the labels."""
    called = scores >= LEAK
    return (
        f"{len(labels):5} rows, AUROC {roc_auc_score(labels, scores):.3f}, {labels[called].sum()} of {called.sum()} "
        f"leak verdicts right, {called[labels].mean():.0%} of leaks called, {(scores >= UNSURE)[labels].mean():.0%} "
        f"with unsure, {(scores >= UNSURE)[~labels].mean():.0%} of clean rows flagged"
    )


def combine(mode, rows, evidence, leaks):
    """Return the weights, and each row's score from a fit without its topic. `leaks` gives each row's lowest score."""
    names = list(evidence[0].measures)
    table = np.array([[each.measures.get(name, 0) for name in names] for each in evidence])
    labels, weights = np.array([row.leak for row in rows]), np.array([row.weight for row in rows])
    logits = np.zeros(len(rows))
    for train, test in GroupKFold(5).split(table, groups=[row.topic for row in rows]):
        w = fit(names, table[train], labels[train], weights[train])
        logits[test] = table[test] @ w[:-1] + w[-1]
    for caution in np.arange(0, 3, 0.05):
        scores = np.maximum(expit(logits - caution), leaks)
        if labels[(scores >= LEAK) & (weights == 1)].mean() >= PRECISION[mode.partition("_")[0]]:
            break
    for file in sorted({row.file for row in rows}):
        chosen = np.array([row.file == file for row in rows]) & (weights == 1)
        print(f"{mode:18}{file:17}{figures(labels[chosen], scores[chosen])}")
    print(f"{mode:18}{'all':17}{figures(labels[weights == 1], scores[weights == 1])}")
    found = dict(zip([*names, "bias"], fit(names, table, labels, weights), strict=True))
    found["bias"] -= caution
    return {name: round(float(value), 2) for name, value in found.items() if round(value, 2)}, scores


def main():
    checker, every = LeakChecker(DEFAULTS), list(examples(sorted(EXAMPLES.glob("*.yaml"))))
    fitted = checker.weights.model_dump()
    for mode in PRECISION:
        rows = [row for row in every if bool(row.case.alternatives) == (mode == "contrast")]
        evidence = [checker.evidence(row.case, row.case.prompt) for row in rows]
        literal = [any(clue.check == LITERAL for clue in each.clues) for each in evidence]
        fitted[mode], scores = combine(mode, rows, evidence, literal)
        if "--entailment" in sys.argv:
            kept = [at for at, row in enumerate(rows) if row.weight == 1 and entailment.is_readable(row.case)]
            rows, scores = [rows[at] for at in kept], scores[kept]
            print(f"{mode:18}{'English':17}{figures(np.array([row.leak for row in rows]), scores)}")
            found = entailment.measure_texts(Entailer(), [(row.case.prompt, row.case) for row in rows])
            evidence = list(map(entailment.with_word_score, found, scores))
            fitted[f"{mode}_entailed"], _ = combine(f"{mode}_entailed", rows, evidence, scores * (scores >= LEAK))
    if "--write" in sys.argv:
        with WEIGHTS.open("w") as file:
            file.write("# The leak checker's combiners: logistic models, fitted to model-labelled examples.\n")
            YAML().dump(fitted, file)


if __name__ == "__main__":
    main()
