"""The tables that the benchmarks print."""

from timing import Cost

MB = 1_000_000
WORK_WIDTH = 36


def memory_budget(messages: int, largest_message: int = 0) -> int:
    """32 MB, 64 bytes a message, and a small multiple of the largest message."""
    return 32 * MB + 64 * messages + 4 * largest_message


def verdict(figure: float, target: float) -> str:
    return "holds" if figure <= target else "MISSED"


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f}"


def row(work: str, *cells: str) -> None:
    print((f"{work:{WORK_WIDTH}}" + "".join(f"{cell:>8}" for cell in cells)).rstrip(), flush=True)


def title(text: str, *headings: str) -> None:
    print(f"\n{text}")
    row("", *headings)


def ratio_title(text: str) -> None:
    title(text, "ms", "CPU ms", "base ms", "ratio", "target")


def ratio(work: str, cost: Cost, base: Cost, target: float | None = None) -> None:
    figure = cost.seconds / base.seconds
    cpu = milliseconds(cost.cpu_seconds) if cost.cpu_seconds < float("inf") else ""
    judged = (f"{target:g}x", verdict(figure, target)) if target else ()
    row(work, milliseconds(cost.seconds), cpu, milliseconds(base.seconds),
        f"{figure:.{2 if figure < 10 else 1}f}x", *judged)


def memory_title(text: str) -> None:
    title(text, "MB", "target")


def memory(work: str, peak_bytes: int, budget: int) -> None:
    row(work, f"{peak_bytes / MB:.0f}", f"{budget / MB:.0f}", verdict(peak_bytes, budget))
