"""Options and fixtures for all black-box tests."""

import contextlib

import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support import Daemon  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the slow tests")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture
def start_daemon(tmp_path_factory):
    """Starts a Daemon with the given arguments. All those of one test share a state directory by default."""
    shared_state = tmp_path_factory.mktemp("daemon") / "state"
    with contextlib.ExitStack() as daemons:

        def start(*arguments, state_dir=shared_state, **options):
            return daemons.enter_context(Daemon(*arguments, state_dir=state_dir, **options))

        yield start
