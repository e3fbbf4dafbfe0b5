"""Which encoder to run, and where to find it."""

import os
from importlib.util import find_spec
from pathlib import Path

from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError, first_line, missing_extra
from softsim.core.settings import Settings

HUB_SECONDS = 10


class EncoderSpec(Settings):
    """`model` is a hub name or a folder. With no `prompt`, the model's own default applies."""

    model: str
    revision: str | None = None
    prompt: str | None = None
    trust_remote_code: bool = False


# For `softsim score` with no study. A study declares its own in params.yaml.
KNOWN = {
    name: EncoderSpec(model=model)
    for name, model in {
        "labse": "sentence-transformers/LaBSE",
        "minilm": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "staticsim": "sentence-transformers/static-similarity-mrl-multilingual-v1",
        "distiluse": "sentence-transformers/distiluse-base-multilingual-cased-v2",
        "gte": "alibaba-nlp-community/gte-multilingual-base",
        "mpnet": "sentence-transformers/paraphrase-multilingual-mpnet-base-v2",
        "minilm_en": "sentence-transformers/all-MiniLM-L6-v2",
    }.items()
}


def hub_name(model: str) -> str:
    """As sentence-transformers has it, a name with no owner is one of its own models."""
    if "/" in model or Path(model).exists():
        return model
    from sentence_transformers.util.misc import ORIGINAL_TRANSFORMER_MODELS

    return (
        model if model.lower() in ORIGINAL_TRANSFORMER_MODELS else f"sentence-transformers/{model}"
    )


def resolve_revision(spec: EncoderSpec) -> tuple[str, bool]:
    """The model's commit or its folder's checksum, and whether only local files can be used.

    This asks the hub once, before the slow import of torch, so that a mistake fails quickly.
    """
    if find_spec("sentence_transformers") is None:
        raise missing_extra("encoders", f"the encoder {spec.model}")
    if Path(spec.model).is_dir():
        return f"sha256-{sha256(Path(spec.model))[:16]}", True
    import huggingface_hub as hub

    files, reason, model = ("modules.json", "config.json"), "", hub_name(spec.model)
    remedy = "Check the name and the network, or give a folder that holds the model"
    for name in files:
        try:
            url = hub.hf_hub_url(model, name, revision=spec.revision)
        except ValueError:
            raise SoftsimError(f"{spec.model} is neither a folder nor a hub name", remedy) from None
        try:
            return str(hub.get_hf_file_metadata(url, timeout=HUB_SECONDS).commit_hash), False
        except Exception as error:  # The hub's HTTP client, and so its errors, vary by release.
            reason = reason or first_line(error)
            if getattr(getattr(error, "response", None), "status_code", None) != 404:
                break
    for name in files:
        home = os.environ.get("SENTENCE_TRANSFORMERS_HOME")
        kept = hub.try_to_load_from_cache(model, name, home, spec.revision)
        if isinstance(kept, str):
            return Path(kept).parent.name, True
    raise SoftsimError(f"cannot get the model {spec.model} ({reason})", remedy)
