"""Where `run` keeps its state."""

import pytest

from tests.support import run

# In order of precedence.
PLACES = {"flag": "flag", "config": "config", "STATE_DIRECTORY": "STATE_DIRECTORY",
          "XDG_STATE_HOME": "XDG_STATE_HOME/quotatail", "HOME": "HOME/.local/state/quotatail"}


@pytest.mark.parametrize("first", PLACES)
def test_the_first_place_given_wins(start_daemon, tmp_path, first):
    given = list(PLACES)[list(PLACES).index(first):]
    config = tmp_path / "quotatail.yml"
    config.write_text("state_dir: config" if "config" in given else "")
    start_daemon("--config", config, tmp_path / "*.log", state_dir="flag" in given and tmp_path / "flag",
                 env={name: tmp_path / name for name in given if name.isupper()})
    assert list(tmp_path.rglob("state.db")) == [tmp_path / PLACES[first] / "state.db"]


def test_only_run_needs_a_place(tmp_path):
    assert "--state-dir" in run("run", "--listen", "127.0.0.1:0", tmp_path / "a.log", env={}, status=2).stderr
    run("scan", env={})
