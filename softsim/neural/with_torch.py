"""Models that need torch: any on a GPU, and other architectures than BERT and RoBERTa."""

import os
import platform
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from softsim.core.errors import SoftsimError, first_line, missing_extra
from softsim.neural.cache import Encoding
from softsim.neural.hub import ModelFiles
from softsim.neural.tokeniser import is_latin_only

_TEXTS_PER_BATCH = 32


def _one_thread_after_fork() -> None:
    """A forked process would wait for ever on the threads that torch had in its parent."""
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_one_thread_after_fork)


def has_gpu() -> bool:
    """Importing torch takes seconds, so it is asked only where a GPU is likely."""
    likely = shutil.which("nvidia-smi") or shutil.which("rocm-smi") or platform.system() == "Darwin"
    if not likely or not find_spec("sentence_transformers"):
        return False
    import torch

    return torch.accelerator.is_available()


def _load(files: ModelFiles, load: Callable[..., Any], **options: Any) -> Any:
    from transformers.utils import logging

    logging.disable_progress_bar()
    name = files.name
    if files.repository:
        options["revision"] = files.revision
    try:
        try:
            return load(name, local_files_only=True, **options).eval()
        except Exception:  # Its other files are yet to be downloaded, or it fails again below.
            return load(name, local_files_only=not files.repository, **options).eval()
    except Exception as error:  # Loading runs three libraries, each with errors of its own.
        if "trust_remote_code" in str(error):
            raise SoftsimError(
                f"{name} runs code of its own",
                "If you trust it, set trust_remote_code: true for this model in params.yaml, "
                "or pass --trust-remote-code",
            ) from None
        cause = f"cannot load the model {name} ({first_line(error)})"
        raise SoftsimError(cause, "Check that it is a sentence-transformers model") from None


def _require_torch(files: ModelFiles) -> None:
    if find_spec("sentence_transformers") is None:
        raise missing_extra("encoders", f"the model {files.name}")


class TorchLayers:
    """What `Bert` offers, for any architecture of transformers."""

    def __init__(self, files: ModelFiles, classify: bool) -> None:
        _require_torch(files)
        from transformers import AutoModel, AutoModelForSequenceClassification

        kind = AutoModelForSequenceClassification if classify else AutoModel
        self._model = _load(files, kind.from_pretrained, trust_remote_code=False).float()
        self.words = self._model.get_input_embeddings().weight.detach().numpy()
        # Some architectures keep two positions for padding.
        self.limit = getattr(self._model.config, "max_position_embeddings", 514) - 2
        self.hidden: int = self._model.config.hidden_size
        self._classify = classify

    def run(self, ids: np.ndarray, types: np.ndarray) -> list[np.ndarray]:
        import torch

        arrays = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
        if getattr(self._model.config, "type_vocab_size", 0) > 1:
            arrays["token_type_ids"] = types
        tensors = {name: torch.from_numpy(array).long() for name, array in arrays.items()}
        with torch.inference_mode():
            found = self._model(**tensors, output_hidden_states=self._classify)
        if not self._classify:
            return [found.last_hidden_state.numpy()]
        # In a model with a decoder, such as BART, the encoder's states are the text's own.
        states = found.get("hidden_states") or found.encoder_hidden_states
        return [found.logits[:, None].numpy(), states[-1][:, :1].numpy(), states[-2].numpy()]


class TorchSentenceModel:
    """What `SentenceModel` offers, for any model of sentence-transformers."""

    def __init__(self, files: ModelFiles, prompt: str | None, trust_remote_code: bool) -> None:
        _require_torch(files)
        from sentence_transformers import SentenceTransformer

        self.model = _load(files, SentenceTransformer, trust_remote_code=trust_remote_code)
        if prompt is None:
            prompt = self.model.prompts.get(self.model.default_prompt_name) or ""
        self.prompt: str = prompt
        # The tokeniser of transformers serves one caller at a time.
        self._in_use = Lock()
        limit = self.model.max_seq_length
        self.limit = int(limit) if limit and limit < 1e9 else None

    @cached_property
    def latin_only(self) -> bool:
        with self._in_use:
            return is_latin_only(self.model.tokenizer.get_vocab())

    def length(self, text: str) -> int:
        with self._in_use:
            features = self.model.preprocess([text], prompt=self.prompt)
        return features["input_ids"].numel()

    def encode(self, texts: Sequence[str], tokens: bool) -> list[Encoding]:
        import torch
        from sentence_transformers.util import batch_to_device

        found: list[Encoding] = []
        with self._in_use, torch.inference_mode():
            for at in range(0, len(texts), _TEXTS_PER_BATCH):
                batch = list(texts[at : at + _TEXTS_PER_BATCH])
                features = self.model.preprocess(batch, prompt=self.prompt)
                features = self.model(batch_to_device(features, self.model.device))
                found += self._encodings(batch, features, tokens)
        return found

    def _encodings(
        self, texts: Sequence[str], features: dict[str, Any], tokens: bool
    ) -> Iterator[Encoding]:
        vectors = features["sentence_embedding"].float().cpu().numpy()[:, : self.model.truncate_dim]
        if "token_embeddings" not in features:
            # A static model has no token states; its one vector stands in for them.
            for vector in vectors:
                yield Encoding(vector, truncated=False, tokens=vector[None] if tokens else None)
            return
        mask = features["attention_mask"].cpu().numpy() > 0
        if tokens:
            states = features["token_embeddings"].float().cpu().numpy()
            special = np.isin(features["input_ids"].cpu().numpy(), self._special_ids)
        for row, text in enumerate(texts):
            length = mask[row].sum()
            truncated = length == self.limit and self._uncut_length(text) > length
            kept = states[row, mask[row] & ~special[row]] if tokens else None
            yield Encoding(vectors[row], bool(truncated), kept)

    @cached_property
    def _special_ids(self) -> list[int]:
        tokenizer = self.model.tokenizer
        return [each for each in tokenizer.all_special_ids if each != tokenizer.unk_token_id]

    def _uncut_length(self, text: str) -> int:
        return len(self.model.tokenizer(self.prompt + text, verbose=False)["input_ids"])

    def save(self, folder: Path) -> None:
        self.model.save(str(folder), create_model_card=False)

    def describe(self) -> dict[str, Any]:
        transformer = self.model.transformers_model
        pooling = [m.pooling_mode for m in self.model if type(m).__name__ == "Pooling"]
        return {
            "dimensions": self.model.get_embedding_dimension(),
            "architecture": transformer.config.model_type if transformer else "static",
            "layers": getattr(transformer.config, "num_hidden_layers", 0) if transformer else 0,
            "parameters": sum(each.numel() for each in self.model.parameters()),
            "modules": " > ".join(type(module).__name__ for module in self.model),
            "pooling": str(pooling[0]) if pooling else "mean",
        }
