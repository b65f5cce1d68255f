"""The GM's form for a house move. What it has no field for is left as it was."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ledger.domain.campaign.rules import house_pack
from ledger.errors import Unusable
from ledger_app.web.pages.submission import Submission
from moves.engines import Engine, engine_of
from moves.errors import PackError, Problem
from moves.model import LISTS, Move, Option, System
from moves.names import fold
from moves.packs.lineage import Lineages
from moves.packs.rulebook import Rulebook
from moves.packs.source.shape import read_pack

DRAFT = "the-move-being-written"
# In place of a stat. No id has a star.
PLAIN_DICE, ANY_STAT = "*dice", "*any"

_WORDS = ("name", "kind", "trigger", "text", "recap")
_NUMBERS = (*LISTS.values(), "forward", "advances")
_TICKS = ("advantage", "harm", "unharmed", "gm_move")
_BULLET = re.compile(r"^\s*(?:[-*•–]|[0-9]{1,2}[.)])\s+")
# What an option does in a fight is written after it, so that it moves with its line.
_SEVERAL = re.compile(r"\[ ?several(?: foes)? ?\]", re.IGNORECASE)
_OPENING = re.compile(r"\[ ?opening ?(?::([^\[\]]*))?\]", re.IGNORECASE)
_LIST_NAMES = {"options": "the options", "questions": "the questions", "spends": "what hold buys"}


@dataclass(frozen=True, slots=True)
class MoveForm:
    """The form for one house move, rolled by `system`. `before` is the move's last version."""

    book: Rulebook
    system: System
    key: str = DRAFT
    before: Move | None = None

    @property
    def engine(self) -> Engine:
        return engine_of(self.system)

    def outcomes(self) -> dict[str, str]:
        """The label of each result of a roll."""
        engine = self.engine
        named = {
            key: engine.outcome_name(key) + _totals(kind.least, kind.most)
            for key, kind in engine.outcomes.items()
        }
        if engine.complications:
            named["complication"] = "complication, besides"
        for key, twist in engine.twists.items():
            named[key] = f"{twist.removeprefix('a ')}, besides"
        if self.before and "hit" in self.before.on:
            named.setdefault("hit", "hit of any kind, besides")
        return {key: f"On a {name}" for key, name in named.items()}

    def filled(self) -> Submission:
        return Submission((name, str(value)) for name, value in self._values())

    def _values(self) -> Iterator[tuple[str, object]]:
        move = self.before
        if move is None:
            yield "kind", "advance"
            return
        yield from ((name, getattr(move, name)) for name in _WORDS)
        yield "stat", _stat_of(move)
        yield "uses", "" if move.uses is None else move.uses
        yield "consumed", str(move.consumed).lower()
        for name in LISTS:
            yield name, "\n".join(map(self._line, getattr(move, name)))
        for key, outcome in move.on.items():
            yield f"on.{key}.text", outcome.text
            yield from ((f"on.{key}.{name}", getattr(outcome, name) or "") for name in _NUMBERS)
            yield from ((f"on.{key}.{name}", "true") for name in _TICKS if getattr(outcome, name))
            yield from ((f"on.{key}.tracks.{name}", by) for name, by in outcome.tracks.items())

    def _line(self, option: Option) -> str:
        line = _one_line(option.text) + " [several foes]" * option.several
        if option.opening:
            name = self.book.moves[option.opening].move.name
            plain = self._moves_called(name) == [option.opening] and not {"[", "]"} & set(name)
            line += f" [opening: {name if plain else option.opening}]"
        return line

    def _moves_called(self, name: str) -> list[str]:
        moves = self.book.moves
        named = [key for key, rule in moves.items() if fold(rule.move.name) == fold(name)]
        return [name] if name in moves else named

    def _in_a_fight(self, line: str) -> dict[str, Any]:
        found = _OPENING.search(line)
        moves = self._moves_called((found[1] or "").strip()) if found else []
        if found and not moves:
            raise Unusable(
                f"“{found[0]}” names no move of this game. After “opening:”, write the whole name "
                "of the move that the comrade is offered."
            )
        return {"several": bool(_SEVERAL.search(line)), "opening": next(iter(moves), None)}

    def _listed(
        self, name: str, typed: str, earlier: tuple[dict[str, Any], ...]
    ) -> list[dict[str, Any]]:
        lines = [_one_line(_BULLET.sub("", line)) for line in typed.splitlines() if line.strip()]
        texts = [_one_line(_OPENING.sub("", _SEVERAL.sub("", line))) for line in lines]
        options = zip(_options(name, texts, earlier), lines, strict=True)
        return [option | self._in_a_fight(line) for option, line in options]

    def read(self, sent: Submission) -> tuple[Move, Rulebook]:
        """The submitted move, and the rules as they would be with it. Raises `Unusable`."""
        house = house_pack(self.book)
        try:
            move = read_pack({"id": house.id, "moves": {DRAFT: self._table(sent)}}).moves[DRAFT]
            trial = house.model_copy(update={"moves": {**house.moves, self.key: move}})
            book = Rulebook([*self.book.packs, trial])
        except PackError as error:
            said = dict.fromkeys(map(self._in_words, error.problems[:8]))
            raise Unusable(" ".join(said)) from error
        for name, verb in LISTS.items():
            if getattr(move, name) and not any(getattr(one, verb) for one in move.on.values()):
                raise Unusable(
                    f"You listed {_LIST_NAMES[name]}, but no result uses them. Under a result’s "
                    f"“Choices and effects”, say how many to {verb}."
                )
        return move, book

    def _table(self, sent: Submission) -> dict[str, Any]:
        table = self.before.model_dump() if self.before else {}
        table |= {name: _tidy(sent.get(name)) for name in _WORDS}
        table["uses"] = _amount(sent.get("uses")) if sent.all("uses") else None
        table["consumed"] = sent.get("consumed") == "true"
        table |= {name: self._listed(name, sent.get(name), table.get(name, ())) for name in LISTS}
        stat = sent.get("stat")
        if self.before is None or stat != _stat_of(self.before):
            table |= self._rolled_with(stat)
        if self.before is None and self.system != house_system(self.book):
            table["dice"] = self.system
        earlier = table.get("on", {})
        keys = self.outcomes() if stat else ("use",)
        table["on"] = {key: self._outcome(sent, key, earlier.get(key, {})) for key in keys}
        table["on"] = {key: one for key, one in table["on"].items() if any(one.values())}
        return table

    def _rolled_with(self, stat: str) -> dict[str, Any]:
        formula = self.before.roll if self.before and stat else None
        return {
            "stat": None if stat in ("", PLAIN_DICE, ANY_STAT) else stat,
            "stats": tuple(stats_for(self.book, self.system)) if stat == ANY_STAT else (),
            "roll": formula or (self.engine.formula if stat == PLAIN_DICE else None),
        }

    def _outcome(self, sent: Submission, key: str, earlier: dict[str, Any]) -> dict[str, Any]:
        at = f"on.{key}."
        tracks = {name: _amount(sent.get(f"{at}tracks.{name}")) for name in self.book.tracks}
        return {
            **earlier,
            "text": _tidy(sent.get(f"{at}text")),
            **{name: _amount(sent.get(at + name)) for name in _NUMBERS},
            **{name: sent.get(at + name) == "true" for name in _TICKS},
            "tracks": {name: by for name, by in tracks.items() if by},
        }

    def _in_words(self, problem: Problem) -> str:
        _, *path = problem.place.removeprefix("moves.").split(".")
        where = self.outcomes().get(path[1], "When it is used") if path[1:2] else ""
        field = path[-1] if path else "move"
        if field == "consumed":
            return "Say how many uses it has before it is gone."
        if " can't " in problem.cause and field in ("choose", "ask"):
            lines = "options" if field == "choose" else "questions"
            return f"{where}: {problem.cause} Add {lines}, one a line, or lower the number."
        if "both choose and ask" in problem.cause:
            return f"{where}: {problem.cause} Put the questions among the options."
        label = field.replace("_", " ") if len(path) != 2 else ""
        place = ", ".join(filter(None, (where, label)))
        return f"{place[:1].upper()}{place[1:]}: {problem.cause} {problem.suggestion}"


def house_system(book: Rulebook) -> System:
    house = house_pack(book)
    return Lineages(list({pack.id: pack for pack in (*book.packs, house)}.values())).system(house)


def systems_of(book: Rulebook) -> dict[str, System]:
    """Each way of rolling in the campaign, by the first pack that has it."""
    lineages = Lineages(book.packs)
    first = {lineages.system(pack): pack.id for pack in reversed(book.packs)}
    return {pack: system for system, pack in reversed(first.items())}


def stats_for(book: Rulebook, system: System) -> dict[str, str]:
    """The stats that suit those dice, with their names: a strength of 14 doesn't suit 2d6."""
    lineages = Lineages(book.packs)
    suited = (pack for pack in book.packs if lineages.system(pack).engine == system.engine)
    return {key: book.stats[key].name for pack in suited for key in pack.stats}


def _totals(least: int | None, most: int | None) -> str:
    if least is None:
        return ""
    return f" ({least}{' or more' if most is None else '' if most == least else f' to {most}'})"


def _stat_of(move: Move) -> str:
    return move.stat or (ANY_STAT if move.stats else PLAIN_DICE if move.roll else "")


def _tidy(typed: str) -> str:
    return "\n".join(typed.strip().splitlines())


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _amount(typed: str) -> int | str:
    """The text as a number, or unchanged for the pack's checks to judge."""
    text = "".join(typed.replace("−", "-").replace("–", "-").split())
    return int(text or 0) if re.fullmatch(r"([-+]?[0-9]{1,9})?", text) else text


def _options(
    name: str, lines: list[str], earlier: tuple[dict[str, Any], ...]
) -> list[dict[str, Any]]:
    """An unchanged line, or one reworded in place, keeps its effects."""
    kept = {_one_line(option["text"]): option for option in earlier}
    if len(lines) == len(earlier):
        for line, option in zip(lines, earlier, strict=True):
            if _one_line(option["text"]) not in lines:
                kept.setdefault(line, option | {"text": line, "recap": ""})
    may_ask = name != "questions"  # those go to the GM anyway
    return [kept.get(one) or {"text": one, "asks": may_ask and one.endswith("?")} for one in lines]
