"""Where the facts of two texts disagree."""

from softsim.text.facts.compare import across, marks, names, sense, values
from softsim.text.facts.fact import Conflict
from softsim.text.facts.reading import Facts


def conflicts(first: Facts, second: Facts) -> list[Conflict]:
    """Empty if the two may say the same. Whether it is does not depend on their order.

    The kinds are `number`, `quantity`, `date`, `time`, `order`, `code`, `identifier`, `sign`,
    `name`, `negation`, `opposites` and `alternatives`. Of two texts in different languages,
    only values and negations are compared.
    """
    if first.text == second.text:
        return []
    if first.language is not second.language:
        return [*across.values(first, second), *across.negations(first, second)]
    found = [
        *values.differing(first, second),
        *values.displaced(first, second),
        *marks.codes(first, second),
        *marks.identifiers(first, second),
        *marks.signs(first, second),
        *names.names(first, second),
        *sense.negations(first, second),
        *sense.opposites(first, second),
    ]
    # `Monday` and `Tuesday` are both names and alternatives.
    distinct: dict[tuple[str, str], Conflict] = {}
    for conflict in found:
        distinct.setdefault((conflict.first.lower(), conflict.second.lower()), conflict)
    return list(distinct.values())
