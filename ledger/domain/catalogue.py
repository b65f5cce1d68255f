"""Every command and every type of event."""

from ledger.core.command import Command
from ledger.core.event import Data
from ledger.domain import revision_1  # noqa: F401 (it registers the old rules)
from ledger.domain.campaign.dates import CorrectDates
from ledger.domain.campaign.members import AddMember, Leave, Rename, SetRole
from ledger.domain.campaign.revision import Revise
from ledger.domain.campaign.rules import AddField, LoadRules, WriteMove
from ledger.domain.campaign.settings import Configure, Found
from ledger.domain.characters.advancement import ChangePlaybook, GainMove, LoseMove, RestoreUses
from ledger.domain.characters.bonuses import Aid, EndBonus, GrantBonus
from ledger.domain.characters.creation import AssignPlayer, CreateCharacter
from ledger.domain.characters.fates import SetStatus, SettleDue
from ledger.domain.characters.gear import AdjustGear, GainGear, LoseGear, UseGear
from ledger.domain.characters.handover import HandOver
from ledger.domain.characters.late_choices import MakeChoice
from ledger.domain.characters.membership import AddCrew, JoinCrew
from ledger.domain.characters.numbers import AdjustStat, AdjustTrack, ClearCondition, GainCondition
from ledger.domain.characters.progress_by_hand import (
    EndProgress,
    MarkProgress,
    RankProgress,
    StartProgress,
)
from ledger.domain.characters.sheet_fields import SetField
from ledger.domain.characters.ties import AdjustTie
from ledger.domain.lines.play import Play
from ledger.domain.rolls.amendment_events import AmendmentWithdrawn, RollAmended
from ledger.domain.rolls.answers import Answer, CloseRoll
from ledger.domain.rolls.choices import Ask, Choose, Spend, Swap
from ledger.domain.rolls.events import HiddenRollResolved, HoldLapsed
from ledger.domain.rolls.harm import DealHarm, EnterHarm
from ledger.domain.rolls.hidden import RollHidden
from ledger.domain.rolls.requests import NameDangers, RequestRoll, WithdrawRequest
from ledger.domain.rolls.roll import FinishRoll, Roll
from ledger.domain.rulings.commands import Correct, Dispute, MakeRuling
from ledger.domain.story.absence import ComeBack, GoAway
from ledger.domain.story.edits import Edit, Summarise
from ledger.domain.story.imports import ImportPosts
from ledger.domain.story.narration import Narrate
from ledger.domain.story.secrets import Erase, OpenSecret
from ledger.domain.story.sessions import CloseSession, OpenSession
from ledger.domain.story.steering import IntroduceRecap, SteerRecap
from ledger.domain.story.table_talk import TalkAtTable
from ledger.domain.world.clocks import AddClock, RemoveClock, RevealClock, TickClock
from ledger.domain.world.expeditions import ChangeParty, EndExpedition, StartExpedition, Travel
from ledger.domain.world.fights import EndFight, StartFight
from ledger.domain.world.lore import AddLore, RetireLore, ReviewSuggestion, Suggest
from ledger.domain.world.npcs import AddNpc, ChangeNpc, PlaceNpc, RevealNpc
from ledger.domain.world.regions import AddRegion, RevealRegion, SetRegionMove

SUBJECTS: dict[str, tuple[type[Command], ...]] = {
    "Play": (Play, Roll, FinishRoll, RollHidden, Swap, Choose, Ask, Spend, Aid, Narrate),
    "Words and recaps": (TalkAtTable, Edit, Summarise, SteerRecap, IntroduceRecap),
    "Running moves": (RequestRoll, NameDangers, WithdrawRequest, Answer, EnterHarm, CloseRoll),
    "Characters": (
        *(CreateCharacter, MakeChoice, AssignPlayer, SetStatus, AdjustStat, AdjustTrack),
        *(GainCondition, ClearCondition, GainGear, UseGear, AdjustGear, LoseGear, HandOver),
        *(GainMove, LoseMove, RestoreUses, ChangePlaybook, GrantBonus, EndBonus),
        *(SetField, SettleDue, AdjustTie, AddCrew, JoinCrew),
    ),
    "Progress tracks": (StartProgress, MarkProgress, RankProgress, EndProgress),
    "Foes and fights": (AddNpc, ChangeNpc, PlaceNpc, RevealNpc, DealHarm, StartFight, EndFight),
    "The world": (
        *(AddRegion, RevealRegion, SetRegionMove, AddLore, RetireLore, Suggest, ReviewSuggestion),
        *(AddClock, TickClock, RevealClock, RemoveClock),
    ),
    "Expeditions and sessions": (
        *(StartExpedition, Travel, ChangeParty, EndExpedition),
        *(OpenSession, CloseSession),
    ),
    "Disputes and secrets": (Dispute, MakeRuling, Correct, OpenSecret, Erase),
    "The table": (
        *(Configure, AddMember, SetRole, GoAway, ComeBack, Leave, Rename),
        *(LoadRules, WriteMove, AddField, CorrectDates),
    ),
}

# What members can send, by name.
COMMANDS: dict[str, type[Command]] = {
    command.NAME: command for commands in SUBJECTS.values() for command in commands
}

_RECORDED: list[type[Command]] = [Found, Revise, ImportPosts, *COMMANDS.values()]
# These only ever follow another event of the same command.
_FOLLOWERS: list[type[Data]] = [HoldLapsed, HiddenRollResolved, RollAmended, AmendmentWithdrawn]

# The command whose record an event opens.
OPENED_BY = {data.TYPE: command for command in _RECORDED for data in command.RECORDS}

EVENTS = {
    data.TYPE: data
    for data in (*(data for command in _RECORDED for data in command.RECORDS), *_FOLLOWERS)
}
