"""The main input: a dead-letter queue fed by many kinds of machine, and what is true of it."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from messages import (IBM_I, LINUX, Data, Host, Message, string_body, with_dlh, with_rfh,
                      with_rfh2)

FIRST_ORDER = 10_000_000
MEDIAN_BODY = 508  # with the spread below, the mean is 700
BODY_SPREAD = 0.8
HOSTS = [LINUX, Host(546, 819, 6, "amqrmppa"), Host(546, 1252, 11, "erp\\invoice.exe"),
         Host(546, 437, 11, "till.exe"), Host(273, 819, 6, "pricefeed"), IBM_I,
         Host(273, 273, 8, "VERSAND   QUSER     300518"), Host(785, 500, 2, "NIGHTRUN"),
         Host(785, 1140, 1, "CICSA2  ORD7")]
REASON_WEIGHTS = {2053: 8, 2085: 5, 2035: 3, 2051: 1, 2030: 1, 2119: 1, 2362: 1, 265: 1}
QUEUES = ["ORDERS.IN", "INVOICES.OUT", "PRICE.CHANGES", "SHIPPING.REQUEST", "RETURNS.IN"]
REGIONS = ["EMEA", "APAC", "AMER"]
TOWNS = ["Malmö", "Besançon", "Córdoba", "Leeds", "Münster", "San Jose"]
CUSTOMERS = ["Søren &amp; Søn", "大阪物産", "&lt;unknown&gt;", "Apex"]
WORDS = "parcel barrel receipt credit harbour express fragile warehouse ramp courier".split()


class Letter(NamedTuple):
    """A message, and the facts about it that the benchmarks ask for."""
    message: Message
    order: str | None  # None if neither body nor header spells it
    region: str | None
    reason: int | None


def body(rng: random.Random, host: Host, order: str) -> Data:
    size = 1 + int(MEDIAN_BODY * rng.lognormvariate(0, BODY_SPREAD))
    kind = rng.choices(("binary", "xml", "json", "text"), (10, 35, 35, 20))[0]
    if kind == "binary":
        return Data(rng.randbytes(size), "", host.encoding, host.ccsid)
    town, note = rng.choice(TOWNS), " ".join(rng.choices(WORDS, k=size // 8))
    text = {"xml": f'<order id="{order}"><town>{town}</town><note>{note}</note></order>',
            "json": f'{{"id": "{order}", "town": "{town}", "note": "{note}"}}',
            "text": f"{order}{town:20}{note}"}[kind]
    is_utf16 = host.encoding == 273 and rng.random() < 0.03
    return string_body(host._replace(ccsid=1200) if is_utf16 else host, text)


def folders(rng: random.Random, order: str, region: str, data: Data) -> list[str]:
    return [
        f"<mcd><Msd>{'jms_text' if data.format else 'jms_bytes'}</Msd></mcd>",
        f"<jms><Dst>queue:///{rng.choice(QUEUES)}</Dst></jms>",
        f"<usr><OrderId>{order}</OrderId><Region>{region}</Region>"
        f'<Customer dt="string">{rng.choice(CUSTOMERS)}</Customer>'
        f'<Quantity dt="i4">{rng.randrange(1, 500)}</Quantity>'
        f'<Sequence dt="i8">{rng.randrange(2**32, 2**33)}</Sequence>'
        f'<Amount dt="r8">{rng.randrange(400_000) / 4}</Amount>'
        f'<Express dt="boolean">{rng.randrange(2)}</Express></usr>']


def pairs(rng: random.Random, order: str) -> str:
    remark = ' Remark "the label says ""this way up"", twice"' if rng.random() < 0.4 else ""
    return (f"MQPSCommand Publish MQPSTopic orders/{rng.choice(WORDS)}  OrderId {order}  "
            f'Ship.Town "{rng.choice(TOWNS)}"{remark}')


def clock(hundredths: int) -> str:
    return f"{hundredths // 360_000:02}{hundredths // 6000 % 60:02}{hundredths % 6000:04}"


def letter(rng: random.Random, index: int, count: int) -> Letter:
    host, order = rng.choice(HOSTS), f"ORD-{FIRST_ORDER + index}"
    data = body(rng, host, order)
    has_rfh2, has_rfh = rng.choices(((1, 0), (1, 1), (0, 1), (0, 0)), (50, 5, 30, 15))[0]
    spells_order = data.format or has_rfh2 or has_rfh
    region = reason = None
    if has_rfh2:
        region = rng.choice(REGIONS)
        data = with_rfh2(host, folders(rng, order, region, data), data)
    if has_rfh:
        data = with_rfh(host, pairs(rng, order), data)
    if rng.random() < 0.8:
        reason = rng.choices(list(REASON_WEIGHTS), list(REASON_WEIGHTS.values()))[0]
        dead_time = clock(index * 360_000 // count)
        data = with_dlh(rng.choice(HOSTS), reason, rng.choice(QUEUES), dead_time, data)
    message = Message(host, b"AMQ QM.EDGE     " + rng.randbytes(8),
                      clock(index * 8_640_000 // count), rng.randrange(10), data)
    return Letter(message, order if spells_order else None, region, reason)


@dataclass
class Queue:
    letters: list[Letter]

    @classmethod
    def make(cls, seed: int, count: int) -> "Queue":
        rng = random.Random(seed)
        return cls([letter(rng, index, count) for index in range(count)])

    def __len__(self) -> int:
        return len(self.letters)

    def first(self, count: int) -> "Queue":
        return Queue(self.letters[:count])

    def messages(self) -> list[Message]:
        return [letter.message for letter in self.letters]

    def last_order(self) -> str:
        """An order number that one message has, so near the end that a search reads them all."""
        return next(letter.order for letter in reversed(self.letters) if letter.order)

    def count_in(self, region: str) -> int:
        return sum(letter.region == region for letter in self.letters)

    def count_dead_of(self, reason: int) -> int:
        return sum(letter.reason == reason for letter in self.letters)
