"""From the name that params.yaml gives a pretrained model to its entry."""

from softsim.core.artifact import Artifact
from softsim.core.errors import SoftsimError, choices
from softsim.measures.setup import FeatureSettings
from softsim.neural.hub import exactly
from softsim.neural.spec import EncoderSpec, named_model
from stages._stage import ENCODERS, PARAMS, Stage


def model_entry(stage: Stage, name: str) -> EncoderSpec:
    """`name` is a short name, a hub name or a folder."""
    features: FeatureSettings = stage.param("features", FeatureSettings)
    short_names = {
        "small_encoder": features.small_encoder,
        "inference_model": features.inference_model,
        **stage.param("encoders.declared", dict[str, EncoderSpec]),
    }
    name = _own_name(stage, name)
    if name not in short_names and stage.path(name).is_dir():
        name = str(stage.path(name))
    spec = named_model(name, short_names)
    if spec is None:
        remedy = f"{choices(name, short_names)}; or a hub name or a folder"
        raise SoftsimError(f"a recipe names the model {name}", remedy, PARAMS)
    if stage.path(spec.model).is_dir():
        return spec.model_copy(update={"model": str(stage.path(spec.model))})
    return spec


def exact_entry(stage: Stage, name: str) -> EncoderSpec:
    """With the revision that this study uses, which a saved model then keeps to."""
    spec = model_entry(stage, name)
    name = _own_name(stage, name)
    if name in stage.param("encoders.models", list[str]):
        revision = Artifact(ENCODERS / name, "encoder run").facts["about"]["revision"]
        spec = spec.model_copy(update={"revision": revision})
    return exactly(spec)


def _own_name(stage: Stage, name: str) -> str:
    """`encoder` stands for the one that `encoders.features` names."""
    return stage.param("encoders.features", str) if name == "encoder" else name
