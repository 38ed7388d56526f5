"""The inputs that cost most, at two sizes: time must grow no faster than size, and memory not at all."""

import random
from typing import Callable, Iterator, NamedTuple

from tests.support import BINARY

from .background import START
from .case import Bench, Row, bounded, figure
from .measure import Job, check
from .rejections import GSI_COUNT, ITEM_SIZE, failure, go, java
from .searchers import scanned_counts
from .workloads import STAMP, cri, docker

ANCHORS = "exceeded limit Too many Exception: throttled maximum size quota failed to satisfy constraint: "
TIME = "2026-03-02T10:00:00.000000000Z"
REJECTION = failure(ITEM_SIZE, START, random.Random(8))
# Ten times the input may take this many times as long before it stops looking linear.
MOST_GROWTH = 15
MOST_MIB = 64


class Shape(NamedTuple):
    """`head`, then `unit` for one number after another until the size is reached, then `tail`."""

    unit: Callable[[int], str]
    head: str = ""
    tail: str = "\n"
    frame: Callable[[str], str] = str  # For the ordinary rejection that follows, and must still count.


def with_id(number: int) -> str:
    return java(REJECTION._replace(request_id=f"{number:052}"))


SHAPES = {
    "anchor lines": Shape(lambda _: "exceeded limit\n"),
    "AWS-like anchor lines": Shape(lambda _: f"An error occurred (ValidationException) {ANCHORS}\n"),
    "stack frames": Shape(lambda n: f"\tat com.example.Store.save(Store.java:{n})\n", with_id(0) + "\n"),
    "deep escapes": Shape(lambda _: "\\" * 1023 + f'"{ITEM_SIZE.text}', '{"msg":"', '"}\n'),
    "rejections on one line": Shape(lambda n: with_id(n) + " "),
    "distinct request ids": Shape(lambda n: with_id(n) + "\n"),
    "endless CRI fragments": Shape(lambda _: f"{TIME} stdout P {ANCHORS * 10}\n",
                                   tail=f"{TIME} stdout F end\n", frame=cri),
    "endless Docker fragments": Shape(
        lambda _: f'{{"log":"{ANCHORS * 170}","stream":"stdout","time":"{TIME}"}}\n',
        tail=docker("end").replace(STAMP, TIME) + "\n", frame=docker),
    "endless line": Shape(lambda _: "0123456789abcdef " * 64),
    "endless line of anchors": Shape(lambda _: ANCHORS * 10),
}


def measure(bench: Bench, shape: Shape, size: int) -> tuple[float, float]:
    """Returns the CPU seconds and the peak MiB of one scan."""
    log, peak = bench.scratch / "worst.log", bench.scratch / "peak"
    with log.open("w") as file:
        file.write(shape.head)
        file.writelines(map(shape.unit, range(size // len(shape.unit(0)))))
        last = shape.frame(go(failure(GSI_COUNT, START, random.Random(9))))
        file.write(shape.tail + last.replace(STAMP, TIME) + "\n")

    def verify(output: bytes) -> None:
        check("the rejection after it", scanned_counts(output)[GSI_COUNT.limit], 1)

    # A child's peak starts from its parent's size, so the parent must be smaller than Python.
    job = Job(["time", "--format=%M", f"--output={peak}", BINARY, "scan", "--format=json", log], verify)
    return job.run().cpu, int(peak.read_text()) / 1024


def worst_case(bench: Bench) -> Iterator[Row]:
    size = bench.workloads.size
    for name, shape in SHAPES.items():
        (small_cpu, small_peak), (cpu, peak) = (measure(bench, shape, part) for part in (size // 10, size))
        growth = cpu / small_cpu
        row = Row(f"{name}: CPU", figure(cpu, " s"), f"a tenth: {figure(small_cpu, ' s')}")
        yield bounded(row._replace(ratio=figure(growth, "x")), growth, MOST_GROWTH, "x")
        row = Row(f"{name}: peak", figure(peak, " MiB"), f"a tenth: {figure(small_peak, ' MiB')}")
        yield bounded(row, peak, MOST_MIB, " MiB")
