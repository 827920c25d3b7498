"""Messages as the file forms spell them. Each form gives its file in pieces."""

import re
from collections.abc import Callable, Iterable, Iterator

from messages import Field, Message

BANNER = (b"* DMPMQMSG Version:9.4.0.0 Created:Tue Mar  2 06:00:00 2027\n"
          b"* Qmgr  = QM.HUB\n* Queue = SYSTEM.DEAD.LETTER.QUEUE\n\n")
PRINTABLE = bytes(byte if 32 <= byte < 127 else ord(".") for byte in range(256))
QUOTED_NUMBERS = ("PutApplType", "MsgSeqNumber", "Offset", "MsgFlags", "OriginalLength")
SECOND_ON_LINE = ("Version", "MsgType", "Feedback", "CodedCharSetId", "Persistence", "PutTime")


def attribute_lines(message: Message) -> bytes:
    def spelt(field: Field) -> int | str:
        value = field.value
        if isinstance(value, str) and field.code in ("AIX", "AOX"):
            value = value.encode()
        return value.hex().upper() if isinstance(value, bytes) else value

    return "".join(f"A {field.code} {spelt(field)}\n" for field in message.fields()).encode()


def x_lines(content: bytes, width: int = 25) -> bytes:
    return b"X " + content.hex("\n", -width).upper().encode().replace(b"\n", b"\nX ") + b"\n"


def s_lines(content: bytes) -> bytes:
    """Runs of ASCII text in quotes, and the bytes between them in hex."""
    pieces = re.split(rb"([ -~]{4,48})", content)
    return b"".join(
        b'S "%s"\n' % piece.replace(b"~", b"~~").replace(b'"', b'~"') if index % 2
        else x_lines(piece) for index, piece in enumerate(pieces) if piece)


def dump(messages: Iterable[Message],
         data_lines: Callable[[bytes], bytes] = x_lines) -> Iterator[bytes]:
    yield BANNER
    for message in messages:
        yield attribute_lines(message) + data_lines(message.data.content) + b"\n"


def listed_field(field: Field) -> str:
    _, name, value = field
    if isinstance(value, bytes):
        spelt = ("\n   " if name == "AccountingToken" else "") + f"X'{value.hex().upper()}'"
    else:
        spelt = f"'{value}'" if isinstance(value, str) or name in QUOTED_NUMBERS else str(value)
    return f"{'' if name in SECOND_ON_LINE else chr(10)}  {name} : {spelt}"


def listed_rows(content: bytes) -> str:
    digits, text = content.hex(" ", -2).upper(), content.translate(PRINTABLE).decode()
    return "".join([f"{16 * row:08X}:  {digits[40 * row:40 * row + 39]:39} "
                    f"'{text[16 * row:16 * row + 16]:16}'\n"
                    for row in range((len(content) + 15) // 16)])


def amqsbcg(messages: Iterable[Message]) -> Iterator[bytes]:
    yield b"AMQSBCG0 - starts here\n**********************\n\n MQOPEN - 'DLQ'\n\n"
    for number, message in enumerate(messages, 1):
        length = len(message.data.content)
        yield (f"\n MQGET of message number {number}, CompCode:0 Reason:0\n"
               "****Message descriptor****\n\n  StrucId  : 'MD  '"
               f"{''.join(map(listed_field, message.fields()))}\n\n"
               f"****   Message      ****\n\n length - {length} of {length} bytes\n\n"
               f"{listed_rows(message.data.content)}\n").encode()
    yield b"\n No more messages\n MQCLOSE\n MQDISC\n"


def binary(messages: Iterable[Message]) -> Iterator[bytes]:
    """As rfhutil saves a queue."""
    for index, message in enumerate(messages):
        yield (b"#@#@#" if index else b"") + message.mqmd() + message.data.content
