"""The part of the API that manages the bridges."""

from ledger_app.bridges import accounts, forms, setup, status
from ledger_app.bridges.accounts import LinkCode
from ledger_app.bridges.records import Platform
from ledger_app.bridges.setup import Endpoint, Registered
from ledger_app.bridges.status import BridgeStatus
from ledger_app.web.api.bodies import json_router
from ledger_app.web.api.parameters import MEMBER, Caller

router = json_router("Bridges", "/api/campaigns/{campaign}/bridges")


@router.get("", openapi_extra=MEMBER)
def get_bridges(caller: Caller) -> BridgeStatus:
    """What is set up, without its credentials. A GM also sees failures and everyone's links."""
    return status.bridge_status(caller.host, caller.member(), caller.base_url)


@router.put("/discourse", openapi_extra=MEMBER)
def set_up_discourse(caller: Caller, form: forms.DiscourseSite) -> Endpoint:
    """For a GM. Answers with what to enter in the forum's webhook."""
    return setup.set_up_discourse(caller.host, caller.member(), form, caller.base_url)


@router.delete("/discourse", status_code=204, openapi_extra=MEMBER)
def remove_discourse(caller: Caller) -> None:
    """For a GM. Its credentials, topics, links and unsent messages all go."""
    setup.remove_discourse(caller.host, caller.member())


@router.put("/discord", openapi_extra=MEMBER)
def set_up_discord(caller: Caller, form: forms.DiscordApplication) -> Endpoint:
    """For a GM. Answers with the application's interactions endpoint."""
    return setup.set_up_discord(caller.host, caller.member(), form, caller.base_url)


@router.delete("/discord", status_code=204, openapi_extra=MEMBER)
def remove_discord(caller: Caller) -> None:
    """For a GM. Its links go too. Webhooks stay."""
    setup.remove_discord(caller.host, caller.member())


@router.post("/discord/commands", openapi_extra=MEMBER)
def register_discord_commands(caller: Caller, form: forms.DiscordCommands) -> Registered:
    """For a GM. Replaces the application's slash commands."""
    return setup.register_commands(caller.host, caller.member(), form)


@router.post("/discord/webhooks", status_code=201, openapi_extra=MEMBER)
def add_discord_webhook(caller: Caller, form: forms.DiscordWebhook) -> forms.ThreadRef:
    """For a GM. It replaces any webhook of the same channel."""
    return setup.add_webhook(caller.host, caller.member(), form)


@router.delete("/discord/webhooks/{thread}", status_code=204, openapi_extra=MEMBER)
def remove_discord_webhook(caller: Caller, thread: forms.Thread) -> None:
    """For a GM. Slash commands still work in that channel."""
    setup.remove_webhook(caller.host, caller.member(), thread)


@router.post("/threads", openapi_extra=MEMBER)
def map_thread(caller: Caller, form: forms.ThreadMap) -> forms.ThreadRef:
    """For a GM. Mapping a topic or a channel again changes its party."""
    return setup.map_thread(caller.host, caller.member(), form)


@router.delete("/threads/{platform}/{thread}", status_code=204, openapi_extra=MEMBER)
def unmap_thread(caller: Caller, platform: Platform, thread: forms.Thread) -> None:
    """For a GM. The bridge stops reading and writing there."""
    ref = forms.ThreadRef(platform=platform, thread=thread)
    setup.unmap_thread(caller.host, caller.member(), ref)


@router.post("/retry", status_code=204, openapi_extra=MEMBER)
def retry_message(caller: Caller, form: forms.ThreadRef) -> None:
    """For a GM. Try the message that failed in a thread again."""
    status.retry(caller.host, caller.member(), form)


@router.post("/skip", status_code=204, openapi_extra=MEMBER)
def skip_message(caller: Caller, form: forms.ThreadRef) -> None:
    """For a GM. Give up the message that failed in a thread, and go on with the next."""
    status.skip(caller.host, caller.member(), form)


@router.post("/codes", status_code=201, openapi_extra=MEMBER)
def issue_link_code(caller: Caller, form: forms.CodeRequest) -> LinkCode:
    """A one-time code that links an account on a platform to a seat."""
    return accounts.issue_code(caller.host, caller.member(), form)


@router.post("/unlink", status_code=204, openapi_extra=MEMBER)
def unlink_account(caller: Caller, form: forms.AccountRef) -> None:
    """End your own link or, as a GM, anyone's."""
    accounts.unlink(caller.host, caller.member(), form)
