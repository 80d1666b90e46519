"""Random edits through the fields that the cards show, saved and read back."""

import shutil
from random import Random
from types import SimpleNamespace

import pytest

from game.files.maps.catalog import maps_in
from game.files.maps.editing.edited_board import open_for_editing
from game.files.maps.editing.rewriting import RewriteError
from game.files.maps.types.script import AlliesType
from game.files.maps.types.units_and_ground import CellType, TraitsType
from game.files.yamltext.value_types import Number, Switch
from game.shipped import shipped
from game.tactics.editing.conditions import with_alliance
from game.tactics.editing.units import renumbered
from game.tactics.model.teams import TEAMS
from game.tactics.traits import TRAITS, combined
from game.text.texts import LANGUAGES, Texts
from game.ui.scenes.editor.forms.controls import is_long_text
from game.ui.scenes.editor.forms.fields import map_field
from game.ui.scenes.editor.forms.options import has_options, options_of
from game.ui.scenes.editor.forms.questions import ask_for, choose, ways_to_add
from game.ui.scenes.editor.forms.rows import is_list, with_parts
from game.ui.scenes.editor.forms.sheets import Sheet, Sheets
from game.ui.scenes.editor.tools import Tools
from game.ui.toolkit.prompt import Prompt
from tests.files.maps.editing.samples import EVERY_KEY, SIDES_AND_EFFECTS, furnish
from tests.files.maps.editing.test_rewriting import NAMES, comments
from tests.files.maps.editing.test_scenario_edits import TALK
from tests.sizes import counts

IN_BRACKETS = """\
{tiles: [....., .....], units: [{name: Elin, at: [0, 0]}, {name: Gorm, at: [4, 0], team: red}],
 events: [
  {when: {turn: 2}, say: {Elin: Hello}, arrive: {at: [4, 1]}},  # first wave
  {leave: Gorm, when: {enters: [1, 1], by: Elin}}  # last one
 ]}
"""
IN_BLOCKS = """\
tiles: [....., .....]
units: [{name: Elin, at: [0, 0]}, {name: Gorm, at: [4, 0], team: red}]
goal:
  seize: [3, 0]  # the flag
  by: Elin  # only she
events:
  arrive:  # just one
    at: [4, 1]  # far side
    team: red
  # she speaks
  say:
    Elin: |
      Hello,
      friend
  grant:
    unit: Elin  # ours
    attack: 1
  when:
    turn: 2  # soon
"""
WRITTEN = {"keep": EVERY_KEY, "quay": SIDES_AND_EFFECTS, "talk": TALK}
WRITTEN |= {"brackets": IN_BRACKETS, "blocks": IN_BLOCKS}
BATTLES = [p for p in maps_in(shipped("maps") / "campaign") if "\nevents:" in p.read_text("utf-8")]


class Author:
    """Picks a field at random, changes it, and answers whatever is asked."""

    def __init__(self, tools, dice):
        self.tools, self.dice, self.texts = tools, dice, Texts(dice.choice(LANGUAGES))
        self.services = SimpleNamespace(texts=self.texts, dialog=None)
        self.services.ask = lambda dialog: setattr(self.services, "dialog", dialog)

    def edit(self):
        card, dice = Sheets(self.services, Sheet(map_field(self.tools))), self.dice
        parts = card.pile[0].subject.parts()
        field = dice.choice([*card.pile[0].fields(), *[parts["events"]] * 30, *[parts["goal"]] * 4])
        while is_list(field) and field.get() and dice.random() < 0.75:
            item = field.item(dice.randrange(len(field.get())))
            inner = [each for part in Sheet(item).fields() for each in with_parts(part)]
            inner += [each for each in inner if is_list(each) and each.get()] * 3
            if not inner:
                break
            field = dice.choice(inner)
        self._change(card, field)
        while self._answer(card):
            pass

    def _change(self, card, field):
        dice, kind, value = self.dice, field.kind, field.get()
        if is_list(field):
            edits = [add for _, add in ways_to_add(card, field).values() if add]
            if value[1:] or (value and field.key.usual == []):
                edits.append(lambda: field.remove(dice.randrange(len(value))))
            if value[1:]:
                edits.append(lambda: field.swap(dice.randrange(len(value) - 1)))
            dice.choice(edits)()
        elif isinstance(kind, Number):
            field.put(dice.choice([*[None] * field.is_optional, kind.least, kind.least + 2]))
        elif isinstance(kind, Switch):
            field.put(not value)
        elif isinstance(kind, TraitsType):
            field.put(combined(dice.sample(list(TRAITS), dice.randrange(3))))
        elif isinstance(kind, AlliesType):
            field.put(with_alliance(value, *dice.sample(TEAMS, 2), dice.random() < 0.5))
        elif has_options(field) or is_long_text(field) or isinstance(kind, CellType):
            ask_for(card, field)

    def _answer(self, card):
        question, land = getattr(self.services.dialog, "question", None), self.tools.scenario.field
        if isinstance(question, Prompt):
            self.services.dialog = None
            question._accept(self.dice.choice([*NAMES, "Elin: no", "Gorm", "en", ""]))
        elif self.tools.cell_wanted:
            self.tools.answer((self.dice.randrange(land.width), self.dice.randrange(land.height)))
        elif card.pile[-1].is_question:
            field = card.pile.pop().subject
            if options := options_of(field, self.texts):
                choose(card, field, self.dice.choice(options))
        else:
            return False
        return True


@pytest.mark.parametrize("name", [*WRITTEN, *(path.name for path in BATTLES)])
@pytest.mark.parametrize("runs", counts(1, 8))
def test_random_edits_are_saved_with_every_comment_and_can_be_undone(tmp_path, name, runs):
    furnish(tmp_path)
    if name not in WRITTEN:
        shutil.copytree(shipped("maps") / "campaign", tmp_path, dirs_exist_ok=True)
    path = tmp_path / (f"{name}.yaml" if name in WRITTEN else name)
    first = WRITTEN[name].encode() if name in WRITTEN else path.read_bytes()
    for seed in range(runs):
        path.write_bytes(first)
        edited = open_for_editing(path)
        author, kept = Author(Tools(edited, lambda _: None), Random(seed)), comments(edited)
        for _ in range(3):
            for _ in range(6):
                author.edit()
            try:
                edited.save()
            except RewriteError:  # the manual's case of an anchor that is edited
                assert b" &" in first
                continue
            again = open_for_editing(path)
            assert (again.now, comments(again)) == (renumbered(edited.now), kept)
        assert edited.now != edited.opened.content
        while edited.can_step(-1):
            edited.step(-1)
        edited.save()
        assert path.read_bytes() == first


def every_field(field):
    yield field
    inner = map(field.item, range(len(field.get()))) if is_list(field) else Sheet(field).fields()
    for each in inner:
        yield from every_field(each)


@pytest.mark.parametrize("sample", [EVERY_KEY, SIDES_AND_EFFECTS], ids=["keep", "quay"])
def test_every_key_on_a_card_has_a_label(tmp_path, sample):
    furnish(tmp_path)
    (tmp_path / "map.yaml").write_text(sample, "utf-8")
    root = map_field(Tools(open_for_editing(tmp_path / "map.yaml"), print))
    names = {each.key.name for each in every_field(root) if each.words(Texts("zh")).isascii()}
    assert names == {"map", "zone_of_control"}  # which is in the Map tab
