"""Runs a sentence-transformers model, once for each distinct text."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from joblib import cpu_count

from softsim.core.artifact import Artifact, save
from softsim.core.errors import SoftsimError, first_line
from softsim.neural.bert_onnx import Run, compile_bert
from softsim.neural.cache import Encoding, EncodingCache
from softsim.neural.spec import EncoderSpec, hub_name, resolve_revision

_TEXTS_PER_CHUNK = 512
_TEXTS_PER_BATCH = 32
_TOKENS_PER_BATCH = 256
_PROBES = ["Two owls hunt mice in the old barn, 12 km from here.", "Rain"]


def _one_thread_after_fork() -> None:
    """A forked process would wait for ever on the threads that torch had in its parent."""
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_one_thread_after_fork)


class Encoder:
    """`encoded` counts the texts that went through the model, `truncated` those it cut.

    `origin` is the name and revision of the model that a saved copy was made from.
    """

    def __init__(
        self, spec: EncoderSpec, cache: Path | None = None, origin: tuple[str, str] | None = None
    ) -> None:
        self.spec, self.encoded, self.truncated = spec, 0, 0
        self._in_use = Lock()
        self.revision, offline = resolve_revision(spec)
        self.model = _load(spec, offline)
        default = self.model.prompts.get(self.model.default_prompt_name)
        self.prompt: str = (default or "") if spec.prompt is None else spec.prompt
        limit = self.model.max_seq_length
        self.limit = int(limit) if limit and limit < 1e9 else None
        name, revision = origin or (spec.model, self.revision)
        identity = Path(name).name, revision, self.prompt, self.limit
        self.cache = EncodingCache(cache, identity) if cache else None

    def save(self, folder: Path) -> None:
        """The weights themselves, so that a saved model needs no hub."""
        self.model.save(str(folder / "weights"), create_model_card=False)
        save(folder, "encoder", {"spec": self.spec.model_dump(), "revision": self.revision})

    @classmethod
    def load(cls, folder: Path, cache: Path | None = None, trust: bool = False) -> "Encoder":
        """A saved folder is data: it cannot grant itself the right to run code."""
        facts = Artifact(folder, "encoder").facts
        prompt = facts["spec"]["prompt"]
        spec = EncoderSpec(model=str(folder / "weights"), prompt=prompt, trust_remote_code=trust)
        return cls(spec, cache, (facts["spec"]["model"], facts["revision"]))

    @cached_property
    def latin_only(self) -> bool:
        """Whether its vocabulary is nearly all ASCII, as that of an English model is."""
        with self._in_use:
            pieces = [piece.lstrip("▁Ġ") for piece in self.model.tokenizer.get_vocab()]
        return sum(map(str.isascii, pieces)) > 0.8 * len(pieces)

    def describe(self) -> dict[str, Any]:
        transformer = self.model.transformers_model
        pooling = [m.pooling_mode for m in self.model if type(m).__name__ == "Pooling"]
        return {
            "model": Path(self.spec.model).name
            if Path(self.spec.model).is_dir()
            else self.spec.model,
            "revision": self.revision,
            "dimensions": self.model.get_embedding_dimension(),
            "architecture": transformer.config.model_type if transformer else "static",
            "layers": getattr(transformer.config, "num_hidden_layers", 0) if transformer else 0,
            "parameters": sum(each.numel() for each in self.model.parameters()),
            "modules": " > ".join(type(module).__name__ for module in self.model),
            "pooling": str(pooling[0]) if pooling else "mean",
            "max_tokens": self.limit,
            "prompt": self.prompt,
        }

    def encode(self, texts: Iterable[str], tokens: bool = False) -> dict[str, Encoding]:
        distinct = list(dict.fromkeys(texts))
        found = self.cache.get(distinct, tokens) if self.cache else {}
        missing = sorted((text for text in distinct if text not in found), key=len)
        for at in range(0, len(missing), _TEXTS_PER_CHUNK):
            # The tokeniser and torch's thread count serve one caller at a time.
            with self._in_use:
                new = dict(self._chunk(missing[at : at + _TEXTS_PER_CHUNK], tokens))
                self.encoded += len(new)
                self.truncated += sum(each.truncated for each in new.values())
            if self.cache:
                self.cache.put(new)
            found |= new
        return found

    @cached_property
    def _fast(self) -> Run | None:
        """ONNX Runtime, if it applies and agrees with torch on this very model."""
        import torch

        bert = getattr(self.model[0], "auto_model", None)
        if self.model.device.type != "cpu" or bert is None or not (run := compile_bert(bert)):
            return None
        features = self.model.preprocess(_PROBES, prompt=self.prompt)
        ids, mask = features["input_ids"].numpy(), features["attention_mask"].numpy() > 0
        with torch.inference_mode():
            expected = self.model[0](features)["token_embeddings"].numpy()
        agrees = np.allclose(run(ids, mask.sum(axis=1))[mask], expected[mask], atol=1e-3)
        return run if agrees else None

    def _batches(self, texts: list[str]) -> Iterator[tuple[list[str], dict[str, Any]]]:
        import torch
        from sentence_transformers.util import batch_to_device

        if (fast := self._fast) is None:
            for at in range(0, len(texts), _TEXTS_PER_BATCH):
                batch = texts[at : at + _TEXTS_PER_BATCH]
                features = self.model.preprocess(batch, prompt=self.prompt)
                yield batch, self.model(batch_to_device(features, self.model.device))
            return
        whole = self.model.preprocess(texts, prompt=self.prompt)
        ids, mask = whole["input_ids"].numpy(), whole["attention_mask"].numpy()
        lengths = mask.sum(axis=1)
        # Batches by the true token count carry almost no padding, and fit the processor's cache.
        order, done = np.argsort(-lengths, kind="stable"), 0
        batches = []
        while done < len(order):
            batches.append(order[done : done + max(1, _TOKENS_PER_BATCH // lengths[order[done]])])
            done += len(batches[-1])

        def run(rows: np.ndarray) -> dict[str, np.ndarray]:
            width = lengths[rows[0]]
            arrays = {"input_ids": ids[rows, :width], "attention_mask": mask[rows, :width]}
            return arrays | {"token_embeddings": fast(arrays["input_ids"], lengths[rows])}

        # A batch on each core is faster than all cores on one batch.
        with ThreadPoolExecutor(cpu_count(only_physical_cores=True)) as pool:
            for rows, arrays in zip(batches, pool.map(run, batches), strict=True):
                features = dict(whole) | {name: torch.from_numpy(a) for name, a in arrays.items()}
                for module in list(self.model)[1:]:
                    features = module(features)
                yield [texts[row] for row in rows], features

    def _chunk(self, texts: list[str], tokens: bool) -> list[tuple[str, Encoding]]:
        import torch

        found: list[tuple[str, Encoding]] = []
        threads = torch.get_num_threads()
        # Beside ONNX Runtime, torch only pools, and its idle threads would spin on the same cores.
        torch.set_num_threads(1 if self._fast else threads)
        try:
            with torch.inference_mode():
                for batch, features in self._batches(texts):
                    found += zip(batch, self._encodings(batch, features, tokens), strict=True)
        finally:
            torch.set_num_threads(threads)
        return found

    def _encodings(
        self, texts: Sequence[str], features: dict[str, Any], tokens: bool
    ) -> Iterator[Encoding]:
        vectors = features["sentence_embedding"].float().cpu().numpy()[:, : self.model.truncate_dim]
        if "token_embeddings" not in features:
            # A static model has no token states; its one vector stands in for them.
            yield from (Encoding(each, False, each[None] if tokens else None) for each in vectors)
            return
        mask = features["attention_mask"].cpu().numpy() > 0
        if tokens:
            states = features["token_embeddings"].float().cpu().numpy()
            special = np.isin(features["input_ids"].cpu().numpy(), self._special_ids)
        for row, text in enumerate(texts):
            truncated = mask[row].sum() == self.limit and self._length(text) > mask[row].sum()
            kept = states[row, mask[row] & ~special[row]] if tokens else None
            yield Encoding(vectors[row], bool(truncated), kept)

    @cached_property
    def _special_ids(self) -> list[int]:
        tokenizer = self.model.tokenizer
        return [each for each in tokenizer.all_special_ids if each != tokenizer.unk_token_id]

    def _length(self, text: str) -> int:
        return len(self.model.tokenizer(self.prompt + text, verbose=False)["input_ids"])


def _load(spec: EncoderSpec, offline: bool) -> Any:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    try:
        model = SentenceTransformer(
            hub_name(spec.model),
            revision=spec.revision,
            trust_remote_code=spec.trust_remote_code,
            local_files_only=offline,
        )
    except Exception as error:  # Loading runs three libraries, each with errors of its own.
        if "trust_remote_code" in str(error):
            raise SoftsimError(
                f"{spec.model} runs code of its own",
                "If you trust it, set trust_remote_code: true for this model in params.yaml, "
                "or pass --trust-remote-code",
            ) from None
        cause = f"cannot load the model {spec.model} ({first_line(error)})"
        raise SoftsimError(cause, "Check that it is a sentence-transformers model") from None
    return model.eval()
