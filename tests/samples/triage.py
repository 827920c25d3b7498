#!/usr/bin/env python3
"""Checks searches, summaries and diffs of a generated capture against its true values.

    MQPEEK=build/mqpeek tests/samples/triage.py REFERENCE_FOLDER
"""

import collections
import csv
import io
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

MQPEEK = shlex.split(os.environ.get("MQPEEK", "build/mqpeek"))
TEXTS = ["ORD-10000711", "Zürich", "東京商事", "Ærø & Co", "<none>", "PAYMENTS.SEPA", "QUSER",
         'said "leave it  outside"', "orders/freight", "queue:///AUDIT", "10001234", "absent"]
ANY_CASE = ["ZÜRICH", "málaga", "ærø", "billing.REQUEST", "ord-100007"]
PATTERNS = [r"ORD-1000\d{2}77", r"^(Köln|Oslo)$", r"^AUDIT\.LOG$", r"Gen.ve", r"(crate ){4}"]
GROUPINGS = [["MQDLH.Reason"], ["MQDLH.DestQName", "MQMD.PutApplName"], ["usr.Region", "usr.Express"],
             ["usr.Customer"], ["MQPSTopic"], ["MQMD.MsgId"], ["usr.Quantity"]]
DEAD_FIELDS = ["MQDLH.Reason", "MQDLH.DestQName", "MQDLH.DestQMgrName", "MQMD.PutApplName"]


def mqpeek(*words):
    return subprocess.run([*MQPEEK, *words], capture_output=True, encoding="utf-8", check=False)


def rows(*words):
    return [json.loads(line) for line in mqpeek(*words, "--to", "jsonl").stdout.split("\n") if line]


def texts(message):
    """What a search must look at, of all that the truth file records."""
    yield from (v for v in message["mqmd"].values() if isinstance(v, str) and len(v) < 48)
    for header in message["headers"]:
        yield from (v for v in header["fields"].values() if isinstance(v, str))
        yield from (word for pair in header.get("pairs", []) for word in pair)
        yield from header.get("folders", [])
    yield from (str(p["value"]) for p in message["properties"])
    yield message["body"].get("text", "")


def value(message, name):
    structure, _, field = name.partition(".")
    if structure == "MQMD":
        return message["mqmd"][field]
    found = [p["value"] for p in message["properties"] if p["name"] == name]
    for header in message["headers"]:
        found += [header["fields"][field]] if header["type"] == structure else []
        found += [v for n, v in header.get("pairs", []) if n == name]
    return found[0] if found else None


def size(message):
    return message["body"]["length"] + sum(h["length"] for h in message["headers"])


def is_dead(message):
    return value(message, "MQDLH.Reason") is not None


def search_checks(dump, truth):
    def found(*words):
        return [row["index"] for row in rows("export", dump, *words)]

    def having(test):
        return [m["index"] for m in truth if any(map(test, texts(m)))]

    # The truth file does not record the MQDLH's PutApplName.
    without_dlh = {m["index"] for m in truth if not is_dead(m)}
    for text in TEXTS:
        got, wanted = found("--grep", text), having(lambda t: text in t)
        if text == "QUSER":
            got, wanted = without_dlh.intersection(got), without_dlh.intersection(wanted)
        yield f"--grep {text}", got, wanted
    for text in ANY_CASE:
        yield f"-i {text}", found("-i", "--grep", text), having(lambda t: text.lower() in t.lower())
    for pattern in PATTERNS:
        yield f"--regex {pattern}", found("--regex", pattern), having(re.compile(pattern).search)
    msg_id = truth[41]["mqmd"]["MsgId"]
    for words in (["--grep", msg_id], ["--grep", "ID:" + msg_id.lower()], ["--hex", msg_id[-16:]]):
        yield " ".join(words), found(*words), [42]


def figures(messages, names):
    groups = collections.defaultdict(lambda: [0, 0])
    for message in messages:
        group = groups[tuple(value(message, name) for name in names)]
        group[0] += 1
        group[1] += size(message)
    return sorted(groups.items(), key=lambda item: -item[1][0])


def figures_of(summary, names):
    return [(tuple(row[name] for name in names), [row["count"], row["bytes"]]) for row in summary]


def summary_checks(dump, truth):
    for names in GROUPINGS:
        summary = rows("summary", dump, "--by", ",".join(names))
        yield f"--by {names}", figures_of(summary, names), figures(truth, names)
    summary = rows("summary", dump)
    dead = [row for row in summary if row["MQDLH.Reason"] is not None]
    yield "dead letters", figures_of(dead, DEAD_FIELDS), figures(filter(is_dead, truth), DEAD_FIELDS)
    yield "all are counted", sum(row["count"] for row in summary), len(truth)
    yield "times of dead-lettering", {row["first"][:10] for row in dead}, {"2026-12-01"}
    for row in summary[::40] + rows("summary", dump, "--by", "usr.Customer,usr.Express,MQMD.CorrelId"):
        yield row["where"], mqpeek("count", dump, "--where", row["where"]).stdout, f"{row['count']}\n"
    table = csv.DictReader(io.StringIO(mqpeek("summary", dump, "--to", "csv").stdout))
    yield "csv", [int(row["count"]) for row in table], [row["count"] for row in summary]


def diff_checks(dump, truth):
    for first, second in zip(truth[:40:2], truth[1:40:2]):
        numbers = f"{first['index']},{second['index']}"
        text = mqpeek("diff", dump, "--all", "-n", numbers).stdout
        section = re.search(r"^MQMD\n((?:[-+] .*\n)*)", text, re.M)[1]
        wanted = [name for name, held in first["mqmd"].items() if held != second["mqmd"][name]]
        yield f"diff -n {numbers}", re.findall(r"^- (\w+)", section, re.M), wanted


def main():
    passed = failed = 0
    with tempfile.TemporaryDirectory() as folder:
        dump, truth_path = f"{folder}/dlq.dump", Path(folder, "truth.jsonl")
        with open(dump, "wb") as out:
            subprocess.run([sys.executable, f"{sys.argv[1]}/tools/make_capture.py", "--count", "3000",
                            "--seed", "11", "--truth", truth_path], stdout=out, check=True)
        truth = [json.loads(line) for line in truth_path.read_bytes().splitlines()]
        for checks in (search_checks, summary_checks, diff_checks):
            for name, got, wanted in checks(dump, truth):
                passed += got == wanted
                failed += got != wanted
                if got != wanted:
                    print(f"FAIL {name}: {str(got)[:200]}, not {str(wanted)[:200]}")
    print(f"{passed} passed, {failed} failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main())
