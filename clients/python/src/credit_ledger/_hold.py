import threading
import weakref
from typing import Self

from ._drivers import Driver
from ._errors import UnbilledError
from ._job import BRIEF_WAIT_SECONDS, Job
from ._keeper import HoldKeeper, quietly
from ._transport import Written


class Hold(Job):
    """Credits that are held, and kept held, until `settle` or `cancel`. Whichever is called first decides the bill.

    Leaving a `with` block settles it. Leaving by any exception, `GeneratorExit` too, cancels it.
    """

    def __init__(
        self,
        driver: Driver,
        keeper: HoldKeeper,
        labels: dict[str, str] | None,
        reason: str | None,
        metadata: dict[str, str] | None,
    ) -> None:
        super().__init__(keeper, labels, reason, metadata)
        self._driver = driver
        self._ending = threading.Lock()
        self._unbilled: UnbilledError | None = None
        stopped = threading.Event()
        # A hold that is dropped unsettled stops its heartbeats, and so expires.
        self._stop = weakref.finalize(self, stopped.set)
        self._heartbeats = threading.Thread(target=_beat, args=(driver, keeper, stopped), daemon=True)
        self._heartbeats.start()

    def extend(self, amount: int) -> None:
        """Holds this many more. If they are not available it raises that refusal, and the hold stays as it was."""
        self._driver.run(self._keeper.add(amount))

    def capture_part(self, amount: int) -> None:
        """Bills this much of the job now, and keeps the rest held."""
        self._driver.run(self._capture_part(amount))

    def heartbeat(self) -> None:
        """Renews the hold now. It is also renewed by itself until it is settled."""
        self._driver.run(self._keeper.renew())

    def settle(self) -> Written | None:
        """The work has finished: bills its cost or, if it stated none, all that is held."""
        return self._end(finished=True)

    def cancel(self) -> Written | None:
        """The work has stopped early: bills what it has cost so far or, if nothing, releases the hold."""
        return self._end(finished=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, error: object, traceback: object) -> None:
        if not self._closed:
            self._end(finished=error_type is None)

    def _end(self, finished: bool) -> Written | None:
        with self._ending:
            if not self._closed:
                self._stop()
                if bill := self._close(finished):
                    self._heartbeats.join(BRIEF_WAIT_SECONDS)
                    try:
                        self._driver.run(self._send(bill))
                    except UnbilledError as failure:
                        self._unbilled = failure
                else:
                    release = threading.Thread(target=self._driver.run, args=(self._keeper.release(),), daemon=True)
                    release.start()
                    release.join(BRIEF_WAIT_SECONDS)
            if self._unbilled:
                raise self._unbilled
            return self.entry


def _beat(driver: Driver, keeper: HoldKeeper, stopped: threading.Event) -> None:
    while (seconds := keeper.seconds_to_heartbeat()) is not None and not stopped.wait(seconds):
        driver.run(quietly(keeper.renew()))
