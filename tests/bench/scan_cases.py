"""The cases that time `quotatail scan` and `quotatail size`, by the wall clock."""

from typing import Iterator

from tests.support import BINARY

from .case import Bench, Case, Row, figure, versus
from .measure import Job, check, race
from .searchers import ELEVEN_PHRASES, phrase_for_each_wording, ripgrep, scan
from .workloads import MB

ROUNDS = 5


def large_file(bench: Bench) -> Iterator[Row]:
    log, phrases = bench.workloads.log("plain"), phrase_for_each_wording()
    jobs = [scan(log, log.path), ripgrep(ELEVEN_PHRASES, log, log.path), ripgrep(phrases, log, log.path)]
    ours, eleven, every = (1000 * cost.wall for cost in race(jobs, ROUNDS))
    yield versus("wall, 11 phrases", " ms", ours, "rg", eleven, 1)
    yield versus(f"wall, {len(phrases)} phrases", " ms", ours, "rg", every, 12)


def tiny_file(bench: Bench) -> Iterator[Row]:
    log, phrases = bench.workloads.log("tiny", 1), phrase_for_each_wording()
    ours, peer = race([scan(log, log.path), ripgrep(phrases, log, log.path)], 10 * ROUNDS)
    yield versus(f"wall, {len(phrases)} phrases", " ms", 1000 * ours.wall, "rg", 1000 * peer.wall, 1 / 5)


def against(peer_name: str, ours: Job, peer: Job, target: float | None = None) -> Row:
    our_cost, peer_cost = race([ours, peer], ROUNDS)
    return versus("wall, 11 phrases", " ms", 1000 * our_cost.wall, peer_name, 1000 * peer_cost.wall, target)


def compressed(program: str, suffix: str, target: float | None = None) -> Case:
    def case(bench: Bench) -> Iterator[Row]:
        log = bench.workloads.compressed(program, suffix)
        yield against("rg -z", scan(log, log.path), ripgrep(ELEVEN_PHRASES, log, "-z", log.path), target)

    return case


def many_files(bench: Bench) -> Iterator[Row]:
    logs = bench.workloads.small_files(10_000)
    yield against("rg", scan(logs, logs.path), ripgrep(ELEVEN_PHRASES, logs, logs.path))


def standard_input(bench: Bench) -> Iterator[Row]:
    log = bench.workloads.log("plain")
    cat = ["cat", str(log.path)]
    yield against("rg", scan(log, "-").fed_by(cat), ripgrep(ELEVEN_PHRASES, log, "-").fed_by(cat))


def size(bench: Bench) -> Iterator[Row]:
    export = bench.workloads.export()
    job = Job([BINARY, "size", "--format=json", export.path],
              lambda output: check("quotatail", output.count(b"\n"), export.counts["items"]))
    [cost] = race([job], rounds=1)
    seconds = cost.wall * 1000 * MB / export.size
    yield Row(f"wall a GB, {export.counts['items']:,} items", figure(seconds, " s"))
