import os
import re
import subprocess
from pathlib import Path

from .waiting import TIMEOUT

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("QUOTATAIL", ROOT / "build/release/quotatail")).resolve()


def assert_no_sanitizer_report(stderr):
    assert not re.search(r"\w+Sanitizer:|: runtime error: ", stderr), stderr


def run(*arguments, stdin=b"", status=0, timeout=TIMEOUT, **options):
    """Runs quotatail to its end, and checks the exit status unless that is None.

    `stdin` is text or bytes. The result's stdout and stderr are text, and must be valid UTF-8. Other options
    go to subprocess.run.
    """
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [BINARY, *(word if isinstance(word, bytes) else str(word) for word in arguments)]
    result = subprocess.run(command, input=data, capture_output=True, timeout=timeout, **options)
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    assert_no_sanitizer_report(result.stderr)
    assert status is None or result.returncode == status, result.stdout[-2000:] + result.stderr
    return result
