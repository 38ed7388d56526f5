import time

# Generous, because a test must not fail for a busy machine.
TIMEOUT = 60


def wait_until(condition, what="the condition", timeout=TIMEOUT):
    """Returns the first true value of condition(). `what` describes it, and may be a function that does."""
    deadline = time.monotonic() + timeout
    pause = 0.005
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout} s for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.1)
    return value
