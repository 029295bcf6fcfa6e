"""The ONNX sentence models compute what transformers does with the same weights."""

from itertools import pairwise

import pytest

from casewright.models.entailment import ENGLISH, SENTENCE_MODELS, load_entailer, pair_tokens

LONG = "A lamp stands on a desk beside a pile of books, and the window behind it is open. " * 7
PAIRS = [
    ("Show the lamp giving no light at all.", "The lamp is off."),
    ("Show the lamp giving no light at all.", "The lamp is on."),
    ("Hold the shot.", "yes"),
    ("让水壶响起来。", "水壶在鸣笛。"),
    (f"{LONG}Then the room goes dark.", "The lamp is off."),  # past 128 tokens, distances share embeddings
]


@pytest.mark.slow
@pytest.mark.parametrize("model", SENTENCE_MODELS, ids=lambda model: model.language)
def test_the_int8_graph_agrees_with_transformers(model):
    transformers = pytest.importorskip("transformers")
    import torch
    from safetensors.torch import load_file
    from tokenizers import Tokenizer

    reference = transformers.AutoModelForSequenceClassification.from_pretrained(
        model.repo, revision=model.revision, dtype=torch.float32
    )
    tokenizer, update = Tokenizer.from_file(str(model.files.folder() / "tokenizer.json")), load_file(model.update)

    def outputs():
        return torch.cat([reference(torch.tensor([pair_tokens(tokenizer, *pair)])).logits for pair in PAIRS])

    with torch.no_grad():
        reference.classifier = torch.nn.Linear(reference.classifier.in_features, 2)
        reference.classifier.load_state_dict({name: update[f"classifier.{name}"] for name in ("weight", "bias")})
        untrained = outputs()
        for name, weight in reference.named_parameters():
            if f"{name}.up" in update:
                weight += update[f"{name}.up"].float() @ update[f"{name}.down"].float()
        ours = torch.tensor([load_entailer(model).support(*pair) for pair in PAIRS])
        assert (ours - outputs()).abs().mean() < 0.25 < (ours - untrained).abs().mean()


def test_windows_cover_a_long_text_and_overlap():
    windows = load_entailer(ENGLISH).windows(text := (LONG * 5).strip())
    assert (len(windows) > 3, windows[0][0], windows[-1][1]) == (True, 0, len(text))
    assert all(later[0] + 100 < earlier[1] for earlier, later in pairwise(windows))


def test_the_trained_weights_stay_small():
    assert sum(path.stat().st_size for path in ENGLISH.update.parent.iterdir()) < 7_000_000
