"""Messages as the file forms spell them. Each form gives its file in pieces."""

from collections.abc import Iterable, Iterator

from messages import Field, Message

BANNER = (b"* DMPMQMSG Version:9.4.0.0 Created:Tue Mar  2 06:00:00 2027\n"
          b"* Qmgr  = QM.HUB\n* Queue = SYSTEM.DEAD.LETTER.QUEUE\n\n")


def attribute_lines(message: Message) -> bytes:
    def spelt(field: Field) -> int | str:
        value = field.value
        if isinstance(value, str) and field.code in ("AIX", "AOX"):
            value = value.encode()
        return value.hex().upper() if isinstance(value, bytes) else value

    return "".join(f"A {field.code} {spelt(field)}\n" for field in message.fields()).encode()


def x_lines(content: bytes, width: int = 25) -> bytes:
    return b"X " + content.hex("\n", -width).upper().encode().replace(b"\n", b"\nX ") + b"\n"


def dump(messages: Iterable[Message], width: int = 25) -> Iterator[bytes]:
    """As dmpmqmsg writes by default."""
    yield BANNER
    for message in messages:
        yield attribute_lines(message) + x_lines(message.data.content, width) + b"\n"
