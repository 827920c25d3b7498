"""Prints the bytes at which mqpeek's single-byte code pages differ from ICU's, a page a line.

Usage: compare_icu.py ccsid.c COMMAND...
"""

import json
import re
import subprocess
import sys

NO_CHARACTER = "\ufffd"


def decode_with_icu(ccsid: str) -> str | None:
    command = ["uconv", "-f", f"ibm-{ccsid}", "-t", "utf-8", "--from-callback", "escape-c"]
    result = subprocess.run(command, input=bytes(range(256)), capture_output=True, check=False)
    if result.returncode != 0:
        return None
    return re.sub(r"\\x[0-9A-F]{2}", NO_CHARACTER, result.stdout.decode())


def decode_with_mqpeek(ccsids: list[str], command: list[str]) -> str:
    """Each byte is a message, so that one that is no character does not hide the others."""
    dump = "".join(
        f"A VER 2\nA ENC 273\nA CCS {ccsid}\nA FMT MQSTR\nX {byte:02X}\n\n"
        for ccsid in ccsids
        for byte in range(256)
    )
    result = subprocess.run(
        [*command, "export", "--to", "jsonl"], input=dump.encode(), capture_output=True, check=True
    )
    bodies = (json.loads(line)["body"] for line in result.stdout.splitlines())
    return "".join(body.get("text", NO_CHARACTER) for body in bodies)


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as table:
        listed = re.findall(r"\{(\d+), FAMILY_(?:ASCII|EBCDIC),", table.read())
    expected = {ccsid: text for ccsid in listed if (text := decode_with_icu(ccsid))}
    found = decode_with_mqpeek(list(expected), sys.argv[2:])
    for index, (ccsid, text) in enumerate(expected.items()):
        pairs = zip(text, found[256 * index : 256 * (index + 1)], strict=True)
        differing = [f"{byte:02X}" for byte, (icu, ours) in enumerate(pairs) if icu != ours]
        if differing:
            print(ccsid, *differing)
    print(len(expected), "compared")


main()
