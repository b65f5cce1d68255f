"""Help, options, errors, and the command as a real process."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib.metadata import version

import httpx
import pytest
import typer

from ledger.domain.catalogue import COMMANDS
from ledger_app.cli import main
from ledger_app.cli.app import MODULES, app, commands_in
from tests.support.command import environment

LOADED = """
import sys
from ledger_app.cli import main
status = main(sys.argv[1:])
print(status, *sys.modules, file=sys.stderr)
"""


def names(group=None):
    group = group or typer.main.get_command(app)
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        inner = names(command) if hasattr(command, "commands") else [""]
        yield from (f"{name} {one}".strip() for one in inner)


def test_the_help_starts_with_the_everyday_commands_and_lists_the_ledgers_own(bare):
    shown = bare("--help").out
    assert re.findall(r"╭─ (\w+)", shown)[:3] == ["Everyday", "Read", "Play"]
    listed = re.findall(r"^│ (\S+)", shown, re.MULTILINE)
    assert listed[:7] == ["demo", "new", "character", "play", "sheet", "waiting", "recap"]
    assert COMMANDS.keys() - set(listed) == {"create-character", "load-rules"}  # second names
    assert "\x1b" not in shown


@pytest.mark.parametrize("columns", [80, 40])
def test_every_command_has_help_that_fits(bare, columns):
    for name in names():
        shown = bare.but(COLUMNS=columns)(f"{name} --help").out
        assert shown.startswith(f"Usage: pbp {name}")
        assert not re.search(r"None|<str>|\[\[|[{}…\b]", shown), shown
        prose = [line for line in shown.splitlines() if not re.match(r"  (pbp |--\S+ / )", line)]
        assert max(map(len, prose)) <= columns, shown


@pytest.mark.parametrize("line", ["help play", "play -h", "-h play", "--json PLAY wastes --help"])
def test_help_is_asked_for_in_any_usual_way(bare, line):
    assert bare(line).out == bare("play --help").out


@pytest.mark.parametrize("prose", ["- She waits, oh.", "-oh", "--- [b]later[/b]"])
def test_prose_may_start_with_a_dash(pbp, prose):
    assert pbp.json(f"log wastes {pbp.json('narrate wastes', prose)['seq']}")["words"] == prose


def test_common_options_go_before_or_after_the_command(bare):
    bare("--db one.db new marsh --rules west-marches")
    for line in ("--db=one.db --json table marsh", "table --json marsh --db one.db"):
        assert bare(line).json["campaign"] == "marsh"
    assert bare("rules --db one.db show marsh").out
    assert bare.but(PBP_SERVER="http://127.0.0.1:1")("--db one.db campaigns").out


def test_the_default_database_is_in_the_users_data_folder(bare):
    homely = bare.but(PBP_DB=None, HOME=bare.folder, XDG_DATA_HOME=None)
    homely("new marsh --rules west-marches")
    assert [path.parent.name for path in bare.folder.rglob("ledger.db")] == ["pbp-ledger"]


@pytest.mark.parametrize(
    "line",
    [
        *("sheet wastes Mei", "campaigns", "export wastes", "play wastes Mei roll", "rebuild"),
        *("backup out", "restore none", "new wastes --rules none", "new a/b --rules west-marches"),
    ],
)
def test_no_database_is_made_by_mistake(bare, line):
    bare(line, status=2)
    assert list(bare.folder.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "status", "remedy"),
    [
        ("play wastes Mei 'choose 1'", 1, "Mei"),
        ("new wastes --rules west-marches", 1, "another name"),
        ("plya wastes", 2, "Did you mean play"),
        ("rules chek x", 2, "rules check"),
        ("gain-gaer wastes", 2, "Did you mean gain-gear"),
        ("--db x", 2, "pbp --help"),
        ("narrate wastes Rain --secrte", 2, "Did you mean --secret"),
        ("sheet wastes Mei --at", 2, "--at"),
        ("sheet wastes Mei '[bold]x[/]'", 2, "[bold]x[/]"),
        ("play wastes", 2, "pbp play --help"),
        ("narrate wastes It rains", 2, "quotes"),
        ("sheet waste Mei", 2, "wastes"),
        ("sheet wastes Mia", 2, "Mei"),
        ("sheet wastes ''", 2, "name"),
        ("sheet wastes Mei --at never", 2, "date"),
        ("sheet wastes Mei --format rtf", 2, "bbcode"),
        ("play wastes Mei 'roll 2d6' --dice three", 2, "3,4"),
        ("play wastes Mei 'roll 2d6' --dice ''", 2, "3,4"),
        ("play wastes Mei 'roll 2d6' --dice 3,9", 2, "9"),
        ("play wastes Mei 'roll 2d6: \udcff'", 2, "UTF-8"),
        ("character wastes Tal --stat force", 2, "force=2"),
        ("character wastes Tal --stat force=1 --stat force=2", 2, "twice"),
        ("character wastes Tal --weapon Spear", 2, "Spear:8"),
        ("set-status wastes Mei asleep", 2, "retired"),
        ("story wastes 99999999999999999999", 2, "number"),
        ("log wastes --limit 0", 2, "from 1"),
        ("export wastes --audience all", 2, "table or gm"),
        ("verify nothing.jsonl", 2, "nothing.jsonl"),
        ("verify ledger.db", 2, "database"),
        ("write-move wastes nothing.toml", 2, "nothing.toml"),
        ("campaigns --db .", 2, "not a file"),
        ("campaigns --db x --server y", 2, "not both"),
        ("campaigns --token pbpt_x", 2, "--server"),
        ("campaigns --server ftp://127.0.0.1", 2, "https://"),
        ("backup out --server 127.0.0.1", 2, "--db"),
        ("join nonsense", 2, "whole link"),
    ],
)
def test_an_error_names_its_remedy_in_words_and_in_json(pbp, line, status, remedy):
    ran = pbp(f"--json {line}", status=status)
    assert remedy.lower() in ran.err.lower()
    assert ran.json["ok"] is False
    assert ran.json["detail"] in ran.err
    assert pbp(line, status=status).out == ""


def test_a_host_key_is_listed_and_revoked(bare):
    key = bare.json("host-key --label Ana")
    assert [one["id"] for one in bare.json("host-keys")] == [key["id"]]
    bare("revoke-host-key", key["id"])
    assert bare.json("host-keys") == []


@contextmanager
def running(pbp, *words, program=("-m", "ledger_app"), **variables):
    command, pipe = [sys.executable, *program, *words], subprocess.PIPE
    env = environment(pbp.folder, **variables)
    # A shell's background job ignores Ctrl-C, and its children would too.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    pipes = {"stdin": pipe, "stdout": pipe, "stderr": pipe}
    with subprocess.Popen(command, env=env, preexec_fn=listen, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_play_loads_no_web_library_and_writes_utf8_in_any_locale(pbp):
    words = "play", "wastes", "Mei", "roll 2d6"
    locale = {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    with running(pbp, *words, program=("-c", LOADED), **locale) as process:
        out, err = process.communicate()
    status, *loaded = err.decode().splitlines()[-1].split()
    assert (status, "·" in out.decode()) == ("0", True)
    assert not {"fastapi", "starlette", "uvicorn", "httpx", "rich", "PIL"} & set(loaded)


def test_a_sheet_loads_only_what_it_needs(pbp):
    with running(pbp, "sheet", "wastes", "Mei", program=("-c", LOADED)) as process:
        status, *loaded = process.communicate()[1].decode().splitlines()[-1].split()
    others = {f"ledger_app.cli.{module}" for module in MODULES} - {"ledger_app.cli.posts"}
    others |= {"ledger_app.backup", "ledger_app.demo", "projections.audit", "moves.importers"}
    others |= {"lxml", "httpx", "rich", "jinja2", "psycopg", "yaml", "python_calamine"}
    assert (status, others & set(loaded)) == ("0", set())
    ours = [name for name in loaded if name.startswith(("ledger", "moves", "projections"))]
    assert len(ours) < 500


@pytest.mark.parametrize("module", MODULES)
def test_each_modules_commands_are_known_without_loading_it(module):
    assert list(commands_in(module)) == MODULES[module].split()


@pytest.mark.parametrize("line", ["export wastes", "rules schema", "--help", "play --help"])
def test_a_closed_pipe_is_quiet(pbp, line):
    with running(pbp, *line.split()) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_is_quiet(bare):
    with running(bare, "verify", "-") as process:
        process.stdin.write(b" " * 1_000_000)  # returns once the command is reading
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)


def lines_until(process, last):
    lines = [""]
    while last not in lines[-1]:
        lines.append(process.stdout.readline().decode())
        assert lines[-1], process.stderr.read()
    return lines


def test_the_demo_serves_working_links_when_its_usual_port_is_busy(bare):
    with ExitStack() as stack:
        with suppress(OSError):  # then it is busy already
            stack.enter_context(socket.create_server(("127.0.0.1", 8000)))
        process = stack.enter_context(running(bare, "demo"))
        links = [one.strip() for one in lines_until(process, "Ctrl-C") if "/join/" in one]
        joined = bare.json("join", links[1])
        player = bare.but(PBP_SERVER=joined["server"], PBP_TOKEN=joined["token"])
        assert player.json("play wastes Mei 'roll 2d6'")["trust"] == "two-party"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0


def test_serving_an_empty_database_says_how_to_start(bare):
    with running(bare, "serve", "--port", "0") as process:
        lines = lines_until(process, "Ctrl-C")
        url = lines[1].split()[-1]
        assert httpx.get(f"{url}/healthz", trust_env=False, timeout=60).is_success
    assert any(f"{url}/new/pbph_" in line for line in lines)


@pytest.mark.parametrize(("columns", "row"), [(200, "1 4.75% 0%"), (40, "strength: 1 · any hit")])
def test_a_narrow_terminal_breaks_no_word_or_figure(columns, row, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(["odds", "hope-and-shadow", "attack", "--across", "strength"]) == 0
    out = " ".join(capsys.readouterr().out.split())
    assert all(whole in out for whole in (row, "catastrophe+", "72.25%"))


def test_closed_streams_leave_the_exit_status_as_it_is(monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert (main(["rules", "list"]), main(["rules", "check", "nope"])) == (0, 2)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()


@pytest.mark.parametrize("line", ["--version", "rules --version", "bridge --version"])
def test_every_group_shows_the_version(bare, line):
    assert bare(line).out.strip() == f"pbp {version('pbp-ledger')}"
