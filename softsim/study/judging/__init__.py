"""Judges a study's predictions. It reads nothing else of a system."""
