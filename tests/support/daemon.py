import collections
import http.client
import os
import signal
import socket
import subprocess
import tempfile

from prometheus_client.parser import text_string_to_metric_families

from .binary import BINARY, assert_no_sanitizer_report
from .waiting import TIMEOUT, wait_until

Response = collections.namedtuple("Response", "status headers text")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def http_get(port, path, headers=None):
    """Asks a server on loopback. Returns None if none answers."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)
    try:
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        return Response(response.status, response.headers, response.read().decode())
    except (ConnectionError, http.client.IncompleteRead):
        return None
    finally:
        connection.close()


class Metrics:
    """One scrape."""

    def __init__(self, text):
        self.text = text
        families = text_string_to_metric_families(text)
        self.samples = [sample for family in families for sample in family.samples]

    def series(self, name, /, **labels):
        """The samples (name, labels, value) of a metric that have these labels."""
        return [s for s in self.samples if s.name == name and labels.items() <= s.labels.items()]

    def sum(self, name, /, **labels):
        return sum(sample.value for sample in self.series(name, **labels))


class Daemon:
    """`quotatail run ARGUMENTS` on a loopback port. Leaving its `with` block stops it and checks its exit.

    `wait=False` returns before it is ready. `wrapper` is a command that execs the binary, such as prlimit.
    `state_dir=None` leaves that to the daemon. Other options go to subprocess.Popen.
    """

    def __init__(self, *arguments, state_dir, port=None, host="127.0.0.1", wait=True, wrapper=(), **options):
        self.port = port or free_port()
        self.url = f"http://{host}:{self.port}"
        self.state_dir = state_dir
        self._stderr = tempfile.TemporaryFile()
        command = [*wrapper, BINARY, "run", "--listen", f"{host}:{self.port}"]
        command += ["--state-dir", state_dir] if state_dir else []
        options.setdefault("stdin", subprocess.DEVNULL)
        self.process = subprocess.Popen([*command, *arguments], stderr=self._stderr, **options)
        self.pid = self.process.pid
        try:
            if wait:
                self.wait_until_ready()
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._stderr:
            if self.process.returncode is None:
                self.stop()
            assert_no_sanitizer_report(self.log())

    def log(self):
        """What it has written to standard error."""
        descriptor = self._stderr.fileno()
        return os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode(errors="replace")

    def get(self, path, headers=None):
        response = http_get(self.port, path, headers)
        assert response or self.process.poll() is None, f"exit status {self.process.returncode}\n{self.log()}"
        return response

    def scrape(self):
        response = self.get("/metrics")
        assert response and response.status == 200, self.log()
        return Metrics(response.text)

    def total(self, name="quotatail_rejections_total", /, **labels):
        return self.scrape().sum(name, **labels)

    def wait_until_ready(self):
        def ready():
            response = self.get("/-/ready")
            return response and response.status == 200

        wait_until(ready, lambda: f"the daemon to be ready\n{self.log()}")

    def wait_for(self, expected, name="quotatail_rejections_total", /, timeout=TIMEOUT, **labels):
        """Waits until the sum of a metric's series is `expected`. A counter that passes it fails at once."""

        def reached():
            value = self.total(name, **labels)
            assert value <= expected or not name.endswith("_total"), f"{name} is {value}, not {expected}"
            return value == expected

        def what():
            return f"{name} to be {expected}, not {self.total(name, **labels)}\n{self.log()}"

        wait_until(reached, what, timeout)

    def wait_for_log(self, text):
        wait_until(lambda: text in self.log(), lambda: f"{text!r} in\n{self.log()}")

    def reload(self):
        self.process.send_signal(signal.SIGHUP)

    def stop(self):
        """Sends SIGTERM and expects a clean exit."""
        self.process.terminate()
        try:
            status = self.process.wait(TIMEOUT)
        finally:
            self.kill()
        assert status == 0, f"exit status {status}\n{self.log()}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        assert_no_sanitizer_report(self.log())
