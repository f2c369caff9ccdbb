import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from urllib.parse import quote


@dataclass(frozen=True)
class Call:
    """One request, which may take several attempts. A body of bytes is sent as CSV, and any other as JSON."""

    method: str
    path: str
    query: Mapping[str, Any] = field(default_factory=dict)
    labels: Mapping[str, str] | None = None
    body: Any = None
    json_type: str = "application/json"
    key: str | None = None
    repeatable: bool = False
    """Marks a write that does no harm when it arrives twice, although it has no key of its own."""
    timeout: float | None = None
    retry_for: float | None = None

    def params(self) -> dict[str, str]:
        labels = {f"label.{key}": value for key, value in (self.labels or {}).items()}
        return {name: _parameter(value) for name, value in given(self.query).items()} | labels

    def headers(self) -> dict[str, str]:
        if self.key is not None and not (self.key.isascii() and self.key.isprintable()):
            raise ValueError("An idempotency key must be printable ASCII")
        content_type = "text/csv" if isinstance(self.body, bytes) else self.json_type
        return given({"Idempotency-Key": self.key, "Content-Type": None if self.body is None else content_type})

    def content(self) -> bytes | None:
        return self.body if self.body is None or isinstance(self.body, bytes) else to_json(self.body)


def to_json(value: object) -> bytes:
    return json.dumps(value, default=_time, allow_nan=False).encode()


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def new_key() -> str:
    return secrets.token_hex(16)


def segment(id: str | int) -> str:
    """No escape keeps a URL's parser from resolving dots, which would send the call to another endpoint."""
    if not isinstance(id, (str, int)) or id in ("", ".", ".."):
        raise ValueError(f"{id!r} is not an id")
    return quote(str(id), safe="")


def _parameter(value: object) -> str:
    if isinstance(value, list):
        return ",".join(value)
    if isinstance(value, datetime):
        return _time(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def _time(value: object) -> str:
    if not isinstance(value, datetime) or value.utcoffset() is None:
        raise TypeError(f"{value!r} is neither JSON nor a datetime with a time zone")
    return value.isoformat()
