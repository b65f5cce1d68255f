"""What a GM does to connect a campaign to Discord."""

import re

from ledger.core import times
from ledger.errors import NotFound, Refused, Unusable
from ledger_app.bridges import forms
from ledger_app.bridges.discord.forum_channels import needs_a_thread
from ledger_app.bridges.discord.slash import COMMANDS
from ledger_app.bridges.outbound import allowed_url, call
from ledger_app.bridges.records import (
    ONLY,
    Account,
    Code,
    DiscordApp,
    Outlet,
    Party,
    Webhook,
    place,
)
from ledger_app.bridges.setup import (
    Endpoint,
    base_address,
    check_room,
    endpoint_url,
    gm_records,
    resumed,
)
from ledger_app.service.operations import Context, OperationGroup
from projections.model import Shown

_WEBHOOK_PATH = re.compile(r"/api(?:/v[0-9]+)?/webhooks/[0-9]+/([\w-]+)/?")

group = OperationGroup("Bridges", "/bridges", needs="member")


class Registered(Shown):
    commands: list[str]


@group.add("PUT", "/discord")
def set_up_discord(context: Context, form: forms.DiscordApplication) -> Endpoint:
    """For a GM. Answers with the application's interactions endpoint."""
    records = gm_records(context)
    api_url = base_address(form.api_url, context.host)
    records.put(DiscordApp(id=form.application_id, public_key=form.public_key, api_url=api_url))
    return Endpoint(url=endpoint_url(context, "discord"))


@group.add("DELETE", "/discord", 204)
def remove_discord(context: Context) -> None:
    """For a GM. Its links go too. Webhooks stay, and so do the channels that they post in."""
    records = gm_records(context)
    for kind in (Account, Code):
        for key in records.all(kind, "discord"):
            records.delete(kind, key)
    for key in records.all(Party, "discord").keys() - records.all(Outlet).keys():
        records.delete(Party, key)
    if not records.delete(DiscordApp):
        raise NotFound("This campaign has no Discord application.")


@group.add("POST", "/discord/commands")
def register_discord_commands(context: Context, form: forms.DiscordCommands) -> Registered:
    """For a GM. Replaces the application's slash commands, in one Discord server or in all."""
    records = gm_records(context)
    application = records.get(DiscordApp)
    if application is None:
        raise Refused("Set up the Discord application first.")
    scope = f"/guilds/{form.guild}" if form.guild else ""
    address = f"{application.api_url}/applications/{application.id}{scope}/commands"
    headers = {"Authorization": f"Bot {form.bot_token}"}
    call(context.host.settings.outgoing_hosts, "PUT", address, COMMANDS, headers, form.bot_token)
    now = times.stamp(context.host.ledger.clock())
    records.change(DiscordApp, ONLY, lambda kept: kept.but(registered=now))
    return Registered(commands=[command["name"] for command in COMMANDS])


@group.add("POST", "/discord/webhooks", 201)
def add_discord_webhook(context: Context, form: forms.DiscordWebhook) -> forms.ThreadRef:
    """For a GM. Play is announced there from now on. It replaces any webhook of that channel."""
    records, hosts = gm_records(context), context.host.settings.outgoing_hosts
    given = allowed_url(form.url, hosts)
    if not (path := _WEBHOOK_PATH.fullmatch(given.path)):
        raise Unusable("That is not a Discord webhook. Use the channel's “Copy Webhook URL”.")
    url = given.copy_with(query=None, fragment=None)
    found = call(hosts, "GET", str(url), secret=path[1]).body
    thread = form.thread or given.params.get("thread_id")
    own = str(found.get("channel_id") if isinstance(found, dict) else "")
    thread = None if thread == own else thread  # the link of the channel itself names no thread
    channel = thread or own
    if not re.fullmatch(r"[1-9][0-9]{0,19}", channel):
        raise Unusable("That webhook names no channel. Copy its URL from Discord again.")
    key = place("discord", channel)
    check_room(records, key)
    if not thread and needs_a_thread(url, hosts, path[1]):
        raise Unusable(
            "That webhook belongs to a forum or media channel, where every message goes in a post. "
            "Open the game's post there, copy its link, and give that as the thread (--thread)."
        )
    url = url.copy_set_param("thread_id", thread) if thread else url
    records.put(Webhook(url=str(url), remind=form.remind), channel)
    records.add(Party(), key)
    records.add(Outlet(position=context.reader.campaign.state.seq), key)
    records.change(Outlet, key, resumed)
    return forms.ThreadRef(platform="discord", thread=channel)


@group.add("DELETE", "/discord/webhooks/{thread}", 204)
def remove_discord_webhook(context: Context, thread: forms.Thread) -> None:
    """For a GM. Slash commands still work in that channel."""
    records = gm_records(context)
    records.delete(Outlet, place("discord", thread))
    if not records.delete(Webhook, thread):
        raise NotFound("No webhook of this campaign posts in that channel.")
