"""The operations that manage a campaign's bridges, for the API and the command."""

from ledger_app.bridges import accounts, forms, setup, status
from ledger_app.bridges.accounts import LinkCode
from ledger_app.bridges.records import Platform
from ledger_app.bridges.setup import Endpoint, Registered
from ledger_app.bridges.status import BridgeStatus
from ledger_app.service.operations import Context, OperationGroup

group = OperationGroup("Bridges", "/bridges", needs="member")


@group.get("")
def get_bridges(context: Context) -> BridgeStatus:
    """What is set up, without its credentials. A GM also sees failures and everyone's links."""
    return status.bridge_status(context.host, context.reader, context.server_url)


@group.add("PUT", "/discourse")
def set_up_discourse(context: Context, form: forms.DiscourseSite) -> Endpoint:
    """For a GM. Answers with what to enter in the forum's webhook."""
    return setup.set_up_discourse(context.host, context.reader, form, context.server_url)


@group.add("DELETE", "/discourse", 204)
def remove_discourse(context: Context) -> None:
    """For a GM. Its credentials, topics, links and unsent messages all go."""
    setup.remove_discourse(context.host, context.reader)


@group.add("PUT", "/discord")
def set_up_discord(context: Context, form: forms.DiscordApplication) -> Endpoint:
    """For a GM. Answers with the application's interactions endpoint."""
    return setup.set_up_discord(context.host, context.reader, form, context.server_url)


@group.add("DELETE", "/discord", 204)
def remove_discord(context: Context) -> None:
    """For a GM. Its links go too. Webhooks stay."""
    setup.remove_discord(context.host, context.reader)


@group.add("POST", "/discord/commands")
def register_discord_commands(context: Context, form: forms.DiscordCommands) -> Registered:
    """For a GM. Replaces the application's slash commands."""
    return setup.register_commands(context.host, context.reader, form)


@group.add("POST", "/discord/webhooks", 201)
def add_discord_webhook(context: Context, form: forms.DiscordWebhook) -> forms.ThreadRef:
    """For a GM. It replaces any webhook of the same channel."""
    return setup.add_webhook(context.host, context.reader, form)


@group.add("DELETE", "/discord/webhooks/{thread}", 204)
def remove_discord_webhook(context: Context, thread: forms.Thread) -> None:
    """For a GM. Slash commands still work in that channel."""
    setup.remove_webhook(context.host, context.reader, thread)


@group.add("POST", "/threads")
def map_thread(context: Context, form: forms.ThreadMap) -> forms.ThreadRef:
    """For a GM. Mapping a topic or a channel again changes its party."""
    return setup.map_thread(context.host, context.reader, form)


@group.add("DELETE", "/threads/{platform}/{thread}", 204)
def unmap_thread(context: Context, platform: Platform, thread: forms.Thread) -> None:
    """For a GM. The bridge stops reading and writing there."""
    ref = forms.ThreadRef(platform=platform, thread=thread)
    setup.unmap_thread(context.host, context.reader, ref)


@group.add("POST", "/retry", 204)
def retry_message(context: Context, form: forms.ThreadRef) -> None:
    """For a GM. Try the message that failed in a thread again."""
    status.retry(context.host, context.reader, form)


@group.add("POST", "/skip", 204)
def skip_message(context: Context, form: forms.ThreadRef) -> None:
    """For a GM. Give up the message that failed in a thread, and go on with the next."""
    status.skip(context.host, context.reader, form)


@group.add("POST", "/codes", 201)
def issue_link_code(context: Context, form: forms.CodeRequest) -> LinkCode:
    """A one-time code that links an account on a platform to a seat."""
    return accounts.issue_code(context.host, context.reader, form)


@group.add("POST", "/unlink", 204)
def unlink_account(context: Context, form: forms.AccountRef) -> None:
    """End your own link or, as a GM, anyone's."""
    accounts.unlink(context.host, context.reader, form)
