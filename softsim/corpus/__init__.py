"""Dump readers, wikitext cleaning and the token store."""
