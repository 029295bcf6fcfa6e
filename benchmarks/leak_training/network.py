"""A DeBERTa-v3 classifier in torch, with frozen bfloat16 weights and a trainable low-rank update.

It computes what casewright.models.deberta does. It is quicker than the one in transformers, since it projects only the
positions that a batch uses.
"""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from casewright.models.deberta import EPSILON, HEAD_SIZE, LAYERS, SCALE, relative_positions
from casewright.models.entailment import EMBEDDINGS

_ATTENTION = ("attention.self.query_proj", "attention.self.key_proj", "attention.self.value_proj")
_UPDATED = (*_ATTENTION, "attention.output.dense", "intermediate.dense", "output.dense")
_GAIN, _DROPOUT = 2, 0.05


class Network:
    """The classifier. `trained` holds its parameters: the update of the `top` layers, and two outputs.

    `labels` are the base model's rows for entailment, neutral and contradiction, from which the outputs start.
    """

    def __init__(self, base: Mapping[str, Tensor], labels: tuple[int, int, int], rank: int, top: int) -> None:
        self._base = {name: value.bfloat16() for name, value in base.items()}
        self.trained: dict[str, Tensor] = {}
        for name in ("classifier.weight", "classifier.bias"):
            entails, neutral, contradicts = base[name].float()[list(labels)]
            self.trained[name] = torch.stack([entails - contradicts, entails - neutral]) / 2
        for name in (
            f"deberta.encoder.layer.{n}.{part}.weight" for n in range(LAYERS - top, LAYERS) for part in _UPDATED
        ):
            rows, columns = base[name].shape
            self.trained[f"{name}.up"] = torch.zeros(rows, rank)
            self.trained[f"{name}.down"] = torch.randn(rank, columns) / (3 * columns) ** 0.5
        for value in self.trained.values():
            value.requires_grad_()

    def update(self) -> dict[str, Tensor]:
        """Return the trained weights as the package stores them."""
        return {
            name: (value.detach() * (_GAIN if name.endswith(".up") else 1)).half()
            for name, value in self.trained.items()
        }

    def __call__(self, tokens: Tensor) -> Tensor:
        """Return both outputs for each row of token ids. Rows are padded with 0."""
        state = self._normalise(self._base[EMBEDDINGS][tokens], "deberta.embeddings.LayerNorm")
        rows = torch.from_numpy(relative_positions(tokens.shape[1]))
        positions = self._base["deberta.encoder.rel_embeddings.weight"][rows.min() : rows.max() + 1]
        positions = self._normalise(positions, "deberta.encoder.LayerNorm")
        mask = torch.where(tokens == 0, -1e4, 0).bfloat16()[None, :, None, :]
        for number in range(LAYERS):
            prefix = f"deberta.encoder.layer.{number}"
            attended = self._attend(state, positions, rows - rows.min(), mask, prefix)
            if number == LAYERS - 1:
                state, attended = state[:, 0], attended[:, 0]
            state = self._residual(state, attended, f"{prefix}.attention.output")
            wide = functional.gelu(self._linear(state, f"{prefix}.intermediate.dense"))
            state = self._residual(state, wide, f"{prefix}.output")
        pooled = functional.gelu(self._linear(state, "pooler.dense")).float()
        return functional.linear(pooled, self.trained["classifier.weight"], self.trained["classifier.bias"])

    def _attend(self, state: Tensor, positions: Tensor, offsets: Tensor, mask: Tensor, prefix: str) -> Tensor:
        def by_head(values: Tensor, part: str) -> Tensor:
            return self._linear(values, f"{prefix}.{part}").unflatten(-1, (-1, HEAD_SIZE)).movedim(-2, 0).contiguous()

        def with_positions(values: Tensor, part: str, index: Tensor) -> Tensor:
            products = (values.flatten(1, 2) @ by_head(positions, part).mT).unflatten(1, values.shape[1:3])
            return products.gather(-1, index.expand(*values.shape[:2], -1, -1))

        query, key, value = (by_head(state, part) for part in _ATTENTION)
        logits = query @ key.mT + with_positions(query, _ATTENTION[1], offsets)
        logits = logits + with_positions(key, _ATTENTION[0], offsets.T).mT
        return ((logits * SCALE + mask).softmax(-1) @ value).movedim(0, -2).flatten(-2)

    def _residual(self, state: Tensor, values: Tensor, name: str) -> Tensor:
        added = functional.dropout(self._linear(values, f"{name}.dense"), _DROPOUT, torch.is_grad_enabled())
        return self._normalise(state + added, f"{name}.LayerNorm")

    def _linear(self, values: Tensor, name: str) -> Tensor:
        result = functional.linear(values, self._base[f"{name}.weight"], self._base[f"{name}.bias"])
        if f"{name}.weight.up" not in self.trained:
            return result
        up, down = (self.trained[f"{name}.weight.{factor}"].bfloat16() for factor in ("up", "down"))
        return result + functional.linear(functional.linear(values, down), up * _GAIN)

    def _normalise(self, values: Tensor, name: str) -> Tensor:
        weight, bias = self._base[f"{name}.weight"], self._base[f"{name}.bias"]
        return functional.layer_norm(values, weight.shape, weight, bias, EPSILON)
