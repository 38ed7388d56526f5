"""The labelled corpus, through the commands that users call."""

import json
from collections import Counter

import pytest

from tests.support import ROOT, run

CORPUS = ROOT / "tests/corpus"
CASES = [json.loads(line) for line in (CORPUS / "cases.jsonl").read_text().splitlines()]
FIELDS = {"request_ids": "request_id", "operations": "operation", "tables": "resource"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_scan_gives_the_counts_and_fields(case):
    output = run("scan", "--format", "events", CORPUS / case["file"]).stdout
    events = [json.loads(line) for line in output.splitlines()]
    assert Counter(event["limit"] for event in events) == case["expect"]
    for label, field in FIELDS.items():
        # Only request ids are labelled wherever a log shows them.
        if case["expect"] and (case[label] or field == "request_id"):
            assert {event[field] for event in events} - {None} == set(case[label])


def test_run_gives_the_same_counts(start_daemon):
    expected = sum((Counter(case["expect"]) for case in CASES), Counter())
    daemon = start_daemon("--from-start", CORPUS / "*.log")
    daemon.wait_for(expected.pop("unclassified"), "quotatail_unclassified_rejections_total")
    daemon.wait_for(expected.total())
    metrics = daemon.scrape()
    for limit, count in expected.items():
        service, name = limit.split("/")
        assert metrics.sum("quotatail_rejections_total", aws_service=service, limit=name) == count, limit
