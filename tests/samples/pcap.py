#!/usr/bin/env python3
"""Check network captures: two of real traffic, and made ones that tshark reads too.

Usage: pcap.py FOLDER, where FOLDER holds samples/pcap and tools. MQPEEK names the program.
"""
import gzip
import json
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

SHARED = Path(sys.argv[1]).resolve()
sys.dont_write_bytecode = True
sys.path.insert(0, str(SHARED / "tools"))
import make_capture  # noqa: E402
import wrap_pcap  # noqa: E402

MQPEEK = shlex.split(os.environ.get("MQPEEK", str(Path(__file__).resolve().parents[2] / "build/mqpeek")))
SPRING = SHARED / "samples/pcap/jms-spring-sll2.pcap"
PCF = SHARED / "samples/pcap/jms-pcf-sll.pcap"
SIZES = [0, 1, 2, 3, 4, 5, 1000, *range(32202, 32208), 65536, 1 << 20]
TSHARK_FIELDS = {
    "version": "Version", "msgtype": "MsgType", "expiry": "Expiry", "encoding": "Encoding",
    "ccsid": "CodedCharSetId", "format": "Format", "priority": "Priority",
    "persistence": "Persistence", "msgid": "MsgId", "correlid": "CorrelId",
    "backount": "BackoutCount", "replytoqmgr": "ReplyToQMgr", "userid": "UserIdentifier",
    "appltype": "PutApplType", "applname": "PutApplName", "date": "PutDate", "time": "PutTime",
}


class Skipped(Exception):
    pass


def need(program):
    if not shutil.which(program):
        raise Skipped(f"{program} is not installed")


def run(*command, piped=None):
    return subprocess.run([str(word) for word in command], input=piped, capture_output=True, check=True)


def export(path, piped=None):
    """The messages, each without the name of its file."""
    lines = run(*MQPEEK, "export", "--to", "jsonl", path, piped=piped).stdout.splitlines()
    return [json.loads(line) | {"source": None} for line in lines]


def same(actual, expected):
    assert actual == expected, f"expected {expected!r:.200}, got {actual!r:.200}"


def by_frame(path):
    return {message["wire"]["Frame"]: message for message in export(path)}


def pick(mapping, *keys):
    return tuple(mapping[key] for key in keys)


def properties(message):
    return {item["name"]: item["value"] for item in message["properties"]}


def length(message):
    return message["body"]["offset"] + message["body"]["length"]


def check_against_tshark(path, flows):
    need("tshark")
    fields = [word for name in TSHARK_FIELDS for word in ("-e", f"mq.md.{name}")]
    rows = run("tshark", "-r", path, "-Y", flows, "-T", "fields", "-E", "occurrence=f", *fields)
    lines, messages = rows.stdout.decode().splitlines(), export(path)
    same(len(messages), len(lines))
    for message, line in zip(messages, lines):
        for name, theirs in zip(TSHARK_FIELDS.values(), line.split("\t"), strict=True):
            ours = message["mqmd"][name]
            if isinstance(ours, int):
                same((name, ours), (name, int(theirs, 0)))
            else:
                same((name, ours), (name, theirs.upper() if name.endswith("Id") else theirs.rstrip()))


@cache
def wrapped():
    """A capture of every size from every platform and of header chains, and its (MQMD, data) pairs."""
    rng = random.Random(9)
    pairs = []
    for platform in make_capture.PLATFORMS:
        for mqmd, content in make_capture.messages(10, rng.randrange(1000)):
            mqmd |= {"PutApplName": "wrapped"}  # the same in every code page
            pairs.append((make_capture.pack_mqmd(mqmd, platform), content.data))
        for size in SIZES:
            plain = mqmd | {"Format": "", "MsgId": rng.randbytes(24).hex(), "Version": 1 + size % 2}
            packed = make_capture.pack_mqmd(plain, platform)
            pairs.append((packed if size % 2 else packed[:324], rng.randbytes(size)))
    rng.shuffle(pairs)
    wrap_pcap.wrap(pairs, "wrapped.pcap")
    return Path("wrapped.pcap"), pairs


def check_exact(path, pairs):
    messages = export(path)
    same([length(message) for message in messages], [len(data) for _, data in pairs])
    same([message["mqmd"]["MsgId"] for message in messages], [md[48:72].hex().upper() for md, _ in pairs])
    for number, (_, data) in enumerate(pairs, 1):
        same(run(*MQPEEK, "export", "--to", "raw", "-n", number, path).stdout, data)
    same(run(*MQPEEK, "count", path).stderr, b"")


def test_spring_has_sixteen_puts():
    messages = export(SPRING)
    same(Counter((*pick(m["wire"], "Call", "Queue"), length(m),
                  *pick(m["mqmd"], "Version", "Format", "Encoding", "CodedCharSetId")) for m in messages),
         {("MQPUT", "UNIFORM.QUEUE", 444, 1, "MQHRF2", 273, 1208): 16})
    same((messages[-1]["wire"]["Frame"], messages[-1]["body"]["text"]), (1409, "Connection2-Session3"))


def test_spring_put_is_joined_with_its_reply():
    message = by_frame(SPRING)[477]
    same(message["body"]["text"], "Connection1-Session1")
    same(properties(message)["jms.Cid"], "UNIFORM-1757728112603-C1-S1")
    same(str(properties(message)["usr.SessionNumber"]), "1")
    same(pick(message["mqmd"], "MsgId", "PutDate", "PutTime"),
         ("414D5120514D3220202020202020202067CAC468012D0040", "20250913", "01483902"))
    same(message["wire"]["QueueManager"], "QM2")


def test_pcf_has_thirty_jms_puts_among_thirty_two_messages():
    messages = export(PCF)
    puts = [message for message in messages if message["mqmd"]["Format"] == "MQHRF2"]
    same(len(messages), 32)
    same(Counter(put["wire"]["Queue"] for put in puts), {"UNIFORM.QUEUE": 10, "TEST.QUEUE": 20})
    same(Counter(map(length, puts)), {183: 10, 219: 5, 220: 5, 272: 10})
    same({message["wire"]["Channel"] for message in messages}, {"APP.SVRCONN"})
    frames = [message["wire"]["Frame"] for message in messages]
    same(frames, sorted(frames))


def test_pcf_puts_have_their_values():
    frames = by_frame(PCF)
    same(frames[117]["body"]["text"], "Test from Session #1")
    same(str(properties(frames[117])["jms.Tms"]), "1757263564384")
    same(pick(frames[117]["mqmd"], "MsgId", "PutDate", "PutTime"),
         ("414D5120514D31202020202020202020BEB3BD6801360040", "20250907", "16460442"))
    same(frames[117]["wire"]["QueueManager"], "QM1")
    same((length(frames[1912]), frames[1912]["body"]["text"]), (219, "Test from session 1"))
    same(frames[2193]["wire"]["Queue"], "TEST.QUEUE")


def test_pcf_command_and_its_response():
    command, response = pick(by_frame(PCF), 3057, 3063)
    same((*pick(command["mqmd"], "Format", "Version"), length(command), command["wire"]["Queue"]),
         ("MQADMIN", 2, 64, "SYSTEM.ADMIN.COMMAND.QUEUE"))
    same((*pick(response["wire"], "Call", "Queue"), length(response)),
         ("ASYNC_MESSAGE", "AMQ.68BEBEB62380AF01", 36))
    sent, got = (run(*MQPEEK, "export", "--to", "raw", "-n", m["index"], PCF).stdout for m in (command, response))
    same([int.from_bytes(field, "big") for field in (sent[12:16], got[24:28], got[28:32])], [2, 2, 2035])


def test_holes_are_reported():
    assert b": 30 holes " in run(*MQPEEK, "count", PCF).stderr
    same(run(*MQPEEK, "count", SPRING).stderr, b"")


def test_credentials_are_not_exported():
    for path in SPRING, PCF:
        assert b"X" * 16 in path.read_bytes()
        for command in ["show"], ["export", "--to", "jsonl"], ["export", "--to", "dmpmqmsg"]:
            output = run(*MQPEEK, *command, "--show-secrets", path).stdout
            assert not any(word in output for word in (b"XXXX", b"58585858", b"CAUT", b"ROOT"))


def test_real_captures_agree_with_tshark():
    for path in SPRING, PCF:
        check_against_tshark(path, "mq.tsh.type in {0x96, 0x0d}")


def test_pipe_and_gzip_give_the_same():
    Path("packed.gz").write_bytes(gzip.compress(PCF.read_bytes()))
    same(export("-", piped=PCF.read_bytes()), export(PCF))
    same(export("packed.gz"), export(PCF))


def test_wrapped_messages_come_back_exactly():
    check_exact(*wrapped())


def test_small_segments_and_packets_come_back_exactly():
    pairs = wrapped()[1][:30]
    wrap_pcap.wrap(pairs, "small.pcap", max_segment=1024, mss=256)
    check_exact("small.pcap", pairs)


def test_pcapng_and_nanoseconds_give_the_same():
    need("editcap")
    for form in "pcapng", "nsecpcap":
        run("editcap", "-F", form, wrapped()[0], form)
        same(export(form), export(wrapped()[0]))


def test_wrapped_messages_agree_with_tshark():
    check_against_tshark(wrapped()[0], "mq.tsh.type == 0x86 && mq.tsh.tcf.last == 1")


def main():
    outcomes = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name, test in list(globals().items()):
            if not name.startswith("test_"):
                continue
            try:
                test()
                outcomes["passed"] += 1
            except Skipped as reason:
                print(f"SKIP {name}: {reason}")
            except (AssertionError, LookupError, ValueError, subprocess.CalledProcessError) as error:
                print(f"FAIL {name}: {error!r}")
                outcomes["failed"] += 1
    print(f"{outcomes['passed']} passed, {outcomes['failed']} failed")
    return outcomes["failed"] > 0


if __name__ == "__main__":
    sys.exit(main())
