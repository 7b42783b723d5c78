"""Claude Code, Codex and Gemini CLI, set up by `rulekeeper install`, narrate with a scripted model."""

import json
import shlex

import pytest

from mcp_server.cli import install
from mcp_server.cli.clients.launch import Launch, lasting_launch
from tests.cli.real_clients import SCENE, check_the_scene_is_stored, installed, run_apart
from tests.cli.scripted_model import LAST_WORDS, ScriptedModel

pytestmark = pytest.mark.outside

WISH = "Be my game master."
# Gemini CLI holds a call to the listed schema, where a sheet is one line.
COMPACT_SCENE = [
    ("add_characters", {"characters": ["Zoë, pc, hp 12"]}),
    ("other_tool", {"tool": "roll_dice", "more": '{"actor": "Zoë", "dice": "1d1+41"}'}),
    SCENE[2],
]


def claude_code(home, url):
    variables = {
        "ANTHROPIC_BASE_URL": url,
        "ANTHROPIC_API_KEY": "dummy",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "DISABLE_AUTOUPDATER": "1",
        "MCP_CONNECT_TIMEOUT_MS": "60000",  # A busy machine can miss its usual five seconds.
    }
    return ["claude", "--print", WISH, "--allowedTools", "mcp__rulekeeper"], variables


def codex(home, url):
    (home / ".codex").mkdir()
    (home / ".codex/config.toml").write_text(f"""\
model = "scripted"  # on loopback
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = {{ plugins = false, apps = false }}

[model_providers.scripted]
name = "Scripted"
base_url = "{url}/v1"
env_key = "SCRIPTED_KEY"
""")
    return ["codex", "exec", "--skip-git-repo-check", WISH], {"SCRIPTED_KEY": "dummy"}


def gemini_cli(home, url):
    settings = {
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
    }
    (home / ".gemini").mkdir()
    # It would refuse this trailing comma, had `install` left it there.
    (home / ".gemini/settings.json").write_text(f"// mine\n{json.dumps(settings)[:-1]},}}")
    variables = {
        "GOOGLE_GEMINI_BASE_URL": url,
        "GEMINI_API_KEY": "dummy",
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
    }
    allowed = [f"--allowed-tools=mcp_rulekeeper_{tool}" for tool in dict(SCENE + COMPACT_SCENE)]
    return ["gemini", "--model", "gemini-2.5-flash", *allowed, "--prompt", WISH], variables


@pytest.fixture
def play(rulekeeper, home):
    def run(client, scene, *options):
        with ScriptedModel(scene) as model:
            (program, *arguments), variables = client(home, model.url)
            result = rulekeeper("install", client.__name__, "--write", "--database", home / "saves", *options)
            assert result.exit_code == 0, result.output
            fence = {"HTTPS_PROXY": model.url, "HTTP_PROXY": model.url, "NO_PROXY": "127.0.0.1"}
            said = run_apart([installed("node_modules/.bin", program), *arguments], home, variables | fence)
        assert LAST_WORDS in said and model.other_hosts == []
        assert len(model.results) == len(scene), "A request lacked the tool that the script calls."
        return model

    return run


@pytest.mark.parametrize("client", [claude_code, codex, gemini_cli])
def test_a_scene_is_played_and_stored(play, client, home):
    model = play(client, SCENE, "--tools", "full")
    assert "1d1[1]+41" in json.dumps(model.results[1])
    check_the_scene_is_stored(home / "saves")


@pytest.mark.parametrize("client", [claude_code, codex, gemini_cli])
def test_the_first_request_waits_for_a_slow_start_with_the_compact_list(play, client, home, monkeypatch):
    slow = home / "slow"
    slow.write_text(f'#!/bin/sh\nsleep 3\nexec {shlex.quote(lasting_launch().command)} "$@"\n')
    slow.chmod(0o755)
    monkeypatch.setattr(install, "lasting_launch", lambda: Launch(str(slow)))
    play(client, COMPACT_SCENE, "--tools", "compact", "--campaign", "Grüne Gruft", "--rules", "d20")
    check_the_scene_is_stored(home / "saves", campaign="Grüne Gruft")
