"""quotatail and mtail behind one interface, each following a glob and serving on loopback."""

import contextlib
import re
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from tests.support import Daemon, free_port, http_get, wait_until

from .measure import Failed, check, wait_until_quiet
from .rejections import MESSAGES
from .workloads import Counts

SERIES = re.compile(r'^(?:quotatail_)?rejections_total\{.*?limit="(\w+)".*\} (\S+)$', re.MULTILINE)
UNCLASSIFIED = re.compile(r"^quotatail_(unclassified)_rejections_total\S* (\S+)$", re.MULTILINE)


@dataclass(frozen=True)
class Tailer:
    name: str
    pid: int
    port: int

    def scrape(self) -> str:
        response = http_get(self.port, "/metrics")
        if not response or response.status != 200:
            raise Failed(f"{self.name} does not serve /metrics")
        return str(response.text)

    def counts(self) -> Counts:
        text = self.scrape()
        counts: Counts = Counter()
        for limit, value in SERIES.findall(text) + UNCLASSIFIED.findall(text):
            counts[limit] += int(float(value))
        return +counts

    def finish(self, expected: Counts) -> None:
        """Waits until it has counted all that was written, and checks the counts."""
        for _ in range(10):
            wait_until_quiet(self.pid)
            if (found := self.counts()).total() >= expected.total():
                break
        check(self.name, found, expected)


@contextlib.contextmanager
def daemon(*arguments: str | Path) -> Iterator[tuple[Tailer, Daemon]]:
    with tempfile.TemporaryDirectory() as state, Daemon(*arguments, state_dir=state) as running:
        yield Tailer("quotatail", running.pid, running.port), running


@contextlib.contextmanager
def quotatail(glob: Path) -> Iterator[Tailer]:
    with daemon(glob) as (tailer, _):
        wait_until_quiet(tailer.pid)
        yield tailer


@contextlib.contextmanager
def mtail(glob: Path) -> Iterator[Tailer]:
    """With its default settings, and a rule for each of the eleven phrases."""
    rules = "".join(f'/{m.phrase}/ {{\n  rejections_total["{m.limit}"]++\n}}\n' for m in MESSAGES)
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "limits.mtail")
        program.write_text('counter rejections_total by "limit"\n' + rules)
        command = ["mtail", f"--progs={program}", f"--logs={glob}", f"--log_dir={folder}",
                   "--address=127.0.0.1", f"--port={port}"]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL) as process:
            try:
                wait_until(lambda: http_get(port, "/metrics") or process.poll() is not None, "mtail to start")
                wait_until_quiet(process.pid)
                yield Tailer("mtail", process.pid, port)
            finally:
                process.kill()
