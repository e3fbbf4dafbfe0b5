"""Out-of-fold predictions on training data, as the `validate` stage stores them."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from softsim.core.artifact import Artifact, save

KIND = "validation"
_SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("system", "benchmark", "part")),
        *(("row", pa.int64()), ("prediction", pa.float64())),
    ]
)

# By part: rows of the pair sets, and the prediction for each.
Parts = dict[str, tuple[np.ndarray, np.ndarray]]
# Pearson, by `cv_<benchmark>` and then by system.
ValidationScores = dict[str, dict[str, float | None]]


def save_validation(
    folder: Path, found: Mapping[tuple[str, str], Parts], scores: ValidationScores
) -> None:
    """`found` is by system and benchmark."""
    save(folder, KIND, {"scores": scores})
    with parquet.ParquetWriter(folder / "predictions.parquet", _SCHEMA) as writer:
        for (system, benchmark), parts in found.items():
            for part, (rows, predictions) in parts.items():
                labels = ([label] * len(rows) for label in (system, benchmark, part))
                writer.write_table(pa.table([*labels, rows, predictions], schema=_SCHEMA))


def load_validation(folder: Path) -> dict[tuple[str, str], Parts]:
    Artifact(folder, KIND)
    table = parquet.ParquetFile(folder / "predictions.parquet").read().to_pandas()
    found: dict[tuple[str, str], Parts] = {}
    for (system, benchmark, part), rows in table.groupby(_SCHEMA.names[:3], sort=False):
        scores = rows["row"].to_numpy(), rows["prediction"].to_numpy()
        found.setdefault((system, benchmark), {})[part] = scores
    return found


def validation_scores(folder: Path) -> ValidationScores:
    return Artifact(folder, KIND).facts["scores"]
