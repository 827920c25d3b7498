"""The tables that the benchmarks print."""

from timing import UNMEASURED, Cost

MB = 1_000_000
WORK_WIDTH = 30


def memory_budget(messages: int, largest_message: int = 0) -> int:
    """32 MB, 64 bytes a message, and a small multiple of the largest message."""
    return 32 * MB + 64 * messages + 4 * largest_message


def verdict(figure: float, target: float) -> str:
    return "holds" if figure <= target else "MISSED"


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f}" if seconds < UNMEASURED else ""


def times(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 10 else 1 if ratio < 100 else 0}f}x"


def megabytes(size: int) -> str:
    return f"{size / MB:.0f}"


def row(work: str, *cells: str) -> None:
    print((f"{work:{WORK_WIDTH}}" + "".join(f"{cell:>7}" for cell in cells)).rstrip(), flush=True)


def title(text: str, *headings: str) -> None:
    print(f"\n{text}")
    row("", *headings)


def ratio_title(text: str) -> None:
    title(text, "ms", "CPU ms", "base", "ratio", "target")


def compare(work: str, cost: Cost, base: Cost, target: float | None = None) -> None:
    figure = cost.seconds / base.seconds
    judged = (f"{target:g}x", verdict(figure, target)) if target else ()
    row(work, milliseconds(cost.seconds), milliseconds(cost.cpu_seconds),
        milliseconds(base.seconds), times(figure), *judged)


def memory_title(text: str) -> None:
    title(text, "MB", "target")


def memory(work: str, peak_bytes: int, budget: int) -> None:
    row(work, megabytes(peak_bytes), megabytes(budget), verdict(peak_bytes, budget))
