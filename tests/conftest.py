"""How the tests are run, and a guard that every one of them has."""

import gc
import logging
import os
import sys

import pytest

# Python's Docker images set this, and then every process that a test starts compiles its imports again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# These start many processes or play very long games, so they wait for `pytest -m exhaustive`.
SLOW_FILES = (
    "tests/cli/test_demo.py",
    "tests/cli/test_doctor.py",
    "tests/compatibility/test_rewording.py",
    "tests/hosting/test_hidden_dice.py",
    "tests/hosting/test_limits.py",
    "tests/hosting/test_real_server.py",
    "tests/hosting/test_secrets.py",
    "tests/hosting/test_survival.py",
    "tests/table/test_app.py",
    "tests/table/test_command.py",
    "tests/table/test_controls.py",
    "tests/table/test_narrator.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    names_no_file = config.args_source is pytest.Config.ArgsSource.TESTPATHS
    for item in items:
        if any(map(item.get_closest_marker, ("postgres", "browser", "outside"))):
            # These run whole under their own mark, and `-m exhaustive` has no server for them.
            item.own_markers[:] = [mark for mark in item.own_markers if mark.name != "exhaustive"]
        elif item.nodeid.startswith(SLOW_FILES) and names_no_file:  # Whoever names a file wants it run.
            item.add_marker("exhaustive")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """Named files are not worth starting workers for, and tests of servers and browsers take turns."""
    cores = yield
    names_no_file = config.args_source is pytest.Config.ArgsSource.TESTPATHS
    needs_no_server = config.option.markexpr in (*config.getini("addopts"), "exhaustive")
    return cores if names_no_file and needs_no_server else 0


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What collection builds lives to the end, so the garbage collector need never search it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


class _Failing(logging.Handler):
    def emit(self, record):
        cause = record.exc_info[1] if record.exc_info else None
        raise AssertionError(record.getMessage()) from cause


@pytest.fixture(autouse=True)
def _late_failures_fail(request):
    """The referee stores a call that fails after its dice. In a test, that failure must not pass unseen."""
    from mcp_server.referee.breaking_off import logger  # Not above, where its bytecode would not be kept.

    handler = logging.NullHandler() if "late_failures_are_stored" in request.fixturenames else _Failing()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    yield
    logger.removeHandler(handler)


@pytest.fixture(autouse=True)
def _patched_code_plays_its_own_opening(request):
    from tests.game import Game

    Game.shares_its_opening = "monkeypatch" not in request.fixturenames
    yield
    Game.shares_its_opening = True


@pytest.fixture
def model():
    from tests.cli.scripted_endpoint import ScriptedEndpoint

    endpoint = ScriptedEndpoint()
    yield endpoint
    endpoint.stop()


@pytest.fixture
def late_failures_are_stored():
    """For tests of just that."""
