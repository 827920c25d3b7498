"""The browser's table: how soon the screen answers, on big files and during long work."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import repeat
from pathlib import Path
from statistics import median
from typing import NamedTuple

import big_bodies
import forms
import report
from big_bodies import FIRST_MARK, LAST_MARK
from scans import summarises
from terminal import Sight, Terminal, browser, lacks, shows
from timing import Command, Cost, clock, prints
from workshop import Workshop

COPIES = 10
LARGE_COPIES = 8
SMALL_SIZE = 3000
KEY_COUNT = 30
FILTER = "Region = 'EMEA'"
BODY_FIELD = "Body.note"
BODY_FILTER = f"{BODY_FIELD} IS NOT NULL OR Message.Index = 1"
FIRST_SCREEN = shows("Body")
BODY_IN_FOCUS, HELP_IN_FOCUS = "[Body]", "[Help"
PAGE_DOWN, ERASE_LINE = "\x1b[6~", "\x15"


def browse(shop: Workshop, *words: str | Path) -> AbstractContextManager[Terminal]:
    return browser([shop.program, *words], shop.folder)


def position(screen: str) -> str:
    """The number of the row that the cursor is on, from the top line."""
    found = re.search(r"(\d+)/\d", screen)
    return found[1] if found else ""


def finished(work: str, result: str) -> Sight:
    return lambda screen: result in screen and work not in screen


def in_body(sight: Sight) -> Sight:
    return lambda screen: sight(screen.partition(BODY_IN_FOCUS)[2])


def settle(terminal: Terminal) -> None:
    """To know that there is no problem, the browser must have ended all work of its own."""
    terminal.wait(FIRST_SCREEN)
    terminal.press("p", shows("No listed message has a problem"))


def first_screen(shop: Workshop, *words: str | Path) -> float:
    with browse(shop, *words) as terminal:
        return terminal.wait(FIRST_SCREEN)


def first_screen_with_column(shop: Workshop, path: Path) -> float:
    config = shop.folder / ".config/mqpeek/config"
    config.parent.mkdir(parents=True, exist_ok=True)
    config.write_text(f"columns Message.Index,{BODY_FIELD}\n")
    try:
        return first_screen(shop, path)
    finally:
        config.unlink()


def first_screens(shop: Workshop, huge: Path) -> None:
    small = shop.write("small.dump", forms.dump(shop.queue.first(1).messages()))
    trials: dict[str, Callable[[Path], float]] = {
        "3 GB": partial(first_screen, shop),
        "  filtered by a body field": partial(first_screen, shop, "--where", BODY_FILTER),
        "  with a body field's column": partial(first_screen_with_column, shop)}
    report.ratio_title("The browser's first screen, against that of one message")
    for work, trial in trials.items():
        cost, base = best_by_turns(shop, partial(trial, huge), partial(trial, small))
        report.compare(work, cost, base, 2)


def moves(terminal: Terminal, work: str = "") -> Iterator[float]:
    """The time of each step down the list, for as long as the top line names that work."""
    for _ in range(KEY_COUNT):
        before = position(str(terminal.screen))
        yield terminal.press("j", lambda screen: position(screen) not in (before, ""))
        if work not in str(terminal.screen):
            return


def body_entries(terminal: Terminal) -> Iterator[float]:
    """Going into the body and out again. In a large one, its layout goes on meanwhile."""
    settle(terminal)
    for _ in range(KEY_COUNT // 6):
        yield terminal.press("b", in_body(shows(FIRST_MARK)))
        yield terminal.press("q", lacks(BODY_IN_FOCUS))


def body_moves(terminal: Terminal) -> Iterator[float]:
    """Moving in a body that is laid out. Only its end proves that: a title may be half painted."""
    terminal.press("bG", in_body(shows(LAST_MARK)))
    for _ in range(KEY_COUNT // 3):
        yield terminal.press("g", in_body(shows(FIRST_MARK)))
        yield terminal.press(PAGE_DOWN, in_body(lacks(FIRST_MARK)))
        yield terminal.press("G", in_body(shows(LAST_MARK)))


def help_toggles(terminal: Terminal, work: str = "") -> Iterator[float]:
    """The time to open or close help, for as long as the top line names that work."""
    for _ in range(KEY_COUNT // 2):
        yield terminal.press("?", shows(HELP_IN_FOCUS))
        yield terminal.press("q", lacks(HELP_IN_FOCUS))
        if work not in str(terminal.screen):
            return


def compare_keys(work: str, seconds: list[float], idle: list[float]) -> None:
    ratio = median(seconds) / median(idle)
    report.row(work, report.milliseconds(median(seconds)), report.milliseconds(max(seconds)),
               report.milliseconds(median(idle)), report.times(ratio), "3x",
               report.verdict(ratio, 3))


def idle_moves(shop: Workshop, short: Path) -> list[float]:
    with browse(shop, short) as terminal:
        settle(terminal)
        return list(moves(terminal))


def keys_in_list(shop: Workshop, huge: Path, idle: list[float]) -> int:
    """Returns the peak memory."""
    with browser(shop.timer.metered([shop.program, huge]), shop.folder) as terminal:
        terminal.wait(FIRST_SCREEN)
        compare_keys("while indexing", list(moves(terminal, "reading")), idle)
        settle(terminal)
        for work, keys in (("sorting", "oMQMD.MsgId\r"),
                           ("filtering", f"o{ERASE_LINE}\r&{FILTER}\r")):
            terminal.press(keys, shows(work))
            compare_keys(f"while {work}", list(moves(terminal, work)), idle)
            terminal.wait(finished(work, f"{COPIES * len(shop.queue)} "))
    return shop.timer.last_peak()


def keys_with_body_field(shop: Workshop, huge: Path, idle: list[float]) -> None:
    with browse(shop, huge) as terminal:
        terminal.wait(FIRST_SCREEN)
        terminal.press(f"A{ERASE_LINE}Message.Index,{BODY_FIELD}\r", lacks("Reason"))
        compare_keys("with a body field's column", list(moves(terminal, "reading")), idle)
        settle(terminal)
        terminal.press(f"&{BODY_FILTER}\r", shows("filtering"))
        compare_keys("while filtering by it", list(moves(terminal, "filtering")), idle)


def keys_while_comparing(shop: Workshop, huge: Path, short: Path) -> None:
    """Neither a contrast nor a match shows a list to move in, so the keys open and close help."""
    with browse(shop, short) as terminal:
        settle(terminal)
        idle = list(help_toggles(terminal))
    for work, keys in (("comparing", "%"), ("matching", f"W{shop.dump}\r")):
        with browse(shop, "--where", FILTER, huge) as terminal:
            terminal.wait(finished("filtering", f" of {COPIES * len(shop.queue)}"))
            settle(terminal)
            compare_keys(f"to start {work}", [terminal.press(keys, shows(work))], idle)
            compare_keys(f"while {work}", list(help_toggles(terminal, work)), idle)


def keys_in_body(shop: Workshop, shape: str) -> int:
    """Returns the peak memory."""
    entries, timings = [], []
    for size in (SMALL_SIZE, big_bodies.BIG_BODY):
        path = shop.write("body.dump", big_bodies.dump(shape, size, shop.seed))
        with browser(shop.timer.metered([shop.program, path]), shop.folder) as terminal:
            entries.append(list(body_entries(terminal)))
            timings.append(list(body_moves(terminal)))
        path.unlink()
    compare_keys(f"entering 100 MB of {shape}", entries[1][:1], entries[0][:1])
    compare_keys("  while it is laid out", entries[1][1:], entries[0][1:])
    compare_keys(f"in 100 MB of {shape}", timings[1], timings[0])
    return shop.timer.last_peak()


def toggles_on_opening(shop: Workshop, path: Path) -> list[float]:
    with browse(shop, path) as terminal:
        terminal.wait(FIRST_SCREEN)
        return list(help_toggles(terminal))


def keys_among_large(shop: Workshop) -> None:
    """Moving to a message decodes it, so these keys stay on the first."""
    timings = []
    for size in (SMALL_SIZE, big_bodies.BIG_BODY):
        message = b"".join(big_bodies.dump("XML", size, shop.seed))
        path = shop.write("bodies.dump", repeat(message, LARGE_COPIES))
        timings.append(toggles_on_opening(shop, path))
        path.unlink()
    compare_keys("listing 100 MB messages", timings[1], timings[0])


class Task(NamedTuple):
    """Work that both the browser and a command can do."""
    name: str
    typed: str
    is_typed: Sight
    last_key: str
    is_done: Sight
    command: Command


def tasks(shop: Workshop) -> list[Task]:
    queue, order = shop.queue, shop.queue.last_order()
    kept = queue.count_in("EMEA")
    return [
        Task("filter", f"&{FILTER}", shows(FILTER), "\r", finished("filtering", f"/{kept} of"),
             shop.mqpeek("count", "--where", FILTER, shop.dump, check=prints(kept))),
        Task("search", f"/{order}", shows(order), "\r", finished("searching", " 1 found"),
             shop.mqpeek("count", "--grep", order, shop.dump, check=prints(1))),
        Task("summary", "j", shows(" 2/"), "s", finished("grouping", f"{len(queue)} messages, "),
             shop.mqpeek("summary", shop.dump, check=summarises(queue)))]


def time_task(shop: Workshop, task: Task) -> float:
    with browse(shop, shop.dump) as terminal:
        settle(terminal)
        terminal.press(task.typed, task.is_typed)
        return terminal.press(task.last_key, task.is_done)


def best_by_turns(shop: Workshop, *trials: Callable[[], float]) -> list[Cost]:
    rounds = [[trial() for trial in trials] for _ in range(shop.timer.runs)]
    return [Cost(min(seconds)) for seconds in zip(*rounds)]


def run(shop: Workshop) -> None:
    huge = shop.write("huge.dump", repeat(shop.dump.read_bytes(), COPIES))
    short = shop.write("short.dump", forms.dump(shop.queue.first(2 * KEY_COUNT).messages()))
    first_screens(shop, huge)

    report.title(f"Key to repaint, the median of up to {KEY_COUNT} keys, against a small idle file",
                 "ms", "worst", "base", "ratio", "target")
    idle = idle_moves(shop, short)
    list_peak = keys_in_list(shop, huge, idle)
    keys_with_body_field(shop, huge, idle)
    keys_while_comparing(shop, huge, short)
    huge.unlink()
    keys_among_large(shop)
    body_peaks = {shape: keys_in_body(shop, shape) for shape in big_bodies.SHAPES}

    report.ratio_title(f"The browser on {len(shop.queue):,} messages, against the command")
    for task in tasks(shop):
        shop.timer.rehearse(task.command)
        cost, base = best_by_turns(shop, partial(time_task, shop, task),
                                   lambda: clock(task.command)[0])
        report.compare(task.name, cost, base, 1)

    report.memory_title("Peak memory of the browser")
    report.memory("3 GB, sorted and filtered", list_peak,
                  report.memory_budget(COPIES * len(shop.queue)))
    for shape, peak in body_peaks.items():
        report.memory(f"100 MB of {shape}", peak, report.memory_budget(1, big_bodies.BIG_BODY))
