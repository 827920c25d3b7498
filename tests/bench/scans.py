"""The main table: each command on a big dump, against `wc -l` on the same file."""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

import report
from dead_letters import FIRST_ORDER, Queue
from timing import Check, Command, has_lines, holds, prints
from workshop import Workshop, line_count

Q_FULL = 2053


class Scan(NamedTuple):
    name: str
    target: float | None
    words: tuple[str, ...]
    status: int = 0


def write_rules(folder: Path) -> Path:
    path = folder / "dry-run.rules"
    path.write_text(f"REASON({Q_FULL}) ACTION(RETRY) RETRY(5)\n"
                    "REASON(MQRC_NOT_AUTHORIZED) ACTION(FWD) FWDQ(DLQ.HELD)\n"
                    "DESTQ(PRICE.*) ACTION(DISCARD)\n", encoding="ascii")
    return path


def scans(order: str, rules: Path) -> list[Scan]:
    return [
        Scan("count", 1.5, ("count",)),
        Scan("--grep", 2, ("count", "--grep", order)),
        Scan("--where on a property", 2.5, ("count", "--where", "Region = 'EMEA'")),
        Scan("--where on an MQDLH field", 4, ("count", "--where", f"MQDLH.Reason = {Q_FULL}")),
        Scan("summary", 2, ("summary",)),
        Scan("rules, a dry run", 4, ("rules", "--to", "jsonl", str(rules))),
        Scan("export --to dmpmqmsg", 4, ("export", "--to", "dmpmqmsg")),
        Scan("export --set on a property", 8,
             ("export", "--to", "dmpmqmsg", "--set", "Region=NORD")),
        Scan("list", 3, ("list",)),
        Scan("list --sort", 6, ("list", "--sort", "MQDLH.DestQName,MQMD.MsgId")),
        Scan("check", 6, ("check",)),
        Scan("--regex", 6, ("count", "--regex", rf"[A-Z]{{3}}-{order[4:]}(?!\d)")),
        Scan("--grep -i", 6, ("count", "-i", "--grep", order.lower())),
        Scan("--regex without plain text", 6, ("count", "--regex", r"[G-Z]{2}\d{12}"), status=1),
        Scan("export --to jsonl", 6, ("export", "--to", "jsonl")),
        Scan("show", 12, ("show",)),
        Scan("export --redact", None, ("export", "--to", "jsonl", "--redact", "Region"))]


def answers(queue: Queue, dump: Path) -> dict[str, Check]:
    """`check` needs none: its status says that it found no problem."""
    def is_the_dump(output: bytes) -> bool:
        return output.partition(b"\n\n")[2] == dump.read_bytes().partition(b"\n\n")[2]

    def has_new_region(output: bytes) -> bool:
        element = b"<Region>NORD</Region>".hex().upper().encode()
        return output.replace(b"\nX ", b"").count(element) == len(queue)

    def hides_regions(output: bytes) -> bool:
        """The letters alone occur by chance in base64."""
        return (output.count(b"\n") == len(queue)
                and b'"EMEA"' not in output and b">EMEA<" not in output)

    def retries_the_full(output: bytes) -> bool:
        counts: list[int] = [json.loads(line)["count"] for line in output.splitlines()]
        return counts[0] == queue.count_dead_of(Q_FULL) and sum(counts) == len(queue)

    return {
        "count": prints(len(queue)),
        "--grep": prints(1), "--regex": prints(1), "--grep -i": prints(1),
        "--where on a property": prints(queue.count_in("EMEA")),
        "--where on an MQDLH field": prints(queue.count_dead_of(Q_FULL)),
        "summary": summarises(queue),
        "rules, a dry run": retries_the_full,
        "export --to dmpmqmsg": is_the_dump,
        "export --set on a property": has_new_region,
        "list": has_lines(1 + len(queue)), "list --sort": has_lines(1 + len(queue)),
        "--regex without plain text": prints(0),
        "show": holds("== Message ", len(queue)),
        "export --redact": hides_regions,
        "export --to jsonl": holds('"problems":[]', len(queue))}


def summarises(queue: Queue) -> Check:
    return lambda output: (output.startswith(b"%d messages, " % len(queue))
                           and b" %d " % queue.count_dead_of(Q_FULL) in output)


def recache(path: Path) -> None:
    """Linux caches a file in larger pages when it reads it than when it writes it. wc -l gains far
    more from those than mqpeek does, so they are the harder test."""
    with path.open("rb") as file:
        if hasattr(os, "posix_fadvise"):
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        while file.read(1 << 20):
            pass


def table(shop: Workshop, dump: Path, count: int, commands: dict[Scan, Command]) -> None:
    report.ratio_title(f"Scans of {count:,} messages, "
                       f"{report.megabytes(dump.stat().st_size)} MB, against wc -l")
    recache(dump)
    peaks = {}
    for scan, command in commands.items():
        cost, base = shop.timer.race(command, line_count(dump))
        report.compare(scan.name, cost, base, scan.target)
        peaks[scan.name] = cost.peak_bytes
    report.memory_title("Peak memory of those scans")
    greediest = max(peaks, key=lambda name: peaks[name])
    report.memory(f"the most: {greediest}", peaks[greediest], report.memory_budget(count))


def run(shop: Workshop) -> None:
    checks = answers(shop.queue, shop.dump)
    table(shop, shop.dump, len(shop.queue), {
        scan: Command([shop.program, *scan.words, shop.dump], checks.get(scan.name), (scan.status,))
        for scan in scans(shop.queue.last_order(), write_rules(shop.folder))})


def run_on(shop: Workshop, dump: Path) -> None:
    """On someone else's dump, where the answers are unknown and a search may find nothing.
    A redaction that finds nothing is refused, so that row is left out."""
    count = int(subprocess.check_output([shop.program, "count", dump]))
    table(shop, dump, count, {
        scan: Command([shop.program, *scan.words, dump], statuses=(0, 1))
        for scan in scans(f"ORD-{FIRST_ORDER + count // 2}", write_rules(shop.folder))
        if "--redact" not in scan.words})
