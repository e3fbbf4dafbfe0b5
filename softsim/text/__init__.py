"""One tokeniser, splitter, tagger and lemmatiser for training and scoring."""
