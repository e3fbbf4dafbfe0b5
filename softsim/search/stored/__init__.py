"""An index on disk: a manifest, the folder of contents that it names, and a copy of its system.

Saving writes new folders and then replaces the manifest, in one rename. So whenever a save is
killed, the manifest names folders that are whole. Nothing is a pickle.
"""
