"""Sentences for the campaign, its members and rules, sessions, narration and secrets."""

from ledger.core.fields import listing
from ledger.core.history import pack_of
from ledger.domain.campaign import members, settings
from ledger.domain.campaign.revision import RulesRevised
from ledger.domain.campaign.rules import RulesLoaded
from ledger.domain.story.narration import Narrated
from ledger.domain.story.secrets import SecretOpened, TextErased
from ledger.domain.story.sessions import SessionClosed, SessionOpened
from moves.english import plural
from moves.packs.difference import difference
from projections.log.sentences import LogLine, stop, tells

_ROLES = {"gm": "a GM", "player": "a player", "spectator": "a spectator"}
_OPENED = {
    "lore.added": "a secret of the world",
    "story.narrated": "a secret note",
    "hidden_roll.declared": "a hidden roll",
    "hidden_roll.resolved": "a hidden roll",
}


@tells(settings.CampaignCreated)
def _founded(t: LogLine, data: settings.CampaignCreated) -> str:
    return stop(f"{t.actor} founded the campaign “{t.say(data.title)}”")


@tells(settings.CampaignConfigured)
def _configured(t: LogLine, data: settings.CampaignConfigured) -> str:
    did = [f"named the campaign “{t.say(data.title)}”"] if data.title else []
    if data.public is not None:
        did.append(f"made the campaign {'public' if data.public else 'private'}")
    if data.players_enter_dice is not None:
        did.append(
            "let players enter real dice"
            if data.players_enter_dice
            else "stopped players entering real dice"
        )
    if data.patience_days:
        did.append(f"set reminders to come after {plural(data.patience_days, 'day')}")
    return stop(f"{t.actor} {listing(did, 'and')}")


@tells(members.MemberAdded)
def _member_added(t: LogLine, data: members.MemberAdded) -> str:
    return f"{t.member(data.member)} was given a seat as {_ROLES[data.role]}."


@tells(members.RoleChanged)
def _role(t: LogLine, data: members.RoleChanged) -> str:
    return f"{t.member(data.member)} is now {_ROLES[data.role]}."


@tells(members.MemberLeft)
def _left(t: LogLine, data: members.MemberLeft) -> str:
    if data.member == t.event.actor:
        return f"{t.actor} left the campaign."
    return f"{t.actor} removed {t.member(data.member)} from the campaign."


@tells(members.Renamed)
def _renamed(t: LogLine, data: members.Renamed) -> str:
    what = "member" if data.member else "character" if data.character else "region"
    name = t.reading.view.text(data.name)
    return stop(f"{t.actor} renamed a {what}" + (f" to “{name}”" if name else ""))


@tells(RulesRevised)
def _revised(t: LogLine, data: RulesRevised) -> str:
    return f"The ledger was upgraded, and now follows revision {data.revision} of its rules."


@tells(RulesLoaded)
def _rules(t: LogLine, data: RulesLoaded) -> str:
    view, pack = t.reading.view, pack_of(data)
    earlier = view.events("type:rules.loaded", upto=t.event.seq - 1, limit=1, newest_first=True)
    before = view.rulebook(earlier[0].seq).packs if earlier else ()
    old = next((one for one in before if one.id == pack.id), None)
    t.details += difference(old, pack)
    return stop(f"{t.actor} {'changed' if old else 'loaded'} the rules “{pack.name or pack.id}”")


@tells(SessionOpened)
def _session_opened(t: LogLine, data: SessionOpened) -> str:
    title = f", “{t.say(data.title)}”" if data.title else ""
    party = f"{',' if title else ''} for {t.party(data.party)}" if data.party else ""
    return stop(f"{t.actor} opened session {data.session}{title}{party}")


@tells(SessionClosed)
def _session_closed(t: LogLine, data: SessionClosed) -> str:
    return f"{t.actor} closed session {data.session}."


@tells(Narrated)
def _narrated(t: LogLine, data: Narrated) -> str:
    if data.to:
        return f"{t.actor} whispered to {t.member(data.to)}."
    if data.secret:
        return f"{t.actor} wrote a secret note."
    if data.responds_to:
        return f"{t.actor} made a move against {t.party(data.responds_to)}."
    return f"{t.who(data.character)} added to the story."


@tells(SecretOpened)
def _opened(t: LogLine, data: SecretOpened) -> str:
    view = t.reading.view
    opened = [view.event(seq) for seq in data.events]
    if opened[0].type in _OPENED:
        t.words = t.say(opened[0].data.__dict__.get("text"))
        return f"{t.actor} opened {_OPENED[opened[0].type]} (#{opened[0].seq}) to the table."
    answers = [one for one in opened if one.type == "question.answered"]
    if not answers:
        t.words = t.say(opened[0].data.__dict__["reason"])
        return f"{t.actor} opened the reason for #{opened[0].seq} to the table."
    for answer in answers:
        if mark := view.sealed(answer.data.__dict__["sealed"]):
            t.note(f"#{answer.seq} is {mark['mark']}", t.say(answer.data.__dict__["text"]))
    return f"{t.actor} opened the truth of {plural(len(answers), 'rumour')} to the table."


@tells(TextErased)
def _erased(t: LogLine, data: TextErased) -> str:
    if data.member:
        return f"{t.actor} erased a member's name."
    return f"{t.actor} erased words of #{data.event}."
