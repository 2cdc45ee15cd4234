"""Figures as Markdown."""


def duration(seconds):
    units = [("s", 1), ("ms", 1e3), ("µs", 1e6), ("ns", 1e9)]
    unit, scale = next((unit, scale) for unit, scale in units
                       if seconds * scale >= 1 or unit == "ns")
    return f"{seconds * scale:.3g} {unit}"


def size(count):
    return f"{count / 1e6:.2f} MB" if count < 1e7 else f"{count / 1e6:.0f} MB"


def amount(count):
    return f"{count:,}" if count < 10**9 else f"10^{len(str(count)) - 1}"


def times(ratio):
    return f"{ratio:.2f}x" if ratio < 20 else f"{ratio:,.0f}x"


def summary(timing):
    return f"{duration(timing.seconds)}, {size(timing.memory)}"


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(title, *columns):
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def target(work, ours, against, result, goal, is_met):
    row(work, ours, against, result, goal if is_met else f"{goal}: **missed**")
