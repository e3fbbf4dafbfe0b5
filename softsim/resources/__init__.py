"""A folder for each resource. Building and reading it are in separate files, so that a change to
scoring rebuilds nothing.
"""
