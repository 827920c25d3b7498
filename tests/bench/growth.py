"""Times a kind of input at its full size and at a tenth of it."""

import math
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import report
from timing import Command
from workshop import Workshop

GROWTH_TARGET = 12
RUN_LIMIT = 3


class Trial(NamedTuple):
    name: str
    command: Command
    base: Command
    memory_budget: int
    target: float = math.inf  # of the ratio to the base


# Makes its inputs, at the size that it is given, and says what to run on them.
Kind = Callable[[Workshop, int], Iterable[Trial]]


def title(text: str) -> None:
    report.title(f"{text}\nGrowth is the time against that of a tenth of the input; its target is "
                 f"{GROWTH_TARGET}x.", "ms", "CPU ms", "ratio", "growth", "MB", "target")


def measure(shop: Workshop, kind: Kind, size: int) -> None:
    with (tempfile.TemporaryDirectory(dir=shop.folder) as whole,
          tempfile.TemporaryDirectory(dir=shop.folder) as tenth):
        for trial, small_trial in zip(kind(replace(shop, folder=Path(whole)), size),
                                      kind(replace(shop, folder=Path(tenth)), size // 10)):
            cost, base, small = shop.timer.race(trial.command, trial.base, small_trial.command,
                                                runs=min(shop.timer.runs, RUN_LIMIT))
            ratio, growth = cost.seconds / base.seconds, cost.seconds / small.seconds
            worst = max(ratio / trial.target, growth / GROWTH_TARGET,
                        cost.peak_bytes / trial.memory_budget)
            report.row(trial.name, report.milliseconds(cost.seconds),
                       report.milliseconds(cost.cpu_seconds),
                       report.times(ratio), report.times(growth),
                       report.megabytes(cost.peak_bytes), report.megabytes(trial.memory_budget),
                       report.verdict(worst, 1))
