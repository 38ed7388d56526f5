"""The cases that time `quotatail run`."""

import json
import random
import shutil
import statistics
import time
from collections import Counter
from datetime import timedelta
from pathlib import Path
from typing import Callable, ContextManager, Iterator

from . import rejections
from .background import START
from .case import Bench, Case, Row, bounded, figure, versus
from .measure import Failed, check, cpu_seconds, race, resident_mib, wait_until_quiet
from .rejections import ITEM_SIZE
from .searchers import ELEVEN_PHRASES, ripgrep
from .tailers import Tailer, daemon, mtail, quotatail
from .workloads import MB, RARE, Counts, Recipe, Workload

Start = Callable[[Path], ContextManager[Tailer]]
TAILERS: list[Start] = [quotatail, mtail]
MOST_DETAIL_SERIES = 2000


def empty_log(bench: Bench) -> Path:
    log = bench.scratch / "app.log"
    log.unlink(missing_ok=True)
    log.touch()
    return log


def thousand_logs(bench: Bench) -> Path:
    for number, line in enumerate(random.Random(6).choices(bench.workloads.lines, k=1000)):
        (bench.scratch / f"app{number}.log").write_text(f"{number} {line}\n")
    return bench.scratch / "*.log"


def append(log: Path, line: str) -> None:
    with log.open("a") as file:
        file.write(line + "\n")


def item_too_large(number: int, sdk: rejections.Sdk = rejections.pino, table: str = "orders") -> str:
    failure = rejections.failure(ITEM_SIZE, START + timedelta(seconds=number), random.Random(number))
    return sdk(failure._replace(table=table))


def throughput(kind: str, target: float) -> Case:
    def cpu_a_gigabyte(bench: Bench, start: Start, workload: Workload) -> float:
        log = empty_log(bench)
        with start(log) as tailer, workload.path.open("rb") as source, log.open("ab", 0) as sink:
            before = cpu_seconds(tailer.pid)
            shutil.copyfileobj(source, sink, 4 << 20)
            tailer.finish(workload.counts)
            return (cpu_seconds(tailer.pid) - before) * 1000 * MB / workload.size

    def case(bench: Bench) -> Iterator[Row]:
        log = bench.workloads.log(kind)
        ours = statistics.median(cpu_a_gigabyte(bench, quotatail, log) for _ in range(3))
        peer = cpu_a_gigabyte(bench, mtail, bench.workloads.log(kind, bench.mtail_bytes))
        yield versus("CPU a GB", " s", ours, "mtail", peer, target)

    return case


def idle(bench: Bench) -> Iterator[Row]:
    def measure(start: Start) -> tuple[float, float]:
        seconds = 10
        with start(thousand_logs(bench)) as tailer:
            time.sleep(2)
            before = cpu_seconds(tailer.pid)
            time.sleep(seconds)
            cost = 100 * (cpu_seconds(tailer.pid) - before) / seconds, resident_mib(tailer.pid)
            append(bench.scratch / "app999.log", item_too_large(0))
            tailer.finish(Counter(item_size=1))
            return cost

    (cpu, memory), (peer_cpu, peer_memory) = map(measure, TAILERS)
    yield bounded(versus("share of a core", "%", cpu, "mtail", peer_cpu), cpu, 0.3, "%")
    yield bounded(versus("resident memory", " MiB", memory, "mtail", peer_memory), memory, 24, " MiB")


def latency(bench: Bench) -> Iterator[Row]:
    def median_ms(start: Start, sdk: rejections.Sdk) -> float:
        log, rng, delays = empty_log(bench), random.Random(7), []
        with start(log) as tailer:
            for number in range(15):
                time.sleep(rng.uniform(0.05, 0.3))  # Keeps out of step with any timer.
                append(log, item_too_large(number, sdk))
                written = time.perf_counter()
                while tailer.counts().total() <= number:
                    if time.perf_counter() > written + 10:
                        raise Failed(f"{tailer.name} did not count a line in 10 s")
                    time.sleep(0.001)
                delays.append(time.perf_counter() - written)
            tailer.finish(Counter(item_size=len(delays)))
        return 1000 * statistics.median(delays)

    ours, peer = (median_ms(start, rejections.pino) for start in TAILERS)
    yield bounded(versus("median, JSON record", " ms", ours, "mtail", peer), ours, 25, " ms")
    # A plain line is not known to be a complete record: a stack trace may follow.
    yield versus("median, plain line", " ms", median_ms(quotatail, rejections.java), "mtail", peer)


def trickle(bench: Bench) -> Iterator[Row]:
    def share_of_a_core(start: Start) -> float:
        log, pieces, seconds = empty_log(bench), Recipe(bench.workloads.lines).pieces(), 5
        texts, counts = zip(*(next(pieces) for _ in range(seconds)))
        lines = b"".join(texts).splitlines(keepends=True)
        with start(log) as tailer, log.open("ab", 0) as file:
            before, began = cpu_seconds(tailer.pid), time.perf_counter()
            for number, line in enumerate(lines):
                while time.perf_counter() < began + number / RARE:  # Sleeping is too coarse.
                    pass
                file.write(line)
            expected: Counts = sum(counts, Counter())
            tailer.finish(expected)
            return 100 * (cpu_seconds(tailer.pid) - before) / seconds

    ours, peer = map(share_of_a_core, TAILERS)
    yield versus("share of a core", "%", ours, "mtail", peer)


def journal(bench: Bench) -> Iterator[Row]:
    workload, config = bench.workloads.journal(), bench.scratch / "quotatail.yml"
    config.write_text(json.dumps({"sources": [{"journal": {"directory": str(workload.path)}}]}))
    journalctl = ["journalctl", f"--directory={workload.path}", "--output=cat"]
    [peer] = race([ripgrep(ELEVEN_PHRASES, workload, "-").fed_by(journalctl)], rounds=1)
    with daemon("--config", config, "--from-start") as (tailer, _):
        tailer.finish(workload.counts)
        yield versus("CPU, with start-up", " s", cpu_seconds(tailer.pid), "journalctl | rg", peer.cpu)


def scrape(bench: Bench) -> Iterator[Row]:
    log, tables, delays = empty_log(bench), 2 * MOST_DETAIL_SERIES, []
    with quotatail(log) as tailer:
        append(log, "\n".join(item_too_large(n, table=f"orders-tenant-{n}") for n in range(tables)))
        tailer.finish(Counter(item_size=tables))
        series = tailer.scrape().count("\nquotatail_rejection_details_total{")
        if series < 0.9 * MOST_DETAIL_SERIES:
            raise Failed(f"{tables} tables made only {series} series")
        for _ in range(50):
            began = time.perf_counter()
            tailer.scrape()
            delays.append(time.perf_counter() - began)
    yield Row(f"median, {series:,} detail series", figure(1000 * statistics.median(delays), " ms"))


def reload(bench: Bench) -> Iterator[Row]:
    config, delays = bench.scratch / "quotatail.yml", []
    config.write_text(json.dumps({"sources": [{"files": [str(thousand_logs(bench))]}]}))
    with daemon("--config", config) as (tailer, running):
        for number in range(5):
            append(bench.scratch / "app0.log", item_too_large(number))
            wait_until_quiet(tailer.pid)
            began = time.perf_counter()
            running.reload()
            while running.log().count("reloaded the configuration") <= number:
                if time.perf_counter() > began + 10:
                    raise Failed(f"no reload in 10 s: {running.log()}")
                time.sleep(0.001)
            delays.append(time.perf_counter() - began)
        wait_until_quiet(tailer.pid)
        check("quotatail", tailer.counts(), Counter(item_size=len(delays)))
    yield Row("median", figure(1000 * statistics.median(delays), " ms"))
