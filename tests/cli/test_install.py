import json
import os
import stat
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_server.cli.clients import jsonc
from mcp_server.cli.clients.known import client_named

OTHERS = {"theme": "dunkelgrün", "mcpServers": {"notes": {"command": "notes", "args": ["http://a//b", ",]"]}}}
CLEAN = json.dumps(OTHERS, indent=2, ensure_ascii=False)


@pytest.fixture
def file(home):
    return home / "settings.json"


@pytest.fixture
def write(rulekeeper, file):
    return lambda client="claude-desktop", *more: rulekeeper(
        "install", client, "--write", "--file", file, *more
    )


def entry_in(file):
    return json.loads(file.read_bytes().decode())["mcpServers"]["rulekeeper"]


@pytest.mark.parametrize(
    ("platform", "client", "place"),
    [
        ("darwin", "claude-desktop", "Library/Application Support/Claude/claude_desktop_config.json"),
        ("win32", "claude-desktop", "AppData/Roaming/Claude/claude_desktop_config.json"),
        ("linux", "claude-desktop", ".config/Claude/claude_desktop_config.json"),
        ("darwin", "vscode", "Library/Application Support/Code/User/mcp.json"),
        ("win32", "vscode", "AppData/Roaming/Code/User/mcp.json"),
        ("linux", "vscode", ".config/Code/User/mcp.json"),
        ("win32", "claude-code", ".claude.json"),
        ("win32", "codex", ".codex/config.toml"),
        ("darwin", "gemini", ".gemini/settings.json"),
        ("darwin", "cursor", ".cursor/mcp.json"),
        ("linux", "lm-studio", ".lmstudio/mcp.json"),
    ],
)
def test_each_client_keeps_its_settings_in_its_own_place(home, monkeypatch, platform, client, place):
    monkeypatch.setattr(sys, "platform", platform)
    assert client_named((client,)).settings_file() == home / place


def test_the_packaged_claude_desktop_on_windows_has_its_own_app_data(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    package = home / "AppData/Local/Packages/Claude_abc123"
    package.mkdir(parents=True)
    assert client_named(("claude-desktop",)).settings_file().parent == package / "LocalCache/Roaming/Claude"


def test_a_moved_lm_studio_is_found_by_its_pointer(home):
    (home / ".lmstudio-home-pointer").write_text(f"{home / 'models'}\n", encoding="utf-8")
    assert client_named(("lmstudio",)).settings_file() == home / "models/mcp.json"


@pytest.mark.parametrize("words", [["vscode"], ["VS Code"], ["vs", "code"], ["Visual Studio Code"]])
def test_printing_gives_an_absolute_command_and_writes_nothing(rulekeeper, home, words):
    entry = json.loads(rulekeeper("install", *words).stdout)["servers"]["rulekeeper"]
    assert entry["type"] == "stdio"
    assert Path(entry["command"]).is_absolute() and os.access(entry["command"], os.X_OK)
    assert not list(home.iterdir())


def test_an_ambiguous_client_gets_the_candidates(rulekeeper):
    result = rulekeeper("install", "claude")
    assert result.exit_code == 2 and "claude-desktop, claude-code." in result.stderr


def test_the_shells_saves_and_the_chosen_rules_go_into_the_entry(write, file, home, monkeypatch):
    monkeypatch.chdir(home)
    monkeypatch.setenv("RULEKEEPER_HOME", "saves")
    write("cursor", "--rules", "d20", "--strict")
    assert entry_in(file)["env"] == {"RULEKEEPER_HOME": str(home / "saves")}
    assert entry_in(file)["args"][-5:] == ["--rules", "d20", "--strict", "--tools", "compact"]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("  ", "\u00a0\u00a0").encode(),
        json.dumps(OTHERS).encode(),
        f'// mine\n{CLEAN[:-1]} /* it\'s "last" */ , }} // end'.encode(),
    ],
)
def test_a_file_as_people_save_it_becomes_plain_json_with_the_rest_kept(write, file, saved):
    file.write_bytes(saved)
    assert write().exit_code == 0
    merged = json.loads(file.read_bytes().decode())
    assert merged["mcpServers"].pop("rulekeeper")["command"]
    assert merged == OTHERS
    assert file.with_name("settings.json.before-rulekeeper-1").read_bytes() == saved


@pytest.mark.parametrize("saved", ["", " \n", "\ufeff", "{}", "// later", '{"mcpServers": null}'])
@pytest.mark.parametrize("client", ["claude-desktop", "cursor"])
def test_a_file_with_nothing_in_it_gets_the_entry(write, file, saved, client):
    file.write_text(saved, encoding="utf-8")
    write(client)
    assert list(jsonc.loads(file.read_text(encoding="utf-8"))["mcpServers"]) == ["rulekeeper"]


def test_an_editors_comments_tabs_and_line_ends_stay(write, file):
    lines = ["{", "\t// work", '\t"servers": {', '\t\t"a": {"command": "a"}, // keep', "\t},", "}", ""]
    file.write_bytes("\r\n".join(lines).encode())
    write("vscode")
    after = file.read_bytes().decode().split("\r\n")
    assert (after[:3], after[3], after[-4:]) == (lines[:3], '\t\t"rulekeeper": {', lines[3:])


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        (b'{\n  "a": 1\n  "b": 2}', "line 3, column 3"),
        (b'{"a": 1} /* open', "line 1, column 10"),
        (b"[]", "should have the form"),
        (b'{"mcpServers": ["a"]}', "should have the form"),
        ('{"a": "grün"}'.encode("cp1252"), "UTF-8"),
    ],
)
def test_a_broken_file_is_named_and_left_alone(write, file, home, saved, named):
    file.write_bytes(saved)
    result = write()
    assert result.exit_code == 1 and named in result.stderr
    assert file.read_bytes() == saved and list(home.iterdir()) == [file]


def test_a_link_stays_a_link_and_its_target_keeps_its_mode(write, file, home):
    target = home / "dotfiles.json"
    target.write_text("{}")
    target.chmod(0o640)
    file.symlink_to(target)
    write()
    assert file.is_symlink() and entry_in(target)
    assert stat.S_IMODE(target.stat().st_mode) == 0o640


def test_writing_twice_changes_nothing_and_no_backup_is_overwritten(write, file, home):
    file.write_text("{}")
    write()
    assert "already" in write().stdout
    write("claude-desktop", "--rules", "d20")
    first, _ = sorted(home.glob("*.before-rulekeeper-*"))
    assert first.read_text() == "{}"


@pytest.mark.parametrize(
    "earlier", [{"env": {"RULEKEEPER_HOME": "/saves"}, "timeout": 5}, {"args": ["--database", "/saves"]}]
)
def test_a_new_command_keeps_the_place_of_the_saves(write, file, earlier):
    file.write_text(json.dumps({"mcpServers": {"rulekeeper": {"command": "/gone"} | earlier}}))
    write()
    assert entry_in(file)["command"] != "/gone" and entry_in(file).items() >= earlier.items()


def test_a_file_on_one_line_is_not_indented_deeper_with_each_write(write, file):
    file.write_text('{"mcpServers": {"rulekeeper": {}}}')
    write("cursor", "--strict")
    write("cursor")
    assert '\n      "command"' in file.read_text()


def test_an_option_that_is_dropped_is_named(write):
    write("cursor", "--strict")
    assert "had --strict" in write("cursor").stdout


def test_the_tool_list_and_the_campaign_go_into_the_entry_and_are_missed(write, file):
    write("cursor", "--tools", "Compact", "--campaign", "Grüne Gruft")
    assert entry_in(file)["args"][-4:] == ["--tools", "compact", "--campaign", "Grüne Gruft"]
    assert "had --campaign" in write("cursor").stdout


@pytest.mark.parametrize("tools", ["full", "compact"])
def test_an_update_keeps_the_entrys_tool_list(write, file, tools):
    write("cursor", "--tools", tools, "--campaign", "compact")
    write("cursor", "--strict")
    assert ("compact" in entry_in(file)["args"]) == (tools == "compact")


def test_a_chosen_tool_list_wins_over_the_default(rulekeeper):
    assert "compact" in rulekeeper("install", "cursor").stdout
    assert "compact" not in rulekeeper("install", "cursor", "--tools", "full").stdout
    assert "compact" not in rulekeeper("--tools", "full", "install", "cursor").stdout


def test_gemini_keeps_its_comments_and_loses_what_it_cannot_read(write, file):
    file.write_text('\ufeff{\n  // mine,\u00a0}\n\u00a0\u00a0"a": [",]", /* last */],\n}', encoding="utf-8")
    assert "reads no trailing commas" in write("gemini").stdout
    text = file.read_bytes().decode()
    assert text.startswith("{") and text.endswith('\n  // mine,\u00a0}\n  "a": [",]" /* last */]\n}')


def test_a_dollar_that_the_client_would_replace_is_named(write):
    assert "%24" in write("gemini", "--database", "postgresql://ada:pa$word@db/games").stderr
    assert "%24" not in write("codex", "--database", "postgresql://ada:pa$word@db/games").stderr


@pytest.mark.parametrize("client", ["claude-desktop", "claude-code"])
def test_a_client_that_overwrites_its_settings_is_to_be_quit_before_they_change(write, rulekeeper, client):
    assert "quit it and run this again" in write(client).stdout
    assert rulekeeper("install", client).stderr.startswith("Quit Claude")


@pytest.fixture
def run_by_uvx(home, monkeypatch):
    """Stands in the place of uv's cache, with the record that an installer leaves of the source."""

    def run_from(origin):
        record = home / "cache/archive/abc/rulekeeper-1.0.0.dist-info"
        record.mkdir(parents=True)
        (home / "cache/CACHEDIR.TAG").touch()
        (record / "METADATA").write_text("Name: rulekeeper\nVersion: 1.0.0\n")
        if origin:
            (record / "direct_url.json").write_text(json.dumps(origin))
        monkeypatch.syspath_prepend(record.parent)
        monkeypatch.setattr(sys, "prefix", str(record.parent))
        monkeypatch.setenv("UV", sys.executable)

    return run_from


def test_under_uvx_the_entry_names_the_runner_and_the_commit(run_by_uvx, write, file):
    run_by_uvx({"url": "file:///games/rulekeeper", "vcs_info": {"vcs": "git", "commit_id": "abc123"}})
    write()
    assert entry_in(file)["command"] == sys.executable
    assert entry_in(file)["args"][:3] == ["tool", "run", "--from"]
    assert entry_in(file)["args"][3].endswith("git+file:///games/rulekeeper@abc123")


def test_under_uvx_an_unknown_source_is_never_replaced_by_the_name_on_an_index(run_by_uvx, write, file):
    run_by_uvx(None)
    assert "Install it first" in write().stderr and not file.exists()


_texts = st.text('"\\/*,]} a\n', max_size=6)
_values = st.recursive(
    _texts | st.integers(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_texts, inner, max_size=2),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.dictionaries(_texts, _values, max_size=3), _values)
def test_an_edit_changes_one_value_whatever_the_strings_hold(others, value):
    commented = json.dumps(others | {"s": others}, indent=1).replace("\n", ' // "}\n')
    assert jsonc.loads(jsonc.with_value(commented, ("s", "k"), value)) == others | {
        "s": others | {"k": value}
    }
