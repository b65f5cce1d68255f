"""What a GM does to connect a campaign to a forum, and to map its threads."""

import re
import secrets

from pydantic import Field

from ledger.core import times
from ledger.core.fields import listing
from ledger.core.turn import pick
from ledger.errors import NotFound, Refused, Unusable
from ledger_app.bridges import forms
from ledger_app.bridges.channels import topic_of
from ledger_app.bridges.forums.forum import Topic
from ledger_app.bridges.forums.poll import begun
from ledger_app.bridges.outbound import Undelivered, allowed_url
from ledger_app.bridges.phpbb.board import Board
from ledger_app.bridges.records import (
    PLATFORM_NAMES,
    SITES,
    Account,
    BoardSite,
    Code,
    DiscordApp,
    ForumSite,
    HeardPost,
    Outlet,
    Party,
    Platform,
    Polling,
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
_A_BOARDS_PAGE = re.compile(r"/\w+\.php\b.*")

group = OperationGroup("Bridges", "/bridges", needs="member")


class Endpoint(Shown):
    """What to enter on the platform."""

    url: str = Field(description="Discourse's payload URL, or Discord's interactions endpoint URL.")
    secret: str | None = Field(None, description="A webhook secret just made. It is shown once.")


class SignedIn(Shown):
    url: str = Field(description="The board's address.")
    user_id: str = Field(description="The board's id for the bridge's account.")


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
    old = records.get(Site)
    url = _forum_address(form.url, context.host, old)
    made = None if form.secret or old else secrets.token_urlsafe(24)
    secret = form.secret or made or (old.secret if old else "")
    site = Site(url=url, username=form.username, api_key=form.api_key, secret=secret)
    _connect(records, "discourse", site)
    return Endpoint(url=endpoint_url(context, "discourse"), secret=made)


@group.add("DELETE", "/discourse", 204)
def remove_discourse(context: Context) -> None:
    """For a GM. Its credentials, topics, links and unsent messages all go. No event does."""
    _disconnect(gm_records(context), "discourse")


@group.add("PUT", "/phpbb")
def set_up_phpbb(context: Context, form: forms.PhpbbSite) -> SignedIn:
    """For a GM. It signs in to the board, and saves nothing if it can't."""
    records, hosts = gm_records(context), context.host.settings.outgoing_hosts
    url = _forum_address(_A_BOARDS_PAGE.sub("", form.url), context.host, records.get(BoardSite))
    user = Board(hosts, url, form.username, form.password).sign_in()
    _connect(records, "phpbb", BoardSite(url=url, username=form.username, password=form.password))
    return SignedIn(url=url, user_id=str(user))


@group.add("DELETE", "/phpbb", 204)
def remove_phpbb(context: Context) -> None:
    """For a GM. Its password, topics, links and unsent messages all go. No event does."""
    _disconnect(gm_records(context), "phpbb")


def _forum_address(typed: str, host: Host, old: ForumSite | None) -> str:
    url = base_address(typed if "://" in typed else f"https://{typed}", host)
    if old and old.url != url:
        raise Refused(
            f"This campaign is connected to {old.url}. Remove that bridge first: "
            "its topics and accounts mean nothing on another forum."
        )
    return url


def _connect(records: Records, platform: Platform, site: ForumSite) -> None:
    records.put(site)
    for key in records.all(Outlet, platform):
        records.change(Outlet, key, resumed)


def _disconnect(records: Records, platform: Platform) -> None:
    for kind in (Outlet, Party, Account, Code, HeardPost):
        for key in records.all(kind, platform):
            records.delete(kind, key)
    if not records.delete(SITES[platform]):
        raise NotFound(f"This campaign has no {PLATFORM_NAMES[platform]} bridge.")


@group.add("POST", "/threads")
def map_thread(context: Context, form: forms.ThreadMap) -> forms.ThreadRef:
    """For a GM. Mapping a thread again changes its party, and keeps its place in the stream."""
    records, key = gm_records(context), place(form.platform, form.thread)
    topic = topic_of(context.host, records, key)
    if form.platform in SITES and not topic:
        raise Refused(f"Set up the {PLATFORM_NAMES[form.platform]} site first.")
    if form.platform == "discord" and not (records.get(DiscordApp) or records.get(Outlet, key)):
        raise Refused("Set up the Discord application, or a webhook for that channel, first.")
    check_room(records, key)
    party = _party(context.reader, form)
    if topic and not records.get(Outlet, key):
        polling = _first_reading(topic).but(lively_at=times.stamp(context.host.ledger.clock()))
        records.add(Outlet(position=context.reader.campaign.state.seq, polling=polling), key)
    records.put(party, key)
    if topic and form.every_post is not None:
        wish = {"every_post": form.every_post}
        records.change(Outlet, key, lambda old: old.but(polling=old.polling.but(**wish)))
    return forms.ThreadRef(platform=form.platform, thread=form.thread)


def _first_reading(topic: Topic) -> Polling:
    """Discourse can do without one, since it has webhooks."""
    has_webhooks = topic.platform == "discourse"
    polling = Polling(every_post=not has_webhooks)
    try:
        return begun(polling, topic.forum.page(topic.id))
    except Undelivered:
        if has_webhooks:
            return polling
        raise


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
    polling, failure = outlet.polling, outlet.polling.failure
    return outlet.but(
        failure=None,
        not_before=outlet.not_before if waits else "",
        polling=polling.but(failure=None, next_at="")
        if failure and not failure.paused
        else polling,
    )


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
