"""A scripted player's rolls, with their choices, harm and narration, however the dice fall."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ledger.domain.rolls.base_harm import base_harm
from ledger.domain.rolls.record import RollRecord
from ledger_app.demo.game import ScriptedGame

# The scripts need every character on their feet, so the GM softens a blow that would pass these.
LEAST_HP, MOST_HARM = 3, 4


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
        opening_for: str | None = None,
        **narration: str,
    ) -> bool:
        """Play a line, or go on from a roll already made. True on a hit.

        `choose` and `ask` are in order of preference. Narration goes by outcome, or else by `hit`
        and `miss`; `trouble` follows a complication. A fall is left to the GM's word on it.
        """
        game, who = self.game, self.name
        seq = line if isinstance(line, int) else self.roll(line, host=host)
        self.settle_swap(seq)
        trail = game.trail(seq)
        outcome, result = trail.outcome, trail.result
        hit = result is None or trail.engine.is_hit(result.outcome)
        if outcome.choose:
            game.player(
                who, "choose", roll=seq, options=choose[: outcome.choose], target=opening_for
            )
        for option, answer in list((ask or {}).items())[: outcome.ask]:
            question = game.player(who, "ask", roll=seq, options=[option])
            game.gm("answer", question=question, text=answer)
        if foe := trail.attempt.against:
            if outcome.harm or trail.calls_for_gm_move():
                self._enter_harm(game.trail(seq))
            if game.state.npcs[foe].down:
                return hit
        told = narration.get(result.outcome or "" if result else "")
        told = told or narration.get("hit" if hit else "miss", "")
        if result and result.complication:
            told = f"{told} {narration.get('trouble', '')}".strip()
        if told:
            game.gm("narrate", roll=seq, text=told)
        return hit

    def settle_swap(self, seq: int) -> None:
        if (trail := self.game.trail(seq)).swap_owed:
            self.game.player(self.name, "swap", roll=seq, swap=_worth_swapping(trail))

    def _enter_harm(self, trail: RollRecord) -> None:
        """As it comes filled in, where the character can bear it."""
        game, tracks = self.game, self.game.sheet(self.name).tracks
        if not (base := base_harm(game.turn, game.state, trail)):
            return
        room = max(0, MOST_HARM - tracks["harm"] if "harm" in tracks else tracks["hp"] - LEAST_HP)
        if int(base.taken) <= room:
            game.gm("enter-harm", roll=trail.seq)
        else:
            game.gm("enter-harm", roll=trail.seq, dealt=int(base.dealt), taken=room)


def _worth_swapping(trail: RollRecord) -> bool:
    offer, kept, rank = trail.swap_offer, trail.result, trail.engine.rank
    return bool(offer and kept and rank(offer) > rank(kept))
