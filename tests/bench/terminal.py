"""Runs the browser on a pseudo-terminal, and times how soon the screen answers a key."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from screen import COLUMNS, ROWS, Screen
from timing import WrongAnswer

Sight = Callable[[str], bool]
PATIENCE_SECONDS = 60


def shows(text: str) -> Sight:
    return lambda screen: text in screen


def lacks(text: str) -> Sight:
    return lambda screen: text not in screen


def read_or_end(descriptor: int) -> bytes:
    """Linux reports the end of a terminal's output as an error."""
    try:
        return os.read(descriptor, 1 << 16)
    except OSError:
        return b""


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.screen = Screen()
        self.pressed_at = self.painted_at = time.perf_counter()

    def read(self) -> None:
        if not select.select([self.descriptor], [], [], PATIENCE_SECONDS)[0]:
            raise WrongAnswer(f"the browser, which stopped at this screen:\n{self.screen}")
        self.painted_at = time.perf_counter()
        output = read_or_end(self.descriptor)
        if not output:
            raise WrongAnswer(f"the browser, which ended at this screen:\n{self.screen}")
        self.screen.feed(output)

    def wait(self, sight: Sight) -> float:
        """The seconds from the last key, or the start, until the screen looks like that."""
        while not sight(str(self.screen)):
            self.read()
        return self.painted_at - self.pressed_at

    def press(self, keys: str, sight: Sight) -> float:
        while select.select([self.descriptor], [], [], 0)[0]:
            self.read()
        self.pressed_at = time.perf_counter()
        os.write(self.descriptor, keys.encode())
        self.read()
        return self.wait(sight)


@contextmanager
def browser(words: Sequence[str | Path], home: Path) -> Iterator[Terminal]:
    """With a home of its own, so that no one's settings or history take part."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    environment = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "HOME": str(home)}
    terminal = Terminal(ours)
    with subprocess.Popen(words, stdin=theirs, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        try:
            yield terminal
            os.write(ours, b"Q")
            while read_or_end(ours):
                pass
        finally:
            os.close(ours)  # the browser quits when its terminal hangs up
