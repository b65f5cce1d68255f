"""A table for tests of sheets and foes, which is audited when the test ends."""

from io import BytesIO

from ledger.export import export_lines
from projections import npcs, sheets, waiting
from projections.audit import audit
from tests.support.table import Table


class Arena(Table):
    """A table whose every campaign must pass its audit, as the table and as the GM."""

    def foe(self, name="Troll", audience="gm"):
        return npcs.npc(self.view(audience), name)

    def sheet(self, name="Mei", audience="gm"):
        return sheets.sheet(self.view(audience), name)

    def track(self, key, name="Mei"):
        return next(one.value for one in self.sheet(name).tracks if one.id == key)

    def debts(self, audience="gm"):
        return waiting.waiting(self.view(audience)).owed

    def owed(self):
        return sorted(debt.kind for debt in self.debts())

    def void(self, roll, later=None):
        return self.do("ruling", roll=roll, verdict="void", text="Cocked.", later=later)

    def take_back(self, event, later=None):
        return self.do("correct", event=event, text="A slip.", later=later)

    def roll(self, line, *faces, who="Mei"):
        return self.play(line, *faces, who=who).events[0].seq

    def export(self, audience):
        return b"".join(export_lines(self.campaign, audience))

    def __exit__(self, failure, *more):
        for audience in () if failure else ("table", "gm"):
            found = audit(BytesIO(self.export(audience)))
            assert (found.ok, found.faults) == (True, [])
        super().__exit__()
