"""A natural-language-inference model, which reads two texts together."""

from collections.abc import Sequence

import numpy as np

from softsim.neural.cache import Encoding, EncodingCache, run_each_once
from softsim.neural.network import Network
from softsim.text.tokens import Pair

CLASSES = ("entailment", "neutral", "contradiction")


class CrossEncoder:
    """`places` says where each of `CLASSES` is among the network's logits."""

    def __init__(
        self, network: Network, places: dict[str, int], cache: EncodingCache | None
    ) -> None:
        self._network = network
        self._places = [places[name] for name in CLASSES]
        self._cache = cache
        self.limit = network.limit
        self.dimensions: int = 2 * network.layers.hidden

    @property
    def latin_only(self) -> bool:
        return self._network.tokeniser.latin_only

    def length(self, text: str) -> int:
        """In tokens, but at most the model's limit."""
        return len(self._network.tokeniser.encode(text))

    def logits(self, pairs: Sequence[Pair]) -> np.ndarray:
        """(pairs, `CLASSES`), for each premise and hypothesis."""
        logits, _ = self.outputs(pairs)
        return logits

    def outputs(self, pairs: Sequence[Pair]) -> tuple[np.ndarray, np.ndarray]:
        """The logits (pairs, `CLASSES`) and the states (pairs, `dimensions`), from one pass.

        A pair's state is the first token's last state, joined to the mean of the tokens' states
        before the last layer.
        """
        found = run_each_once(pairs, self._run, self._cache)
        rows = np.array([found[pair].vector for pair in pairs], np.float32)
        rows = rows.reshape(-1, len(CLASSES) + self.dimensions)
        return rows[:, self._places], rows[:, len(CLASSES) :]

    def _run(self, pairs: list[Pair]) -> list[Encoding]:
        inputs = [self._network.tokeniser.encode_pair(*pair) for pair in pairs]
        outputs = self._network.run(inputs)
        return [
            Encoding(output, tokens.truncated)
            for tokens, output in zip(inputs, outputs, strict=True)
        ]
