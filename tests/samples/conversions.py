#!/usr/bin/env python3
"""Runs every row of FOLDER/conversions.tsv through `mqpeek inquire --to jsonl`.

Usage: conversions.py FOLDER. MQPEEK is the program's command; the default is build/mqpeek.
"""
import csv
import json
import os
import shlex
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PACKING = {"TYPBOL": ">i", "TYPI8": ">b", "TYPI16": ">h", "TYPI32": ">i", "TYPI64": ">q",
           "TYPF32": ">f", "TYPF64": ">d"}

Row = dict[str, str]


def read_rows(path: Path) -> list[Row]:
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def calls(row: Row) -> str:
    value = row["source_value"]
    text = value[1:-1] if value.startswith('"') else value.removeprefix("x:")
    word = '"' + text.replace('"', '""') + '"'
    return f"set A {word} type={row['source_type']}\nfirst A IPCTYP type={row['target_type']}\n"


def expected_bytes(value: str, type_name: str) -> bytes:
    if type_name == "TYPSTR":
        return value[1:-1].encode()
    if type_name == "TYPBST":
        return bytes.fromhex(value.removeprefix("x:"))
    return struct.pack(PACKING[type_name], json.loads(value))


def holds(row: Row, answer: dict[str, Any]) -> bool:
    value = row["expected_value"]
    if (answer["cc"], answer["reason"]) != (int(row["cc"]), int(row["reason"])):
        return False
    if value.startswith("~"):
        return float(answer["value"]) == float(value[1:])
    return value == "-" or bytes.fromhex(answer["hex"]) == expected_bytes(value, row["target_type"])


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    rows = read_rows(Path(sys.argv[1]) / "conversions.tsv")
    program = shlex.split(os.environ.get("MQPEEK", "")) or [str(ROOT / "build/mqpeek")]
    run = subprocess.run([*program, "inquire", "--to", "jsonl", ROOT / "tests/data/inquiry.bin"],
                         input="".join(map(calls, rows)), stdout=subprocess.PIPE,
                         encoding="utf-8", check=True)
    answers = [json.loads(line) for line in run.stdout.splitlines()][1::2]
    wrong = [pair for pair in zip(rows, answers, strict=True) if not holds(*pair)]
    for row, answer in wrong:
        print("WRONG", *row.values(), answer)
    print(f"{len(rows) - len(wrong)} of {len(rows)} conversions hold")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
