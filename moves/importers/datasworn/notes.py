"""What an import of Datasworn has to tell the GM: one line for each kind of doubt."""

from enum import StrEnum


class Doubt(StrEnum):
    NOT_ROLLED = "These can't be rolled, since what they roll is not on the sheet, and are text"
    BEFORE_THE_ROLL = "Adds and losses before the dice are left to the table (type +1 for an add)"
    OUTCOME = "These moves have effects that stay text, for the table to apply"
    ANY_STAT = "These roll a number that depends on an asset, among those that the character has"
    SPLIT = "A move that is rolled in several ways became several moves"
    NO_BURNING = "The source forbids burning momentum on these, which the ledger doesn't check"
    ABILITY_IN_PART = "These abilities are automatic in part, and the rest is text"
    ABILITY = "These abilities are text, for the table to apply"
    FIRST_ABILITY = "These assets start with no ability, so they cost less by the price of one"
    CONTROL = (
        "Boxes and switches on these assets are not on the sheet, and none counts as an impact"
    )
    SHARED = "Allies share these assets, but their meters are on the sheet of whoever has them"
    CHANGES_ASSET = "These abilities change their asset's limits, which stay as they were"
    REPLACED = "An expansion's version takes the place of these"
    NO_ROWS = "These tables have no rows that can be rolled, or rows that overlap, and are left out"
    UNROLLED_ROWS = "Rows with no numbers are left out of these tables"
    GAPS = "Totals that no row covers give “No result” in these tables"
    LOST_TABLES = "Rows of these tables lead on to tables that are not in the files"
