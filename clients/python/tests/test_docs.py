import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from credit_ledger import Sandbox

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["clients/python/README.md", "docs/python.md"])
def test_a_page_prints_what_its_comments_show(
    ledger_sandbox: Sandbox, page: str, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setenv("LEDGER", ledger_sandbox.url)
    monkeypatch.setenv("KEY", ledger_sandbox.key)
    program = "\n".join(blocks((ROOT / page).read_text(), "python"))
    shown = re.findall(r"print\(.*\)  # (.*)", program)
    exec(program, {})
    assert shown and capsys.readouterr().out.splitlines() == shown


def test_the_tutorial_does_what_it_shows(tmp_path: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    page = re.sub(r"\b8000\b", str(port), (ROOT / "docs/tutorial.md").read_text())
    (tmp_path / "app.py").write_text("\n\n".join(blocks(page, "python")))
    steps = re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", "".join(blocks(page, "shell-session")))
    assert steps
    # The page counts on a clock that starts at the real time, and the other tests move theirs.
    with Sandbox() as sandbox:
        env = os.environ | {"LEDGER": sandbox.url, "KEY": sandbox.key}
        with subprocess.Popen([sys.executable, tmp_path / "app.py"], env=env) as app:
            try:
                shell(f"until curl -s localhost:{port}; do sleep 0.1; done", env)
                for command, shown in steps:
                    assert without_dates(shell(command, env)) == without_dates(shown), command
            finally:
                app.kill()


def blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page)


def shell(command: str, env: dict[str, str]) -> str:
    return subprocess.run(
        ["bash", "-c", command], env=env, check=True, capture_output=True, text=True, timeout=60
    ).stdout


def without_dates(text: str) -> str:
    return re.sub(r"\d{4}-\d\d-\d\d", "", text).strip()
