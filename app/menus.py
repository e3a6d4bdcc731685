"""The menu bar, and which of its commands apply at the moment."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Slot
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from app import settings as keys
from app.dialogs.messages import ask_first
from app.settings import Setting
from app.theme import THEMES
from engine.actions import Resign
from engine.game import Phase

if TYPE_CHECKING:
    from app.window import MainWindow

Key = QKeySequence.StandardKey
LISTED_GAMES = 10


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._settings = window, window.settings
        self._conditions: dict[QAction, Callable[[], object]] = {}
        self._ticks: dict[QAction, Callable[[], bool]] = {}
        bar = window.menuBar()
        self.game, self.move = bar.addMenu(self.tr("&Game")), bar.addMenu(self.tr("&Move"))
        self.view, self.help = bar.addMenu(self.tr("&View")), bar.addMenu(self.tr("&Help"))
        self._fill_game()
        self._fill_move()
        self._fill_view()
        self._fill_help()
        for signal in (window.controller.changed, window.stage.currentChanged, window.table.restyled):
            signal.connect(self.update)

    def add_menu(self, title: str) -> QMenu:
        """Another menu, before View."""
        menu = QMenu(title, self._window)
        self._window.menuBar().insertMenu(self.view.menuAction(), menu)
        return menu

    def add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        run: Callable[[], object],
        *shortcuts: str | Key,
        when: Callable[[], object] | None = None,
        ticked: Callable[[], bool] | None = None,
    ) -> QAction:
        """`when` and `ticked` are asked again after every change of game, page or setting."""
        action = QAction(text, self._window)
        action.setObjectName(name)
        action.setCheckable(bool(ticked))
        action.setAutoRepeat(False)
        bindings = (
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
            for key in shortcuts
        )
        action.setShortcuts(list({key.toString(): key for keys in bindings for key in keys}.values()))
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(lambda: run())
        action.triggered.connect(self.update)
        menu.addAction(action)
        if when:
            self._conditions[action] = when
        if ticked:
            self._ticks[action] = ticked
        return action

    def add_toggle(self, menu: QMenu, text: str, setting: Setting[bool], *shortcuts: str) -> QAction:
        def toggle() -> None:
            self._settings[setting] = not self._settings[setting]

        return self.add(menu, setting.key, text, toggle, *shortcuts, ticked=lambda: self._settings[setting])

    @Slot()
    def update(self) -> None:
        for action, when in self._conditions.items():
            action.setEnabled(bool(when()))
        for action, ticked in self._ticks.items():
            action.setChecked(ticked())

    def _at_table(self, condition: Callable[[], object]) -> Callable[[], object]:
        return lambda: self._window.at_table and condition()

    def _fill_game(self) -> None:
        window, games, controller, menu = self._window, self._window.games, self._window.controller, self.game
        self.add(menu, "new", self.tr("&New Game…"), games.new_game, Key.New)
        self._unfinished = menu.addMenu(self.tr("&Unfinished Games"))
        self._unfinished.aboutToShow.connect(self._list_unfinished)
        self.add(menu, "open", self.tr("&Open…"), games.choose_file, Key.Open)
        self.add(menu, "save", self.tr("&Save a Copy…"), lambda: games.save_as(controller.record), Key.Save)
        menu.addSeparator()
        rules = self.add(menu, "rules", self.tr("Rules and &Dice of This Game"), self._show_rules, "Ctrl+I")
        rules.setIconText(self.tr("Rules"))
        window.table.rules_button.setDefaultAction(rules)
        can_resign = self._at_table(
            lambda: (
                controller.kept
                and controller.game.phase not in (Phase.OPENING, Phase.OVER)
                and any(seat.here for seat in controller.seats)
            )
        )
        self.add(menu, "resign", self.tr("&Resign…"), self._resign, when=can_resign)
        menu.addSeparator()
        preferences = self.add(
            menu, "preferences", self.tr("&Preferences…"), self._show_preferences, "Ctrl+,"
        )
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.add(menu, "quit", self.tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _fill_move(self) -> None:
        controller, table, menu = self._window.controller, self._window.table, self.move
        can_undo = self._at_table(lambda: controller.by_hand and controller.game.can_undo)
        undo = self.add(menu, "undo", self.tr("&Undo"), controller.undo, Key.Undo, "Backspace", when=can_undo)
        table.bar.add_tool(undo)
        can_take_back = self._at_table(lambda: controller.can_take_back)
        self.add(
            menu,
            "take-back",
            self.tr("Take &Back My Last Turn"),
            controller.take_back,
            "Ctrl+B",
            when=can_take_back,
        )
        can_replay = self._at_table(lambda: table.replay.possible)
        self.add(
            menu,
            "replay",
            self.tr("Show the &Last Turn Again"),
            table.replay.start,
            "Ctrl+L",
            when=can_replay,
        )
        menu.addSeparator()
        at_table = self._at_table(lambda: True)
        self.add(menu, "type", self.tr("&Type Moves"), table.type_a_move, "Ctrl+T", when=at_table)
        read = self._window.herald.read_position
        self.add(
            menu, "read", self.tr("&Read the Position to My Screen Reader"), read, "Ctrl+R", when=at_table
        )

    def _fill_view(self) -> None:
        window, settings, menu = self._window, self._settings, self.view
        themes = QActionGroup(self)
        for key, theme in THEMES.items():
            choose = partial(settings.__setitem__, keys.THEME, key)
            themes.addAction(self.add(menu, key, theme.title, choose, ticked=partial(self._is_theme, key)))
        menu.addSeparator()
        self.add_toggle(menu, self.tr("&Reverse the Direction of Play"), keys.CLOCKWISE)
        self.add_toggle(menu, self.tr("&Other Side at the Bottom"), keys.FAR_SIDE)
        panel = window.table.panel
        self.add(
            menu,
            "panel",
            self.tr("Side &Panel"),
            window.table.toggle_panel,
            "F9",
            ticked=lambda: not panel.isHidden(),
        )
        menu.addSeparator()
        self.add(menu, "larger", self.tr("&Larger Text"), partial(self._zoom, 1), Key.ZoomIn, "Ctrl+=")
        self.add(menu, "smaller", self.tr("&Smaller Text"), partial(self._zoom, -1), Key.ZoomOut)
        self.add_toggle(menu, self.tr("&Mute"), keys.MUTED, "Ctrl+Shift+M")
        full = self.tr("&Full Screen")
        self.add(
            menu,
            "full-screen",
            full,
            self._toggle_full_screen,
            Key.FullScreen,
            "F11",
            ticked=window.isFullScreen,
        )

    def _fill_help(self) -> None:
        menu = self.help
        self.add(menu, "keys", self.tr("Mouse and &Keys"), self._show_keys)
        about = self.add(menu, "about", self.tr("&About Acey-Deucey"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    @Slot()
    def _list_unfinished(self) -> None:
        games, store, menu = self._window.games, self._window.store, self._unfinished
        menu.clear()
        names = [name for name in store.unfinished_names() if name != games.name]
        for name in names[:LISTED_GAMES]:
            line = " ".join(games.describe(name).replace("&", "&&").split())
            menu.addAction(line).triggered.connect(lambda _=False, name=name: games.reopen(name))
        if len(names) > LISTED_GAMES:
            menu.addAction(self.tr("Older Games…")).triggered.connect(
                lambda: games.choose_file(store.unfinished)
            )
        if not names:
            menu.addAction(self.tr("No other unfinished games")).setEnabled(False)

    def _show_rules(self) -> None:
        from app.dialogs.house_rules import RulesInForce

        RulesInForce(self._window, self._window.controller.record).open()

    def _show_preferences(self) -> None:
        from app.dialogs.preferences import PreferencesDialog

        PreferencesDialog(self._window, self._settings, self._window.preferences).open()

    def _show_keys(self) -> None:
        from app.dialogs.about import KeysDialog

        KeysDialog(self._window).open()

    def _show_about(self) -> None:
        from app.dialogs.about import AboutDialog

        AboutDialog(self._window).open()

    def _resign(self) -> None:
        controller, voice = self._window.controller, self._window.table.voice
        side, seats = controller.game.side if voice.you is None else voice.you, controller.seats

        def resign() -> None:
            if controller.seats is seats and not controller.game.outcome:
                controller.act(Resign(side))

        question = voice.about(side, self.tr("Resign this game?"), self.tr("Does {name} resign this game?"))
        detail = self.tr("It counts as a loss, with the checkers as they stand.")
        ask_first(self._window, question, detail, self.tr("Resign"), resign)

    def _is_theme(self, key: str) -> bool:
        return self._settings[keys.THEME] == key

    def _zoom(self, steps: int) -> None:
        index = keys.TEXT_SIZES.index(self._settings[keys.TEXT_PERCENT]) + steps
        if 0 <= index < len(keys.TEXT_SIZES):
            self._settings[keys.TEXT_PERCENT] = keys.TEXT_SIZES[index]

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
