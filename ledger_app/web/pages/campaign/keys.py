"""Who may fetch a private campaign's cards and feeds.

A feed key opens them all, so it must stay private. A card's address is made to be pasted in
public, so it carries a *card key* instead: derived from a feed key, good for that one card, and
revoked with it. Addresses live in signatures for years, so the derivation must never change.
"""

import hmac
from base64 import urlsafe_b64encode

from ledger.persistence.campaign import StoredCampaign
from ledger_app.service.host import Host, Reader
from ledger_app.web.pages.visit import Visit

_MAC_BYTES = 18


def card_key(stored_hash: str, pass_id: str, card: str) -> str:
    """`card` is as in its address, such as `characters/c1` or `e/42`."""
    mac = hmac.digest(stored_hash.encode(), f"pbp card {card}".encode(errors="replace"), "sha256")
    return f"{pass_id}.{urlsafe_b64encode(mac[:_MAC_BYTES]).decode()}"


def _card_key_from(host: Host, campaign: StoredCampaign, pass_id: str, card: str) -> str | None:
    records = host.ledger.store.records(campaign.name, "feed")
    stored = next((one.key for one in records if one.key.startswith(pass_id)), None)
    return stored and card_key(stored, pass_id, card)


def _feed_keys(host: Host, campaign: StoredCampaign) -> dict[str, str | None]:
    """The member of each key that is still good, oldest first."""
    return {one.id: one.member for one in host.access.passes(campaign) if one.kind == "feed"}


def admit(host: Host, campaign: str, key: str | None, card: str | None = None) -> Reader:
    """A private campaign refuses exactly as one that doesn't exist."""
    found, key = host.find(campaign), (key or "").strip() or None
    if found and key and card and (pass_id := key.partition(".")[0]) != key:
        good = pass_id in _feed_keys(host, found) and _card_key_from(host, found, pass_id, card)
        if good and hmac.compare_digest(good.encode(), key.encode(errors="replace")):
            return Reader(found)
    return host.reader_or_stranger(campaign, key, "feed")


def card_address(visit: Visit, card: str) -> str | None:
    """From the site's root. None in a private campaign, until the visitor has a feed key."""
    campaign, path = visit.reader.campaign, f"/c/{visit.campaign}/{card}/card.png"
    pinned = f"at={visit.view.seq}" if visit.at else ""
    if campaign.state.settings.public:
        return f"{path}?{pinned}" if pinned else path
    for pass_id, member in _feed_keys(visit.host, campaign).items():
        if member == visit.reader.member:
            key = _card_key_from(visit.host, campaign, pass_id, card)
            return f"{path}?key={key}" + (f"&{pinned}" if pinned else "")
    return None
