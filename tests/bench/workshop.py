"""What the parts of a run share: the program, the folder of inputs and the main input."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import forms
from dead_letters import Queue
from timing import Check, Command, Timer

MESSAGE_COUNT = 100_000


@dataclass
class Workshop:
    program: Path
    folder: Path
    seed: int
    timer: Timer

    def mqpeek(self, *words: str | Path, check: Check | None = None) -> Command:
        return Command([self.program, *words], check)

    def write(self, name: str, pieces: Iterable[bytes]) -> Path:
        path = self.folder / name
        with path.open("wb") as file:
            file.writelines(pieces)
        return path

    @cached_property
    def queue(self) -> Queue:
        return Queue.make(self.seed, MESSAGE_COUNT)

    @cached_property
    def dump(self) -> Path:
        return self.write("main.dump", forms.dump(self.queue.messages()))
