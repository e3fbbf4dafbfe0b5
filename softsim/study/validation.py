"""Out-of-fold predictions on training data, as the `validate` stage stores them."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from softsim.core.artifact import Artifact, save

KIND = "validation"
_SCHEMA = pa.schema(
    {
        "system": pa.string(),
        "benchmark": pa.string(),
        "part": pa.string(),
        "row": pa.int64(),
        "prediction": pa.float64(),
    }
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
                columns = {
                    "system": [system] * len(rows),
                    "benchmark": [benchmark] * len(rows),
                    "part": [part] * len(rows),
                    "row": rows,
                    "prediction": predictions,
                }
                writer.write_table(pa.table(columns, schema=_SCHEMA))


def load_validation(folder: Path) -> dict[tuple[str, str], Parts]:
    """By system and benchmark."""
    # This checks the folder's kind and format.
    Artifact(folder, KIND)
    table = parquet.ParquetFile(folder / "predictions.parquet").read().to_pydict()
    places: dict[tuple[str, str, str], list[int]] = {}
    labels = zip(table["system"], table["benchmark"], table["part"], strict=True)
    for place, label in enumerate(labels):
        places.setdefault(label, []).append(place)
    rows, predictions = np.array(table["row"], int), np.array(table["prediction"], float)
    found: dict[tuple[str, str], Parts] = {}
    for (system, benchmark, part), own in places.items():
        found.setdefault((system, benchmark), {})[part] = rows[own], predictions[own]
    return found


def validation_scores(folder: Path) -> ValidationScores:
    return Artifact(folder, KIND).facts["scores"]
