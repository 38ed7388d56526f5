"""The status page in Chromium. Screenshots stay in pytest's temporary folder."""

import json
import os
import shutil
import subprocess

import pytest

from tests.e2e import samples
from tests.e2e.servers import HERE, tool


@pytest.fixture
def browse(tmp_path):
    def open_page(daemon, theme="light", width=1280, then=None, until=""):
        """Calls `then` once the page has loaded, and waits `until` it shows that text."""
        screenshot = tmp_path / f"{theme}-{width}.png"
        arguments = [shutil.which("chromium"), f"{daemon.url}/", theme, str(width), screenshot, until]
        with subprocess.Popen(["node", HERE / "browse.js", *arguments], stdout=subprocess.PIPE) as browser:
            if then:
                assert browser.stdout.readline() == b"loaded\n"
                then()
            page = json.load(browser.stdout)
        assert not page["overflows"]
        return page

    return open_page


def recent(daemon):
    return json.loads(daemon.get("/api/v1/rejections").text)


def test_it_answers_the_on_call_engineers_questions(start_daemon, log, browse):
    daemon = start_daemon(log)
    request_id = samples.request_id()
    noise = samples.line(samples.THROTTLE)
    samples.append(log, noise + samples.batch_line("carts", request_id))
    samples.append(log, "".join(samples.line(samples.THROTTLE) for _ in range(500)))
    daemon.wait_for(502)

    light, dark = browse(daemon), browse(daemon, "dark", width=400)
    assert light["background"] != dark["background"]
    for page in light, dark:
        assert page["faults"] == [] and page["bars"] >= 2
        assert "502 requests rejected in the last hour" in page["text"]
        first_card = page["text"].split("quotatail explain ")[1]
        facts = ["dynamodb/batch_write_items", "What to do", "carts", "BatchWriteItem", request_id]
        for fact in [*facts, "2027-01-02T10:00:00Z", str(log), f"at byte {len(noise)}"]:
            assert fact in first_card
        assert "Every source is being read" in page["text"]

    [event] = [each for each in recent(daemon) if each["resource"] == "carts"]
    assert (event["request_id"], event["app"], event["offset"]) == (request_id, "orders.log", len(noise))


def test_the_empty_page_says_what_is_wrong_and_what_to_try(start_daemon, tmp_path, browse):
    page = browse(start_daemon(tmp_path / "absent/*.log"))
    assert page["faults"] == []
    for words in ["No rejections so far", "1 of 1 source not being read", "absent/*.log", "quotatail check"]:
        assert words in page["text"]


def test_it_keeps_itself_fresh_and_says_when_it_cannot(start_daemon, log, browse):
    samples.append(log, "".join(samples.line(samples.ITEM_SIZE) for _ in range(5)))
    daemon = start_daemon("--from-start", log)
    daemon.wait_for(5)
    page = browse(daemon, then=lambda: samples.append(log, samples.line(samples.QUOTA)), until="6 requests")
    assert page["openFolds"] == 1
    assert "not answering" not in page["text"]
    assert "6 requests" in browse(daemon, then=daemon.stop, until="not answering")["text"]


def test_hostile_names_stay_text(start_daemon, tmp_path, browse):
    logs = tmp_path / "logs"
    logs.mkdir()
    daemon = start_daemon(logs / "*.log")
    markup = "<img src=x onerror=alert(1)>"
    name = os.fsdecode(markup.encode() + b"\"'\\\n\x1b[31m\xff.log")
    shown = markup + "\"'\\\\x0a\\x1b[31m\\xff.log"
    samples.append(logs / name, samples.line(samples.ITEM_SIZE) + samples.batch_line(markup))
    daemon.wait_for(2)

    metrics = daemon.scrape()
    assert tool("promtool", "check", "metrics", input=metrics.text) == ""
    details = metrics.series("quotatail_rejection_details_total")
    assert {(series.labels["app"], series.labels["resource"]) for series in details} == {(shown, "unknown")}
    assert {event["file"] for event in recent(daemon)} == {f"{logs}/{shown}"}
    page = browse(daemon)
    assert shown in page["text"] and page["images"] == 0 and page["faults"] == []
    assert "\x1b" not in daemon.log()
