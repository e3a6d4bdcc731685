"""The empty board, painted once for each size and theme."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPixmap

from app.board import fittings
from app.board.layout import Layout
from app.board.lettering import board_font, write
from app.board.state import Spot
from app.theme.paint import BLACK, WHITE, blend, brush, centred, grown, painting, pen, polygon, rounded, tint
from app.theme.textures import grain
from app.theme.themes import Craft
from engine.position import BAR, HAND, OFF, POINTS


def pixel_size(layout: Layout) -> QSize:
    return QSize(round(layout.width * layout.ratio + 0.49), round(layout.height * layout.ratio + 0.49))


def backdrop(layout: Layout) -> QPixmap:
    pixmap = QPixmap(pixel_size(layout))
    pixmap.setDevicePixelRatio(layout.ratio)
    pixmap.fill(QColor(layout.options.theme.chrome.window))
    with painting(pixmap) as painter:
        # Textures lie one to one on the screen's pixels, so filtering them would only cost time.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        _Backdrop(painter, layout).paint()
    return pixmap


def frame_outline(layout: Layout, inset: float = 0) -> QPainterPath:
    return rounded(grown(layout.frame, -inset), max(12, layout.checker * 0.2) - inset)


def point_outline(layout: Layout, spot: Spot) -> QPainterPath:
    base, half = layout.inward(spot, 0), QPointF(layout.column * 0.47, 0)
    length = min(layout.area(spot).height() - layout.checker * 0.75, layout.checker * (layout.loose + 0.4))
    return polygon(base - half, base + half, layout.inward(spot, length))


def tray_outline(layout: Layout, spot: Spot) -> QPainterPath:
    return rounded(layout.area(spot), layout.checker * 0.16)


class _Backdrop:
    def __init__(self, painter: QPainter, layout: Layout) -> None:
        self.painter, self.layout = painter, layout
        self.craft, self.colours = layout.options.theme.craft, layout.options.theme.surfaces
        self.unit = layout.checker
        self.line = max(1, self.unit * 0.018)
        self.points = [spot for spot in layout.areas if spot.place in POINTS]
        self.trays = [spot for spot in layout.areas if spot.place in (HAND, OFF)]

    def paint(self) -> None:
        if self.craft is Craft.FLAT:
            self._flat()
        else:
            self._frame()
            self._field()
            self._trays()
            self._brasswork()
        self._labels()

    def _flat(self) -> None:
        painter, layout, colours = self.painter, self.layout, self.colours
        line = pen(colours.trim, max(2, self.line * 1.5))
        painter.fillPath(frame_outline(layout), brush(colours.frame))
        painter.strokePath(frame_outline(layout, line.widthF() / 2), line)
        for half in layout.halves:
            painter.fillRect(half, brush(colours.field))
        self._points()
        for spot in self.points:
            painter.strokePath(point_outline(layout, spot), pen(tint(colours.trim, 0.75), self.line))
        for half in layout.halves:
            painter.strokePath(rounded(grown(half, line.widthF() / 2), 0), line)
        for tray in self.trays:
            painter.fillPath(tray_outline(layout, tray), brush(colours.tray))
            painter.strokePath(tray_outline(layout, tray), line)

    def _frame(self) -> None:
        painter, layout, frame = self.painter, self.layout, self.layout.frame
        wood = QColor(self.colours.frame)
        around = frame_outline(layout)
        for half in layout.halves:
            around.addRect(half)
        varnish = blend(
            QLinearGradient(frame.topLeft(), frame.bottomLeft()), wood.lighter(108), wood.darker(122)
        )
        painter.fillPath(around, varnish)
        # The grain runs along each piece of the frame.
        middle = frame.adjusted(0, layout.rail, 0, -layout.rail)
        rails, stiles = frame_outline(layout), rounded(middle, 0)
        rails.addRect(middle)
        for half in layout.halves:
            stiles.addRect(half)
        painter.fillPath(rails, grain("wood", self.unit, layout.ratio))
        painter.fillPath(stiles, grain("wood", self.unit, layout.ratio, upright=True))
        painter.strokePath(rounded(middle, 0), pen(tint(BLACK, 0.18), self.line))
        bevel = blend(
            QLinearGradient(frame.topLeft(), frame.bottomLeft()), tint("#ffdcaa", 0.34), tint("#ffdcaa", 0.1)
        )
        painter.strokePath(frame_outline(layout, self.line), pen(bevel, self.line * 1.5))

    def _brasswork(self) -> None:
        bar, unit = self.layout.bar, self.unit
        if self.craft is Craft.CABINET:
            self.painter.fillRect(centred(self.line * 2, bar.height(), bar.center()), tint(BLACK, 0.55))
            for y in (bar.top() + unit, bar.bottom() - unit):
                self._mount(fittings.hinge, QPointF(bar.center().x(), y))
        else:
            field = self.layout.halves[0].united(self.layout.halves[1])
            for edge, facing in ((field.left(), 1), (field.right(), -1)):
                for down in (-0.36, 0.36):
                    centre = QPointF(edge + facing * unit * 0.3, field.center().y() + down * unit)
                    self._mount(fittings.lashing, centre, facing)
        self._mount(fittings.compass_rose, bar.center())

    def _mount(self, fitting: fittings.Fitting, centre: QPointF, facing: int = 1) -> None:
        self.painter.save()
        self.painter.translate(centre)
        self.painter.scale(self.unit * facing, self.unit)
        fitting(self.painter)
        self.painter.restore()

    def _field(self) -> None:
        painter, layout = self.painter, self.layout
        canvas = self.craft is Craft.CANVAS
        for half in layout.halves:
            painter.fillRect(half, brush(self.colours.field))
        self._points()
        for half in layout.halves:
            painter.fillRect(half, grain("canvas" if canvas else "felt", self.unit, layout.ratio))
            if canvas:
                self._hem(grown(half, -self.unit * 0.11))
            self._sink(half)
            self._edge(rounded(grown(half, self.line / 2), self.line))

    def _hem(self, seam: QRectF) -> None:
        stitches = pen(BLACK, self.line * 1.2)
        stitches.setCapStyle(Qt.PenCapStyle.FlatCap)
        stitches.setDashPattern([5, 3])
        for offset, thread in ((self.line * 0.7, tint(BLACK, 0.3)), (0, tint(self.colours.trim, 0.7))):
            stitches.setColor(thread)
            self.painter.strokePath(rounded(seam.translated(offset, offset), 0), stitches)

    def _points(self) -> None:
        for spot in self.points:
            self.painter.fillPath(
                point_outline(self.layout, spot), brush(self.colours.points[spot.place % 2])
            )

    def _trays(self) -> None:
        for tray in self.trays:
            outline = tray_outline(self.layout, tray)
            if self.craft is Craft.CABINET:
                self.painter.fillPath(outline, brush(self.colours.tray))
                self.painter.fillPath(outline, grain("felt", self.unit, self.layout.ratio))
            else:
                self.painter.fillPath(outline, tint(self.colours.tray, 0.85))
            self.painter.save()
            self.painter.setClipPath(outline)
            self._sink(self.layout.area(tray))
            self.painter.restore()
            self._edge(outline)

    def _sink(self, rect: QRectF) -> None:
        """The shadow that the frame casts into a well."""
        deep, shallow = self.unit * 0.3, self.unit * 0.14
        for corner, reach, alpha in (
            (rect.topLeft(), QPointF(0, deep), 0.42),
            (rect.topLeft(), QPointF(deep, 0), 0.32),
            (rect.bottomRight(), QPointF(0, -shallow), 0.2),
            (rect.bottomRight(), QPointF(-shallow, 0), 0.2),
        ):
            shade = QLinearGradient(corner, corner + reach)
            blend(shade, tint(BLACK, alpha), tint(BLACK, alpha / 4), tint(BLACK, 0))
            far = rect.center() * 2 - corner
            end = (
                QPointF(corner.x() + reach.x(), far.y())
                if reach.x()
                else QPointF(far.x(), corner.y() + reach.y())
            )
            self.painter.fillRect(QRectF(corner, end).normalized(), shade)

    def _edge(self, well: QPainterPath) -> None:
        if self.craft is Craft.CABINET:
            self.painter.strokePath(well, pen(tint(BLACK, 0.5), self.line * 3.2))
            self.painter.strokePath(well, pen(QColor(self.colours.trim).darker(118), self.line * 1.3))
        else:
            self.painter.strokePath(
                well.translated(self.line * 0.6, self.line), pen(tint(WHITE, 0.12), self.line * 2)
            )
            self.painter.strokePath(well, pen(QColor(self.colours.tray).darker(130), self.line * 2))

    def _labels(self) -> None:
        layout = self.layout
        names = {
            HAND: QCoreApplication.translate("Board", "In hand"),
            BAR: QCoreApplication.translate("Board", "Bar"),
            OFF: QCoreApplication.translate("Board", "Off"),
        }
        numbers = board_font("24", layout.text)
        words = board_font(max(names.values(), key=len), layout.text, layout.column * 1.34)
        for spot in layout.areas:
            font = numbers if spot.place in POINTS else words
            text = names.get(spot.place, str(spot.place))
            write(self.painter, layout.inward(spot, -layout.rail / 2), text, font, self.colours.label)
