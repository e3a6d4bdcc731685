"""By which rules and for how long a game is played, whoever the opponent. The answers are remembered."""

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSpinBox, QWidget

from app.dialogs.dialog import Button, Dialog, heading
from app.dialogs.house_rules import RulesChooser
from app.next_game import MATCH, MATCH_LENGTHS, OWN_RULES, POINTS, RULES, stored_rules
from app.settings import Settings
from app.words import tr


class TermsDialog(Dialog):
    """Fill `form`, calling `add_match` and `add_rules` on the way."""

    def __init__(self, parent: QWidget, title: str, verb: str, settings: Settings) -> None:
        super().__init__(parent, title, Button.Ok | Button.Cancel, ems=40)
        self.settings = settings
        self.buttons.button(Button.Ok).setText(verb)
        self.form = QFormLayout()
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.body.addLayout(self.form)
        self.body.addStretch()

    def accept(self) -> None:
        settings = self.settings
        settings[RULES], settings[OWN_RULES] = str(self._rules.rules), str(self._rules.own)
        settings[MATCH], settings[POINTS] = self._match.isChecked(), self._points.value()
        super().accept()

    def add_match(self) -> None:
        self._match = QCheckBox(tr("&Match to:"))
        self._match.setObjectName("match")
        self._points = QSpinBox()
        self._points.setObjectName("points")
        self._points.setAccessibleName(tr("Points that win the match"))
        self._points.setRange(MATCH_LENGTHS[0], MATCH_LENGTHS[-1])
        self._points.setValue(self.settings[POINTS])
        self._points.setSuffix(tr(" points"))
        self._points.setEnabled(False)
        self._match.toggled.connect(self._points.setEnabled)
        self._match.setChecked(self.settings[MATCH])
        self.form.addRow(self._match, self._points)

    def add_rules(self) -> None:
        self._rules = RulesChooser(stored_rules(self.settings[RULES]), stored_rules(self.settings[OWN_RULES]))
        self.form.addRow(heading(tr("Rules")))
        self.form.addRow(self._rules)
        self._rules.resized.connect(self.fit)
