from typing import TYPE_CHECKING, Any

from .models import Problem

if TYPE_CHECKING:
    from ._bill import Bill


class LedgerError(Exception):
    """The base of the client's errors. Alone, it means that something other than the ledger answered."""

    def __reduce__(self) -> tuple[Any, ...]:
        """By default, unpickling calls a subclass with the message alone, which fails and loses a bill."""
        return _restored, (type(self), *self.args), self.__dict__


class RefusalError(LedgerError):
    """The ledger said no, and moved no credits. `replayed` says that an earlier request with the key was declined."""

    def __init__(self, problem: Problem, replayed: bool = False) -> None:
        super().__init__(f"{problem['code']}: {problem['detail']}")
        self.problem = problem
        self.code = problem["code"]
        self.status = problem["status"]
        self.replayed = replayed


class InsufficientCreditsError(RefusalError):
    @property
    def requested(self) -> int:
        return self.problem["requested"]

    @property
    def available(self) -> int:
        """What this request could have drawn."""
        return self.problem["available"]


class LimitReachedError(RefusalError):
    @property
    def limit(self) -> str:
        return self.problem["limit"]

    @property
    def remaining(self) -> int:
        return self.problem["remaining"]

    @property
    def resets_at(self) -> str:
        return self.problem["resets_at"]


class NoAnswerError(LedgerError):
    """The client gave up, so a write may or may not have taken effect. To find out, repeat it with the same key."""

    def __init__(self, request: str, idempotency_key: str | None, cause: Exception) -> None:
        super().__init__(f"{request} was not answered: {cause!r}")
        self.idempotency_key = idempotency_key


class HoldEndedError(LedgerError):
    """`end` is captured, released, expired or, if it could not be renewed or its id names a later hold, unknown."""

    def __init__(self, operation_id: str, end: str) -> None:
        super().__init__(f"The hold {operation_id} {'can no longer be relied on' if end == 'unknown' else 'is ' + end}")
        self.operation_id = operation_id
        self.end = end


class UnbilledError(LedgerError):
    """Work was done, but its cost was refused or not answered. Store `bill`, and `send_bill` it later."""

    def __init__(self, bill: "Bill", cause: Exception) -> None:
        super().__init__(f"{bill['operation_id']} is done, but billing it failed: {cause}")
        self.bill = bill


class WebhookError(LedgerError):
    """The request is not a delivery that the ledger has just signed with this secret."""


def _restored(kind: type[LedgerError], *args: object) -> LedgerError:
    return kind.__new__(kind, *args)


def refusal_of(problem: Problem, replayed: bool) -> RefusalError:
    kinds = {"insufficient_credits": InsufficientCreditsError, "limit_reached": LimitReachedError}
    return kinds.get(problem["code"], RefusalError)(problem, replayed)
