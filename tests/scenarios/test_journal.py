"""The journal, on real journal files."""

import json
import struct
import subprocess
import time

import pytest

from tests.scenarios.logs import ERROR, expect_exactly

TRACE = [
    "Traceback (most recent call last):",
    '  File "/app/store.py", line 12, in save',
    "    table.put_item(Item=item)",
    f"botocore.exceptions.ClientError: {ERROR}",
    "",
    "The above exception was the direct cause of the following exception:",
    "",
    "Traceback (most recent call last):",
    '  File "/app/main.py", line 3, in <module>',
    "    save(order)",
    f"store.SaveError: {ERROR}",
]


def entry(message, unit="orders.service", **fields):
    return {"MESSAGE": message, "_SYSTEMD_UNIT": unit, **fields}


class Journal:
    def __init__(self, folder):
        self.folder = folder
        self.config = folder.with_suffix(".yml")
        self.file = "first.journal"
        self.clock = 0
        folder.mkdir()
        self.configure({})

    def configure(self, *journals):
        sources = [
            {"name": f"s{number}", "journal": {"directory": str(self.folder), **journal}}
            for number, journal in enumerate(journals)
        ]
        self.config.write_text(json.dumps({"sources": sources}))

    def write(self, *entries):
        export = bytearray()
        for fields in entries:
            self.clock = max(self.clock + 1, time.time_ns() // 1000)
            export += b"__REALTIME_TIMESTAMP=%d\n__MONOTONIC_TIMESTAMP=%d\n" % (self.clock, self.clock)
            export += b"_BOOT_ID=%b\n" % (b"ab" * 16)
            for name, value in fields.items():
                data = value.encode()
                export += b"%b\n%b%b\n" % (name.encode(), struct.pack("<Q", len(data)), data)
            export += b"\n"
        command = ["systemd-journal-remote", "--split-mode=none", "--output", self.folder / self.file, "-"]
        subprocess.run(command, input=export, check=True, capture_output=True)

    def reject(self, count, unit="orders.service", **fields):
        self.write(*(entry(f"ERROR job={self.clock}{n} {ERROR}", unit, **fields) for n in range(count)))


@pytest.fixture
def journal(tmp_path):
    journal = Journal(tmp_path / "journal")
    journal.reject(2)
    return journal


def test_new_entries_are_counted_and_can_be_looked_up(start_daemon, journal):
    daemon = start_daemon("--config", journal.config)
    journal.reject(3)
    expect_exactly(daemon, 3)
    assert daemon.total("quotatail_rejection_details_total", app="orders.service") == 3
    events = json.loads(daemon.get("/api/v1/rejections").text)
    assert len({event["cursor"] for event in events}) == 3
    assert f"t={journal.clock:x};" in events[0]["cursor"]
    assert events[0]["time"].endswith(f".{journal.clock % 1_000_000:06}Z")


def test_from_start(start_daemon, journal):
    expect_exactly(start_daemon("--config", journal.config, "--from-start"), 2)


def test_crashes_reloads_and_new_files_lose_and_double_nothing(start_daemon, journal):
    start_daemon("--config", journal.config).kill()
    for turn in range(3):
        journal.reject(2, "a.service")
        daemon = start_daemon("--config", journal.config)
        journal.file = f"later-{turn}.journal"
        journal.reject(1, "b.service")
        daemon.reload()
        journal.reject(1, "a.service")
        expect_exactly(daemon, 4 * (turn + 1))
        daemon.kill()


def test_a_trace_over_many_entries_is_one_record_and_units_stay_apart(start_daemon, journal):
    daemon = start_daemon("--config", journal.config)
    journal.write(*(entry(line, unit) for line in TRACE for unit in ("a.service", "b.service")))
    expect_exactly(daemon, 2)


def test_a_trace_cut_by_a_crash_is_one_record(start_daemon, journal):
    daemon = start_daemon("--config", journal.config)
    journal.write(*map(entry, TRACE[:4]), entry("other", "b.service"))
    daemon.wait_for(1)
    daemon.kill()
    journal.write(*map(entry, TRACE[4:]))
    journal.reject(1, "b.service")
    expect_exactly(start_daemon("--config", journal.config), 2)


def test_a_long_backlog_is_counted_exactly(start_daemon, journal):
    journal.reject(45_000)
    expect_exactly(start_daemon("--config", journal.config, "--from-start"), 45_002)


def test_long_messages_are_read_whole(start_daemon, journal):
    daemon = start_daemon("--config", journal.config)
    head, tail = f"ERROR {'x' * 48_000} {ERROR[:-20]}", ERROR[-20:]
    journal.write(
        entry(f"ERROR {'y' * 3_000_000} {ERROR}", "whole.service"),
        entry(head, _LINE_BREAK="line-max"),
        entry(head, "docker.service", CONTAINER_NAME="web", CONTAINER_PARTIAL_MESSAGE="true"),
        entry(tail),
        entry(tail, "docker.service", CONTAINER_NAME="web"),
    )
    expect_exactly(daemon, 3)
    assert daemon.total("quotatail_rejection_details_total", app="web") == 1


def test_an_entry_belongs_to_the_first_source_that_wants_it(start_daemon, journal):
    journal.configure({"units": ["worker@*.service"]}, {"units": ["worker@1.service", "orders"]})
    daemon = start_daemon("--config", journal.config)
    for unit in ("worker@1.service", "worker@2.service", "orders.service", "other.service"):
        journal.reject(1, unit)
    expect_exactly(daemon, 3)
    assert daemon.total(source="s0") == 2


def test_its_own_output_is_never_counted(start_daemon, journal):
    daemon = start_daemon("--config", journal.config)
    journal.reject(1, "quotatail.service")
    journal.reject(1, "cron.service", SYSLOG_IDENTIFIER="quotatail")
    journal.reject(1)
    expect_exactly(daemon, 1)


def test_entries_dropped_during_downtime_are_reported(start_daemon, journal):
    start_daemon("--config", journal.config).stop()
    (journal.folder / journal.file).unlink()
    journal.file = "second.journal"
    journal.reject(3)
    daemon = start_daemon("--config", journal.config)
    expect_exactly(daemon, 3)
    assert "may have dropped others unread" in daemon.log()


def test_lack_of_permission_names_the_group(start_daemon, journal, unprivileged):
    (journal.folder / journal.file).chmod(0)
    daemon = start_daemon("--config", journal.config, wrapper=unprivileged)
    assert daemon.total("quotatail_source_up") == 0
    assert "systemd-journal group" in daemon.log()
    (journal.folder / journal.file).chmod(0o600)
    journal.reject(1)
    expect_exactly(daemon, 1)
    assert daemon.total("quotatail_source_up") == 1
