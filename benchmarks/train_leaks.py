"""Trains the leak checker on benchmarks/examples/: python benchmarks/train_leaks.py [english] [chinese] [combiners]

With no argument it does all three, in that order. It writes the weights into the package. The two sentence models need
torch, and each takes about half an hour on one core with bfloat16. Fit the combiners again after any change to a model,
a word list or a measure.
"""

import sys

from leak_training.combiners import fit_weights
from leak_training.examples import load_examples
from ruamel.yaml import YAML

from casewright.audit.leaks.lexicon import WEIGHTS
from casewright.models.entailment import SENTENCE_MODELS

MODELS = {model.language.lower(): model for model in SENTENCE_MODELS}
STEPS = (*MODELS, "combiners")


def main(steps: list[str]) -> None:
    if not set(steps) <= set(STEPS):
        sys.exit(__doc__)
    examples = load_examples()
    for name in (name for name in MODELS if name in steps):
        from leak_training.fine_tuning import fine_tune

        fine_tune(MODELS[name], examples)
    if "combiners" in steps:
        fitted = fit_weights(examples).model_dump()
        with WEIGHTS.open("w") as file:
            file.write("# The leak checker's combiners: logistic models, fitted to model-labelled examples.\n")
            YAML().dump(fitted, file)


if __name__ == "__main__":
    main(sys.argv[1:] or list(STEPS))
