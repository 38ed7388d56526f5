import subprocess

import pytest

from tests.support import BINARY


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Where `cmake --install` has put the build."""
    folder = tmp_path_factory.mktemp("prefix")
    subprocess.run(["cmake", "--install", BINARY.parent, "--prefix", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def packages(tmp_path_factory):
    """The package files, by suffix."""
    folder = tmp_path_factory.mktemp("packages")
    subprocess.run(["cpack", "-B", folder], cwd=BINARY.parent, check=True)
    return {path.suffix: path for path in folder.glob("quotatail*")}
