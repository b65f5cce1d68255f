"""The page on which a debt is settled."""

from urllib.parse import quote, urlencode

from projections.waiting import Debt

PLAYERS_DEBTS = ("roll", "finish", "swap", "choose", "ask", "owed-roll", "opening", "advance")


def anchor_of(debt: Debt) -> str:
    """The id of its card, on the desk or on its roll's page."""
    return "-".join(filter(None, (debt.key, debt.due))).replace(":", "-")


def page_of(debt: Debt) -> tuple[str, dict[str, str]]:
    """For a player's debt: the path below the campaign's own, and the query."""
    who = debt.character.id if debt.character else ""
    if debt.kind == "roll":
        return f"/request/{debt.seq}", {}
    if debt.kind == "advance":
        return f"/characters/{who}/advances", {}
    if debt.due and (debt.dice or debt.options):
        return f"/characters/{who}", {}
    if debt.due and debt.move:
        against = {"against": debt.npc.id} if debt.npc else {}
        return f"/play/{debt.move.id}", {"character": who} | against
    return f"/e/{debt.roll}", {}


def link_to(debt: Debt, home: str) -> str:
    """`home` is the campaign's address."""
    path, query = (
        page_of(debt) if debt.kind in PLAYERS_DEBTS else ("/desk", {"debt": str(debt.seq)})
    )
    anchor = f"#{quote(anchor_of(debt))}" if path.startswith(("/desk", "/e/")) else ""
    return f"{home}{path}{'?' * bool(query)}{urlencode(query)}{anchor}"
