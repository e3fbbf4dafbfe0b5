"""A model's files: in a folder, in the hub's cache, or downloaded into that cache."""

import fnmatch
import json
import logging
import os
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from tqdm import tqdm

from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError, first_line
from softsim.neural.spec import MEGABYTES, EncoderSpec, with_pin

WEIGHTS = "model.safetensors"
# What is read of a model. A repository often holds the same weights in several other formats.
WANTED_FILES = [
    WEIGHTS,
    "config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "modules.json",
    "sentence_bert_config.json",
    "config_sentence_transformers.json",
    "[0-9]*/config.json",
    f"[0-9]*/{WEIGHTS}",
]
# Errors by name, since the hub's HTTP client, and so their classes, vary by release.
_NO_CONNECTION = {"ConnectError", "OfflineModeIsEnabled"}
_REMEDY = (
    "Check the name and the network, or give a folder that holds the model. "
    "`--system char_tfidf` needs no download"
)


class HubUnreachableError(SoftsimError):
    """The hub gave no answer, or the user has set its client offline."""


@dataclass(frozen=True)
class ModelFiles:
    """`revision` is a commit or a folder's checksum. `repository` is None for a plain folder."""

    folder: Path
    revision: str
    repository: str | None = None

    @property
    def name(self) -> str:
        return self.repository or str(self.folder)

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    def json(self, name: str) -> Any:
        """The content of a settings file, or None if the model has no such file."""
        if not self.has(name):
            return None
        try:
            return json.loads((self.folder / name).read_bytes())
        except ValueError as error:
            cause = f"this file of the model is damaged ({error})"
            raise SoftsimError(cause, "Delete it, or copy it again", self.folder / name) from None


def find_model(spec: EncoderSpec) -> ModelFiles:
    """Downloads what is missing. A pinned commit that is in the cache needs no network."""
    if Path(spec.model).is_dir():
        return _in_folder(Path(spec.model), spec.revision)
    if folder := _whole_snapshot(spec):
        return ModelFiles(folder, folder.name, hub_name(spec.model))
    offline = not _is_listed_and_here(spec) and _has_no_connection(spec)
    megabytes = 0 if offline else _missing_megabytes(spec)
    if megabytes:
        message = f"Downloading {spec.model} ({megabytes:,} MB). This happens once."
        logging.getLogger("softsim").warning(message)
    try:
        bar = _Bar if megabytes else _NoBar
        folder = Path(_snapshot(spec, local_files_only=offline, tqdm_class=bar))
    except Exception as error:
        raise _cannot_get(spec.model, error) from None
    return ModelFiles(folder, folder.name, hub_name(spec.model))


def exactly(spec: EncoderSpec) -> EncoderSpec:
    """The entry with the revision that is used, and a folder's whole path, for saving."""
    model = spec.model
    if Path(model).is_dir():
        model = str(Path(model).resolve())
    return spec.model_copy(update={"model": model, "revision": find_model(spec).revision})


def is_downloaded(spec: EncoderSpec) -> bool:
    if Path(spec.model).is_dir():
        return True
    try:
        _snapshot(spec, local_files_only=True)
    except (OSError, ValueError):
        return False
    return True


def megabytes_to_download(spec: EncoderSpec) -> int:
    """0 if the model is here, or if the hub does not say."""
    if is_downloaded(spec) or _has_no_connection(spec):
        return 0
    return _missing_megabytes(spec)


def hub_name(model: str) -> str:
    """As sentence-transformers has it, a name with no owner is one of its own models."""
    if "/" in model or Path(model).exists():
        return model
    if find_spec("sentence_transformers"):
        from sentence_transformers.util.misc import ORIGINAL_TRANSFORMER_MODELS

        if model.lower() in ORIGINAL_TRANSFORMER_MODELS:
            return model
    return f"sentence-transformers/{model}"


def _in_folder(folder: Path, expected: str | None) -> ModelFiles:
    revision = f"sha256-{sha256(folder)[:16]}"
    if expected and expected.startswith("sha256-") and expected != revision:
        cause = "this model has changed since softsim was fitted on it"
        raise SoftsimError(cause, "Put the old one back, or fit again", folder)
    return ModelFiles(folder.absolute(), revision)


def _whole_snapshot(spec: EncoderSpec) -> Path | None:
    """A commit's folder in the hub's cache, if it has each wanted file that the hub listed.

    The hub's client would find it too, but is slow to import. All other cases are left to it.
    """
    from huggingface_hub.constants import HF_HUB_CACHE

    copy = _which_copy(spec)
    name = hub_name(spec.model).replace("/", "--")
    stored = Path(copy["cache_dir"] or HF_HUB_CACHE).expanduser().resolve() / f"models--{name}"
    try:
        listed = json.loads((stored / f"trees/{copy['revision']}.json").read_bytes())["files"]
    except (OSError, ValueError, KeyError):
        return None
    folder = stored / "snapshots" / copy["revision"]
    wanted = [file for pattern in WANTED_FILES for file in fnmatch.filter(listed, pattern)]
    if wanted and all((folder / file).is_file() for file in wanted):
        return folder
    return None


def _is_listed_and_here(spec: EncoderSpec) -> bool:
    """Without the hub's list of a model's files, a cached model may lack one of them."""
    from huggingface_hub import get_cached_repo_tree

    try:
        get_cached_repo_tree(hub_name(spec.model), **_which_copy(spec))
    except Exception:  # It is not listed. If the name is at fault, the download says so.
        return False
    return is_downloaded(spec)


def _has_no_connection(spec: EncoderSpec) -> bool:
    """Asks once. A download would try for half a minute before it gave up."""
    from huggingface_hub import constants, model_info

    try:
        model_info(hub_name(spec.model), timeout=constants.HF_HUB_ETAG_TIMEOUT)
    except Exception as error:  # A refusal or a stall is left to the download and its retries.
        return type(error).__name__ in _NO_CONNECTION
    return False


def _missing_megabytes(spec: EncoderSpec) -> int:
    if is_downloaded(spec):
        return 0
    try:
        listed = _snapshot(spec, dry_run=True, tqdm_class=_NoBar)
    except Exception:  # The download itself will fail too, and say why.
        return 0
    return round(sum(file.file_size for file in listed if file.will_download) / 1e6)


def _snapshot(spec: EncoderSpec, **options: Any) -> Any:
    from huggingface_hub import snapshot_download

    name = hub_name(spec.model)
    return snapshot_download(name, allow_patterns=WANTED_FILES, **_which_copy(spec), **options)


def _which_copy(spec: EncoderSpec) -> dict[str, Any]:
    cache_dir = os.environ.get("SENTENCE_TRANSFORMERS_HOME")
    return {"revision": with_pin(spec).revision, "cache_dir": cache_dir}


def _cannot_get(model: str, error: Exception) -> SoftsimError:
    from huggingface_hub.errors import HFValidationError, LocalEntryNotFoundError

    if isinstance(error, HFValidationError):
        return SoftsimError(f"{model} is neither a folder nor a hub name", _REMEDY)
    size = f", {MEGABYTES[model]:,} MB" if model in MEGABYTES else ""
    if not isinstance(error, LocalEntryNotFoundError):
        return SoftsimError(f"cannot get the model {model}{size} ({first_line(error)})", _REMEDY)
    # This error only says that the files are not in the cache. Its cause says why.
    reason = error.__cause__
    why = first_line(reason) if reason else "it is not in the cache, and the hub cannot be reached"
    cause = f"cannot get the model {model}{size} ({why})"
    if getattr(reason, "response", None) is None:
        return HubUnreachableError(cause, _REMEDY)
    return SoftsimError(cause, _REMEDY)


class _Bar(tqdm):
    """It is shown only on a terminal, and leaves nothing behind."""

    hidden: bool | None = None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        options.pop("name", None)
        options.update(disable=self.hidden, leave=False)
        super().__init__(*arguments, **options)


class _NoBar(_Bar):
    hidden = True
