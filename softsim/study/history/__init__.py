"""Reads a study's earlier runs from git and from DVC's cache. It writes to neither.

DVC's own index of a revision takes seconds to build. Its lock file and the layout of its cache
are documented formats, and are read directly.
"""
