"""A system's columns and states for all the pairs that training holds at once."""

import numpy as np
from tqdm import tqdm

from softsim.systems.contrasts import Contrasts, pairs_of
from softsim.systems.correcting import Guards
from softsim.systems.correction import Readings
from softsim.systems.system import System
from softsim.text.batch import batched
from softsim.text.tokens import Pair


def read_all(system: System, pairs: list[Pair], with_states: bool) -> Readings:
    parts = []
    with tqdm(total=len(pairs), unit=" pairs", leave=False, disable=None) as progress:
        for batch in batched(pairs, system.language):
            parts.append(system.read(batch, with_states))
            progress.update(len(batch))
    return Readings(
        table=np.concatenate([part.table for part in parts]),
        fixed=np.concatenate([part.fixed for part in parts]),
        states={name: np.vstack([part.states[name] for part in parts]) for name in parts[0].states},
    )


def read_guards(system: System, look_alikes: Contrasts) -> Guards:
    readings = read_all(system, pairs_of(look_alikes.guards), with_states=True)
    return Guards(readings, [each.kind for each in look_alikes.guards])
