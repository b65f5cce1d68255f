"""A webhook's delivery from the forum, which brings a post sooner than polling would."""

import hashlib
import hmac

from pydantic import BaseModel, ValidationError

from ledger_app.bridges.discourse.forum import PostFields, discourse_topic
from ledger_app.bridges.forums.hearing import Hearing
from ledger_app.bridges.notes import Reasons
from ledger_app.bridges.records import Outlet, Party, Records, Site, place
from ledger_app.service.errors import Malformed, Unauthenticated
from ledger_app.service.host import Host


class _Payload(BaseModel):
    post: PostFields


def receive(
    host: Host, reasons: Reasons, campaign: str, event: str, signature: str, body: bytes
) -> tuple[str, str | None]:
    """What became of it, for the forum's log, and the thread that may need a reply."""
    records = Records(host.ledger.store, campaign)
    site = _signed_by(records.get(Site), signature, body)
    if event not in ("post_created", "post_edited"):
        return "Ignored: not a new post.", None
    try:
        sent = _Payload.model_validate_json(body).post
    except ValidationError:
        raise Malformed("This is not a post. Set the webhook's content type to JSON.") from None
    key = place("discourse", sent.topic_id)
    party, outlet = records.get(Party, key), records.get(Outlet, key)
    if party is None or outlet is None:
        return "Ignored: the topic is not mapped to this campaign.", None
    topic, post = discourse_topic(host.settings.outgoing_hosts, site, key), sent.on(site)
    hearing = Hearing(host, reasons, campaign, topic, party, outlet.polling.every_post)
    heard, edited = hearing.known(post.id), event == "post_edited" or sent.version != 1
    if post.held or topic.forum.is_own(post) or (edited and not heard):
        return "Ignored: the bridge's own post, a whisper or an edit.", None
    if heard and event == "post_edited":
        hearing.follow(post, heard)
        return "Edited.", key
    return ("Already carried out." if heard else hearing.hear(post)[1]), key


def _signed_by(site: Site | None, signature: str, body: bytes) -> Site:
    """The same refusal whether or not there is such a campaign, or such a bridge."""
    digest = hmac.new((site.secret if site else "").encode(), body, hashlib.sha256).hexdigest()
    matches = hmac.compare_digest(f"sha256={digest}".encode(), signature.encode(errors="replace"))
    if site is None or not matches:
        raise Unauthenticated("The signature is wrong. Check the webhook's address and secret.")
    return site
