"""Windows of words, combined by equations 2 and 3 of the first paper."""

from softsim.measures.windows.exact import ExactWindows
from softsim.measures.windows.vectors import PlainWindows, RbmWindows

__all__ = ["ExactWindows", "PlainWindows", "RbmWindows"]
