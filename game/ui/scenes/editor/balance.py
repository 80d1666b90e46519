"""The Balance button and its card: the computer plays the map while the author goes on editing."""

from dataclasses import replace

from pygame import Rect

from game.balance.gains import likely_heroes
from game.balance.trial import Results, Trial, play_trials, turns_taken, won
from game.balance.verdicts import Verdict, games_to_judge, verdicts
from game.balance.workers import CORES
from game.files.maps.load import MapFile
from game.files.user.crashes import write_log
from game.tactics.editing.units import renumbered
from game.text.phrases import Phrase, phrase
from game.ui.shell.services import Services
from game.ui.system.background import in_background
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas
from game.ui.toolkit.layout import Space, columns
from game.ui.toolkit.scroll import Passage, Scroll

from .forms.form import HEIGHT, Form
from .tools import Tools

_WORKERS = max(1, CORES - 1)  # one core is left to the window


class _Run:
    """The games of the map as it stood at one moment, played in the background."""

    def __init__(self, tools: Tools) -> None:
        self.scenario = tools.scenario
        file = MapFile(tools.edited.path, renumbered(self.scenario), ())
        self.trial, self.played = Trial(file, games_to_judge(self.scenario)), 0
        self.answer = in_background(self._play)

    def _play(self) -> tuple[Results, list[Verdict]]:
        file = self.trial.file
        trial = replace(self.trial, heroes=likely_heroes(file.path, file.content))
        [results] = play_trials([trial], _WORKERS, self._count)
        return results, verdicts(trial, results)

    def _count(self, played: int) -> None:
        self.played = played


class BalanceCard(Form):
    def __init__(self, services: Services, tools: Tools) -> None:
        super().__init__(services, tools)
        self._run: _Run | None = None
        self._why_no_run = phrase("balance.stopped")
        self._shown: int | None = None  # the games played; None unless an answer is awaited
        self._scroll = Scroll("verdicts")

    def open(self) -> None:
        if not (self._run and self._run.scenario == self.tools.scenario):
            self._start()
        super().open()

    def _start(self) -> None:
        self.stop()
        self._run, self._shown = _Run(self.tools), 0
        self._scroll.go_to(0)

    def stop(self, why: Phrase | None = None) -> None:
        if self._run:
            self._run.answer.cancel()
        self._run, self._shown, self._why_no_run = None, None, why or phrase("balance.stopped")

    def update(self) -> bool:
        """Follow the games, and tell of their end if the card is closed. Return True to redraw."""
        run, shown = self._run, self._shown
        if run is None or shown is None:
            return False
        if not run.answer.done():
            self._shown = run.played
            return self._shown != shown
        self._shown = None
        try:
            _, [first, *_] = run.answer.result()
            news = phrase("balance.ready", title=first.title)
        except Exception as error:  # such as a worker that ran out of memory: the edits are safe
            news = phrase("balance.failed", log=write_log(error))
            self.stop(news)
        if self.services.dialog is not self:
            is_outdated = self._run and run.scenario != self.tools.scenario
            self.services.notices.show(
                phrase("balance.outdated") if is_outdated else news, seconds=8
            )
        return True

    def draw_button(self, canvas: Canvas, rect: Rect) -> None:
        label = None if self._shown is None else self._progress(canvas)
        widgets.button(canvas, rect, "balance.title", self.open, icon="flask", label=label)

    def _progress(self, canvas: Canvas) -> str:
        total = self._run.trial.size if self._run else 0
        key = "balance.progress" if total else "balance.thinking"
        return canvas.texts(key, done=self._shown, total=total)

    def draw(self, canvas: Canvas, close: Action) -> None:
        run = self._run
        if run is None or run.scenario != self.tools.scenario:
            why = phrase("balance.outdated") if run else self._why_no_run
            row = self._draw_note(canvas, close, why)
            widgets.button(canvas, row.right(160), "balance.again", self._start)
        elif self._shown is None:
            self._draw_answer(canvas, close, *run.answer.result())
        else:
            row = self._draw_note(canvas, close, phrase("balance.about"))
            widgets.button(canvas, row.right(160, 14), "balance.stop", self.stop)
            canvas.label(self._progress(canvas), row.top(24, 4), theme.SMALL, theme.MUTED)
            widgets.progress_bar(canvas, row.rest, (self._shown + 1) / (run.trial.size + 1))

    def _draw_note(self, canvas: Canvas, close: Action, note: Phrase) -> Space:
        """Draw the card with a few words on it, and return the row under them."""
        space = self.frame(canvas, close, canvas.texts("balance.title"), 270)
        row = Space(space.bottom(38))
        canvas.paragraph(canvas.texts.say(note), space.rest)
        return row

    def _draw_answer(
        self, canvas: Canvas, close: Action, results: Results, found: list[Verdict]
    ) -> None:
        height = min(HEIGHT, 150 + 100 * len(found) + 120 * bool(results))
        space, passages = self.frame(canvas, close, canvas.texts("balance.title"), height), []
        if results:
            _draw_wins(canvas, space, results)
        for _, title, text in found:
            passages.append(Passage(canvas.texts.say(title), theme.HEADING, theme.GOLD))
            passages.append(Passage(canvas.texts.say(text)))
        self._scroll.show_text(canvas, space.rest, passages)


def _draw_wins(canvas: Canvas, space: Space, results: Results) -> None:
    """Draw a tile for each player of blue, at the bottom of ``space``."""
    tiles = columns(space.bottom(82), len(results))
    widgets.caption(canvas, space.bottom(22, 8), "balance.wins")
    for (blue, games), tile in zip(results.items(), tiles, strict=True):
        canvas.fill(tile, theme.PANEL, 8)
        inside = Space(tile, 6)
        name, wins = canvas.texts(f"balance.{blue}"), f"{len(won(games))} / {len(games)}"
        canvas.label(name, inside.top(22, 0), theme.SMALL, theme.MUTED, align=0.5)
        canvas.text(wins, inside.top(28, 0).center, theme.HEADING, bold=True, align=0.5)
        if turns := turns_taken(won(games)):
            words = canvas.texts("balance.turns", turns=turns)
            canvas.label(words, inside.rest, theme.SMALL, theme.MUTED, align=0.5)
