import math
import time
from datetime import datetime
from typing import Any

from ._call import Call, given, new_key, segment
from ._errors import HoldEndedError, LedgerError, RefusalError
from ._transport import Steps, Transport, Written

END_BY_REFUSAL = {
    "reservation_captured": "captured",
    "reservation_released": "released",
    "reservation_expired": "expired",
    "reservation_superseded": "unknown",
    "operation_not_found": "unknown",
}


class HoldKeeper:
    """A reservation, and how long it is sure to last.

    That is its time to live, counted on the local clock from when the request that set it was first sent. The
    ledger's own deadline is never earlier, whatever the two clocks show.
    """

    def __init__(self, transport: Transport, reserved: Written, sent_at: float) -> None:
        self.transport = transport
        self.account = reserved["account"]
        self.id = reserved["operation_id"]
        self.captured = 0
        self._authorized = reserved["amount"]
        self._opening = reserved["sequence"]
        lifetime = datetime.fromisoformat(reserved["expires_at"] or "") - datetime.fromisoformat(
            reserved["recorded_at"]
        )
        self._ttl = lifetime.total_seconds()
        # A replay may be of a request from long ago.
        self._sure_until = -math.inf if reserved["replayed"] else sent_at + self._ttl
        self._end = reserved.get("operation_status", "held")

    @property
    def held(self) -> int:
        return self._authorized - self.captured

    @property
    def seconds_left(self) -> float:
        return self._sure_until - time.monotonic()

    @property
    def ended(self) -> HoldEndedError | None:
        if self._end == "held" and self.seconds_left > 0:
            return None
        return HoldEndedError(self.id, "unknown" if self._end == "held" else self._end)

    def seconds_to_heartbeat(self) -> float | None:
        """None once the ledger has said that the hold has ended."""
        return max(self.seconds_left - self._ttl * 2 / 3, self._ttl / 10) if self._end == "held" else None

    def confirm(self) -> Steps[None]:
        """Returns only if the hold is live, asking the ledger if that is in doubt."""
        if self.ended:
            yield from self.renew()
        if ended := self.ended:
            raise ended

    def renew(self) -> Steps[None]:
        sent_at = time.monotonic()
        # A connection that hangs must leave time for another attempt.
        timeout = min(self.transport.timeout, max(self._ttl / 3, 1))
        yield from self._change(
            "extend", {"ttl_seconds": round(self._ttl), "reservation_sequence": self._opening}, new_key(), timeout
        )
        self._sure_until = sent_at + self._ttl

    def add(self, amount: int) -> Steps[None]:
        return self._change("extend", {"amount": amount, "reservation_sequence": self._opening}, new_key())

    def capture_part(self, amount: int, key: str) -> Steps[None]:
        return self._change("capture", {"amount": amount, "final": False}, key)

    def release(self) -> Steps[None]:
        """It names this hold, so that it cannot end a later one. A hold that is not released expires."""
        if not self.ended:
            yield from quietly(self._change("release", {"reservation_sequence": self._opening}, new_key()))

    def _change(self, step: str, body: dict[str, Any], key: str, timeout: float | None = None) -> Steps[None]:
        if self._end != "held":
            raise HoldEndedError(self.id, self._end)
        path = f"/v1/accounts/{segment(self.account)}/reservations/{segment(self.id)}/{step}"
        try:
            entry = yield from self.transport.write(Call("POST", path, body=body, key=key, timeout=timeout))
        except RefusalError as refusal:
            if refusal.code not in END_BY_REFUSAL:
                raise
            self._end = END_BY_REFUSAL[refusal.code]
            raise HoldEndedError(self.id, self._end) from refusal
        # Answers can overtake each other, and neither of these sums ever falls.
        self._authorized = max(self._authorized, entry["operation"]["held"] + entry["operation"]["captured"])
        self.captured = max(self.captured, entry["operation"]["captured"])


def authorize(transport: Transport, account: str, body: dict[str, Any], key: str | None) -> Steps[HoldKeeper]:
    """A key that replays a decline or an uncaptured hold gives way to `after-<sequence>`, which all reruns share."""
    path = f"/v1/accounts/{segment(account)}/reservations"
    while True:
        sent_at = time.monotonic()
        try:
            reserved = yield from transport.write(Call("POST", path, body=given(body), key=key or new_key()))
            keeper = HoldKeeper(transport, reserved, sent_at)
            yield from keeper.confirm()
            return keeper
        except RefusalError as refusal:
            if key is None or not refusal.replayed:
                raise
            key = f"after-{refusal.problem['sequence']}"
        except HoldEndedError as ended:
            if key is None or not reserved["replayed"] or ended.end == "captured":
                raise
            key = f"after-{reserved['sequence']}"


def quietly(steps: Steps[None]) -> Steps[None]:
    try:
        yield from steps
    except LedgerError:
        pass
