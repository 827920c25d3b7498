"""Messages as a client puts them over one TCP connection, in a pcap file."""

import struct
from collections.abc import Iterable, Iterator

from messages import LINUX, Message, padded

CLIENT, SERVER = 0, 1
ADDRESSES = (bytes((192, 0, 2, 10)), bytes((192, 0, 2, 20)))
PORTS = (50312, 1414)
SYN, ACK = 0x02, 0x10
MQPUT, MQPUT_REPLY = 0x86, 0x96
FIRST_SEGMENT, LAST_SEGMENT = 0x10, 0x20
TSH_SIZE, API_HEADER_SIZE = 28, 16
SEGMENT_ROOM, PACKET_ROOM = 32_000, 1460
HANDLE = 2


class Connection:
    def __init__(self) -> None:
        self.sent = [0, 0]
        self.microseconds = 0

    def packet(self, side: int, flags: int, payload: bytes = b"") -> bytes:
        """An Ethernet frame behind its record header. Its checksums are left to the card."""
        tcp = struct.pack(">HHIIBBH4x", PORTS[side], PORTS[1 - side], self.sent[side],
                          self.sent[1 - side], 0x50, flags, 0xFFFF)
        ip = struct.pack(">BxH4xBB2x", 0x45, 40 + len(payload), 64, 6)
        frame = b"".join((bytes(12), b"\x08\x00", ip, ADDRESSES[side], ADDRESSES[1 - side], tcp,
                          payload))
        self.sent[side] += len(payload) + (flags & SYN != 0)
        self.microseconds += 100
        time = divmod(1_800_000_000_000_000 + self.microseconds, 1_000_000)
        return struct.pack("<4I", *time, len(frame), len(frame)) + frame

    def call(self, side: int, kind: int, parameters: bytes) -> Iterator[bytes]:
        length = struct.pack(">I", TSH_SIZE + API_HEADER_SIZE + len(parameters))
        flow = padded(length + LINUX.integers(0, 0, HANDLE) + parameters, b"\0")
        for start in range(0, len(flow), SEGMENT_ROOM):
            content = flow[start:start + SEGMENT_ROOM]
            flags = (FIRST_SEGMENT * (start == 0)
                     + LAST_SEGMENT * (start + SEGMENT_ROOM >= len(flow)))
            segment = (struct.pack(">4sIBBBx", b"TSH ", TSH_SIZE + len(content), 2, kind, flags)
                       + struct.pack("<8xIH2x", LINUX.encoding, 819) + content)
            for at in range(0, len(segment), PACKET_ROOM):
                yield self.packet(side, ACK, segment[at:at + PACKET_ROOM])


def pcap(messages: Iterable[Message]) -> Iterator[bytes]:
    connection = Connection()
    yield struct.pack("<IHH8xII", 0xA1B2C3D4, 2, 4, 0xFFFF, 1)
    yield connection.packet(CLIENT, SYN)
    yield connection.packet(SERVER, SYN | ACK)
    put_options = (b"PMO " + LINUX.integers(1, 0, -1, 0, 0, 0, 0) + LINUX.text("DLQ", 48)
                   + LINUX.text("QM.HUB", 48))
    for message in messages:
        content = message.data.content
        parameters = message.mqmd() + put_options + LINUX.integers(len(content))
        yield from connection.call(CLIENT, MQPUT, parameters + content)
        yield from connection.call(SERVER, MQPUT_REPLY, parameters)
