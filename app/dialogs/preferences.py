"""One short dialog. Every change takes effect at once."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSlider, QWidget

from app import settings as keys
from app.dialogs.dialog import Dialog, heading
from app.preferences import Preference
from app.settings import Setting, Settings
from app.words import tr


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, preferences: Iterable[Preference]) -> None:
        super().__init__(parent, tr("Preferences"), ems=22)
        self._settings = settings
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        sections: dict[str, list[Preference]] = {}
        for preference in preferences:
            sections.setdefault(preference.section, []).append(preference)
        for section, members in sections.items():
            form.addRow(heading(section))
            for preference in members:
                field = self._field(preference)
                field.setObjectName(preference.setting.key)
                form.addRow("" if isinstance(field, QCheckBox) else preference.caption, field)
        self.body.addLayout(form)
        self.body.addStretch()

    def _field(self, preference: Preference) -> QWidget:
        value, store = self._settings[preference.setting], partial(self._store, preference.setting)
        if preference.choices:
            values, box = list(preference.choices), QComboBox()
            box.addItems(list(preference.choices.values()))
            box.setCurrentIndex(values.index(value) if value in values else -1)
            box.currentIndexChanged.connect(lambda index: store(values[index]))
            return box
        if isinstance(value, bool):
            check = QCheckBox(preference.caption)
            check.setChecked(value)
            check.toggled.connect(store)
            return check
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setMaximum(100)
        slider.setSingleStep(5)
        slider.setValue(value)
        slider.valueChanged.connect(store)
        return slider

    def _store(self, setting: Setting[Any], value: object) -> None:
        self._settings[setting] = value
        if setting is keys.TEXT_PERCENT:
            self.fit()
