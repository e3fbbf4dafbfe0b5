"""Which pretrained model to run, and how."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from softsim.core.settings import Settings

Precision = Literal["float32", "int8"]


class EncoderSpec(Settings):
    """`model` is a hub name or a folder. With no `prompt`, the model's own default applies.

    `precision` is that of the weights. With none, whatever uses the model chooses.
    """

    model: str
    revision: str | None = None
    prompt: str | None = None
    trust_remote_code: bool = False
    precision: Precision | None = None


# For `softsim score` with no study. A study declares its own in params.yaml.
KNOWN = {
    "labse": EncoderSpec(model="sentence-transformers/LaBSE"),
    "minilm": EncoderSpec(model="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"),
    "staticsim": EncoderSpec(model="sentence-transformers/static-similarity-mrl-multilingual-v1"),
    "distiluse": EncoderSpec(model="sentence-transformers/distiluse-base-multilingual-cased-v2"),
    "gte": EncoderSpec(model="alibaba-nlp-community/gte-multilingual-base"),
    "mpnet": EncoderSpec(model="sentence-transformers/paraphrase-multilingual-mpnet-base-v2"),
    "minilm_en": EncoderSpec(model="sentence-transformers/all-MiniLM-L6-v2"),
}
# Their architectures are not BERT's or RoBERTa's.
NEED_TORCH = ("staticsim", "distiluse", "gte")

# The models of a study whose params name none.
SMALL_ENCODER = KNOWN["minilm_en"]
INFERENCE_MODEL = EncoderSpec(model="cross-encoder/nli-MiniLM2-L6-H768")
# For these, a spec with no revision means the one that the shipped heads were fitted on.
PINNED = {
    SMALL_ENCODER.model: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    INFERENCE_MODEL.model: "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    KNOWN["mpnet"].model: "4328cf26390c98c5e3c738b4460a05b95f4911f5",
}
ENGLISH_ONLY = (SMALL_ENCODER.model,)
# The size of each download, for when the hub cannot be asked.
MEGABYTES = {
    SMALL_ENCODER.model: 91,
    INFERENCE_MODEL.model: 331,
    KNOWN["minilm"].model: 480,
    KNOWN["distiluse"].model: 542,
    KNOWN["mpnet"].model: 1121,
    KNOWN["labse"].model: 1896,
}


def with_pin(spec: EncoderSpec) -> EncoderSpec:
    return spec.model_copy(update={"revision": spec.revision or PINNED.get(spec.model)})


def named_model(name: str, declared: Mapping[str, EncoderSpec]) -> EncoderSpec | None:
    """The model that a short name, a hub name or a folder stands for. None if it is none."""
    if name in declared:
        return declared[name]
    if "/" in name or Path(name).is_dir():
        return EncoderSpec(model=name)
    return None
