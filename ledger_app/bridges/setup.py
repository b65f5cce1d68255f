"""What a GM does to connect a campaign to Discourse or Discord."""

import re
import secrets

from pydantic import Field

from ledger.core import times
from ledger.core.fields import listing
from ledger.core.turn import pick
from ledger.errors import NotFound, Refused, Unusable
from ledger_app.bridges import forms
from ledger_app.bridges.discord.slash import COMMANDS
from ledger_app.bridges.outbound import allowed_url, call
from ledger_app.bridges.records import (
    ONLY,
    Account,
    Code,
    DiscordApp,
    Outlet,
    Party,
    Platform,
    Records,
    Site,
    Webhook,
    place,
)
from ledger_app.service.host import Host, Reader
from ledger_app.service.operations import Context, OperationGroup
from projections.model import Shown
from projections.names import Names

MAX_THREADS = 100
_WEBHOOK_PATH = re.compile(r"/api(?:/v[0-9]+)?/webhooks/[0-9]+/([\w-]+)/?")

group = OperationGroup("Bridges", "/bridges", needs="member")


class Endpoint(Shown):
    """What to enter on the platform."""

    url: str = Field(description="Discourse's payload URL, or Discord's interactions endpoint URL.")
    secret: str | None = Field(None, description="A webhook secret just made. It is shown once.")


class Registered(Shown):
    commands: list[str]


def endpoint_url(context: Context, platform: Platform) -> str:
    base_url = context.host.base_url(context.server_url)
    return f"{base_url}/bridges/{context.reader.campaign.name}/{platform}"


def gm_records(context: Context) -> Records:
    context.reader.require_gm("manage the bridges")
    context.host.count_write(context.reader)
    return Records(context.host.ledger.store, context.reader.campaign.name)


@group.add("PUT", "/discourse")
def set_up_discourse(context: Context, form: forms.DiscourseSite) -> Endpoint:
    """For a GM. Answers with what to enter in the forum's webhook."""
    records = gm_records(context)
    typed = form.url if "://" in form.url else f"https://{form.url}"
    url = _base(typed, context.host)
    old = records.get(Site)
    if old and old.url != url:
        raise Refused(
            f"This campaign is connected to {old.url}. Remove that bridge first: "
            "its topics and accounts mean nothing on another forum."
        )
    made = None if form.secret or old else secrets.token_urlsafe(24)
    secret = form.secret or made or (old.secret if old else "")
    records.put(Site(url=url, username=form.username, api_key=form.api_key, secret=secret))
    for key in records.all(Outlet, "discourse"):
        records.change(Outlet, key, resumed)
    return Endpoint(url=endpoint_url(context, "discourse"), secret=made)


@group.add("DELETE", "/discourse", 204)
def remove_discourse(context: Context) -> None:
    """For a GM. Its credentials, topics, links and unsent messages all go. No event does."""
    records = gm_records(context)
    for kind in (Outlet, Party, Account, Code):
        for key in records.all(kind, "discourse"):
            records.delete(kind, key)
    if not records.delete(Site):
        raise NotFound("This campaign has no Discourse bridge.")


@group.add("PUT", "/discord")
def set_up_discord(context: Context, form: forms.DiscordApplication) -> Endpoint:
    """For a GM. Answers with the application's interactions endpoint."""
    records = gm_records(context)
    api_url = _base(form.api_url, context.host)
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
    channel = str(thread or (found.get("channel_id") if isinstance(found, dict) else ""))
    if not re.fullmatch(r"[1-9][0-9]{0,19}", channel):
        raise Unusable("That webhook names no channel. Copy its URL from Discord again.")
    key = place("discord", channel)
    _check_room(records, key)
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


@group.add("POST", "/threads")
def map_thread(context: Context, form: forms.ThreadMap) -> forms.ThreadRef:
    """For a GM. Mapping a thread again changes its party, and keeps its place in the stream."""
    records, key = gm_records(context), place(form.platform, form.thread)
    if form.platform == "discourse" and not records.get(Site):
        raise Refused("Set up the Discourse site first.")
    if form.platform == "discord" and not (records.get(DiscordApp) or records.get(Outlet, key)):
        raise Refused("Set up the Discord application, or a webhook for that channel, first.")
    _check_room(records, key)
    records.put(_party(context.reader, form), key)
    if form.platform == "discourse":
        records.add(Outlet(position=context.reader.campaign.state.seq), key)
    return forms.ThreadRef(platform=form.platform, thread=form.thread)


@group.add("DELETE", "/threads/{platform}/{thread}", 204)
def unmap_thread(context: Context, platform: Platform, thread: forms.Thread) -> None:
    """For a GM. The bridge stops reading and writing there. A channel's webhook goes with it."""
    records, key = gm_records(context), place(platform, thread)
    records.delete(Outlet, key)
    if platform == "discord":
        records.delete(Webhook, thread)
    if not records.delete(Party, key):
        raise NotFound("That thread is not mapped to this campaign.")


def resumed(outlet: Outlet) -> Outlet:
    waits = outlet.failure is None or outlet.failure.paused
    return outlet.but(failure=None, not_before=outlet.not_before if waits else "")


def _base(address: str, host: Host) -> str:
    url = allowed_url(address, host.settings.outgoing_hosts)
    return str(url.copy_with(query=None, fragment=None)).rstrip("/")


def _check_room(records: Records, key: str) -> None:
    if len(records.all(Party).keys() - {key}) >= MAX_THREADS:
        raise Refused(f"A campaign has at most {MAX_THREADS} threads. Unmap an old one.")


def _party(reader: Reader, form: forms.ThreadMap) -> Party:
    view = reader.view()
    if sum(map(bool, (form.expedition, form.session, form.characters))) > 1:
        raise Unusable("Name an expedition, a session or some characters: only one of the three.")
    if form.session and form.session not in view.state.sessions:
        raise NotFound(f"Name a session that is open. Open now: {listing(view.state.sessions)}.")
    out = {key: view.text(one.name) or key for key, one in view.state.expeditions.items()}
    return Party(
        expedition=form.expedition and pick(form.expedition, out, "expedition under way"),
        session=form.session,
        characters=tuple(dict.fromkeys(map(Names(view).find_character, form.characters))),
    )
