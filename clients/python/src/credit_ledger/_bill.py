from typing import Any, TypedDict

from ._bulk import report_usage
from ._call import Call, given, segment
from ._errors import LedgerError, RefusalError
from ._transport import Steps, Transport, Written


class Part(TypedDict):
    """A partial capture that was sent, and got no answer."""

    amount: int
    idempotency_key: str


class Bill(TypedDict):
    """All that it takes to bill finished work. It is plain JSON, and bills once however often it is sent."""

    account: str
    operation_id: str
    idempotency_key: str
    amount: int | None
    """What is left to bill after all parts, or None for all that is still held."""
    held: int
    """What was last known to be held, after all parts."""
    unanswered_parts: list[Part]
    labels: dict[str, str] | None
    reason: str | None
    metadata: dict[str, str] | None


def send_bill(transport: Transport, bill: Bill, retry_for: float | None = None) -> Steps[Written | None]:
    """The work is done, so it is billed even over the hold or after it.

    The id alone keeps that to once, so the capture names no hold: it may end that of a later attempt, whose work is
    then not billed again.
    """
    id, key = bill["operation_id"], bill["idempotency_key"]

    def attempt(path: str, body: dict[str, Any], key: str) -> Steps[Written | RefusalError]:
        call = Call(
            "POST", f"/v1/accounts/{segment(bill['account'])}/{path}", body=given(body), key=key, retry_for=retry_for
        )
        try:
            return (yield from transport.write(call))
        except RefusalError as refusal:
            if refusal.status != 409:
                raise
            return refusal

    capture = f"reservations/{segment(id)}/capture"
    refused = 0
    for part in bill["unanswered_parts"]:
        result = yield from attempt(capture, {"amount": part["amount"], "final": False}, part["idempotency_key"])
        refused += part["amount"] if isinstance(result, RefusalError) else 0
    amount = None if bill["amount"] is None else bill["amount"] + refused
    body = {"overage": "up_to_available", "reason": bill["reason"], "metadata": bill["metadata"]}
    result = yield from attempt(capture, {**body, "amount": amount}, key)
    if isinstance(result, RefusalError) and result.code == "reservation_expired":
        late = bill["held"] + refused if amount is None else amount
        if late == 0:
            return None
        result = yield from attempt(
            "charges", {**body, "operation_id": id, "amount": late, "labels": bill["labels"]}, key
        )
    if not isinstance(result, RefusalError):
        return result
    if result.code == "operation_exists":
        yield from _complete(transport, bill, amount, retry_for)
    elif result.code != "reservation_captured":
        raise result
    return None


def _complete(transport: Transport, bill: Bill, amount: int | None, retry_for: float | None) -> Steps[None]:
    """A part or another attempt has used the id. A completion bills the rest after a part, or else nothing."""
    event: Any = {"specversion": "1.0", "source": "/client", "id": bill["idempotency_key"], "type": "usage.completed"}
    event |= {"subject": bill["account"], "data": given({"operation_id": bill["operation_id"], "amount": amount})}
    for rejection in (yield from report_usage(transport, [event], retry_for)).rejected:
        raise LedgerError(f"The completion was rejected: {rejection.detail}")
