"""A scripted player's rolls, with their choices, harm and narration, however the dice fall."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ledger.domain.rolls.record import RollRecord
from ledger_app.demo.game import ScriptedGame

LEAST_HP = 3  # no blow in a sample takes a character's hit points below this


@dataclass(frozen=True)
class Player:
    """The player of the character `name` in a scripted game."""

    game: ScriptedGame
    name: str

    def roll(self, line: str, *, host: bool = False) -> int:
        """Send a play line. The roll is two-party unless the `host` rolls, as for a forum."""
        send = self.game.player if host else self.game.two_party
        return send(self.name, "play", line=line)

    def move(
        self,
        line: str | int,
        *,
        host: bool = False,
        choose: Sequence[int] = (1, 2, 3),
        ask: Mapping[int, str] | None = None,
        harm: int = 0,
        **narration: str,
    ) -> bool:
        """Play a line, or go on from a roll already made. True on a hit.

        `choose` and `ask` are in order of preference, and `harm` is what the foe deals. Narration
        goes by outcome, or else by `hit` and `miss`; `trouble` follows a complication.
        """
        game, who = self.game, self.name
        seq = line if isinstance(line, int) else self.roll(line, host=host)
        if game.trail(seq).swap_owed:
            game.player(who, "swap", roll=seq, swap=_worth_swapping(game.trail(seq)))
        trail = game.trail(seq)
        outcome, result = trail.outcome, trail.result
        hit = result is None or trail.engine.is_hit(result.outcome)
        if outcome.choose:
            game.player(who, "choose", roll=seq, options=choose[: outcome.choose])
        for option, answer in list((ask or {}).items())[: outcome.ask]:
            question = game.player(who, "ask", roll=seq, options=[option])
            game.gm("answer", question=question, text=answer)
        if outcome.harm:
            game.gm("enter-harm", roll=seq, dealt=3 if hit else 0, taken=harm if hit else harm + 1)
        elif result and result.enemy_attack in ("normal", "severe"):
            spare = max(0, game.sheet(who).tracks["hp"] - LEAST_HP)
            blow = harm * 2 if result.enemy_attack == "severe" else harm
            game.gm("enter-harm", roll=seq, taken=min(blow, spare))
        told = narration.get(result.outcome or "" if result else "")
        told = told or narration.get("hit" if hit else "miss", "")
        if result and result.complication:
            told = f"{told} {narration.get('trouble', '')}".strip()
        if told:
            game.gm("narrate", roll=seq, text=told)
        return hit


def _worth_swapping(trail: RollRecord) -> bool:
    offer, kept, rank = trail.swap_offer, trail.result, trail.engine.rank
    return bool(offer and kept and rank(offer) > rank(kept))
