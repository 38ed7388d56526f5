"""The most series that a host can have."""

import contextlib
import re
import socket
from pathlib import Path

import pytest

from tests.e2e import samples

DETAILS = "quotatail_rejection_details_total"


def write_tables(log, count):
    """Each rejection names another table, with a name of nearly the greatest length."""
    line = samples.batch_line("TABLE", "NUMBER")
    with open(log, "a") as output:
        for i in range(count):
            output.write(line.replace("TABLE", f"t{i:0240}").replace("NUMBER", f"Q{i:051}"))


@pytest.mark.unsanitized
def test_200000_tables_and_clients_that_never_read_fit_in_memory(start_daemon, log):
    daemon = start_daemon(log)
    write_tables(log, 200_000)
    daemon.wait_for(200_000)
    with contextlib.ExitStack() as stack:
        for _ in range(150):
            client = stack.enter_context(socket.create_connection(("127.0.0.1", daemon.port)))
            client.sendall(b"GET /metrics HTTP/1.1\r\n\r\n" * 6)
        for _ in range(6):
            metrics = daemon.scrape()
    assert 1000 < len(metrics.series(DETAILS)) <= 2000
    assert metrics.sum(DETAILS) == 200_000
    peak_kib = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{daemon.pid}/status").read_text())[1]
    assert int(peak_kib) < 64 * 1024


def test_details_and_recent_rejections_outlive_a_crash(start_daemon, log):
    daemon = start_daemon(log)
    write_tables(log, 2500)
    daemon.wait_for(2500)
    details, recent = daemon.scrape().series(DETAILS), daemon.get("/api/v1/rejections").text
    daemon.kill()

    daemon = start_daemon(log)
    assert daemon.scrape().series(DETAILS) == details
    assert daemon.get("/api/v1/rejections").text == recent
    assert "2,500 requests rejected in the last hour" in daemon.get("/").text
