"""The main input in every other form, and the other ways in which it can arrive."""

import os
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import forms
import growth
import report
import traffic
from growth import Kind, Trial
from messages import Message
from scans import summarises
from timing import Command, prints, shell
from workshop import MESSAGE_COUNT, Workshop, line_count

Form = Callable[[Iterable[Message]], Iterable[bytes]]
WHERE = ("count", "--where", "Region = 'EMEA'")


def with_crlf(messages: Iterable[Message]) -> Iterator[bytes]:
    return (piece.replace(b"\n", b"\r\n") for piece in forms.dump(messages))


def gzipped(messages: Iterable[Message]) -> Iterator[bytes]:
    packer = zlib.compressobj(level=1, wbits=16 + zlib.MAX_WBITS)
    yield from map(packer.compress, forms.dump(messages))
    yield packer.flush()


def unpacking(path: Path) -> Command:
    return Command(["gzip", "-dc", path])


def of_width(width: int) -> Form:
    return partial(forms.dump, data_lines=partial(forms.x_lines, width=width))


def in_form(name: str, form: Form, base: Callable[[Path], Command] = line_count) -> Kind:
    def trials(shop: Workshop, count: int) -> Iterator[Trial]:
        queue = shop.queue.first(count)
        path = shop.write("input", form(queue.messages()))
        yield Trial(name, shop.mqpeek(*WHERE, path, check=prints(queue.count_in("EMEA"))),
                    base(path), report.memory_budget(count))

    return trials


def piped(shop: Workshop, count: int) -> Iterator[Trial]:
    queue = shop.queue.first(count)
    path = shop.write("input", forms.dump(queue.messages()))
    pipeline = 'file=$1; shift; cat "$file" | "$@"'
    yield Trial("a pipe / cat | wc -l",
                shell(pipeline, path, shop.program, *WHERE, check=prints(queue.count_in("EMEA"))),
                shell(pipeline, path, "wc", "-l"), report.memory_budget(count))


def directory(shop: Workshop, count: int) -> Iterator[Trial]:
    queue = shop.queue.first(count)
    for number, message in enumerate(queue.messages()):
        (shop.folder / f"m{number}").write_bytes(message.mqmd() + message.data.content)
    os.sync()
    yield Trial("a file each / find | xargs cat",
                shop.mqpeek(*WHERE, shop.folder, check=prints(queue.count_in("EMEA"))),
                shell('find "$1" -type f -print0 | xargs -0 cat', shop.folder),
                report.memory_budget(count))


KINDS = [
    in_form("dmpmqmsg", forms.dump),
    in_form("8 bytes a line", of_width(8)),
    in_form("1,000 bytes a line", of_width(1000)),
    in_form("S lines", partial(forms.dump, data_lines=forms.s_lines)),
    in_form("CRLF", with_crlf),
    in_form("amqsbcg", forms.amqsbcg),
    in_form("binary", forms.binary),
    in_form("pcap", traffic.pcap),
    in_form("gzip / gzip -dc", gzipped, unpacking),
    piped,
    directory]


def against_tshark(shop: Workshop) -> None:
    """tshark is so slow that one timed run will do."""
    path = shop.write("main.pcap", traffic.pcap(shop.queue.messages()))
    fields = Command(["tshark", "-r", path, "-T", "fields", "-e", "mq.md.applname", "-e",
                      "mq.md.format"], lambda output: output.count(b"MQDEAD") >= len(shop.queue))
    [cost] = shop.timer.race(shop.mqpeek("summary", path, check=summarises(shop.queue)))
    [base] = shop.timer.race(fields, runs=1)
    report.ratio_title(f"A pcap of {len(shop.queue):,} messages, against tshark -T fields")
    report.compare("summary", cost, base, 0.1)
    path.unlink()


def run(shop: Workshop) -> None:
    growth.title(f"--where on {MESSAGE_COUNT:,} messages, against wc -l or what follows the /")
    for kind in KINDS:
        growth.measure(shop, kind, MESSAGE_COUNT)
    if shutil.which("tshark"):
        against_tshark(shop)
    else:
        print("\ntshark is not installed, so nothing is measured against it.")
