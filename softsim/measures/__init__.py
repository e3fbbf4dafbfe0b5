"""The measures: a module or folder for each method. `base.py` says what one is."""
