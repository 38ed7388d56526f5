"""The probe against dynalite, behind a relay that can change an answer. Everything is on loopback."""

import http.client
import http.server
import json
import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from tests.e2e import servers
from tests.support import BINARY, TIMEOUT, free_port, wait_until

HERE = Path(__file__).parent
API = "DynamoDB_20120810."
SIGNED = {
    "Content-Type": "application/x-amz-json-1.0",
    "X-Amz-Date": "20260302T100000Z",
    "Authorization": "AWS4-HMAC-SHA256 Credential=test, SignedHeaders=host, Signature=test",
}


def refusal(message, code="ValidationException"):
    return 400, {"__type": f"com.amazon.coral.validate#{code}", "message": message}


class DynamoDb:
    """`intercept(operation, request)` may return a status and a body to send in place of dynalite's."""

    def __init__(self, dynalite_port):
        self.dynalite_port = dynalite_port
        self.url = None
        self.intercept = lambda operation, request: None
        self.requests = []
        self.process = None

    def call(self, operation, request):
        connection = http.client.HTTPConnection("127.0.0.1", self.dynalite_port, timeout=TIMEOUT)
        connection.request("POST", "/", json.dumps(request), {**SIGNED, "X-Amz-Target": API + operation})
        with connection.getresponse() as response:
            return response.status, json.load(response)

    def answer(self, operation, request):
        self.requests.append((operation, request))
        return self.intercept(operation, request) or self.call(operation, request)

    def sent(self, operation):
        return [request for name, request in self.requests if name == operation]

    def probe(self, *arguments, status):
        # Even a probe that ignored its flags would find only the relay and dummy credentials.
        environment = {
            "PATH": os.environ["PATH"], "QUOTATAIL": str(BINARY), "AWS_ENDPOINT_URL": self.url,
            "AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test", "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_CONFIG_FILE": os.devnull, "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        }
        self.process = subprocess.Popen(["node", HERE / "probe.js", *arguments], env=environment, text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        try:
            stdout, stderr = self.process.communicate(timeout=3 * TIMEOUT)
        finally:
            self.process.kill()
        assert self.process.returncode == status, stdout + stderr
        return stdout, stderr

    def results(self, *arguments, status):
        stdout, _ = self.probe("--endpoint", self.url, "--json", *arguments, status=status)
        results = json.loads(stdout)
        return {limit["id"].removeprefix("dynamodb/"): limit for limit in results["limits"]}, results["pages"]

    def assert_no_table_remains(self):
        assert self.sent("CreateTable")
        wait_until(lambda: not self.call("ListTables", {})[1]["TableNames"], "the tables to go")


@pytest.fixture
def db():
    port = free_port()
    database = DynamoDb(port)

    class Relay(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            status, body = database.answer(self.headers["X-Amz-Target"].removeprefix(API), request)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with servers.serving(["node", servers.HERE / "dynalite.js", str(port)], port, "/"):
        with http.server.HTTPServer(("127.0.0.1", 0), Relay) as relay:
            database.url = f"http://127.0.0.1:{relay.server_port}"
            threading.Thread(target=relay.serve_forever, args=[0.05]).start()
            yield database
            relay.shutdown()


def test_establishes_what_dynalite_enforces(db):
    limits, pages = db.results(status=0)
    assert {name: (row["result"], row["accepted"], row["refused"]) for name, row in limits.items()} == {
        "item_size": ("confirmed", [409_600], [409_601]),
        "partition_key_size": ("confirmed", [2048], [2049]),
        "sort_key_size": ("confirmed", [1024], [1025]),
        "batch_write_items": ("confirmed", [25], [26]),
        "batch_get_keys": ("confirmed", [100], [101]),
        "transaction_actions": ("not supported", [], []),
        "gsi_count": ("confirmed", [], [21]),
        "lsi_count": ("confirmed", [], [6]),
        "projected_attributes_per_table": ("not enforced", [101], []),
        "projected_attributes_per_index": ("not enforced", [21], []),
    }
    assert limits["item_size"]["message"].endswith(": Item size has exceeded the maximum allowed size")
    assert [(page["item_bytes"], page["predicted"]) for page in pages] == [(1000, 1029), (5000, 208)]
    assert all(page["full"] and page["measured"] == pytest.approx(page["predicted"], 0.02) for page in pages)
    db.assert_no_table_remains()


def enforce_the_rest(operation, request):
    """What dynalite lacks, in the catalog's wordings."""
    too_long = ("1 validation error detected: Value at '{}' failed to satisfy constraint: "
                "Member must have length less than or equal to {}")
    if operation == "TransactWriteItems":
        fits = len(request["TransactItems"]) <= 100
        return (200, {}) if fits else refusal(too_long.format("TransactItems", 100))
    indexes = request.get("GlobalSecondaryIndexes", [])
    projected = [len(index["Projection"].get("NonKeyAttributes", [])) for index in indexes]
    if max(projected, default=0) > 20:
        return refusal(too_long.format("globalSecondaryIndexes.1.member.projection.nonKeyAttributes", 20))
    if sum(projected) > 100:
        return refusal("One or more parameter values were invalid: Number of projected attributes in all "
                       f"indexes exceeds limit of 100, number of projected attributes:{sum(projected)}")
    return None


def test_says_what_it_creates_and_confirms_all_ten(db):
    db.intercept = enforce_the_rest
    stdout, stderr = db.probe("--aws", "--region", "eu-west-2", "--endpoint", db.url, status=0)
    assert f"will create the on-demand table {db.sent('CreateTable')[0]['TableName']} " in stderr
    heading, *rows = stdout.split("\n\n")[0].splitlines()
    assert heading.split() == ["LIMIT", "ACCEPTED", "REFUSED", "MESSAGE", "RECOGNISED", "RESULT"]
    assert [row.split()[-2:] for row in rows] == [["yes", "confirmed"]] * 10
    db.assert_no_table_remains()


def test_a_limit_that_aws_does_not_enforce_is_a_finding(db):
    limits, _ = db.results("--aws", "--region", "eu-west-2", status=1)
    assert limits["projected_attributes_per_index"]["result"] == "not enforced"


def test_a_new_wording_and_a_lower_limit_are_findings(db):
    def change(operation, request):
        if operation == "BatchGetItem":
            return refusal("Too many items requested for the BatchGetItem call")
        if "LocalSecondaryIndexes" in request:
            return refusal("The table exceeds the maximum number of local indexes")
        return None

    db.intercept = change
    limits, _ = db.results(status=1)
    assert limits["batch_get_keys"]["result"] == "refused at the limit"
    assert limits["lsi_count"]["result"] == "not recognised"
    assert limits["lsi_count"]["recognised"] == ["unclassified"]


def test_deletes_its_tables_after_an_error(db):
    denied = refusal("User is not authorized to perform: dynamodb:Query", "AccessDeniedException")
    db.intercept = lambda operation, _: denied if operation == "Query" else None
    _, stderr = db.probe("--endpoint", db.url, status=2)
    assert "dynamodb:Query" in stderr
    db.assert_no_table_remains()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_deletes_a_table_that_is_being_created_when_interrupted(db, number):
    def interrupt(operation, _):
        if operation == "CreateTable":
            db.process.send_signal(number)
        if operation == "DeleteTable" and len(db.sent(operation)) == 1:
            return refusal("Table is being created", "ResourceInUseException")
        return None

    db.intercept = interrupt
    _, stderr = db.probe("--endpoint", db.url, status=2)
    assert "interrupted" in stderr and not db.sent("Query")
    db.assert_no_table_remains()


def test_names_a_table_that_it_may_not_delete(db):
    denied = refusal("User is not authorized", "AccessDeniedException")
    db.intercept = lambda operation, _: denied if operation in ("PutItem", "DeleteTable") else None
    _, stderr = db.probe("--endpoint", db.url, status=2)
    assert f"{db.sent('CreateTable')[0]['TableName']} may remain" in stderr


def test_sends_nothing_without_its_flags(db):
    for arguments, advice in [([], "--endpoint"), (["--region=us-east-1"], "--aws"), (["--aws"], "--region")]:
        _, stderr = db.probe(*arguments, status=2)
        assert advice in stderr and stderr.count("\n") == 1
    assert not db.requests


@pytest.mark.parametrize("host", ["db.invalid", "127.0.0.1.db.invalid", "localhost@db.invalid"])
def test_an_endpoint_off_loopback_needs_the_flag(host):
    # Only the parser runs, which has no client.
    script = f"import {{ parseOptions }} from './options.js'; parseOptions(['--endpoint', 'http://{host}'])"
    result = subprocess.run(["node", "--input-type=module", "-e", script], cwd=HERE, capture_output=True)
    assert result.returncode != 0 and f"{host} is not on loopback".encode() in result.stderr
