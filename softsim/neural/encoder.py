"""A sentence encoder, run once for each distinct text."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from softsim.core.artifact import Artifact, save
from softsim.neural.cache import Encoding, EncodingCache, run_each_once
from softsim.neural.sentence_model import SentenceModel
from softsim.neural.spec import EncoderSpec
from softsim.neural.with_torch import TorchSentenceModel


class Encoder:
    """Get one from `load_encoder`.

    `encoded` counts the texts that went through the model, and `truncated` those that it cut.
    """

    def __init__(
        self,
        spec: EncoderSpec,
        revision: str,
        model: SentenceModel | TorchSentenceModel,
        cache: EncodingCache | None,
    ) -> None:
        self.spec = spec
        self.revision = revision
        self.model = model
        self.encoded = 0
        self.truncated = 0
        self._cache = cache

    @property
    def latin_only(self) -> bool:
        return self.model.latin_only

    def length(self, text: str) -> int:
        """In tokens, special ones included."""
        return self.model.length(text)

    def encode(self, texts: Iterable[str], tokens: bool = False) -> dict[str, Encoding]:
        """With `tokens`, each encoding also has its token states."""

        def run(chunk: list[str]) -> list[Encoding]:
            encodings = self.model.encode(chunk, tokens)
            self.encoded += len(encodings)
            self.truncated += sum(each.truncated for each in encodings)
            return encodings

        return run_each_once(texts, run, self._cache, with_tokens=tokens)

    def describe(self) -> dict[str, Any]:
        name = self.spec.model
        if Path(name).is_dir():
            name = Path(name).name
        return {
            "model": name,
            "revision": self.revision,
            **self.model.describe(),
            "max_tokens": self.model.limit,
            "prompt": self.model.prompt,
        }

    def save(self, folder: Path) -> None:
        """The weights themselves, so that a saved model needs no hub."""
        self.model.save(folder / "weights")
        save(folder, "encoder", {"spec": self.spec.model_dump(), "revision": self.revision})


def saved_encoder(folder: Path) -> EncoderSpec:
    """The entry for what `Encoder.save` wrote."""
    saved = Artifact(folder, "encoder").facts["spec"]
    weights = str(folder / "weights")
    return EncoderSpec(model=weights, prompt=saved["prompt"], precision=saved.get("precision"))
