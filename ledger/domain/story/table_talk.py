"""Table talk: what members say out of character. It is no part of the story."""

from ledger.core.command import ProseCommand
from ledger.core.event import Data
from ledger.core.fields import RequiredText, Words
from ledger.core.turn import Turn
from ledger.domain.story.absence import said_in


class TableTalked(Data):
    TYPE = "table.talked"
    GROUP = "table"
    UNDO = "correction"
    text: Words


class TalkAtTable(ProseCommand):
    """Say something out of character. It is in no recap, and settles nothing that is owed."""

    NAME = "ooc"
    WHO = "player"
    RECORDS = (TableTalked,)
    EXAMPLE = '"Away until Monday."'
    text: RequiredText

    def decide(self, turn: Turn) -> None:
        # An event of its own, since an audit reads no words.
        if absence := said_in(turn, self.text):
            turn.run(absence)
        turn.emit(TableTalked(text=turn.words(self.text)))
