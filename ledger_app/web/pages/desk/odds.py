"""Exact odds as charts: of the built-in games, or of a campaign's own rules."""

from dataclasses import dataclass

from fastapi import APIRouter, Response
from pydantic import Field

from ledger.core.fields import Frozen
from ledger.errors import NotFound, Unusable
from ledger_app.service.rules import builtin_rules
from ledger_app.service.weights import LONG_READ, heavy
from ledger_app.web.pages.caller import Caller
from ledger_app.web.pages.desk.charts import USUAL_DIFFICULTY, Chart, ChartRequest, chart, stats_of
from ledger_app.web.pages.environment import signed
from ledger_app.web.pages.forms import Form, Refusal
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.errors import RulesError
from moves.model import Edge, Mode
from moves.odds.moves import numbers_for
from moves.packs.loader import builtin_names
from moves.packs.rulebook import Rule, Rulebook

router = APIRouter()

_USUAL_DAMAGE = 8

# What a select offers: by its heading, each value with the move that it stands for.
Menu = dict[str, dict[str, tuple[Rulebook, Rule]]]


class OddsTerms(Frozen):
    """The form's fields for one of the two rolls compared: `a.edge`, `b.edge` and so on."""

    stat: str = ""
    edge: Edge | None = None
    mode: Mode | None = None
    using: tuple[str, ...] = Field((), max_length=10)
    modifier: int = Field(0, ge=-100, le=100)
    other: int | None = Field(None, ge=-100, le=100)
    damage: int = Field(_USUAL_DAMAGE, ge=0, le=100)
    difficulty: int = Field(USUAL_DIFFICULTY, ge=0, le=100)


@dataclass(frozen=True, slots=True)
class Side:
    """One of the two rolls compared. Only the fields that suit its move are shown and count."""

    book: Rulebook
    rule: Rule
    terms: OddsTerms

    @property
    def modes(self) -> tuple[Mode, ...]:
        return () if self.rule.move.mode else self.rule.engine.modes

    @property
    def altering(self) -> dict[str, str]:
        keys = self.book.alterations_of(self.rule.id)
        return {key: self.book.moves[key].move.name for key in keys}

    @property
    def words(self) -> tuple[str, ...]:
        given = dict.fromkeys((self.terms.edge, self.terms.mode, *self.terms.using))
        offered = (*self.rule.engine.edges, *self.modes, *self.altering)
        return tuple(word for word in offered if word in given)

    @property
    def stats(self) -> list[tuple[str, str]]:
        keys = stats_of(self.book, self.rule, self.words)
        return [(key, numbers_for(self.book, self.rule)[key].name) for key in keys]

    @property
    def two_stats(self) -> bool:
        found = self.book.alterations_of(self.rule.id).items()
        return any(one.white_stat for key, one in found if key in self.words)

    @property
    def deals_damage(self) -> bool:
        return self.rule.engine.weapons and self.rule.move.weapon

    @property
    def asked(self) -> ChartRequest:
        terms = self.terms
        return ChartRequest(
            move=self.rule.id,
            across=terms.stat,
            words=self.words,
            modifier=terms.modifier if self.rule.adds else 0,
            other=terms.other if self.two_stats else None,
            max_damage=terms.damage if self.deals_damage else None,
            difficulty=terms.difficulty,
        )

    @property
    def described(self) -> str:
        asked = self.asked
        own_dice = self.rule.engine.formula and self.rule.move.roll
        notes = [own_dice or self.rule.engine.label, self.rule.move.mode]
        notes += [self.altering.get(word, word) for word in asked.words]
        notes += [f"vs {asked.difficulty}"] * self.rule.engine.needs_difficulty
        notes += [signed(asked.modifier)] if asked.modifier else []
        notes += [f"the other stat at {asked.other}"] if asked.other is not None else []
        notes += [f"damage up to {asked.max_damage}"] if self.deals_damage else []
        return " · ".join(filter(None, notes))


def _rolled(book: Rulebook, prefix: str = "") -> dict[str, tuple[Rulebook, Rule]]:
    return {prefix + key: (book, rule) for key, rule in book.moves.items() if rule.rolled}


def _built_in() -> Menu:
    books = {name: builtin_rules(name) for name in builtin_names()}
    return {book.packs[-1].name: _rolled(book, f"{name}/") for name, book in books.items()}


def _charted(side: Side) -> Chart | str:
    try:
        return chart(side.book, side.asked)
    except RulesError as error:
        return str(error)


def _show(caller: Caller, menu: Menu) -> Response:
    offered = {value: found for group in menu.values() for value, found in group.items()}
    first = [] if caller.query.get("a") else [("a", next(iter(offered)))]
    sent, sides = Submission([*caller.query.multi_items(), *first]), {}
    for name in ("a", "b"):
        if move := sent.get(name):
            if move not in offered:
                raise NotFound("These rules have no such rolled move. Pick one on the odds page.")
            fields = Submission(
                (key, one) for key in OddsTerms.model_fields for one in sent.all(f"{name}.{key}")
            )
            try:
                sides[name] = Side(*offered[move], fields.command(OddsTerms))
            except Unusable as error:
                caller.refusal = Refusal(sent, str(error))
                sides[name] = Side(*offered[move], OddsTerms())
    charts = {} if caller.refusal else {name: _charted(side) for name, side in sides.items()}
    drawn = [one for one in charts.values() if isinstance(one, Chart)]
    return caller.render(
        "desk/odds.html",
        422 if caller.refusal else 200,
        menu=menu,
        f=Form("odds", 0, Refusal(sent, "")),
        sides=sides,
        charts=charts,
        most_damage=max((one.most_damage or 0 for one in drawn), default=0),
    )


@page(router, "/odds")
@heavy(LONG_READ)
def odds_of_the_games(caller: Caller) -> Response:
    return _show(caller, _built_in())


@page(router, "/c/{campaign}/odds")
@heavy(LONG_READ)
def odds_of_the_campaign(visit: Visit) -> Response:
    return _show(visit, {"This campaign": _rolled(visit.view.rules)} | _built_in())
