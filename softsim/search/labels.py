"""What tells one product or title from the next: its model code, and its version or year."""

import re
import zlib
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from softsim.measures.grams import Grams, count_words
from softsim.text.facts.numerals import roman_numerals
from softsim.text.facts.spelt_numbers import spelt_numbers
from softsim.text.languages import language_of

_RUN_WITH_A_DIGIT = re.compile(r"(?<![a-z0-9./-])(?=[a-z./-]*+[0-9])[a-z0-9./-]++")
_SEPARATORS = str.maketrans("", "", "./-")
_SHORTEST_CODE = 4
_NUMBER = re.compile(r"(?<![\w.])v?(\d++(?:\.\d++)*+)(?!\w)")
_POINT_ZERO = re.compile(r"(?:\.0+)+$")
# A longer number has n-grams enough of its own.
_LONGEST_NUMBER = 4


def joined_codes(text: str) -> list[str]:
    """Shops part a code as they please, so `KDL-40V3000` is also read as `kdl40v3000`."""
    joined = [run.translate(_SEPARATORS) for run in _RUN_WITH_A_DIGIT.findall(text.lower())]
    return [code for code in joined if len(code) >= _SHORTEST_CODE and not code.isdigit()]


def short_numbers(text: str, language: str) -> list[str]:
    """`4`, `4.0`, `v4`, `IV` and `four` all give `4`.

    Reading all of a text's facts would do too, but an index would take three times as long to open.
    """
    known = language_of(language)
    numbers = [_POINT_ZERO.sub("", number) for number in _NUMBER.findall(text.lower())]
    numbers += [numeral.amount for numeral in roman_numerals(text, known)]
    numbers += [digits for _, _, digits in spelt_numbers(text, known)]
    return [number for number in dict.fromkeys(numbers) if len(number) <= _LONGEST_NUMBER]


def with_numbers(grams: Grams, numbers: Sequence[list[str]]) -> Grams:
    """Each text's numbers become n-grams too. They weigh as signs do, which is as a word does."""
    number_counts, distinct = count_words(numbers)
    number_counts.sum_duplicates()
    number_keys = np.array([zlib.crc32(number.encode()) for number in distinct], np.uint64)
    keys = np.concatenate([grams.keys, number_keys])
    signs = np.concatenate([grams.signs, np.ones(len(distinct), bool)])
    order = np.argsort(keys)
    counts = sparse.hstack([grams.counts, number_counts], format="csr")[:, order]
    counts.sort_indices()
    return Grams(counts, keys[order], signs[order])
