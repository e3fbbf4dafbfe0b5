"""A model's `tokenizer.json`, read the same way by tokenizers 0.x and 1.x.

Both must work: pip picks 1.x, but 0.x beside transformers. 1.x does not say where in a text a
token stands, or whether the text was cut, so both are worked out here for either version.
"""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import tokenizers

from softsim.core.errors import SoftsimError, first_line

TOKENISER = "tokenizer.json"
_IS_VERSION_0 = tokenizers.__version__.startswith("0.")
# How byte-level BPE writes a space. It begins a word's first token, as "▁" does in SentencePiece.
_SPACE = "Ġ"
_WORD_STARTS = "▁" + _SPACE
_UNKNOWN_LETTER = "\ufffd"
_TOKENS_SAMPLED = 2000


@dataclass(frozen=True)
class Tokens:
    """A model's input. `types` tell the two texts of a pair apart."""

    ids: list[int]
    types: list[int]
    truncated: bool

    def __len__(self) -> int:
        return len(self.ids)


class Tokeniser:
    """`limit` is the most tokens of one input, special ones included."""

    def __init__(self, path: Path, limit: int) -> None:
        self.limit = limit
        try:
            self._library, added = _open(path)
        except Exception as error:  # The library raises nothing more exact.
            cause = f"cannot read the model's tokeniser ({first_line(error)})"
            raise SoftsimError(cause, "Delete the file, or copy it again", path) from None
        special = {token.content: number for number, token in added.items() if token.special}
        self.unknown = special.get("[UNK]", special.get("<unk>", -1))
        self.special = set(special.values()) - {self.unknown}
        # How many tokens, such as [CLS] and [SEP], are put before and after a text.
        framed, bare = self._library.encode("a").ids, self._bare_ids("a")
        self._opening = framed.index(bare[0])
        self._closing = len(framed) - len(bare) - self._opening
        self._letters = lru_cache(maxsize=1 << 16)(self._spell_character)
        self._piece = lru_cache(maxsize=1 << 16)(self._spell_token)

    @cached_property
    def latin_only(self) -> bool:
        size = self._library.get_vocab_size()
        sample = range(0, size, max(1, size // _TOKENS_SAMPLED))
        # A number may have no token.
        return is_latin_only(filter(None, map(self._library.id_to_token, sample)))

    def encode(self, text: str) -> Tokens:
        return self._within_limit(self._library.encode(text))

    def encode_pair(self, first: str, second: str) -> Tokens:
        if _IS_VERSION_0:
            return self._within_limit(self._library.encode(first, second))
        return self._within_limit(self._library.encode((first, second)))

    def spans(self, text: str, tokens: Tokens) -> list[tuple[int, int]]:
        """Where each token starts and ends in the text; (0, 0) for one that is not from it.

        The text is spelt out in the vocabulary's own letters, and each token is looked up there.
        """
        letters = list(map(self._letters, text))
        spelt = "".join(letters)
        # Given a place in `spelt`, it finds the character of the text that this comes from.
        character_of = partial(bisect_right, list(accumulate(map(len, letters))))
        spans, done = [(0, 0)] * len(tokens), 0
        for place in range(self._opening, len(tokens) - self._closing):
            if done == len(spelt):
                break
            if tokens.ids[place] == self.unknown:
                start = character_of(done)
                end = self._end_of_unknown(text, start)
                spans[place] = start, end
                while done < len(spelt) and character_of(done) < end:
                    done += 1
                continue
            piece = self._piece(tokens.ids[place])
            if not piece and self._library.id_to_token(tokens.ids[place]) == _SPACE:
                continue
            found = spelt.find(piece, done)
            if found >= 0:
                done = found + len(piece)
                # A token that only marks the start of a word belongs to that word.
                last = max(found, done - 1)
                spans[place] = character_of(found), character_of(last) + 1
        return spans

    def _within_limit(self, encoding: Any) -> Tokens:
        ids, types = encoding.ids, encoding.type_ids
        if len(ids) <= self.limit:
            return Tokens(ids, types, truncated=False)
        dropped = slice(self.limit - self._closing, len(ids) - self._closing)
        del ids[dropped], types[dropped]
        return Tokens(ids, types, truncated=True)

    def _bare_ids(self, text: str) -> list[int]:
        return self._library.encode(text, add_special_tokens=False).ids

    def _spell_token(self, number: int) -> str:
        """A token's letters, without the marks for the start or the middle of a word."""
        if number == self.unknown:
            return _UNKNOWN_LETTER
        token = self._library.id_to_token(number)
        return (token.removeprefix("##") or token).lstrip(_WORD_STARTS).casefold()

    def _spell(self, text: str) -> str:
        return "".join(self._piece(number) for number in self._bare_ids(text))

    def _spell_character(self, character: str) -> str:
        spelt = self._spell(character)
        if spelt == _UNKNOWN_LETTER:
            # A vocabulary may have a word, and yet not each of its letters alone.
            return unicodedata.normalize("NFD", character)[0].casefold()
        return spelt

    def _end_of_unknown(self, text: str, start: int) -> int:
        """An unknown token covers as much of the text as the tokeniser reads as just that."""
        found = start + 1
        for end in range(start + 1, len(text) + 1):
            if text[end - 1].isspace():
                break
            spelt = self._spell(text[start:end])
            if spelt == _UNKNOWN_LETTER:
                found = end
            elif _UNKNOWN_LETTER in spelt:
                break
        return found


def is_latin_only(vocabulary: Iterable[str]) -> bool:
    """Whether the tokens are nearly all ASCII, as those of an English model are."""
    is_ascii = [token.lstrip(_WORD_STARTS).isascii() for token in vocabulary]
    return sum(is_ascii) > 0.8 * len(is_ascii)


def _open(path: Path) -> tuple[Any, dict[int, Any]]:
    """The library's tokeniser, which neither pads nor cuts, and its added tokens by number."""
    library: Any = tokenizers.Tokenizer.from_file(str(path))
    if _IS_VERSION_0:
        library.no_padding()
        library.no_truncation()
        return library, library.get_added_tokens_decoder()
    library.padding = None
    library.truncation = None
    compiled = library.compile()
    return compiled, compiled.added_tokens
