"""Errors, settings, stored arrays, atomic writes, workers. Nothing here can change a number."""
