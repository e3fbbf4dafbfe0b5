"""The inner loops of ESA scoring, compiled by Numba.

A sparse matrix comes as its three CSR arrays. Some indices are cast to unsigned integers, which
saves Numba's check for a negative index. Some loops always write an entry, and then count it only
if it is wanted. That is faster than an `if` whose outcome the processor cannot predict.
"""

import numpy as np

from softsim.core.compiled import compiled

# One sum in this many is sampled to estimate a cutoff.
_STRIDE = 16
# `_kth_largest` reads a float's 31 bits as three digits, of which the last two overlap.
_DIGIT_SHIFTS = (20, 9, 0)
_DIGIT_MASK = (1 << 11) - 1


@compiled(nogil=True)
def top_concepts(
    query_starts: np.ndarray,
    query_terms: np.ndarray,
    query_weights: np.ndarray,
    dense_rows: np.ndarray,
    starts: np.ndarray,
    concepts: np.ndarray,
    weights: np.ndarray,
    width: int,
    top: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The queries times the index, as CSR arrays: each row's `top` entries, at unit length.

    dense_rows: for each entry of the queries, its term's row in a dense table, or -1.
    A text costs its terms' postings, however many concepts there are.
    """
    texts = len(query_starts) - 1
    out_values = np.empty(texts * top, np.float32)
    out_concepts = np.empty(texts * top, np.int32)
    out_starts = np.zeros(texts + 1, np.int32)
    dense = _dense_table(query_terms, dense_rows, starts, concepts, weights, width)
    # One text's sum for each concept. It is all zeros between texts.
    sums = np.zeros(width, np.float32)
    found_concepts = np.empty(width + 1, np.uint32)
    found_sums = np.empty(width + 1, np.float32)
    for text in range(texts):
        postings = 0
        for entry in range(query_starts[text], query_starts[text + 1]):
            term = query_terms[entry]
            weight = query_weights[entry]
            postings += starts[term + 1] - starts[term]
            if dense_rows[entry] >= 0:
                row = dense[dense_rows[entry]]
                for concept in range(width):
                    sums[concept] += weight * row[concept]
            else:
                for posting in range(np.uint64(starts[term]), np.uint64(starts[term + 1])):
                    sums[np.uint32(concepts[posting])] += weight * weights[posting]

        if postings >= width:
            count = _take_large_sums(sums, top, found_concepts, found_sums)
        else:
            terms = query_terms[query_starts[text] : query_starts[text + 1]]
            count = _take_touched_sums(sums, terms, starts, concepts, found_concepts, found_sums)

        first = out_starts[text]
        end = first + min(top, count)
        _copy_strongest(
            found_concepts, found_sums[:count], out_concepts[first:end], out_values[first:end]
        )
        _scale_to_unit(out_values[first:end])
        out_starts[text + 1] = end
    total = out_starts[texts]
    return out_values[:total], out_concepts[:total], out_starts


@compiled(nogil=True)
def _dense_table(
    terms: np.ndarray,
    rows: np.ndarray,
    starts: np.ndarray,
    concepts: np.ndarray,
    weights: np.ndarray,
    width: int,
) -> np.ndarray:
    """(rows, width): the postings of each term whose row is not -1."""
    height = 0
    for row in rows:
        height = max(height, row + 1)
    table = np.zeros((height, width), np.float32)
    filled = np.zeros(height, np.bool_)
    for entry in range(len(terms)):
        term, row = terms[entry], rows[entry]
        if row >= 0 and not filled[row]:
            filled[row] = True
            for posting in range(starts[term], starts[term + 1]):
                table[row, concepts[posting]] = weights[posting]
    return table


@compiled(nogil=True)
def _take_large_sums(
    sums: np.ndarray, top: int, found_concepts: np.ndarray, found_sums: np.ndarray
) -> int:
    """Scan every concept for sums that may be among the `top`. Clear `sums`; return the count."""
    # A sample gives a cutoff that keeps about 1.5 times `top`. If it keeps too few, scan again.
    sample = sums[::_STRIDE]
    rank = 3 * top // (2 * _STRIDE) + 2
    estimate = _kth_largest(sample, rank) if rank < len(sample) else np.float32(0)
    for cutoff in (estimate, np.float32(0)):
        count = 0
        for concept in range(len(sums)):
            value = sums[concept]
            found_concepts[np.uint32(count)] = concept
            found_sums[np.uint32(count)] = value
            count += value > cutoff
        if count >= top:
            break
    sums[:] = 0
    return count


@compiled(nogil=True)
def _take_touched_sums(
    sums: np.ndarray,
    terms: np.ndarray,
    starts: np.ndarray,
    concepts: np.ndarray,
    found_concepts: np.ndarray,
    found_sums: np.ndarray,
) -> int:
    """Visit only the concepts of `terms`, and take each sum once. Return the count."""
    count = 0
    for term in terms:
        for posting in range(starts[term], starts[term + 1]):
            concept = concepts[posting]
            value = sums[concept]
            found_concepts[count] = concept
            found_sums[count] = value
            count += value > 0
            sums[concept] = 0
    return count


@compiled(nogil=True)
def _copy_strongest(
    concepts: np.ndarray, sums: np.ndarray, out_concepts: np.ndarray, out_values: np.ndarray
) -> None:
    """Fill the outputs with the largest sums. Of equal sums, the first are kept."""
    room = len(out_values)
    least = _kth_largest(sums, room) if len(sums) > room else np.float32(0)
    copied = 0
    for i in range(len(sums)):
        if copied == room:
            return
        out_concepts[copied] = concepts[i]
        out_values[copied] = sums[i]
        copied += sums[i] > least
    for i in range(len(sums)):
        if copied == room:
            return
        if sums[i] == least:
            out_concepts[copied] = concepts[i]
            out_values[copied] = sums[i]
            copied += 1


@compiled(nogil=True)
def _scale_to_unit(values: np.ndarray) -> None:
    square = 1e-30
    for i in range(len(values)):
        square += values[i] * values[i]
    scale = np.float32(square**-0.5)
    for i in range(len(values)):
        values[i] *= scale


@compiled(nogil=True)
def _kth_largest(values: np.ndarray, k: int) -> np.float32:
    """Radix selection. Positive floats sort as their bits do.

    Each round finds the next digit of the answer, and keeps only the values that have it.
    """
    bits = values.copy().view(np.uint32)
    count = len(bits)
    for shift in _DIGIT_SHIFTS:
        histogram = np.zeros(_DIGIT_MASK + 1, np.int32)
        for i in range(count):
            histogram[(bits[i] >> shift) & _DIGIT_MASK] += 1
        digit = _DIGIT_MASK
        while histogram[digit] < k:
            k -= histogram[digit]
            digit -= 1
        kept = 0
        for i in range(count):
            if (bits[i] >> shift) & _DIGIT_MASK == digit:
                bits[kept] = bits[i]
                kept += 1
        count = kept
        if count == 1:
            break
    return bits.view(np.float32)[0]


@compiled(nogil=True)
def row_products(
    starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    left: np.ndarray,
    right: np.ndarray,
    width: int,
) -> np.ndarray:
    """(pairs,): row `left` times row `right`. A row's columns may be in any order."""
    products = np.zeros(len(left))
    dense_left = np.zeros(width, np.float32)
    for pair in range(len(left)):
        a, b = left[pair], right[pair]
        for entry in range(starts[a], starts[a + 1]):
            dense_left[columns[entry]] = values[entry]
        total = 0.0
        for entry in range(starts[b], starts[b + 1]):
            total += dense_left[columns[entry]] * values[entry]
        products[pair] = total
        for entry in range(starts[a], starts[a + 1]):
            dense_left[columns[entry]] = 0
    return products
