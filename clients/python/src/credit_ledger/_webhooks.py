import base64
import hmac
import json
import time
from collections.abc import Mapping
from dataclasses import dataclass

from ._errors import WebhookError
from .models import AlertData, EntryView

TOLERANCE_SECONDS = 300
"""A delivery that is further than this from now may be one that somebody recorded."""


@dataclass(frozen=True)
class EntryEvent:
    id: str
    """The same on every attempt, so ignore one that you have seen."""
    type: str
    data: EntryView


@dataclass(frozen=True)
class AlertEvent:
    id: str
    type: str
    data: AlertData


def verify_webhook(secret: str, headers: Mapping[str, str], body: bytes) -> EntryEvent | AlertEvent:
    """Checks a delivery, and returns its event. The body must be as it arrived, not parsed and written again."""
    named = {name.lower(): value for name, value in headers.items()}
    id, timestamp = named.get("webhook-id", ""), named.get("webhook-timestamp", "")
    if not (timestamp.isdecimal() and abs(time.time() - float(timestamp)) <= TOLERANCE_SECONDS):
        raise WebhookError("The webhook-timestamp is missing, or is more than five minutes from now")
    digest = hmac.digest(
        base64.b64decode(secret.removeprefix("whsec_")), f"{id}.{timestamp}.".encode() + body, "sha256"
    )
    expected = b"v1," + base64.b64encode(digest)
    if not any(hmac.compare_digest(expected, each) for each in named.get("webhook-signature", "").encode().split()):
        raise WebhookError("No signature matches the secret and the body")
    message = json.loads(body)
    if message["type"].startswith("balance."):
        return AlertEvent(id, message["type"], message["data"])
    return EntryEvent(id, message["type"], message["data"])
