"""What a GM does to connect a campaign to Discourse or Discord."""

import secrets

from pydantic import Field

from ledger.core.fields import listing
from ledger.core.turn import pick
from ledger.errors import NotFound, Refused, Unusable
from ledger_app.bridges import forms
from ledger_app.bridges.outbound import allowed_url
from ledger_app.bridges.records import (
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

group = OperationGroup("Bridges", "/bridges", needs="member")


class Endpoint(Shown):
    """What to enter on the platform."""

    url: str = Field(description="Discourse's payload URL, or Discord's interactions endpoint URL.")
    secret: str | None = Field(None, description="A webhook secret just made. It is shown once.")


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
    url = base_address(typed, context.host)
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


@group.add("POST", "/threads")
def map_thread(context: Context, form: forms.ThreadMap) -> forms.ThreadRef:
    """For a GM. Mapping a thread again changes its party, and keeps its place in the stream."""
    records, key = gm_records(context), place(form.platform, form.thread)
    if form.platform == "discourse" and not records.get(Site):
        raise Refused("Set up the Discourse site first.")
    if form.platform == "discord" and not (records.get(DiscordApp) or records.get(Outlet, key)):
        raise Refused("Set up the Discord application, or a webhook for that channel, first.")
    check_room(records, key)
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


def base_address(address: str, host: Host) -> str:
    url = allowed_url(address, host.settings.outgoing_hosts)
    return str(url.copy_with(query=None, fragment=None)).rstrip("/")


def check_room(records: Records, key: str) -> None:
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
