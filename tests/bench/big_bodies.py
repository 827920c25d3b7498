"""Bodies of any size, with a mark at each end."""

import random
from collections.abc import Callable, Iterator

import forms
from dead_letters import WORDS
from messages import LINUX, lone_message, string_body

FIRST_MARK, LAST_MARK = "Aardvark", "Zymurgy"
BIG_BODY = 100_000_000
DISTINCT_ITEMS = 1000

# What comes first, how an item is spelt, and what comes last. None has a line break.
SHAPES: dict[str, tuple[str, Callable[[int, str], str], str]] = {
    "XML": (f"<stock><first>{FIRST_MARK}</first>",
            lambda number, note: f'<item id="{number}"><note>{note}</note></item>',
            f"<last>{LAST_MARK}</last></stock>"),
    "JSON": (f'{{"first":"{FIRST_MARK}","items":[',
             lambda number, note: f'{{"id":{number},"note":"{note}"}},',
             f'null],"last":"{LAST_MARK}"}}'),
    "one line": (FIRST_MARK, lambda number, note: f" {number} {note}", f" {LAST_MARK}")}


def dump(shape: str, size: int, seed: int) -> Iterator[bytes]:
    """One message, with a body of about that size."""
    rng = random.Random(seed)
    opening, item, closing = SHAPES[shape]
    items = [item(rng.randrange(10**6), " ".join(rng.choices(WORDS, k=5)))
             for _ in range(DISTINCT_ITEMS)]
    middle = "".join(rng.choices(items, k=size * len(items) // sum(map(len, items))))
    return forms.dump([lone_message(string_body(LINUX, opening + middle + closing))])
