import os
import re
import subprocess
import threading
from collections import deque
from typing import Self

from ._errors import LedgerError
from ._ledger import Ledger


class Sandbox:
    """A throwaway ledger on a free port, from the jar that is named here or in `CREDIT_LEDGER_JAR`."""

    def __init__(self, jar: str | None = None) -> None:
        jar = jar or os.environ.get("CREDIT_LEDGER_JAR")
        if not jar:
            raise ValueError("Name the ledger's jar, or set CREDIT_LEDGER_JAR")
        env = {name: value for name, value in os.environ.items() if name not in ("SERVER_ADDRESS", "LEDGER_ADMIN_KEY")}
        command = ["java", "-XX:TieredStopAtLevel=1", "-jar", jar, "sandbox"]
        self._server = subprocess.Popen(command, env=env | {"SERVER_PORT": "0"}, stdout=subprocess.PIPE, text=True)
        self.url, self.key = self._until_ready()
        self.ledger = Ledger(self.url, self.key, timeout=120)

    def advance(self, seconds: int) -> None:
        """Moves its clock, and returns once all that fell due is recorded."""
        self.ledger.move_clock(advance_seconds=seconds)

    def close(self) -> None:
        self.ledger.close()
        self._server.terminate()
        self._server.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def _until_ready(self) -> tuple[str, str]:
        printed = ""
        for line in self._server.stdout or []:
            if ready := re.search(r"ready at (\S+) with the key (\S+)", line):
                # A pipe that nobody reads would stop the sandbox once it is full.
                threading.Thread(target=deque, args=(self._server.stdout, 0), daemon=True).start()
                return ready[1], ready[2]
            printed += line
        raise LedgerError(f"The sandbox did not start:\n{printed}")
