"""Runs commands: once to check the answer and see the memory, then by turns against the clock."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

Check = Callable[[bytes], bool]
UNMEASURED = float("inf")

# A process inherits the peak memory of the one that starts it. So a bare interpreter, of about
# 8 MB, starts the command, and writes its peak to the file named first.
PEAK_METER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
with open(sys.argv[1], "w") as file:
    print(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), file=file)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class WrongAnswer(Exception):
    """A command failed, or printed what is not true of its input."""


def prints(number: int) -> Check:
    return lambda output: output.split() == [b"%d" % number]


def has_lines(count: int) -> Check:
    return lambda output: output.count(b"\n") == count


def holds(text: str, times: int = 1) -> Check:
    return lambda output: output.count(text.encode()) == times


@dataclass
class Command:
    words: Sequence[str | Path]
    check: Check | None = None
    statuses: tuple[int, ...] = (0,)

    def __str__(self) -> str:
        return " ".join(map(str, self.words))


def shell(script: str, *operands: str | Path, check: Check | None = None) -> Command:
    return Command(["sh", "-c", script, "sh", *operands], check)


@dataclass
class Cost:
    seconds: float = UNMEASURED
    cpu_seconds: float = UNMEASURED
    peak_bytes: int = 0


@dataclass
class Timer:
    folder: Path
    runs: int
    peak_file: Path = field(init=False)

    def __post_init__(self) -> None:
        self.peak_file = self.folder / "peak"

    def metered(self, words: Sequence[str | Path]) -> list[str | Path]:
        return [sys.executable, "-I", "-S", "-c", PEAK_METER, self.peak_file, *words]

    def last_peak(self) -> int:
        return int(self.peak_file.read_text())

    def rehearse(self, command: Command) -> Cost:
        """Checks the answer, measures the memory and warms the cache."""
        done = subprocess.run(self.metered(command.words), stdin=subprocess.DEVNULL, check=False,
                              stdout=subprocess.PIPE if command.check else subprocess.DEVNULL,
                              stderr=subprocess.PIPE)
        if done.returncode not in command.statuses:
            raise WrongAnswer(f"{command}: status {done.returncode}: {done.stderr[:200]!r}")
        if command.check and not command.check(done.stdout):
            raise WrongAnswer(f"{command}: printed {done.stdout[:200]!r}")
        return Cost(peak_bytes=self.last_peak())

    def race(self, *commands: Command, runs: int = 0) -> list[Cost]:
        """The best run of each. They take turns, so that a busy spell hits them all alike."""
        costs = [self.rehearse(command) for command in commands]
        for _ in range(runs or self.runs):
            for command, cost in zip(commands, costs):
                seconds, cpu_seconds = clock(command)
                cost.seconds = min(cost.seconds, seconds)
                cost.cpu_seconds = min(cost.cpu_seconds, cpu_seconds)
        return costs


def clock(command: Command) -> tuple[float, float]:
    """The elapsed time and the processor time of one run, whose output goes nowhere."""
    words = [str(word) for word in command.words]
    silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in range(3)]
    start = time.perf_counter()
    _, status, usage = os.wait4(
        os.posix_spawnp(words[0], words, os.environ, file_actions=silence), 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in command.statuses:
        raise WrongAnswer(f"{command}: status {os.waitstatus_to_exitcode(status)} when timed")
    return seconds, usage.ru_utime + usage.ru_stime
