import pytest

from moves.errors import PackError
from moves.packs.loader import builtin_names, examine, loads


def only_problem(text, extends="west-marches"):
    with pytest.raises(PackError) as refusal:
        loads(f'id = "house"\nextends = "{extends}"\n{text}')
    (problem,) = refusal.value.problems
    assert problem.cause
    assert problem.suggestion
    return problem


@pytest.mark.parametrize(
    ("line", "place", "words"),
    [
        ('stats = ["froce"]', "stats", "Did you mean force?"),
        ('stats = "force"', "stats", "should be a list"),
        ('stats = ["Sea Legs"]', "stats[1]", '"sea-legs"'),
        ('trigerr = "x"', "trigerr", "Did you mean trigger?"),
        ('kind = "spel"', "kind", '"spell"'),
        ("on.miss.harm = 1", "on.miss.harm", "tracks = { harm = 2 }"),
        ("on.miss.xp = 1", "on.miss.xp", "tracks = { xp = 1 }"),
        ('on."10+" = "x"', "on.10+", "on.full for 10+"),
        ('miss = "x"', "miss", "Did you mean on.miss?"),
        ("choose = 1", "choose", "on.partial.choose"),
        ('description = "x"', "description", "Did you mean text?"),
        ("advance_cost = { xp = 1 }", "advance_cost", "top of the file"),
        ("cost = 1", "cost", "{ xp = 1 }"),
        ('roll = "2d6+luck"', "roll", '"luck"'),
        ('roll = "level"', "roll", "no dice"),
        ('roll = "d1!"', "roll", "for ever"),
        ('mode = "risky"', "mode", "Only a roll-under"),
        ('playbook = "pilgrim"', "playbook", "Every character"),
        ('replaces = "barefeet"', "replaces", "barefoot"),
        ("consumed = true", "consumed", "uses = 1"),
        ('cost.xp = "1d4"', "cost.xp", "has dice"),
        ("cost.xp = 1.5", "cost.xp", "whole number"),
        ("uses = 101", "uses", "100 or less"),
        ("requires = { min_level = 3, max_level = 2 }", "requires", "above"),
        ('alters.move = "barefoot"', "alters.move", "no roll"),
        ('alters = { move = "m", edge = "advantage" }', "alters.edge", "no advantage"),
        ('options = ["a", { recap = "b" }]', "options[2].text", "missing"),
        ('spends = [{ text = "a", target.clears = ["x"] }]', "spends[1].target.clears", "weary"),
        ('on.success = "x"', "on.success", "full, partial, miss or hit"),
        ('on.use = "x"', "on.use", "never happens"),
        ("on.full.tracks.hram = 1", "on.full.tracks.hram", "harm"),
        ('on.full = { choose = 2, options = ["a"] }', "on.full.choose", "choose 2 from 1"),
        ("on.full.ask = 1", "on.full.ask", "ask 1 from 0"),
        ("on.full = { ask = 1, choose = 1 }", "on.full", "both"),
        ("on.full.advantage = true", "on.full.advantage", "no advantage"),
        ("on.miss = { hold = 2, false_answer = true }", "on.miss.false_answer", "rumours"),
        ('on.full = { forward = 1, claim = "risky" }', "on.full.claim", "another word"),
        ('on = { hit.forward = 1, full = { forward = 1, claim = "a" } }', "on.full", "`claim`"),
        ('on = { hit.options = ["a"], full.options = ["b"] }', "on.full", "`options`"),
    ],
)
def test_a_fault_in_a_move_has_a_place_a_line_and_a_remedy(line, place, words):
    problem = only_problem(f'[moves.m]\nname = "M"\nstat = "force"\n{line}')
    assert (problem.place, problem.line) == (f"moves.m.{place}", 6)
    assert words in str(problem)


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ('dice.twenties = "after-mode"', "dice.twenties"),
        ('dice = { engine = "roll-under", roll = "2d12" }', "dice.roll"),
        ('dice.tiers = [{ id = "a", at_least = 3 }]', "dice.tiers"),
        ('dice.tiers = [{ id = "a" }, { id = "b" }]', "dice.tiers[2]"),
        ('dice.tiers = [{ id = "a" }, { id = "a", at_least = 3 }]', "dice.tiers[2]"),
        ('dice.tiers = [{ id = "use" }]', "dice.tiers[1]"),
        ("stats.luck.default = 10", "stats.luck.default"),
        ("stats.xp = {}", "stats.xp"),
        ('tracks.mana.max_track = "mana"', "tracks.mana.max_track"),
        ('conditions.lame.stat = "dex"', "conditions.lame.stat"),
        ("every.mis.forward = 1", "every.mis"),
        ("advance_cost.gold = 1", "advance_cost.gold"),
        ('playbooks.p = { name = "P", moves = ["fly"] }', "playbooks.p.moves"),
        ('playbooks.p = { name = "P", stats.force = 9 }', "playbooks.p.stats.force"),
        ('moves.m = { name = "M", on.full = "x" }', "moves.m.on.full"),
        ('moves."Big Leap".name = "M"', "moves.Big Leap"),
        ("format = 2", "format"),
    ],
)
def test_a_fault_elsewhere_has_its_place_and_line(line, place):
    problem = only_problem(line)
    assert (problem.place, problem.line) == (place, 3)


@pytest.mark.parametrize(
    "line",
    [
        "aid.forward = 1",
        "conditions.lame.modifier = -1",
        'moves.m = { name = "M", alters = { move = "attack", modifier = 1 } }',
    ],
)
def test_a_bonus_that_roll_under_could_never_add_is_refused(line):
    assert "Nothing is added" in only_problem(line, "hope-and-shadow").cause


def test_all_problems_come_at_once_each_on_its_own_line():
    text = '''id = "house"  # [moves.decoy]
    extends = ["west-marches"]
    [moves.m]
    name = "M"
    text = """
    stat = "decoy" \\"""
    """
    stat = "luck"
    spends = [
        "one, two",
        { text = 'x', gains = ["fly"] },
    ]
    [[moves.m.options]]
    text = "a"
    [[moves.m.options]]
    text = "b"
    [moves.m.options.tracks]
    gold = 1
    '''
    with pytest.raises(PackError) as refusal:
        loads(text)
    assert [(problem.line, problem.place) for problem in refusal.value.problems] == [
        (8, "moves.m.stat"),
        (11, "moves.m.spends[2].gains"),
        (18, "moves.m.options[2].tracks.gold"),
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("name = “House”", "curly quotes"),
        ("name = House", "straight quotes"),
        ('name = "House\n', "Close the quotes"),
        ('id = "again"', "once"),
        ("[moves.big leap]", "hyphens"),
        ("name: House", "in place of the colon"),
        ('moves.m.on.10+ = "x"', "on.full for 10+"),
        ("aid = {\nforward = 1 }", "on one line"),
        ("dice.roll = 2d10", 'roll = "2d10"'),
    ],
)
def test_broken_toml_gets_its_line_and_a_remedy(line, words):
    problem = only_problem(line)
    assert problem.line == 3
    assert words in problem.suggestion


TWELVE_UP = (
    'dice.tiers = [{ id = "wow", at_least = 12, hit = true }, '
    '{ id = "full", at_least = 10, hit = true }, { id = "miss" }]'
)
MOVE = '[moves.m]\nname = "M"\nstat = "force"\n'


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (MOVE + 'roll = "2d6+force"', ["moves.m.roll"]),
        (MOVE + 'options = ["a"]\non.partial = "Choose 1."', ["moves.m.options"]),
        (MOVE + 'roll = "d66"', ["moves.m.roll"]),
        (MOVE + 'roll = "1d66+2d66"', []),
        (MOVE + 'on.full.tracks.xp = "1d6!!"', ["moves.m.on.full.tracks.xp"]),
        ('tables.t = { roll = "D66", rows = ["a"] }', ["tables.t.roll"]),
        (MOVE + "requires.min_level = 2", ["moves.m.requires"]),
        (MOVE + "uses = 0\ncost.xp = -1", ["moves.m.uses", "moves.m.cost.xp"]),
        (MOVE + 'alters.move = "go-into-battle"', ["moves.m.alters"]),
        (MOVE + 'on.full = { forward = 1, when = "at dusk" }', ["moves.m.on.full.when"]),
        ('moves.m.name = "Go into battle"', ["moves.m.name"]),
        (f'{TWELVE_UP}\n{MOVE}on.full = "x"', ["dice", "moves.m.on"]),
        ('dice.tiers = [{ id = "a", at_least = 9 }, { id = "b" }]', ["dice.tiers", "dice"]),
        ('dice.engine = "roll-under"\nstats.grit = {}', ["dice", "stats.grit"]),
    ],
)
def test_a_likely_slip_is_warned_of_with_its_line(tmp_path, text, places):
    path = tmp_path / "house.toml"
    path.write_text(f'id = "house"\nextends = "west-marches"\n{text}')
    _, warnings = examine(str(path))
    assert [one.place for one in warnings] == places
    assert all(one.line and one.suggestion for one in warnings)


@pytest.mark.parametrize("name", builtin_names())
def test_the_built_in_packs_draw_no_warning(name):
    assert examine(name)[1] == []
