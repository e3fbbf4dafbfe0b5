"""Shards on this machine's cores."""

import os
import time

from softsim.core.workers import Workers

_kept = []


def _grow_early(number):
    """joblib replaces a worker that gained 300 MB since its first task. It looks once a second."""
    grows = bool(_kept) and number in (4, 5, 6)
    _kept.append(b"x" * 400_000_000 if grows else b"")
    time.sleep(1.1 if grows else 0.02)
    return number, os.getpid(), grows


def test_a_worker_that_grew_is_replaced_without_loss_or_alarm(recwarn):
    found = list(Workers(jobs=2).map(_grow_early, range(48)))
    assert [number for number, _, _ in found] == list(range(48))
    grown = {process for _, process, grows in found if grows}
    assert grown and found[-1][1] not in grown
    assert not recwarn.list
