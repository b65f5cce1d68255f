"""How one piece of a message is handed to each platform."""

from dataclasses import dataclass
from typing import Any, ClassVar

import httpx

from ledger_app.bridges.discourse.forum import discourse_topic
from ledger_app.bridges.forums.forum import Sent, Topic
from ledger_app.bridges.outbound import call
from ledger_app.bridges.phpbb.board import Board
from ledger_app.bridges.records import BoardSite, DiscordApp, Outlet, Records, Site, Webhook
from ledger_app.formats.markup import Format
from ledger_app.service.host import Host

DISCORD_PROMPT = "Use /play with a line such as"


@dataclass(frozen=True, slots=True)
class WebhookChannel:
    format: ClassVar[Format] = Format.DISCORD
    hosts: tuple[str, ...]
    webhook: Webhook
    prompt: str = ""  # none where the campaign has no slash commands to play with

    def send(self, text: str, reply_to: int | None, pings: tuple[str, ...]) -> Sent:
        # Without `wait`, Discord reports no error for a message that it loses.
        url = httpx.URL(self.webhook.url).copy_set_param("wait", "true")
        token = url.path.rstrip("/").rpartition("/")[2]
        message = discord_message(text, pings)
        return Sent(call(self.hosts, "POST", str(url), message, secret=token).wait)

    def has(self, text: str) -> bool:
        """A webhook can't read its channel, and Discord takes a nonce only from a bot."""
        return False


Channel = Topic | WebhookChannel


def discord_message(text: str, pings: tuple[str, ...] = ()) -> dict[str, Any]:
    """It notifies the users in `pings`, and nobody that the text may name."""
    if not pings:
        return {"content": text, "allowed_mentions": {"parse": []}}
    mentions = " ".join(f"<@{user}>" for user in pings)
    return {"content": f"{mentions}\n{text}", "allowed_mentions": {"parse": [], "users": pings}}


def topic_of(host: Host, records: Records, key: str) -> Topic | None:
    """None where the thread is not a forum's, or the forum is no longer connected."""
    hosts = host.settings.outgoing_hosts
    match site := records.site(key.partition(":")[0]):
        case Site():
            return discourse_topic(hosts, site, key)
        case BoardSite():
            unqueued = bool((outlet := records.get(Outlet, key)) and outlet.unqueued)
            board = Board(hosts, site.url, site.username, site.password, unqueued)
            return Topic(board, site, key, Format.BBCODE, "Reply with a line such as")
    return None


def channel_of(host: Host, records: Records, key: str) -> Channel | None:
    platform, _, thread = key.partition(":")
    if platform != "discord":
        return topic_of(host, records, key)
    webhook = records.get(Webhook, thread)
    prompt = DISCORD_PROMPT if records.get(DiscordApp) else ""
    return WebhookChannel(host.settings.outgoing_hosts, webhook, prompt) if webhook else None
