"""Clocks, and the check that a timed program did its job."""

import ctypes
import os
import re
import resource
import statistics
import subprocess
import time
from pathlib import Path
from typing import Callable, NamedTuple, Sequence

Command = Sequence[str | Path]


class Failed(Exception):
    """A program failed or miscounted, so its time means nothing."""


def check(who: str, found: object, expected: object) -> None:
    if found != expected:
        raise Failed(f"{who} gave {found}, not {expected}")


class Cost(NamedTuple):
    wall: float
    cpu: float


class Job(NamedTuple):
    command: Command
    verify: Callable[[bytes], None]  # Takes standard output.

    def run(self) -> Cost:
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        result = subprocess.run(self.command, stdin=subprocess.DEVNULL, capture_output=True)
        wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        if result.returncode != 0:
            message = result.stderr.decode().strip()
            raise Failed(f"{self.command[0]} exited with {result.returncode}: {message}")
        self.verify(result.stdout)
        return Cost(wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)

    def fed_by(self, producer: Command) -> "Job":
        script = '"${@:2:$1}" | "${@:$1+2}"'
        words = [str(len(producer)), *producer, *self.command]
        return Job(["bash", "-o", "pipefail", "-c", script, "bash", *words], self.verify)


def race(jobs: Sequence[Job], rounds: int) -> list[Cost]:
    """Each job's median cost. They take turns, after an untimed round that fills the page cache."""
    costs = [[job.run() for job in jobs] for _ in range(rounds + 1)][1:]
    return [Cost(statistics.median(cost.wall for cost in runs), statistics.median(cost.cpu for cost in runs))
            for runs in zip(*costs)]


def cpu_seconds(pid: int) -> float:
    """Of all a running process's threads, to the nanosecond. /proc counts in ticks of 10 ms."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise Failed(f"process {pid}: {os.strerror(error)}")
    return time.clock_gettime(clock.value)


def wait_until_quiet(pid: int) -> None:
    """Waits for a process to finish its work without asking it, which would add to its CPU."""
    pause, busy = 0.4, True
    while busy:
        before = cpu_seconds(pid)
        time.sleep(pause)
        busy = cpu_seconds(pid) - before > 0.2 * pause


def resident_mib(pid: int) -> float:
    [kib] = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(kib) / 1024
