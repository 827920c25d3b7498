"""What the parts of a run share: the program, the folder of inputs and the main input."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import forms
from dead_letters import Queue
from timing import Check, Command, Timer

MESSAGE_COUNT = 100_000


@cache
def main_queue(seed: int) -> Queue:
    return Queue.make(seed, MESSAGE_COUNT)


def line_count(path: Path) -> Command:
    return Command(["wc", "-l", path])


@dataclass
class Workshop:
    program: Path
    folder: Path
    seed: int
    timer: Timer

    def mqpeek(self, *words: str | Path, check: Check | None = None) -> Command:
        return Command([self.program, *words], check)

    def write(self, name: str, pieces: Iterable[bytes]) -> Path:
        """Waits for the disk, so that no writing back goes on behind the clock."""
        path = self.folder / name
        with path.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        return path

    @property
    def queue(self) -> Queue:
        return main_queue(self.seed)

    @cached_property
    def dump(self) -> Path:
        return self.write("main.dump", forms.dump(self.queue.messages()))
