"""What the black-box tests share: running the binary, driving a daemon, and waiting."""

from .binary import BINARY, ROOT, assert_no_sanitizer_report, run
from .daemon import Daemon, Metrics, Response, free_port, http_get
from .waiting import TIMEOUT, wait_until

__all__ = [
    "BINARY", "ROOT", "TIMEOUT", "Daemon", "Metrics", "Response", "assert_no_sanitizer_report", "free_port",
    "http_get", "run", "wait_until",
]
