from ._bill import Bill, send_bill
from ._call import new_key
from ._errors import HoldEndedError, LedgerError, RefusalError, UnbilledError
from ._keeper import HoldKeeper
from ._transport import Steps, Written

BRIEF_WAIT_SECONDS = 2
"""How long a caller waits for a release or a last heartbeat, which then goes on without them."""


class Job:
    """What work on a hold has cost, and what it is billed. `Hold` and `AsyncHold` add the calls."""

    def __init__(
        self, keeper: HoldKeeper, labels: dict[str, str] | None, reason: str | None, metadata: dict[str, str] | None
    ) -> None:
        self.reason = reason
        """What the final capture says. It starts as the authorize's, as does `metadata`."""
        self.metadata = dict(metadata or {})
        self.entry: Written | None = None
        """The capture or the late charge, once there is one."""
        self._keeper = keeper
        self._labels = labels
        self._cost: int | None = None
        self._captured = keeper.captured
        self._unanswered: dict[str, int] = {}
        self._closed = False

    @property
    def held(self) -> int:
        return self._keeper.held

    @property
    def ended(self) -> HoldEndedError | None:
        """Set once the hold is lost. Long work can look at it, and stop."""
        return self._keeper.ended

    def set_cost(self, amount: int) -> None:
        """Says what the whole job has cost so far, parts included. Nothing is sent until the hold is settled."""
        if self._closed:
            raise RuntimeError(f"The hold {self._keeper.id} is settled, so its cost cannot change")
        self._cost = _credits(amount)

    def add_cost(self, amount: int) -> None:
        self.set_cost((self._cost or 0) + _credits(amount))

    def _capture_part(self, amount: int) -> Steps[None]:
        key = new_key()
        self._unanswered[key] = _credits(amount)
        try:
            yield from self._keeper.capture_part(amount, key)
        except (HoldEndedError, RefusalError):
            del self._unanswered[key]
            raise
        self._captured += self._unanswered.pop(key)

    def _close(self, finished: bool) -> Bill | None:
        """The bill, or None if the hold is to be released."""
        self._closed = True
        sent = sum(self._unanswered.values())
        left = None if self._cost is None else max(0, self._cost - self._captured - sent)
        if not (finished or left or sent):
            return None
        return {
            "account": self._keeper.account,
            "operation_id": self._keeper.id,
            "idempotency_key": new_key(),
            "amount": left if finished else left or 0,
            "held": max(0, self.held - sent),
            "unanswered_parts": [{"amount": part, "idempotency_key": key} for key, part in self._unanswered.items()],
            "labels": self._labels,
            "reason": self.reason,
            "metadata": self.metadata,
        }

    def _send(self, bill: Bill) -> Steps[None]:
        """It is retried for as long as the hold lasts, if that is longer than usual."""
        transport = self._keeper.transport
        try:
            self.entry = yield from send_bill(transport, bill, max(transport.retry_for, self._keeper.seconds_left))
        except (LedgerError, TypeError) as failure:
            raise UnbilledError(bill, failure) from failure


def _credits(amount: int) -> int:
    if isinstance(amount, bool) or not isinstance(amount, int) or not 0 <= amount < 2**53:
        raise ValueError(f"The cost must be a whole number of credits, not {amount!r}")
    return amount
