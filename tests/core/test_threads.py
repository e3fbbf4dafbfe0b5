from threading import Event

import pytest

from softsim.core.threads import one_ahead


def test_the_next_task_runs_while_a_result_is_in_use_and_no_later_one():
    begun = [Event() for _ in range(4)]

    def square(number):
        begun[number].set()
        return number**2

    results = one_ahead(square, range(4))
    assert next(results) == (0, 0)
    assert begun[1].wait(timeout=60) and not begun[2].is_set()
    assert list(results) == [(1, 1), (2, 4), (3, 9)]
    assert list(one_ahead(square, [])) == []


def test_an_error_reaches_the_caller_in_its_turn():
    results = one_ahead(lambda number: 1 / number, [1, 0, 2])
    assert next(results) == (1, 1)
    with pytest.raises(ZeroDivisionError):
        next(results)
