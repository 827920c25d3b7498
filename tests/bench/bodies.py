"""Queries on the fields of JSON and XML bodies, against `wc -l` and, if it is installed, DuckDB."""

import json
import random
import shutil
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import forms
import report
from dead_letters import FIRST_ORDER, TOWNS, WORDS
from messages import IBM_I, LINUX, Message, string_body
from scans import recache
from timing import Check, Command, holds
from workshop import MESSAGE_COUNT, Workshop, line_count

STATUSES = ["open", "held", "shipped"]
FIELDS_TARGET = SHOW_TARGET = 20
DUCKDB_TARGET = 0.5
MEMORY_TARGET = 32 * report.MB


class Item(NamedTuple):
    sku: str
    qty: int
    price: float
    unit: str


class Order(NamedTuple):
    id: str
    name: str
    city: str
    items: list[Item]
    note: str
    status: str


def make_order(rng: random.Random, index: int) -> Order:
    items = [Item(f"SKU-{rng.randrange(10**6):06}", rng.randint(1, 99),
                  rng.randrange(100, 50_000) / 100, rng.choice(WORDS))
             for _ in range(rng.randint(4, 14))]
    return Order(f"ORD-{FIRST_ORDER + index}", " ".join(rng.choices(WORDS, k=2)), rng.choice(TOWNS),
                 items, " ".join(rng.choices(WORDS, k=rng.randint(6, 14))), rng.choice(STATUSES))


def as_json(order: Order) -> str:
    return json.dumps({"id": order.id, "customer": {"name": order.name, "city": order.city},
                       "items": [item._asdict() for item in order.items], "note": order.note,
                       "status": order.status}, ensure_ascii=False, separators=(",", ":"))


def as_xml(order: Order) -> str:
    items = "".join(f"<item><sku>{item.sku}</sku><qty>{item.qty}</qty><price>{item.price}</price>"
                    f"<unit>{item.unit}</unit></item>" for item in order.items)
    return (f'<order id="{order.id}"><customer><name>{order.name}</name><city>{order.city}</city>'
            f"</customer><items>{items}</items><note>{order.note}</note>"
            f"<status>{order.status}</status></order>")


def dump(shop: Workshop, orders: list[Order], spell: Callable[[Order], str]) -> Path:
    """Every third body is in EBCDIC."""
    hosts = (LINUX, LINUX, IBM_I)
    path = shop.write("orders.dump", forms.dump(
        Message(hosts[index % 3], index.to_bytes(24, "big"), "12000000", 0,
                string_body(hosts[index % 3], spell(order))) for index, order in enumerate(orders)))
    recache(path)
    return path


def counts_cities(orders: list[Order]) -> Check:
    """Each city must be on a line with the number of its held orders."""
    counts = Counter(order.city for order in orders if order.status == "held")
    return lambda output: all(
        any(city in line and str(count) in line for line in output.decode().splitlines())
        for city, count in counts.items())


def duckdb_query(shop: Workshop, orders: list[Order]) -> Command:
    """DuckDB gets the bodies already extracted, as UTF-8 JSON Lines."""
    lines = shop.write("orders.jsonl", (as_json(order).encode() + b"\n" for order in orders))
    query = (f"SELECT customer.city, count(*) FROM read_json('{lines}') "
             "WHERE status = 'held' GROUP BY 1")
    return Command(["duckdb", "-csv", "-c", query], counts_cities(orders))


def run(shop: Workshop) -> None:
    rng = random.Random(shop.seed)
    orders = [make_order(rng, index) for index in range(MESSAGE_COUNT)]
    report.ratio_title(f"Fields of {len(orders):,} bodies, against wc -l on the dump")
    peak = 0
    for name, spell, target in (("JSON", as_json, 6.5), ("XML", as_xml, 8)):
        path = dump(shop, orders, spell)
        filtering = shop.mqpeek("summary", "--where", "Body.status = 'held'", "--by", "Body.city",
                                "--to", "csv", path, check=counts_cities(orders))
        query, listing, shown, base = shop.timer.race(
            filtering,
            shop.mqpeek("fields", path, check=holds("customer.city")),
            shop.mqpeek("show", path, check=holds("SKU-", sum(len(o.items) for o in orders))),
            line_count(path))
        report.compare(f"{name}: filter and group", query, base, target)
        report.compare(f"{name}: fields", listing, base, FIELDS_TARGET)
        report.compare(f"{name}: show", shown, base, SHOW_TARGET)
        peak = max(peak, query.peak_bytes, listing.peak_bytes)
        if spell is as_json and shutil.which("duckdb"):
            ours, rival = shop.timer.race(filtering, duckdb_query(shop, orders))
            report.compare("that filter, against DuckDB", ours, rival, DUCKDB_TARGET)
    report.memory_title("Peak memory of mqpeek in those")
    report.memory("the most", peak, MEMORY_TARGET)
