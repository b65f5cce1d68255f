"""Sentences for the campaign's settings, members and rules, table talk and erasures."""

from datetime import date

from ledger.core.event import Data
from ledger.core.fields import listing
from ledger.core.tags import type_tag
from ledger.domain.campaign import members, settings
from ledger.domain.campaign.dates import DatesCorrected
from ledger.domain.campaign.revision import RulesRevised
from ledger.domain.campaign.rules import RulesLoaded
from ledger.domain.story.absence import MemberCameBack, MemberWentAway
from ledger.domain.story.secrets import TextErased
from ledger.domain.story.table_talk import TableTalked
from moves.english import day_in_words, plural
from moves.packs.difference import difference
from projections.log.line import LogLine, stop
from projections.names import called

_ROLES = {"gm": "a GM", "player": "a player", "spectator": "a spectator"}


def sentence(line: LogLine, data: Data) -> str | None:
    match data:
        case settings.CampaignCreated():
            return stop(f"{line.actor} founded the campaign “{line.say(data.title)}”")
        case settings.CampaignConfigured():
            return _configured(line, data)
        case members.MemberAdded():
            return f"{line.member(data.member)} was given a seat as {_ROLES[data.role]}."
        case members.RoleChanged():
            return f"{line.member(data.member)} is now {_ROLES[data.role]}."
        case members.MemberLeft() if data.member == line.event.actor:
            return f"{line.actor} left the campaign."
        case members.MemberLeft():
            return f"{line.actor} removed {line.member(data.member)} from the campaign."
        case MemberWentAway():
            return _said_of(
                line, data.member, f"away until {day_in_words(date.fromisoformat(data.until))}"
            )
        case MemberCameBack():
            return _said_of(line, data.member, "back")
        case members.Renamed():
            what = "member" if data.member else "character" if data.character else "region"
            what = "foe" if data.character in line.view.state.npcs else what
            name = line.view.text(data.name)
            return stop(f"{line.actor} renamed a {what}" + (f" to “{name}”" if name else ""))
        case RulesRevised():
            return (
                f"The ledger was upgraded, and now follows revision {data.revision} of its rules."
            )
        case DatesCorrected():
            return _redated(line, data)
        case RulesLoaded():
            return _rules(line, data)
        case TableTalked():
            return line.out_of_character()
        case TextErased():
            what = "a member's name" if data.member else f"words of #{data.event}"
            return f"{line.actor} erased {what}."
    return None


def _said_of(line: LogLine, member: str, what: str) -> str:
    if member == line.event.actor:
        return f"{line.actor} is {what}."
    return f"{line.actor} noted that {called(line.member(member))} is {what}."


def _redated(line: LogLine, data: DatesCorrected) -> str:
    last = line.event.seq - 1
    which = f"#{last}" if data.first == last else f"#{data.first} to #{last}"
    line.details += [
        f"{called(line.member(who))} is no longer away, since that was counted from the wrong day."
        for who in data.back or ()
    ]
    return (
        f"{line.actor} corrected the dates. A wrong clock had dated {which} as late as "
        f"{data.was[:10]} {data.was[11:16]} UTC, and the time of this correction is shown instead."
    )


def _configured(line: LogLine, data: settings.CampaignConfigured) -> str:
    did = [f"named the campaign “{line.say(data.title)}”"] if data.title else []
    if data.public is not None:
        did.append(f"made the campaign {'public' if data.public else 'private'}")
    if data.players_enter_dice is not None:
        may = "let players enter" if data.players_enter_dice else "stopped players entering"
        did.append(f"{may} real dice")
    if data.open_receipts is not None:
        did.append(f"{'opened' if data.open_receipts else 'closed'} receipts to outside readers")
    if data.patience_days:
        did.append(f"set reminders to come after {plural(data.patience_days, 'day')}")
    return stop(f"{line.actor} {listing(did, 'and')}")


def _rules(line: LogLine, data: RulesLoaded) -> str:
    view, pack = line.view, data.loaded()
    earlier = view.events(
        type_tag(RulesLoaded), upto=line.event.seq - 1, limit=1, newest_first=True
    )
    before = view.rulebook(earlier[0].seq).packs if earlier else ()
    old = next((one for one in before if one.id == pack.id), None)
    line.details += difference(old, pack)
    return stop(f"{line.actor} {'changed' if old else 'loaded'} the rules “{pack.name or pack.id}”")
