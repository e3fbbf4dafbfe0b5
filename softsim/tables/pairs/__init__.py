"""Files and folders of text pairs, with their ratings."""
