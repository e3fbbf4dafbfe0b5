"""`softsim.train`: one of a model's systems, fitted to the user's labels. Start at `run.py`."""

from softsim.systems.training.run import train

__all__ = ["train"]
