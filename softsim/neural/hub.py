"""A model's files: in a folder, in the hub's cache, or downloaded into that cache."""

import json
import logging
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError, first_line
from softsim.neural.spec import EncoderSpec

HUB_SECONDS = 10
_COMMIT = re.compile("[0-9a-f]{40}")
_REMEDY = (
    "Check the name and the network, or give a folder that holds the model. "
    "`--system char_tfidf` needs no download"
)
# Smaller downloads, such as a model's settings, go unannounced.
_ANNOUNCED_BYTES = 1 << 20


@dataclass(frozen=True)
class ModelFiles:
    """`revision` is a commit or a folder's checksum. `repository` is None for a plain folder."""

    folder: Path
    revision: str
    repository: str | None = None

    def json(self, name: str) -> Any:
        """The content of a settings file, or None if the model has no such file."""
        if not self.fetch([name]):
            return None
        try:
            return json.loads((self.folder / name).read_bytes())
        except ValueError as error:
            cause = f"this file of the model is damaged ({error})"
            raise SoftsimError(cause, "Delete it, or copy it again", self.folder / name) from None

    def bytes_to_fetch(self, names: Iterable[str]) -> int | None:
        """Of those that are not here yet. None if the model lacks one."""
        missing = [name for name in names if not (self.folder / name).is_file()]
        sizes = [self._size(self.repository, n) if self.repository else None for n in missing]
        return None if None in sizes else sum(filter(None, sizes))

    def fetch(self, names: Iterable[str]) -> bool:
        """Download those that are missing. False, with none downloaded, if the model lacks one."""
        missing = [name for name in names if not (self.folder / name).is_file()]
        if (size := self.bytes_to_fetch(missing)) is None or self.repository is None:
            return not missing
        if size > _ANNOUNCED_BYTES:
            logging.getLogger("softsim").warning(
                f"Downloading {self.repository} ({size / 1e6:,.0f} MB) into "
                f"{self.folder.parents[2]}. This happens once."
            )
        for name in missing:
            _download(self.repository, name, self.revision, (size > _ANNOUNCED_BYTES))
        return True

    def _size(self, repository: str, name: str) -> int | None:
        """None if there is no such file, which the cache then remembers for use offline."""
        absent = self.folder.parents[1] / ".no_exist" / self.revision / name
        if absent.exists():
            return None
        try:
            return _metadata(repository, name, self.revision).size or 0
        except Exception as error:  # The hub's HTTP client, and so its errors, vary by release.
            if not _is_absent(error):
                raise _cannot_get(repository, error) from None
        absent.parent.mkdir(parents=True, exist_ok=True)
        absent.touch()
        return None


def find_model(spec: EncoderSpec) -> ModelFiles:
    """A pinned commit that is in the cache is found with no network."""
    if (folder := Path(spec.model)).is_dir():
        revision = f"sha256-{sha256(folder)[:16]}"
        if (spec.revision or "").startswith("sha256-") and spec.revision != revision:
            cause = "this model has changed since softsim was fitted on it"
            raise SoftsimError(cause, "Put the old one back, or fit again", folder)
        return ModelFiles(folder.absolute(), revision)
    from huggingface_hub import try_to_load_from_cache

    repository, names = hub_name(spec.model), ("config.json", "modules.json")
    try:
        found = (try_to_load_from_cache(repository, n, _cache(), spec.revision) for n in names)
        kept = next((Path(path) for path in found if isinstance(path, str)), None)
    except ValueError:
        raise SoftsimError(f"{spec.model} is neither a folder nor a hub name", _REMEDY) from None
    if not (kept and _COMMIT.fullmatch(spec.revision or "")):
        for name in names:
            try:
                _metadata(repository, name, spec.revision)
            except Exception as error:
                if _is_absent(error) and name != names[-1]:
                    continue
                if kept is None:
                    raise _cannot_get(spec.model, error) from None
            else:
                kept = _download(repository, name, spec.revision, False)
            break
    assert kept is not None
    return ModelFiles(kept.parent, kept.parent.name, repository)


def is_downloaded(spec: EncoderSpec) -> bool:
    from huggingface_hub import try_to_load_from_cache

    if Path(spec.model).is_dir():
        return True
    name = "model.safetensors"
    return isinstance(try_to_load_from_cache(spec.model, name, _cache(), spec.revision), str)


def hub_name(model: str) -> str:
    """As sentence-transformers has it, a name with no owner is one of its own models."""
    if "/" in model or Path(model).exists():
        return model
    if find_spec("sentence_transformers"):
        from sentence_transformers.util.misc import ORIGINAL_TRANSFORMER_MODELS

        if model.lower() in ORIGINAL_TRANSFORMER_MODELS:
            return model
    return f"sentence-transformers/{model}"


def _cache() -> str | None:
    return os.environ.get("SENTENCE_TRANSFORMERS_HOME")


def _metadata(repository: str, name: str, revision: str | None) -> Any:
    """One quick request. A download would retry for a long time where there is no network."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    url = hf_hub_url(repository, name, revision=revision)
    return get_hf_file_metadata(url, timeout=HUB_SECONDS)


def _download(repository: str, name: str, revision: str | None, shown: bool) -> Path:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Progress(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            options |= {"disable": None if shown else True, "leave": False}
            super().__init__(*arguments, **{k: v for k, v in options.items() if k != "name"})

    try:
        options: dict[str, Any] = {"cache_dir": _cache(), "tqdm_class": Progress}
        return Path(hf_hub_download(repository, name, revision=revision, **options))
    except Exception as error:
        raise _cannot_get(repository, error) from None


def _is_absent(error: Exception) -> bool:
    """Some mirrors of the hub answer 403 for a file that a model does not have."""
    return getattr(getattr(error, "response", None), "status_code", None) in (403, 404)


def _cannot_get(model: str, error: Exception) -> SoftsimError:
    return SoftsimError(f"cannot get the model {model} ({first_line(error)})", _REMEDY)
