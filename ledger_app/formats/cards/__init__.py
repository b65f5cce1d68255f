"""PNG cards of a sheet and of a roll, for `[img]` tags and signatures.

A card can be seen by anyone with its address, so draw it from the table's view.
"""

from ledger_app.formats.cards.rolls import roll_card
from ledger_app.formats.cards.sheets import sheet_card

__all__ = ["roll_card", "sheet_card"]
