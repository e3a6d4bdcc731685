"""One window for each data folder: a second launch hands over to the first."""

import hashlib
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, QStandardPaths, QThread, QUrl, Signal, Slot

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

PATIENCE_MS = 5000
MAX_MESSAGE = 32_768


class Instance(QObject):
    """Speaks through a local socket that only this user can reach, never through a network port.

    Qt's sockets are imported only where they are used, so that the board need not wait for them.
    """

    summoned = Signal(QUrl)
    """Another launch asks for the window. Carries what to open, or an empty address."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        name = "acey-deucey-" + hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
        private = QStandardPaths.StandardLocation.RuntimeLocation
        if sys.platform != "linux":
            private = QStandardPaths.StandardLocation.TempLocation
        path = Path(QStandardPaths.writableLocation(private), name)
        self._address = name if sys.platform == "win32" else str(path)
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(0)
        self._server: QLocalServer | None = None

    def claim(self) -> bool:
        """Become the running instance, unless there is one."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def listen(self) -> None:
        """After `claim`. Until then, other launches keep trying."""
        from PySide6.QtNetwork import QLocalServer

        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        QLocalServer.removeServer(self._address)
        self._server.listen(self._address)

    def summon(self, wanted: QUrl) -> bool:
        """Raise the running instance, which may itself be only just starting."""
        from PySide6.QtNetwork import QLocalSocket

        socket, deadline = QLocalSocket(), QDeadlineTimer(PATIENCE_MS)
        while not deadline.hasExpired():
            socket.connectToServer(self._address)
            if socket.waitForConnected(PATIENCE_MS):
                socket.write(wanted.toEncoded().append(b"\0"))
                socket.waitForBytesWritten(PATIENCE_MS)
                socket.disconnectFromServer()
                return True
            QThread.msleep(50)
        return False

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    @Slot()
    def _answer(self) -> None:
        while self._server and (socket := self._server.nextPendingConnection()):
            socket.setReadBufferSize(MAX_MESSAGE)
            socket.disconnected.connect(self._read)

    @Slot()
    def _read(self) -> None:
        from PySide6.QtNetwork import QLocalSocket

        socket = self.sender()
        assert isinstance(socket, QLocalSocket)
        wanted, complete, _ = bytes(socket.readAll().data()).partition(b"\0")
        socket.deleteLater()
        if complete:
            self.summoned.emit(QUrl.fromEncoded(wanted))
