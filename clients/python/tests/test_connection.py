"""The connection that a client makes."""

import socket

import httpx

from credit_ledger import Ledger, Sandbox


def test_a_body_is_not_held_back_until_its_headers_are_acknowledged(ledger_sandbox: Sandbox) -> None:
    no_delay: list[bool] = []

    def note(response: httpx.Response) -> None:
        connection = response.extensions["network_stream"].get_extra_info("socket")
        no_delay.append(bool(connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))

    with httpx.Client(event_hooks={"response": [note]}) as http:
        ledger = Ledger(ledger_sandbox.url, ledger_sandbox.key, http=http)
        ledger.account("prompt").grant(operation_id="pay", amount=1)

    assert no_delay == [True]
