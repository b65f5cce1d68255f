"""Founding a campaign, and its settings."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import FOUNDER, Name, OptionalName, Words, listing
from ledger.core.revisions import FIRST
from ledger.core.state import CampaignSettings, Member, State
from ledger.core.turn import Turn
from ledger.errors import Refused


class CampaignCreated(Data):
    TYPE = "campaign.created"
    GROUP = "table"
    origin: str
    key: str
    title: Words
    gm_name: Words
    public: bool
    revision: int | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        if self.revision:
            state.revisions[event.seq] = self.revision
        state.origin, state.key = self.origin, self.key
        state.settings = CampaignSettings(title=self.title, public=self.public)
        state.members[FOUNDER] = Member(FOUNDER, self.gm_name, "gm", names=(self.gm_name,))


class Found(Command):
    """Write a campaign's first event."""

    NAME = "found"
    RECORDS = (CampaignCreated,)
    origin: Annotated[str, Field(pattern=r"^pbp/[0-9a-f]{32}$")]
    key: str
    title: Name
    gm_name: Name
    public: bool
    revision: int | None = Field(None, ge=FIRST)

    def decide(self, turn: Turn) -> None:
        if turn.state.seq or turn.actor != FOUNDER:
            raise Refused("A campaign is founded once, by its first member.")
        turn.emit(
            CampaignCreated(
                origin=self.origin,
                key=self.key,
                title=turn.write(self.title),
                gm_name=turn.write(self.gm_name),
                public=self.public,
                revision=self.revision,
            )
        )


class CampaignConfigured(Data):
    TYPE = "campaign.configured"
    GROUP = "table"
    title: Words | None = None
    public: bool | None = None
    players_enter_dice: bool | None = None
    patience_days: int | None = None
    open_receipts: bool | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        state.settings = replace(state.settings, **self.model_dump(exclude_none=True))


class Configure(Command):
    """Change the campaign's settings. Those left out stay as they are."""

    NAME = "configure"
    RECORDS = (CampaignConfigured,)
    EXAMPLE = "--public --patience-days 5"
    title: OptionalName = ""
    public: bool | None = Field(None, description="Anyone may read what the table sees.")
    players_enter_dice: bool | None = Field(None, description="Players may type in real dice.")
    patience_days: int | None = Field(
        None, ge=1, le=365, description="Days of waiting before a reminder."
    )
    open_receipts: bool | None = Field(
        None, description="A post's signed link shows its result line to those who aren't members."
    )

    def decide(self, turn: Turn) -> None:
        given = self.model_dump(exclude_none=True, exclude={"title"})
        if not given and not self.title:
            raise Refused(f"Name a setting: {listing(type(self).model_fields)}.")
        turn.emit(CampaignConfigured(title=turn.label(self.title), **given))
