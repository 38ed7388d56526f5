"""What a case is given, and the rows that it gives back."""

from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator, NamedTuple

from .workloads import Workloads


@dataclass(frozen=True)
class Bench:
    workloads: Workloads
    scratch: Path  # An empty folder for this case alone.
    mtail_bytes: int | None  # How much of a log mtail is given; None for all.


class Row(NamedTuple):
    what: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    verdict: str = ""


Case = Callable[[Bench], Iterator[Row]]


def figure(value: float, unit: str) -> str:
    return f"{value:,.0f}{unit}" if value >= 99.95 else f"{value:.3g}{unit}"


def versus(what: str, unit: str, ours: float, name: str, peer: float, at_least: float | None = None) -> Row:
    """Compares two costs. The ratio is the peer's over ours, so more is better."""
    row = Row(what, figure(ours, unit), f"{name} {figure(peer, unit)}", figure(peer / ours, "x"))
    if at_least is None:
        return row
    return row._replace(target=f">= {at_least:g}x", verdict="met" if peer / ours >= at_least else "MISSED")


def bounded(row: Row, value: float, at_most: float, unit: str) -> Row:
    return row._replace(target=f"<= {at_most:g}{unit}", verdict="met" if value <= at_most else "MISSED")
