"""A sentence encoder with its exact weights, run once for each distinct text."""

from collections.abc import Iterable
from pathlib import Path
from threading import Lock
from typing import Any

from softsim.core.artifact import Artifact, save
from softsim.neural.cache import Encoding, EncodingCache
from softsim.neural.hub import ModelFiles, find_model
from softsim.neural.network import runs_without_torch
from softsim.neural.sentence_model import SentenceModel, read_modules
from softsim.neural.spec import EncoderSpec
from softsim.neural.with_torch import TorchSentenceModel, has_gpu

_TEXTS_PER_CHUNK = 512


def _load(spec: EncoderSpec, files: ModelFiles) -> SentenceModel | TorchSentenceModel:
    modules = None if has_gpu() else read_modules(files)
    if modules and runs_without_torch(files):
        return SentenceModel(files, modules, spec.prompt, eight_bit=False)
    return TorchSentenceModel(files, spec)


class Encoder:
    """`encoded` counts the texts that went through the model, `truncated` those it cut.

    `origin` is the name and revision of the model that a saved copy was made from.
    """

    def __init__(
        self, spec: EncoderSpec, cache: Path | None = None, origin: tuple[str, str] | None = None
    ) -> None:
        self.spec, self.encoded, self.truncated = spec, 0, 0
        self._in_use = Lock()
        files = find_model(spec)
        self.model, self.revision = _load(spec, files), files.revision
        self.prompt, self.limit = self.model.prompt, self.model.limit
        name, revision = origin or (spec.model, self.revision)
        identity = Path(name).name, revision, self.prompt, self.limit
        self.cache = EncodingCache(cache, identity) if cache else None

    def save(self, folder: Path) -> None:
        """The weights themselves, so that a saved model needs no hub."""
        self.model.save(folder / "weights")
        save(folder, "encoder", {"spec": self.spec.model_dump(), "revision": self.revision})

    @classmethod
    def load(cls, folder: Path, cache: Path | None = None, trust: bool = False) -> "Encoder":
        """A saved folder is data: it cannot grant itself the right to run code."""
        facts = Artifact(folder, "encoder").facts
        prompt = facts["spec"]["prompt"]
        spec = EncoderSpec(model=str(folder / "weights"), prompt=prompt, trust_remote_code=trust)
        return cls(spec, cache, (facts["spec"]["model"], facts["revision"]))

    @property
    def latin_only(self) -> bool:
        with self._in_use:
            return self.model.latin_only

    def describe(self) -> dict[str, Any]:
        name = Path(self.spec.model).name if Path(self.spec.model).is_dir() else self.spec.model
        settings = {"max_tokens": self.limit, "prompt": self.prompt}
        return {"model": name, "revision": self.revision, **self.model.describe(), **settings}

    def encode(self, texts: Iterable[str], tokens: bool = False) -> dict[str, Encoding]:
        distinct = list(dict.fromkeys(texts))
        found = self.cache.get(distinct, tokens) if self.cache else {}
        missing = sorted((text for text in distinct if text not in found), key=len)
        for at in range(0, len(missing), _TEXTS_PER_CHUNK):
            chunk = missing[at : at + _TEXTS_PER_CHUNK]
            # The tokeniser of transformers serves one caller at a time.
            with self._in_use:
                new = dict(zip(chunk, self.model.encode(chunk, tokens), strict=True))
                self.encoded += len(new)
                self.truncated += sum(each.truncated for each in new.values())
            if self.cache:
                self.cache.put(new)
            found |= new
        return found
