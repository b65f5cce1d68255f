"""The outcomes that a system can give."""

from moves.model import System, Tier

ROLL_UNDER_OUTCOMES = ("critical", "success", "failure", "fumble", "catastrophe")
SUCCESSES = ("critical", "success")
TWENTIES = ("fumble", "catastrophe")


def outcome_ids(system: System) -> tuple[str, ...]:
    """Best first."""
    if system.engine == "roll-under":
        return ROLL_UNDER_OUTCOMES
    return tuple(tier.id for tier in _best_first(system))


def outcome_name(system: System, outcome_id: str) -> str:
    names = (tier.name for tier in system.tiers if tier.id == outcome_id)
    return next(names, "") or outcome_id.replace("-", " ").replace("_", " ")


def is_hit(system: System, outcome_id: str | None) -> bool:
    if system.engine == "roll-under":
        return outcome_id in SUCCESSES
    return any(tier.hit and tier.id == outcome_id for tier in system.tiers)


def tier_of(system: System, total: int) -> str:
    tiers = _best_first(system)
    for tier in tiers:
        if tier.at_least is not None and total >= tier.at_least:
            return tier.id
    return tiers[-1].id


def _best_first(system: System) -> list[Tier]:
    return sorted(system.tiers, key=lambda tier: (tier.at_least is None, -(tier.at_least or 0)))
