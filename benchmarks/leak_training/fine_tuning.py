"""Trains a sentence model's low-rank update."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import torch
from safetensors.torch import load_file, save_file
from sklearn.metrics import roc_auc_score
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.utils.rnn import pad_sequence

from casewright.models.entailment import CHINESE, ENGLISH, SentenceModel, pair_tokens
from leak_training.examples import Example
from leak_training.network import Network

MARGIN = 2  # by which a leak favours the answer over an alternative, at even odds
BATCH, JOINED, SMOOTHING = 16, 0.2, 0.02  # the second is the share of prompts that get a clean one added


@dataclass(frozen=True)
class Cycle:
    """Epochs over which the learning rate rises to `rate`, and falls to zero.

    Each has all the examples that `takes` accepts, and `mixed_in` of the other English ones.
    """

    epochs: int
    rate: float
    takes: Callable[[Example], bool]
    mixed_in: int = 0


@dataclass(frozen=True)
class Settings:
    """How one model is trained. See `Network` for the first three."""

    labels: tuple[int, int, int]
    rank: int
    top: int
    cycles: tuple[Cycle, ...]


_RECIPES = "recipes"  # long set-ups whose outcomes differ in one word; they come last, so that none is taken for a leak
SETTINGS = {
    ENGLISH: Settings(
        labels=(1, 2, 0),
        rank=24,
        top=12,
        cycles=(
            Cycle(5, 1e-3, lambda each: not each.chinese and each.file != _RECIPES),
            Cycle(2, 3e-4, lambda each: each.file == _RECIPES, mixed_in=1000),
        ),
    ),
    CHINESE: Settings(
        labels=(0, 1, 2),
        rank=8,
        top=8,
        cycles=tuple(Cycle(3, 8e-4, lambda each: each.chinese, mixed_in=count) for count in (600, 2200)),
    ),
}


@dataclass(frozen=True)
class Row:
    """An example's tokens: with the answer, and then with one alternative if it has any."""

    example: Example
    pairs: Sequence[Sequence[int]]


def fine_tune(model: SentenceModel, examples: Sequence[Example]) -> None:
    """Train the model on the topics that are not held out, and write its update into the package."""
    settings, rng, folder = SETTINGS[model], random.Random(0), model.files.folder()
    torch.manual_seed(0)
    network = Network(load_file(folder / "model.safetensors"), settings.labels, settings.rank, settings.top)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    own = [each for each in examples if each.chinese == (model == CHINESE)]
    for cycle in settings.cycles:
        taken = [each for each in examples if not each.held_out and cycle.takes(each)]
        others = [each for each in examples if not (each.held_out or each.chinese or cycle.takes(each))]
        drawn = (taken + rng.sample(others, cycle.mixed_in) for _ in range(cycle.epochs))
        epochs = [list(_batches([_row(each, tokenizer, rng, JOINED) for each in chosen], rng)) for chosen in drawn]
        held_out = list(_batches([_row(each, tokenizer, rng, 0) for each in own if each.held_out], rng))
        for loss in _train(network, epochs, cycle.rate):
            print(f"{model.language}: loss {loss:.3f}, held-out AUROC {_auroc(network, held_out):.3f}", flush=True)
            save_file(network.update(), model.update)


def _train(network: Network, epochs: Sequence[Sequence[Sequence[Row]]], rate: float) -> Iterator[float]:
    """Train on each epoch's batches, and yield its mean loss."""
    optimiser, steps = torch.optim.AdamW(network.trained.values(), rate), sum(map(len, epochs))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / (0.05 * steps), 1 - at / steps))
    for batches in epochs:
        total = 0.0
        for batch in batches:
            optimiser.zero_grad()
            (loss := _loss(batch, _outputs(network, batch))).backward()
            torch.nn.utils.clip_grad_norm_(network.trained.values(), 1)
            optimiser.step()
            schedule.step()
            total += loss.item()
        yield total / len(batches)


def _row(example: Example, tokenizer: Tokenizer, rng: random.Random, joined: float) -> Row:
    """Draw an alternative. A clean prompt may be added, which changes no label, so that length tells nothing."""
    parts = [example.prompt, *([rng.choice(example.fair)] if example.fair and rng.random() < joined else [])]
    prompt = " ".join(rng.sample(parts, len(parts)))
    outcomes = [example.answer, *rng.sample(example.alternatives, min(1, len(example.alternatives)))]
    return Row(example, [pair_tokens(tokenizer, prompt, outcome) for outcome in outcomes])


def _batches(rows: list[Row], rng: random.Random) -> Iterator[list[Row]]:
    """Yield batches of rows of about the same length, in random order."""
    rows.sort(key=lambda row: max(map(len, row.pairs)) + 4 * rng.random())
    starts = range(0, len(rows), BATCH)
    return (rows[start : start + BATCH] for start in rng.sample(starts, len(starts)))


def _outputs(network: Network, batch: Sequence[Row]) -> Sequence[Tensor]:
    tokens = pad_sequence([torch.tensor(pair) for row in batch for pair in row.pairs], batch_first=True)
    tokens = torch.nn.functional.pad(tokens, (0, -tokens.shape[1] % 4))  # each new shape costs time
    return network(tokens).split([len(row.pairs) for row in batch])


def _loss(batch: Sequence[Row], outputs: Sequence[Tensor]) -> Tensor:
    """A leak must favour the answer, and a clean prompt neither outcome. Only a leak states an outcome."""
    terms = []
    for row, output in zip(batch, outputs, strict=True):
        leak = row.example.leak
        if len(output) == 1:
            terms.append((output[0, 1], leak, 1.5))
            continue
        lead = output[0, 0] - output[1, 0]
        terms += [(lead - MARGIN, leak, 1), (-lead - MARGIN, False, 0.5), (output[1, 1], False, 0.15)]
        if row.example.kind != "elimination":
            terms.append((output[0, 1], leak, 0.3))
    logits, labels, weights = zip(*terms, strict=True)
    targets = torch.tensor(labels).float().clamp(SMOOTHING, 1 - SMOOTHING)
    return cross_entropy(torch.stack(logits), targets, torch.tensor(weights), reduction="sum") / len(batch)


@torch.no_grad()
def _auroc(network: Network, batches: Sequence[Sequence[Row]]) -> float:
    outputs = [output for batch in batches for output in _outputs(network, batch)]
    scores = [float(each[0, 1] if len(each) == 1 else each[0, 0] - each[1, 0] - MARGIN) for each in outputs]
    return float(roc_auc_score([row.example.leak for batch in batches for row in batch], scores))
