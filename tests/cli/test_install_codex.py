"""Codex keeps its servers in TOML, among everything else that its user has set."""

import tomllib

import pytest

MINE = """\
# My settings
model   = 'big'   # the good one
ratio = nan

[mcp_servers.notes]   # für später
command = "notes"

# trusted
[projects."C:\\\\games"]
trust_level = "trusted"
"""


@pytest.fixture
def file(home):
    return home / "config.toml"


@pytest.fixture
def write(rulekeeper, file):
    return lambda *more: rulekeeper("install", "codex", "--write", "--file", file, *more)


def servers_in(file):
    return tomllib.loads(file.read_bytes().decode())["mcp_servers"]


def test_the_printed_entry_is_toml_and_makes_codex_wait(rulekeeper):
    entry = tomllib.loads(rulekeeper("install", "Codex CLI").stdout)["mcp_servers"]["rulekeeper"]
    assert entry["required"] is True and entry["startup_timeout_sec"] == 60


def test_a_moved_home_is_followed(rulekeeper, home, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(home / "moved"))
    rulekeeper("install", "codex", "--write", "--campaign", 'The "Crypt" 🎲')
    assert servers_in(home / "moved/config.toml")["rulekeeper"]["args"][-1] == 'The "Crypt" 🎲'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_every_letter_of_the_users_stays_and_a_second_run_changes_nothing(write, file, encoding, newline):
    mine = MINE.replace("\n", newline)
    file.write_bytes(mine.encode(encoding))
    write()
    after = file.read_bytes().decode()
    assert after.startswith(mine) and after.count("\n") == after.count(newline)
    assert list(servers_in(file)) == ["notes", "rulekeeper"]
    assert "already" in write().stdout


@pytest.mark.parametrize(
    "earlier",
    [
        '[mcp_servers.rulekeeper]\ncommand = "/gone" # one\n# two\nrequired = false\nenv.A = "a"',
        '[mcp_servers.rulekeeper]\ncommand = "/gone" # one\nrequired = false\n[other] # two\n'
        '[mcp_servers.rulekeeper.env]\nA = "a"\nRULEKEEPER_DATABASE = "old"',
        '[mcp_servers] # one\nrulekeeper = { url = "gone", required = false, env = { A = "a" } } # two',
        'mcp_servers.rulekeeper.required = false # one\nmcp_servers.rulekeeper.env.A = "a"\n[other] # two',
        '# one\nmcp_servers = { "rulekeeper" = { required = false, env.A = "a" } } # two',
        '[mcp_servers]\nrulekeeper.required = false # one\nrulekeeper.env.A = "a" # two\nx.command = "x"',
        '[mcp_servers.rulekeeper.env] # one\nA = "a"\n[mcp_servers.rulekeeper] # two\nrequired = false',
    ],
)
def test_an_earlier_entry_in_any_form_keeps_its_comments_and_own_keys(write, file, home, earlier):
    file.write_text(earlier)
    assert write("--database", home).exit_code == 0
    entry = servers_in(file)["rulekeeper"]
    assert entry["command"] != "/gone" and "url" not in entry and entry["required"] is False
    assert entry["env"] == {"A": "a", "RULEKEEPER_HOME": str(home)}
    assert "# one" in file.read_text() and "# two" in file.read_text()


@pytest.mark.parametrize("table", ["features", "mcp_servers"])
def test_an_inline_table_over_several_lines_is_read_as_codex_does(write, file, table):
    file.write_text(f'{table} = {{\n  notes = {{ command = "notes" }}, # mine\n}}\n')
    assert write().exit_code == 0 and "already" in write().stdout
    assert '  notes = { command = "notes" }, # mine\n' in file.read_text()


def test_servers_written_on_one_line_get_one_more(write, file, home):
    file.write_text('mcp_servers = { notes = { command = "notes" } }\n')
    write("--database", home)
    assert list(servers_in(file)) == ["notes", "rulekeeper"]


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        ("a = 1\nb = \n", "line 2"),
        ("a = 1\r\nb =\u00a02", "line 2, column 4: there is a non-breaking space"),
        ("a = “b”", "column 5: there is a curly quote"),
        ("```toml\na = 1\n```", "Markdown fence"),
        ("[mcp_servers.a]\n[mcp_servers.a]", "not valid TOML"),
        pytest.param("#" * 1_000_001, "longer than 1,000,000", id="too long"),
        ('{"mcpServers": {}}', "not valid TOML"),
        ("[[mcp_servers]]\nname = 'a'", "should have the form [mcp_servers.NAME]"),
        ("a = " + "[" * 500, "nested too deeply"),
    ],
)
def test_a_broken_file_is_named_and_left_alone(write, file, home, saved, named):
    file.write_text(saved)
    result = write()
    assert result.exit_code == 1 and named in result.stderr
    assert file.read_bytes().decode() == saved and list(home.iterdir()) == [file]
