#!/usr/bin/env python3
"""Check that each link in the given Markdown pages leads to a file, and to a heading if it names one."""

import re
import sys
from pathlib import Path


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page: Path) -> set[str]:
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(page), re.M)}


def works(page: Path, link: str) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def main() -> int:
    broken = [f"{page}: the link to {link} is broken"
              for page in map(Path, sys.argv[1:])
              for link in re.findall(r"\]\(([^):]+)\)", prose(page)) if not works(page, link)]
    for line in broken:
        print(line)
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
