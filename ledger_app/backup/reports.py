"""What a backup saved, and what a restore did and could not do."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from moves.english import plural
from projections.model import Shown

Outcome = Literal["created", "replaced", "extended", "unchanged", "ahead"]
_MOST_LISTED = 12


def _numbers(seqs: Sequence[int]) -> str:
    more = len(seqs) - _MOST_LISTED
    listed = ", ".join(f"#{seq}" for seq in seqs[:_MOST_LISTED])
    return f"{listed} and {more:,} more" if more > 0 else listed


class Saved(Shown):
    path: str
    campaigns: dict[str, int] = Field(description="The number of events of each.")
    size: int = Field(description="In bytes.")

    def lines(self) -> list[str]:
        events = plural(sum(self.campaigns.values()), "event")
        return [
            f"Saved {plural(len(self.campaigns), 'campaign')} ({events}) to {self.path}.",
            "It holds signing keys and every secret. Keep it private, and on another disk.",
        ]


class RestoredCampaign(Shown):
    name: str
    outcome: Outcome
    events: int = Field(description="How many it has now.")
    before: int = Field(description="How many the database had under that name.")
    recovered: int = Field(description="Events that only an export held.")
    parts_regained: int = Field(description="Secrets that the database lacked, of events it had.")
    lost_parts: list[int] = Field(description="Events with secrets that no file held.")
    lost_seeds: list[int] = Field(description="Open rolls that can't be finished.")
    new_members: list[str] = Field(description="Seated in recovered events, so with no token.")
    records_left: int = Field(description="Records of the backup that differ from those kept.")
    warnings: list[str] = Field(description="Rules that were broken, or were not checked.")

    def lines(self) -> list[str]:
        return [f"{self.name}: {self._summary()}", *(f"  {note}" for note in self._notes())]

    def _summary(self) -> str:
        events = plural(self.events, "event")
        return {
            "created": f"restored, with {events}.",
            "replaced": f"replaced. It had {self.before:,}, and now has {events}.",
            "extended": f"brought from {self.before:,} to {events}.",
            "unchanged": f"already here, with the same {events}.",
            "ahead": f"already here, and further on. Its {events} were kept.",
        }[self.outcome]

    def _notes(self) -> list[str]:
        notes = {
            "Receipts for any events that were dropped no longer match. Tell the table.": (
                self.outcome == "replaced" and self.before > self.events
            ),
            f"{plural(self.recovered, 'event')} came from an export. Exports hold no tokens: "
            "any issued since the backup are lost, and any revoked since then work again. "
            "A bridge may send those events again.": self.recovered,
            f"New members need a new invite: {', '.join(self.new_members)}.": self.new_members,
            f"{plural(self.parts_regained, 'lost secret')} came back.": self.parts_regained,
            f"Secrets of {_numbers(self.lost_parts)} are lost. A GM's export that holds them "
            "can be restored at any time.": self.lost_parts,
            f"The host's seed is lost for open rolls: {_numbers(self.lost_seeds)}. "
            "The GM must void each, or grant a reroll.": self.lost_seeds,
            f"Tokens and settings were kept as they are here, though {self.records_left:,} in "
            "the backup differ. Overwrite to take the backup's.": self.records_left,
        }
        warnings = [f"Warning: {warning}" for warning in self.warnings]
        return warnings + [note for note, applies in notes.items() if applies]


class Restored(Shown):
    campaigns: list[RestoredCampaign]
    host_records: int = Field(description="The host's own records that were written.")
    host_records_left: int = Field(description="Those in the backup that differ from this host's.")

    def lines(self) -> list[str]:
        lines = [line for campaign in self.campaigns for line in campaign.lines()]
        if self.host_records_left:
            lines.append(
                f"This host keeps its own keys and settings, though {self.host_records_left:,} "
                "in the backup differ. Overwrite to take the backup's."
            )
        return lines or ["The backup holds no campaigns."]
