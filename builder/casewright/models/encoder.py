"""Word vectors from a small ONNX encoder, on the CPU."""

from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from casewright.core.errors import ServiceError, one_line

# The checker's weights were fitted to this revision.
ENCODER, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_MOST_TOKENS = 12


@lru_cache(maxsize=50_000)
def word_vector(word: str) -> NDArray[np.float32]:
    """Of length 1. Words go through alone, because a quantised model's output depends on the rest of its batch."""
    session, tokenizer = load_encoder()
    ids = np.array([tokenizer.encode(word).ids])
    feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    vector: NDArray[np.float32] = session.run(None, feed)[0][0].mean(0)
    return vector / np.float32(np.linalg.norm(vector))


@cache
def load_encoder() -> tuple[Any, Any]:
    """Downloads it on first use. After that, nothing is asked of the Hub."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # one word is too little work to share
    onnxruntime.disable_telemetry_events()
    try:
        model, vocabulary = (hf_hub_download(ENCODER, name, revision=REVISION) for name in _FILES)
        session, tokenizer = onnxruntime.InferenceSession(model, options), Tokenizer.from_file(vocabulary)
    except Exception as error:  # the Hub's errors and onnxruntime's have no common kind
        raise ServiceError(
            f"The leak check's encoder, {ENCODER}, does not load ({one_line(error)}). It is "
            "downloaded once (23 MB): connect to the Hub, or copy in a Hugging Face cache that holds it."
        ) from None
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    return session, tokenizer
