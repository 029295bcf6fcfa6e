"""Word and sentence vectors from a small ONNX encoder, on the CPU."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from casewright.core.progress import Progress, silent
from casewright.models.hub_cache import HubFiles

# The checker's weights were fitted to this revision.
ENCODER, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = HubFiles(
    title=f"The leak check's encoder {ENCODER}",
    repo=ENCODER,
    revision=REVISION,
    files=("onnx/model_quantized.onnx", "tokenizer.json"),
)
_MOST_TOKENS = 12
SENTENCE_TOKENS = 128  # the length that the encoder was trained on
_DIMENSIONS, _BATCH_TOKENS = 384, 512


@lru_cache(maxsize=50_000)
def word_vector(word: str) -> NDArray[np.float32]:
    """Return a word's unit vector.

    Words are encoded one at a time, because a quantised model's output depends on the rest of its batch.
    """
    session, tokenizer = load_encoder()
    ids = np.array([tokenizer.encode(word).ids])
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    vector: NDArray[np.float32] = session.run(None, feed)[0][0].mean(0)
    return vector / np.float32(np.linalg.norm(vector))


def sentence_vectors(texts: Sequence[str], progress: Progress = silent, threads: int = 1) -> NDArray[np.float32]:
    """Return a unit vector for each text, of which the first `SENTENCE_TOKENS` tokens are read.

    A batch holds texts of one length, in sorted order. So the vectors do not depend on the order of `texts`.
    """
    session, tokenizer = load_encoder()[0], _sentence_tokenizer()
    tokens = [tokenizer.encode(text[: 20 * SENTENCE_TOKENS].encode(errors="replace").decode()).ids for text in texts]
    order = sorted(range(len(texts)), key=lambda at: (len(tokens[at]), tokens[at]))
    batches = []
    for length, group in groupby(order, lambda at: len(tokens[at])):
        alike, size = list(group), _BATCH_TOKENS // length
        batches += [alike[start : start + size] for start in range(0, len(alike), size)]

    def encode(batch: list[int]) -> Any:
        ids = np.array([tokens[at] for at in batch])
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return session.run(None, feed)[0].mean(1)

    vectors, done = np.empty((len(texts), _DIMENSIONS), np.float32), 0
    with ThreadPoolExecutor(threads) as pool:
        for batch, means in zip(batches, pool.map(encode, batches), strict=True):
            vectors[batch] = means / np.linalg.norm(means, axis=1, keepdims=True)
            progress(done := done + len(batch), len(texts), "prompts and options")
    return vectors


@cache
def _sentence_tokenizer() -> Any:
    tokenizer = deepcopy(load_encoder()[1])
    tokenizer.enable_truncation(SENTENCE_TOKENS)
    return tokenizer


@cache
def load_encoder() -> tuple[Any, Any]:
    """Load the ONNX session and its tokenizer. Only the first use downloads them, or contacts the Hub."""
    import onnxruntime
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # one word is too little work to share
    onnxruntime.disable_telemetry_events()
    model, vocabulary = (str(FILES.folder() / name) for name in FILES.files)
    try:
        session, tokenizer = onnxruntime.InferenceSession(model, options), Tokenizer.from_file(vocabulary)
    except Exception as error:  # the errors of onnxruntime and tokenizers have no common kind
        raise FILES.damaged(error) from None
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return session, tokenizer
