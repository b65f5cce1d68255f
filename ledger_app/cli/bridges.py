"""The `pbp bridge` commands, whose options come from the bridges' own forms."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from ledger.core.fields import Frozen
from ledger.errors import Unusable
from ledger_app.bridges import accounts, alerts, forms, setup
from ledger_app.bridges import status as health
from ledger_app.bridges.discord import setup as discord_setup
from ledger_app.bridges.records import PLATFORM_NAMES as NAMES
from ledger_app.cli import fields, output
from ledger_app.cli.base import PbpTyper
from ledger_app.cli.call import Call
from ledger_app.cli.options import CampaignName
from ledger_app.client.campaign import perform
from ledger_app.service.operations import Operation

app = PbpTyper(
    "Forums and Discord",
    name="bridge",
    help="Connect a campaign to phpBB, Discourse or Discord.",
)


def _add_command(
    usage: str,
    example: str,
    form: type[Frozen],
    operation: Operation[..., Any],
    told: Callable[[Any], str] = lambda _: "Done.",
    about: str | None = None,
) -> None:
    """Add a command that fills in a form. `usage` is its word and then its positional fields."""
    word, *positional = usage.split()

    @app.command(word, help=fields.help_for(form, f"pbp bridge {word} wastes {example}", about))
    @fields.taken_from(form, positional)
    def act(call: Call, campaign: CampaignName, **typed: Any) -> None:
        filled = form.model_validate(fields.values(form, typed))
        arguments = dict(filled) if operation.method == "DELETE" else {"form": filled}
        done = perform(call.campaign(campaign), operation, **arguments)
        call.tell(done or {"ok": True}, told(done))


def _webhook_settings(endpoint: setup.Endpoint) -> str:
    secret = f"\nSecret, shown only now: {endpoint.secret}" if endpoint.secret else ""
    return f"Enter these in the forum's webhook.\nPayload URL: {endpoint.url}{secret}"


_add_command(
    "phpbb url",
    "https://forum.example.org --username Ledger --password -",
    forms.PhpbbSite,
    setup.set_up_phpbb,
    lambda done: f"Signed in to {done.url}. Next, map a topic.",
)
_add_command(
    "discourse url",
    "https://forum.example.org --api-key -",
    forms.DiscourseSite,
    setup.set_up_discourse,
    _webhook_settings,
)
_add_command(
    "discord",
    "--application-id ID --public-key KEY",
    forms.DiscordApplication,
    discord_setup.set_up_discord,
    lambda endpoint: f"Enter this as the Interactions Endpoint URL: {endpoint.url}",
)
_add_command(
    "register",
    "--bot-token -",
    forms.DiscordCommands,
    discord_setup.register_discord_commands,
    lambda done: f"Registered {', '.join(f'/{one}' for one in done.commands)}.",
)
_add_command(
    "webhook url",
    "https://discord.com/api/webhooks/...",
    forms.DiscordWebhook,
    discord_setup.add_discord_webhook,
    lambda ref: f"From now on, play is announced in channel {ref.thread}.",
)
_add_command(
    "map platform thread",
    "discourse 1234 --character Mei --character Orrin",
    forms.ThreadMap,
    setup.map_thread,
    lambda ref: f"The campaign is now played in {NAMES[ref.platform]} thread {ref.thread}.",
)
_add_command(
    "unmap platform thread",
    "discourse 1234",
    forms.ThreadRef,
    setup.unmap_thread,
    about="Stop reading and writing in a topic or a channel.",
)
_add_command(
    "link platform",
    "discourse --username ana",
    forms.CodeRequest,
    accounts.issue_link_code,
    lambda code: f"Type this there before {output.when(code.expires)} UTC: {code.say}",
)
_add_command(
    "unlink platform",
    "discord --member Ana",
    forms.AccountRef,
    accounts.unlink_account,
    about="End the link between an account and a seat.",
)
_add_command(
    "retry platform thread",
    "discourse 1234",
    forms.ThreadRef,
    health.retry_message,
    about="Try again the message, or the reading, that failed in a thread.",
)
_add_command(
    "skip platform thread",
    "discourse 1234",
    forms.ThreadRef,
    health.skip_message,
    about="Give up the message that failed in a thread, and go on.",
)
_add_command("dismiss alert", "ID", forms.AlertRef, alerts.dismiss_alert)


@app.command()
def remove(
    call: Call,
    campaign: CampaignName,
    platform: Annotated[
        str, typer.Argument(metavar="PLATFORM", help="phpbb, discourse or discord.")
    ],
    webhook: Annotated[
        str | None, typer.Option(metavar="CHANNEL", help="Only this Discord channel's webhook.")
    ] = None,
) -> None:
    """Remove a bridge, with its credentials and links. No event goes.

    pbp bridge remove wastes discourse
    """
    removals = {
        "phpbb": setup.remove_phpbb,
        "discourse": setup.remove_discourse,
        "discord": discord_setup.remove_discord,
    }
    if (platform := platform.lower()) not in (["discord"] if webhook else removals):
        raise Unusable("The platform is phpbb, discourse or discord. Only discord has a --webhook.")
    if webhook:
        channel = forms.ThreadRef(platform="discord", thread=webhook).thread
        perform(call.campaign(campaign), discord_setup.remove_discord_webhook, channel)
    else:
        perform(call.campaign(campaign), removals[platform])
    call.tell({"ok": True}, "Removed.")


@app.command()
def status(call: Call, campaign: CampaignName) -> None:
    """Show what is set up, who is linked, what has failed, and which posts were changed."""

    def failing(trouble: health.Trouble | None, word: str = "Failed") -> list[str]:
        told = [f"{word} {output.when(trouble.at)}: {trouble.reason}"] if trouble else []
        return output.indented(told)

    found, lines = perform(call.campaign(campaign), health.get_bridges), []
    for site in found.connections:
        how = f" calls {site.endpoint}" if site.endpoint else f", as {site.username}"
        lines += [f"{NAMES[site.platform]} {site.name}{how}"]
        lines += failing(site.failure)
    for one in found.threads:
        lines += [
            f"{NAMES[one.platform]} thread {one.thread}, {one.party}: sending is {one.sending}"
        ]
        lines += failing(one.failure)
        lines += failing(one.reading.failure, "Could not read it") if one.reading else []
        lines += output.indented(["A message waits for a moderator."] if one.held_since else [])
    for alert in found.alerts:
        said = {"Before": alert.before, "Now": alert.now, "The ledger": alert.ledger}
        facts = [f"{label}: {text}" for label, text in said.items() if text]
        lines += [alert.text, *output.indented([*facts, alert.address, f"Alert {alert.id}"])]
    lines += [f"{one.member.name} is linked on {NAMES[one.platform]}" for one in found.accounts]
    hosts = ", ".join(found.allowed_hosts)
    # Only a GM is told the hosts, so to anyone else an empty list says nothing.
    allowed = [f"This server may send to {hosts}."] if hosts else []
    unset = "No bridge is set up. One can send only to the server's PBP_OUTGOING_HOSTS."
    call.tell(found, *lines or [unset], *allowed)
