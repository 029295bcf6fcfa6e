"""The leak check's sentence models: entailment models from the Hub, each with a low-rank update trained for leaks."""

import gc
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from casewright.models.deberta import Floats, build_model, model_inputs
from casewright.models.hub_cache import HubFiles

if TYPE_CHECKING:
    from tokenizers import Tokenizer

EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"
_FIRST, _SEPARATOR = 1, 2  # token ids
_WINDOW, _STRIDE, _OUTCOME_TOKENS = 160, 112, 96


@dataclass(frozen=True)
class SentenceModel:
    """The model for one language. Its update was trained on this revision of the base model."""

    language: str
    repo: str
    revision: str
    fetch_options: tuple[str, ...] = ()

    @property
    def files(self) -> HubFiles:
        return HubFiles(
            title=f"The leak check's {self.language} model {self.repo}",
            repo=self.repo,
            revision=self.revision,
            files=("model.safetensors", "tokenizer.json"),
            arguments=self.fetch_options,
        )

    @property
    def update(self) -> Path:
        """The trained weights: `NAME.up` and `NAME.down` to add to a weight as their product, and the classifier."""
        return Path(__file__).with_name("trained") / f"{self.language.lower()}.safetensors"


ENGLISH = SentenceModel("English", "cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
CHINESE = SentenceModel(
    "Chinese", "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli", "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c", ("--chinese",)
)
SENTENCE_MODELS = (ENGLISH, CHINESE)


class Support(NamedTuple):
    """What a text says for one outcome.

    `favoured` means something only beside that of another outcome. `stated` is the logit that the text states it.
    """

    favoured: float
    stated: float


class Entailer:
    """Runs a sentence model on the CPU. Pairs run one at a time, so no score depends on what else is audited."""

    def __init__(self, model: SentenceModel) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._update, options = load_file(model.update), onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # an audit has a thread for each core
        onnxruntime.disable_telemetry_events()
        self._path, vocabulary = (str(model.files.folder() / name) for name in model.files.files)
        try:
            self._base = safe_open(self._path, "numpy", backend="pread")
            self._session = onnxruntime.InferenceSession(build_model(self._weight), options)
            self._tokenizer = Tokenizer.from_file(vocabulary)
        except Exception as error:  # the errors of onnxruntime, safetensors and tokenizers have no common kind
            raise model.files.damaged(error) from None
        self._embedding = lru_cache(maxsize=10_000)(self._read_embedding)
        self.support = lru_cache(maxsize=20_000)(self._support)

    def windows(self, text: str) -> list[tuple[int, int]]:
        """Return the start and end of each part of a text that the model reads at once. The parts overlap."""
        offsets = self._tokenizer.encode(text, add_special_tokens=False).offsets
        if len(offsets) <= _WINDOW:
            return [(0, len(text))]
        starts = range(0, len(offsets) - _WINDOW + _STRIDE, _STRIDE)
        return [(offsets[at][0], offsets[at : at + _WINDOW][-1][1]) for at in starts]

    def _support(self, text: str, outcome: str) -> Support:
        words = np.concatenate(list(map(self._embedding, pair_tokens(self._tokenizer, text, outcome))))
        return Support(*self._session.run(None, model_inputs(words))[0][0].tolist())

    def _read_embedding(self, token: int) -> Floats:
        """Read one row of the largest tensor. The file is mapped only for a moment, to keep it out of memory."""
        with safe_open(self._path, "numpy") as file:
            return np.asarray(file.get_slice(EMBEDDINGS)[token : token + 1], np.float32)

    def _weight(self, name: str) -> Floats:
        weight = np.asarray(self._update[name] if name in self._update else self._base.get_tensor(name), np.float32)
        if f"{name}.up" not in self._update:
            return weight
        up, down = (self._update[f"{name}.{factor}"].astype(np.float32) for factor in ("up", "down"))
        return weight + up @ down


def pair_tokens(tokenizer: "Tokenizer", text: str, outcome: str) -> Sequence[int]:
    """Return the token ids of a text and an outcome, as the models read them."""
    first, second = (tokenizer.encode(each, add_special_tokens=False).ids for each in (text, outcome))
    return [_FIRST, *first[:_WINDOW], _SEPARATOR, *second[:_OUTCOME_TOKENS], _SEPARATOR]


@cache
def load_entailer(model: SentenceModel) -> Entailer:
    """Load a sentence model once in each process. Only the first use downloads it, or contacts the Hub."""
    return Entailer(model)


def unload_entailers() -> None:
    """Free the sentence models' memory. The next use loads them again."""
    load_entailer.cache_clear()
    gc.collect()  # an entailer and its caches refer to one another
