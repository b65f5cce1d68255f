"""Finds out whether a webhook belongs to a forum or media channel, which takes only threads.

A webhook doesn't tell its channel's type. Only Discord's refusal of a message does.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import httpx

from ledger_app.bridges.channels import discord_message
from ledger_app.bridges.outbound import Undelivered, call

_EMPTY, _NEEDS_A_THREAD, _HAS_NO_POSTS = 50_006, 220_001, 220_003
_SILENT = 1 << 12


def needs_a_thread(webhook: httpx.URL, hosts: Collection[str], secret: str) -> bool:
    """Raises `Undelivered` if Discord doesn't answer."""

    def refusal_of(message: dict[str, Any]) -> int:
        address = str(webhook.copy_set_param("wait", "true"))
        try:
            made = call(hosts, "POST", address, message, secret=secret).body
        except Undelivered as error:
            if error.status != httpx.codes.BAD_REQUEST:
                raise
            return error.code
        number = str(made.get("id")) if isinstance(made, dict) else ""
        if number.isascii() and number.isdigit():
            with suppress(Undelivered):  # it is worded so that it can stay
                call(
                    hosts, "DELETE", f"{str(webhook).rstrip('/')}/messages/{number}", secret=secret
                )
        return 0

    # An empty message is never posted. Discord doesn't say whether it looks at the channel or
    # the emptiness first, so a real one is the last resort.
    empty = discord_message("")
    if (code := refusal_of(empty)) != _EMPTY:
        return code == _NEEDS_A_THREAD
    if refusal_of(empty | {"thread_name": "Ledger"}) == _HAS_NO_POSTS:
        return False
    greeting = discord_message("The campaign's ledger will announce play in this channel.")
    return refusal_of(greeting | {"flags": _SILENT}) == _NEEDS_A_THREAD
