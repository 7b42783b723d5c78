import json
import os
import sys

import pytest


@pytest.fixture
def examine(rulekeeper, home):
    def run(entry, *more, before=""):
        file = home / "settings.json"
        file.write_text(before + json.dumps({"mcpServers": {"rulekeeper": entry}}), encoding="utf-8")
        result = rulekeeper("doctor", "claude-desktop", "--file", file, *more)
        assert result.exit_code == ("FAIL" in result.stdout)
        return result.stdout

    return run


def test_a_client_that_was_just_set_up_is_healthy_and_no_campaign_is_made(rulekeeper):
    rulekeeper("install", "cursor", "--write")
    result = rulekeeper("doctor")
    assert result.exit_code == 0, result.stdout
    assert "Cursor" in result.stdout and result.stdout.count("Campaigns: 0") == 2


def test_a_client_without_an_entry_is_told_how_to_get_one(rulekeeper):
    result = rulekeeper("doctor", "lm-studio")
    assert result.exit_code == 1 and "rulekeeper install lm-studio --write" in result.stdout


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        ({}, 'no "command"'),
        ({"command": "/gone/rulekeeper"}, "no program /gone/rulekeeper"),
        ({"command": ".venv/bin/rulekeeper"}, "not an absolute path"),
        ({"command": "~/bin/rulekeeper"}, "not an absolute path"),
        ({"command": "sh -c rulekeeper"}, "the program alone"),
        ({"command": __file__}, "not a program that you may run"),
        ({"command": sys.executable, "args": "-m mcp_server"}, "list of strings"),
        ({"command": sys.executable, "args": ["-m", "mislaid"]}, "No module named mislaid"),
    ],
)
def test_a_faulty_entry_is_named(examine, entry, named):
    assert named in examine(entry)


def test_a_command_that_only_the_shell_finds_is_named(examine, home, monkeypatch):
    (home / "my-runner").symlink_to(sys.executable)
    monkeypatch.setenv("PATH", f"{home}{os.pathsep}{os.environ['PATH']}")
    assert "does not have your shell's PATH" in examine({"command": "my-runner"})


def test_a_script_whose_python_is_gone_is_named(examine, home):
    script = home / "rulekeeper"
    script.write_text("#!/gone/python\n")
    script.chmod(0o755)
    assert "installed with is gone" in examine({"command": str(script)})


def test_the_server_starts_in_the_root_folder_without_the_shells_variables(examine, monkeypatch):
    monkeypatch.setenv("FAVOURITE_DIE", "d12")
    tell = "import os, sys; sys.exit(f'in {os.getcwd()} with {os.getenv(\"FAVOURITE_DIE\")}')"
    assert "in / with None" in examine({"command": sys.executable, "args": ["-c", tell]})


def test_a_silent_server_is_given_up(examine):
    entry = {"command": sys.executable, "args": ["-c", "import sys; sys.stdin.read()"]}
    assert "no answer within 0.2 seconds" in examine(entry, "--timeout", "0.2")


def test_a_chatty_wrapper_and_unusable_saves_are_both_named(examine, home):
    (home / "a file").touch()
    wrapper = "print('hello', flush=True); from mcp_server.cli import main; main()"
    env = {"RULEKEEPER_HOME": str(home / "a file")}
    report = examine({"command": sys.executable, "args": ["-c", wrapper], "env": env})
    assert "prints to the server's stdout" in report and "saves cannot be opened" in report


@pytest.mark.parametrize(
    ("before", "named"),
    [("\ufeff", "byte order mark"), ("// mine\n", "no comments"), ("{", "not valid JSON")],
)
def test_a_file_that_the_client_cannot_read_is_named(examine, before, named):
    assert named in examine({}, before=before)


def test_codex_and_gemini_are_found_and_a_tied_campaign_is_not_begun(rulekeeper):
    rulekeeper("install", "codex", "--write", "--tools", "compact", "--campaign", "crypt")
    rulekeeper("install", "gemini", "--write")
    result = rulekeeper("doctor")
    assert result.exit_code == 0 and "note" not in result.stdout, result.stdout
    assert result.stdout.index("Codex") < result.stdout.index("Gemini CLI")
    assert result.stdout.count("Campaigns: 0") == 3


@pytest.mark.parametrize(
    ("client", "saved", "named"),
    [
        ("codex", '[mcp_servers.rulekeeper]\ncommand = "/gone"\nenabled = false', 'Remove "enabled"'),
        ("codex", '[mcp_servers.rulekeeper]\ncommand = "/gone"', 'Unless "required" is true'),
        ("codex", '[mcpServers.rulekeeper]\ncommand = "/gone"', 'under "mcp_servers"'),
        ("codex", '[mcp_servers.rulekeeper]\ncommand = "C:\\Users"', "not valid TOML"),
        ("codex", '[mcp_servers.rulekeeper]\ncommand = "/gone"\nrequired = "true"', "as true or false"),
        ("gemini", '{"mcpServers": {"rulekeeper": {"command": "/gone", "timeout": "5"}}}', "as a number"),
        ("gemini", "```json\n{}\n```", "Markdown fence"),
        ("gemini", '{"mcpServers": {},}', "no trailing commas"),
        ("gemini", '{"mcpServers": {"rulekeeper": {"command": "$HOME/gone"}}}', "home/gone"),
        (
            "gemini",
            '{"mcp": {"allowed": ["notes"]}, "mcpServers": {"rulekeeper": {"command": "/gone"}}}',
            'Add rulekeeper to "allowed"',
        ),
        (
            "gemini",
            '{"mcp": {"excluded": ["rulekeeper"]}, "mcpServers": {"rulekeeper": {"command": "/gone"}}}',
            'from "excluded"',
        ),
    ],
)
def test_what_codex_or_gemini_would_stumble_over_is_named(rulekeeper, home, client, saved, named):
    (home / "settings").write_text(saved)
    assert named in rulekeeper("doctor", client, "--file", home / "settings").stdout
