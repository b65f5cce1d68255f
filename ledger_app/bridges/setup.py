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
from projections.model import Shown
from projections.names import Names

MAX_THREADS = 100
_WEBHOOK_PATH = re.compile(r"/api(?:/v[0-9]+)?/webhooks/[0-9]+/([\w-]+)/?")


class Endpoint(Shown):
    """What to enter on the platform."""

    url: str = Field(description="Discourse's payload URL, or Discord's interactions endpoint URL.")
    secret: str | None = Field(None, description="A webhook secret just made. It is shown once.")


class Registered(Shown):
    commands: list[str]


def endpoint_url(base_url: str, campaign: str, platform: Platform) -> str:
    return f"{base_url}/bridges/{campaign}/{platform}"


def gm_records(host: Host, reader: Reader) -> Records:
    reader.require_gm("manage the bridges")
    host.count_write(reader)
    return Records(host.ledger.store, reader.campaign.name)


def set_up_discourse(
    host: Host, reader: Reader, form: forms.DiscourseSite, base_url: str = ""
) -> Endpoint:
    records = gm_records(host, reader)
    typed = form.url if "://" in form.url else f"https://{form.url}"
    url = _base(typed, host)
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
    address = endpoint_url(host.base_url(base_url), reader.campaign.name, "discourse")
    return Endpoint(url=address, secret=made)


def remove_discourse(host: Host, reader: Reader) -> None:
    """Its credentials, topics, links and unsent messages all go. No event does."""
    records = gm_records(host, reader)
    for kind in (Outlet, Party, Account, Code):
        for key in records.all(kind, "discourse"):
            records.delete(kind, key)
    if not records.delete(Site):
        raise NotFound("This campaign has no Discourse bridge.")


def set_up_discord(
    host: Host, reader: Reader, form: forms.DiscordApplication, base_url: str = ""
) -> Endpoint:
    records = gm_records(host, reader)
    api_url = _base(form.api_url, host)
    records.put(DiscordApp(id=form.application_id, public_key=form.public_key, api_url=api_url))
    return Endpoint(url=endpoint_url(host.base_url(base_url), reader.campaign.name, "discord"))


def remove_discord(host: Host, reader: Reader) -> None:
    """Its links go, and its channels unless a webhook still posts in them."""
    records = gm_records(host, reader)
    for kind in (Account, Code):
        for key in records.all(kind, "discord"):
            records.delete(kind, key)
    for key in records.all(Party, "discord").keys() - records.all(Outlet).keys():
        records.delete(Party, key)
    if not records.delete(DiscordApp):
        raise NotFound("This campaign has no Discord application.")


def register_commands(host: Host, reader: Reader, form: forms.DiscordCommands) -> Registered:
    """Replaces whatever commands the application had, in one Discord server or in all."""
    records = gm_records(host, reader)
    application = records.get(DiscordApp)
    if application is None:
        raise Refused("Set up the Discord application first.")
    scope = f"/guilds/{form.guild}" if form.guild else ""
    address = f"{application.api_url}/applications/{application.id}{scope}/commands"
    headers = {"Authorization": f"Bot {form.bot_token}"}
    call(host.settings.outgoing_hosts, "PUT", address, COMMANDS, headers, form.bot_token)
    now = times.stamp(host.ledger.clock())
    records.change(DiscordApp, ONLY, lambda kept: kept.but(registered=now))
    return Registered(commands=[command["name"] for command in COMMANDS])


def add_webhook(host: Host, reader: Reader, form: forms.DiscordWebhook) -> forms.ThreadRef:
    """Asks Discord which channel it posts in, and announces there what happens from now on."""
    records, hosts = gm_records(host, reader), host.settings.outgoing_hosts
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
    records.add(Outlet(position=reader.campaign.state.seq), key)
    records.change(Outlet, key, resumed)
    return forms.ThreadRef(platform="discord", thread=channel)


def remove_webhook(host: Host, reader: Reader, channel: str) -> None:
    records = gm_records(host, reader)
    records.delete(Outlet, place("discord", channel))
    if not records.delete(Webhook, channel):
        raise NotFound("No webhook of this campaign posts in that channel.")


def map_thread(host: Host, reader: Reader, form: forms.ThreadMap) -> forms.ThreadRef:
    """Mapping a thread again changes its party, and keeps its place in the stream."""
    records, key = gm_records(host, reader), place(form.platform, form.thread)
    if form.platform == "discourse" and not records.get(Site):
        raise Refused("Set up the Discourse site first.")
    if form.platform == "discord" and not (records.get(DiscordApp) or records.get(Outlet, key)):
        raise Refused("Set up the Discord application, or a webhook for that channel, first.")
    _check_room(records, key)
    records.put(_party(reader, form), key)
    if form.platform == "discourse":
        records.add(Outlet(position=reader.campaign.state.seq), key)
    return forms.ThreadRef(platform=form.platform, thread=form.thread)


def unmap_thread(host: Host, reader: Reader, form: forms.ThreadRef) -> None:
    """The bridge stops reading and writing there. A channel's webhook goes with it."""
    records, key = gm_records(host, reader), place(form.platform, form.thread)
    records.delete(Outlet, key)
    if form.platform == "discord":
        records.delete(Webhook, form.thread)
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
