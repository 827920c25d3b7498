#!/usr/bin/env python3
"""Checks filters and sorting of a generated capture against its true values.

    MQPEEK=build/mqpeek tests/samples/filters.py REFERENCE_FOLDER
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

Fields = dict[str, Any]

MQPEEK = shlex.split(os.environ.get("MQPEEK", "build/mqpeek"))

# A test that needs a name which the message lacks selects nothing, as UNKNOWN does.
FILTERS: dict[str, Callable[[Fields], bool]] = {
    "Region = 'APAC'": lambda m: m["Region"] == "APAC",
    "NOT usr.Region = 'APAC'": lambda m: m["Region"] != "APAC",
    "Region IS NULL": lambda m: "Region" not in m,
    "Region IN ('EMEA', 'AMER') AND NOT Express": lambda m: m["Region"] != "APAC" and not m["Express"],
    "Customer LIKE '_京%'": lambda m: m["Customer"] == "東京商事",
    "Customer = 'Ærø & Co' OR Customer = '<none>'": lambda m: m["Customer"] in ("Ærø & Co", "<none>"),
    "Quantity / 100 = 2": lambda m: m["Quantity"] // 100 == 2,
    "Amount * Quantity > 1e7": lambda m: m["Amount"] * m["Quantity"] > 1e7,
    "Quantity NOT BETWEEN 10 AND 490": lambda m: not 10 <= m.get("Quantity", 0) <= 490,
    "Sequence > 5010001000": lambda m: m["Sequence"] > 5010001000,
    "OrderId LIKE 'ORD-%7'": lambda m: m["OrderId"].endswith("7"),
    "Ship.City = 'Zürich'": lambda m: m["Ship.City"] == "Zürich",
    "Remark LIKE '%\"leave it  outside\"'": lambda m: "Remark" in m,
    "JMSXAppID LIKE 'ORDENTRY%3'": lambda m: m["MQMD.PutApplName"].startswith("ORDENTRY"),
    "Root.MQMD.Priority >= 5": lambda m: m["MQMD.Priority"] >= 5,
    "MQDLH.Reason = MQRC_Q_FULL": lambda m: m["MQDLH.Reason"] == 2053,
    "MQDLH.DLREA NOT IN (RC2053, 2085)": lambda m: m["MQDLH.Reason"] not in (2053, 2085),
    "MQDLH.DestQName < 'P'": lambda m: m["MQDLH.DestQName"] < "P",
    "MQRFH.RFFMT = MQFMT_STRING": lambda m: m["MQRFH.Format"] == "MQSTR",
    "MQMD.MsgId LIKE '%f_'": lambda m: m["MQMD.MsgId"][-2] == "F",
    "Message.Time <= '2026-11-30T00:01'": lambda m: m["Message.Time"] < "2026113000020000",
    "Message.Headers = 'MQDLH MQRFH2'": lambda m: m["Message.Headers"] == "MQDLH MQRFH2",
    "Message.Length - Body.Length = 172": lambda m: m["Message.Length"] - m["Body.Length"] == 172,
    "Body.Text LIKE '%Málaga%'": lambda m: "Málaga" in m["Body.Text"],
    "Message.Problems = 0": lambda m: True,
}
ORDERS = ["Amount", "-Quantity", "Customer,-Sequence", "Express,MQMD.MsgId", "-Message.Time",
          "MQDLH.Reason,-MQDLH.DestQName,Message.Length", "-OrderId"]


def fields_of(message: Fields) -> Fields:
    """Each name's first value, so the later ones are written first."""
    mqmd, body = message["mqmd"], message["body"]
    fields = {f"MQMD.{name}": value for name, value in mqmd.items()}
    for header in reversed(message["headers"]):
        fields |= {f"{header['type']}.{name}": value for name, value in header["fields"].items()}
        fields |= dict(reversed(header.get("pairs", [])))
        if header["type"] == "MQRFH2":
            fields |= {p["name"].removeprefix("usr."): p["value"] for p in message["properties"]}
    return fields | {
        "Message.Index": message["index"],
        "Message.Time": mqmd["PutDate"] + mqmd["PutTime"],
        "Message.Headers": " ".join(header["type"] for header in message["headers"]),
        "Message.Length": sum(header["length"] for header in message["headers"]) + body["length"],
        "Body.Length": body["length"],
        "Body.Text": body.get("text", ""),
    }


def holds(test: Callable[[Fields], bool], message: Fields) -> bool:
    try:
        return test(message)
    except KeyError:
        return False


def in_order(messages: list[Fields], order: str) -> list[Fields]:
    for item in reversed(order.split(",")):
        name = item.lstrip("-")
        having = sorted((m for m in messages if name in m), key=lambda m: m[name], reverse=item != name)
        messages = having + [m for m in messages if name not in m]
    return messages


def listed(dump: Path, *options: str) -> list[int]:
    command = [*MQPEEK, "list", "--columns", "Message.Index", *options, str(dump)]
    return [int(word) for word in subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout.split()[1:]]


def cases(messages: list[Fields]) -> Iterator[tuple[str, list[Fields]]]:
    for selector, test in FILTERS.items():
        yield f"--where={selector}", [m for m in messages if holds(test, m)]
    for order in ORDERS:
        yield f"--sort={order}", in_order(messages, order)


def main() -> int:
    passed = failed = 0
    with tempfile.TemporaryDirectory() as folder:
        dump, truth = Path(folder, "dlq.dump"), Path(folder, "dlq.jsonl")
        with dump.open("wb") as out:
            subprocess.run([sys.executable, Path(sys.argv[1], "tools/make_capture.py"), "--count", "3000",
                            "--seed", "11", "--truth", truth], stdout=out, check=True)
        messages = [fields_of(json.loads(line)) for line in truth.read_bytes().splitlines()]
        for option, expected in cases(messages):
            found = listed(dump, option)
            if expected and found == [m["Message.Index"] for m in expected]:
                passed += 1
            else:
                failed += 1
                print(f"FAIL {option}: found {len(found)}, expected {len(expected)}")
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
