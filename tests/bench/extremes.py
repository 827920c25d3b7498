"""Inputs that are extreme in one way: many messages, one big body, many properties, records."""

import random
import struct
from collections.abc import Iterator
from functools import partial

import big_bodies
import forms
import growth
import report
from dead_letters import CUSTOMERS, REGIONS
from growth import Trial
from messages import IBM_I, LINUX, Data, lone_message, string_body, with_rfh2
from timing import has_lines, holds, prints, shell
from workshop import MESSAGE_COUNT, Workshop, line_count

COPYBOOK = b"""\
       01  ORDERREC.
           05  ORDERNO          PIC 9(8).
           05  CUSTOMER         PIC X(20).
           05  ITEM             OCCURS 20 TIMES.
               10  SKU          PIC X(12).
               10  QTY          PIC S9(9) BINARY.
           05  TOTAL            PIC S9(7)V99 COMP-3.
"""


def tiny_messages(shop: Workshop, count: int) -> Iterator[Trial]:
    """No two have the same body."""
    numbers = random.Random(shop.seed).sample(range(10**8), count)
    path = shop.write("input", (
        b"A CCS 1208\nA FMT MQSTR\nA PTD 20270301\nA PTT 12000000\n%s\n"
        % forms.x_lines(b"ORD-%08d" % number) for number in numbers))
    groups = ("summary", "--by", "Body.Text")
    for name, words, check in (
            ("count", ("count",), prints(count)),
            ("--grep", ("count", "--grep", f"ORD-{numbers[-1]:08}"), prints(1)),
            ("list", ("list",), has_lines(1 + count)),
            ("list --sort", ("list", "--sort", "Body.Text"), has_lines(1 + count)),
            ("a group each", groups, holds("ORD-", count)),
            ("a group each, as csv", (*groups, "--to", "csv"), has_lines(1 + count)),
            ("a group each, as jsonl", (*groups, "--to", "jsonl"), has_lines(count))):
        yield Trial(f"tiny: {name}", shop.mqpeek(*words, path, check=check), line_count(path),
                    report.memory_budget(count))


def big_body(shape: str, shop: Workshop, size: int) -> Iterator[Trial]:
    path = shop.write("input", big_bodies.dump(shape, size, shop.seed))
    for name, words, check in (
            ("show", ("show",), holds(big_bodies.LAST_MARK)),
            ("jsonl", ("export", "--to", "jsonl"), holds(big_bodies.LAST_MARK)),
            ("--grep", ("count", "--grep", big_bodies.LAST_MARK), prints(1))):
        yield Trial(f"{shape}: {name}", shop.mqpeek(*words, path, check=check), line_count(path),
                    report.memory_budget(1, size))


def many_properties(shop: Workshop, count: int) -> Iterator[Trial]:
    numbers = random.Random(shop.seed).sample(range(10**8), count)
    folder = "".join(f"<P{number}>value {number}</P{number}>" for number in numbers)
    data = with_rfh2(LINUX, [f"<usr>{folder}</usr>"], string_body(LINUX, "body"))
    path = shop.write("input", forms.dump([lone_message(data)]))
    calls = shop.write("calls", [b"first %\n", b"next %\n" * (count - 1)])
    walk = shell('"$1" inquire --to jsonl "$2" <"$3"', shop.program, path, calls,
                 check=holds('"value":"value ', count))
    yield Trial("properties: IPINQN", walk, line_count(path),
                report.memory_budget(1, len(data.content)))


def record(rng: random.Random, total: int) -> Data:
    items = b"".join(IBM_I.text(f"SKU{rng.randrange(10**6)}", 12) + struct.pack(">i", quantity)
                     for quantity in range(20))
    content = (IBM_I.text(f"{rng.randrange(10**8):08}") + IBM_I.text(CUSTOMERS[-1], 20) + items
               + bytes.fromhex(f"{total:09}C"))
    return Data(content, "", IBM_I.encoding, IBM_I.ccsid)


def records(shop: Workshop, count: int) -> Iterator[Trial]:
    """Each has a property that says the same as a packed field of its body."""
    rng = random.Random(shop.seed)
    totals = [rng.randrange(100_000) for _ in range(count)]
    path = shop.write("input", forms.dump(lone_message(with_rfh2(
        IBM_I, [f'<usr><Region>{rng.choice(REGIONS)}</Region><Cents dt="i4">{total}</Cents></usr>'],
        record(rng, total))) for total in totals))
    layout = shop.write("order.cpy", [COPYBOOK])
    answer = prints(sum(total > 90_000 for total in totals))
    yield Trial("records: --layout",
                shop.mqpeek("count", "--layout", layout, "--where", "Body.TOTAL > 900", path,
                            check=answer),
                shop.mqpeek("count", "--where", "Cents > 90000", path, check=answer),
                report.memory_budget(count), target=2)


def run(shop: Workshop) -> None:
    growth.title("A million tiny messages, one body of 100 MB and one message of 50,000 "
                 "properties,\nagainst wc -l")
    growth.measure(shop, tiny_messages, 1_000_000)
    for shape in big_bodies.SHAPES:
        growth.measure(shop, partial(big_body, shape), big_bodies.BIG_BODY)
    growth.measure(shop, many_properties, 50_000)
    growth.title(f"{MESSAGE_COUNT:,} records selected by a field, against the same by a property: "
                 "at most 2x")
    growth.measure(shop, records, MESSAGE_COUNT)
