"""Real SDK errors, written by real loggers, count once each."""

import collections
import json

import pytest

from tests.support import run

# Equal requests follow each other, as in a loop that keeps failing.
BREACHES = ["item_size"] * 3 + ["batch_write_items"] * 2 + ["batch_get_keys", "sort_key_size", "item_size"]
LOGGERS = {
    "breach.js": [
        "line", "console", "console_cause", "console_stack", "pino", "pino_cause",
        "winston_json", "winston_simple",
    ],
    "breach.py": ["line", "exception", "chained", "response", "traceback"],
}
SHOW_REQUEST_IDS = {"console", "console_cause", "pino", "winston_json", "winston_simple", "response"}


@pytest.mark.parametrize("script, logger", [(script, each) for script in LOGGERS for each in LOGGERS[script]])
def test_each_rejected_request_counts_once(breach, log, start_daemon, script, logger):
    daemon = start_daemon(log)
    breach(script, logger, ["missing_table", *BREACHES, "missing_table"], log)

    events = [json.loads(line) for line in run("scan", "--format", "events", log).stdout.splitlines()]
    assert [event["limit"] for event in events] == [f"dynamodb/{limit}" for limit in BREACHES]
    request_ids = {event["request_id"] for event in events} - {None}
    assert len(request_ids) == (len(BREACHES) if logger in SHOW_REQUEST_IDS else 0)

    daemon.wait_for(len(BREACHES))
    for limit, count in collections.Counter(BREACHES).items():
        assert daemon.total(limit=limit) == count
    assert daemon.total("quotatail_unclassified_rejections_total") == 0
