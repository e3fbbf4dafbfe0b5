"""From the name that params.yaml gives a pretrained model to its entry."""

from softsim.core.artifact import Artifact
from softsim.core.errors import SoftsimError, choices
from softsim.measures.setup import FeatureSettings
from softsim.neural.hub import exactly
from softsim.neural.spec import EncoderSpec, named_model
from stages._stage import PARAMS, Stage, encoder_folder


def model_entry(stage: Stage, name: str) -> EncoderSpec:
    """For a name in a recipe, which may also be one of the study's own choices."""
    features: FeatureSettings = stage.param("features", FeatureSettings)
    own = {"small_encoder": features.small_encoder, "inference_model": features.inference_model}
    return _entry(stage, _own_name(stage, name), own | _declared(stage), "a recipe")


def encoder_entry(stage: Stage, name: str) -> EncoderSpec:
    """For a name under `encoders`."""
    return _entry(stage, name, _declared(stage), "encoders")


def _declared(stage: Stage) -> dict[str, EncoderSpec]:
    return stage.param("encoders.declared", dict[str, EncoderSpec])


def _entry(stage: Stage, name: str, short_names: dict[str, EncoderSpec], where: str) -> EncoderSpec:
    """`name` is a short name, a hub name or a folder."""
    if name not in short_names and stage.path(name).is_dir():
        name = str(stage.path(name))
    spec = named_model(name, short_names)
    if spec is None:
        remedy = f"{choices(name, short_names)}; or a hub name or a folder"
        raise SoftsimError(f"{where} names the model {name}", remedy, PARAMS)
    if stage.path(spec.model).is_dir():
        return spec.model_copy(update={"model": str(stage.path(spec.model))})
    return spec


def exact_entry(stage: Stage, name: str) -> EncoderSpec:
    """With the revision that this study uses, which a saved model then keeps to."""
    spec = model_entry(stage, name)
    name = _own_name(stage, name)
    if name in stage.param("encoders.models", list[str]):
        revision = Artifact(encoder_folder(name), "encoder run").facts["about"]["revision"]
        spec = spec.model_copy(update={"revision": revision})
    return exactly(spec)


def _own_name(stage: Stage, name: str) -> str:
    """`encoder` stands for the one that `encoders.features` names."""
    return stage.param("encoders.features", str) if name == "encoder" else name
