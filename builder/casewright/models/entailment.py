"""Scores whether one text entails or contradicts another, with a cross-encoder. It needs the `local` extra."""

from collections.abc import Sequence
from importlib.util import find_spec

import numpy as np
from numpy.typing import NDArray

from casewright.core.errors import InputError, missing_extra
from casewright.models.hub_cache import HubFiles

# The checker's weights were fitted to this revision.
ENTAILER, REVISION = "cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24"
FILES = HubFiles(
    title=f"The entailment model {ENTAILER}",
    repo=ENTAILER,
    revision=REVISION,
    files=(
        "config.json",
        "model.safetensors",
        "tokenizer.json",
        "tokenizer_config.json",
        "special_tokens_map.json",
        "added_tokens.json",
    ),
    arguments=("--entailment",),
)
_BATCH, _MOST_TOKENS = 32, 512


def installed() -> bool:
    """Return whether the packages that the entailment model needs are installed."""
    return all(map(find_spec, ("torch", "transformers")))


class Entailer:
    """The entailment model, loaded on a GPU if there is one."""

    def __init__(self) -> None:
        if not installed():
            raise InputError(f"Entailment {missing_extra('local')}")
        folder = FILES.folder()
        import torch
        import transformers

        transformers.logging.disable_progress_bar()
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
            model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
        except Exception as error:  # the loaders' errors have no common kind
            raise FILES.damaged(error) from None
        self._model = model.to("cuda" if torch.cuda.is_available() else "cpu").eval()

    def judge(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float64]:
        """Return the probabilities of entailment and of contradiction for each premise and hypothesis."""
        import torch

        wanted = [self._model.config.label2id[name] for name in ("entailment", "contradiction")]
        order, found = sorted(range(len(pairs)), key=lambda at: len("".join(pairs[at]))), np.zeros((len(pairs), 2))
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            texts = ([pairs[at][side] for at in batch] for side in (0, 1))
            tokens = self._tokenizer(
                *texts, padding=True, truncation=True, max_length=_MOST_TOKENS, return_tensors="pt"
            )
            with torch.inference_mode():
                found[batch] = self._model(**tokens.to(self._model.device)).logits.softmax(-1)[:, wanted].cpu().numpy()
        return found
