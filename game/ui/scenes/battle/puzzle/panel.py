"""A puzzle's side panel. Red never moves, so there is nothing of its level or its threats."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.files.maps.win_in_one import shipped_grade
from game.tactics.model.goals import After, All
from game.tactics.model.names import in_words, terrain_name, unit_name
from game.tactics.model.scenario import Scenario
from game.tactics.puzzles.prover import is_won
from game.text.label import Label
from game.text.phrases import Phrase, phrase
from game.ui.scenes.battle.panel.briefing import parts_in_words
from game.ui.scenes.battle.panel.buttons import draw_hint
from game.ui.scenes.battle.panel.side_panel import Panel
from game.ui.toolkit import widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import Space
from game.ui.toolkit.scroll import Passage
from game.ui.toolkit.theme import BAD, GOLD, GOOD, MUTED, SMALL, TEXT

from .controls import PuzzleControls


class PuzzlePanel(Panel):
    _controls: PuzzleControls

    def _draw_buttons(self, canvas: Canvas, space: Space) -> None:
        controls, outcome = self._controls, self._shown.outcome
        row = Space(space.bottom(42, 6))
        if is_won(self._shown):
            widgets.button(
                canvas, row.right(118, 5), "battle.result", controls.show_ending, primary=True
            )
        else:
            draw_hint(canvas, row.right(92, 5), controls, may_ask=True)
        again = controls.restart if controls.match.history.at else None
        is_failed = bool(outcome and outcome.winner != "blue")
        widgets.button(
            canvas, row.rest, "win_in_one.restart", again, icon="retry", key="r", primary=is_failed
        )
        for key in ("n", "tab") if not controls.battle.outcome else ():
            canvas.shortcut(key, partial(controls.select_next, self._board.bring_into_view))

    def _draw_heading(self, canvas: Canvas, row: Rect) -> None:
        canvas.text(canvas.texts("win_in_one.banner"), row.midleft, 17, GOLD, bold=True)
        if grade := shipped_grade(self._controls.match.map_path):
            canvas.text(canvas.texts(f"win_in_one.grade_{grade}"), row.midright, SMALL, align=1)
        elif attempt := self._controls.attempt:
            canvas.text(canvas.texts("win_in_one.attempt", n=attempt), row.midright, SMALL, align=1)

    def _state(self) -> tuple[str, Phrase]:
        battle = self._shown
        if not battle.outcome:
            return super()._state()
        if is_won(battle):
            return "star", phrase("win_in_one.solved")
        return "close", phrase("win_in_one.failed_title")

    def _draw_briefing(self, canvas: Canvas, space: Space, with_zones: bool) -> None:
        """Draw the puzzle's description, and then each rule that the answer may hang on."""
        texts, scenario = canvas.texts, self._shown.scenario
        passages = [Passage(texts.say(scenario.description), 14, TEXT)]
        goals = scenario.goals if scenario.goals[1:] or isinstance(scenario.goals[0], All) else ()
        losses = [each for each in scenario.lose if not isinstance(each, After)]
        for key, conditions, color in (("win_by", goals, GOOD), ("lose_if", losses, BAD)):
            lines = [texts(f"win_in_one.{key}", what=in_words(scenario, c)) for c in conditions]
            lines += [line for c in conditions for line in parts_in_words(texts, self._shown, c)]
            passages += [Passage(line, SMALL, color) for line in lines]
        if scenario.zone_of_control and with_zones:
            passages.append(Passage(texts("battle.zones"), SMALL, GOLD))
        rules = (texts("win_in_one.rule", of=of, what=texts(key)) for of, key in _rules(scenario))
        passages += [Passage(line, SMALL, MUTED) for line in dict.fromkeys(rules)]
        if scenario.author:
            passages.append(Passage(texts("script.author", name=scenario.author), SMALL, MUTED))
        self._briefing.show_text(canvas, space.rest, passages)


def _rules(scenario: Scenario) -> Iterator[tuple[Phrase | Label, str]]:
    """Yield the name of each unit or terrain with a rule of its own, and the key of its words."""
    for unit in scenario.units:
        yield from ((unit_name(unit), f"trait.{trait}_tip") for trait in unit.kind.traits)
    for symbol in dict.fromkeys("".join(scenario.field.rows)):
        terrain = scenario.field.legend[symbol]
        if terrain.blocks_shots:
            yield terrain_name(terrain), "win_in_one.blocks_shots"
        if terrain.deadly:
            yield terrain_name(terrain), "win_in_one.deadly"
