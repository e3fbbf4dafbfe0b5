"""Which model to run."""

from softsim.core.settings import Settings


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

# The models behind `quick` and `careful`, unless `features` in params.yaml names others.
SMALL_ENCODER = KNOWN["minilm_en"]
INFERENCE_MODEL = EncoderSpec(model="cross-encoder/nli-MiniLM2-L6-H768")
# For these two, a spec with no revision means the one that the shipped heads were fitted on.
PINNED = {
    SMALL_ENCODER.model: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    INFERENCE_MODEL.model: "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
}


def with_pin(spec: EncoderSpec) -> EncoderSpec:
    return spec.model_copy(update={"revision": spec.revision or PINNED.get(spec.model)})
