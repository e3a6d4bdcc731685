import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from app.instance import Instance
from tests.app.driver import AGAINST_COMPUTER
from tests.app.link.meeting import invite
from tests.stress.monkey import forbid_network


def network_sockets():
    """This process's own, as the kernel lists them."""
    own = set()
    for descriptor in Path("/proc/self/fd").iterdir():
        with suppress(FileNotFoundError):
            own.add(os.fspath(descriptor.readlink()))
    tables = [Path("/proc/self/net", name) for name in ("tcp", "tcp6", "udp", "udp6")]
    rows = [row for table in tables if table.exists() for row in table.read_text().splitlines()[1:]]
    return own & {f"socket:[{row.split()[9]}]" for row in rows}


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_ordinary_play_opens_no_network_socket(launch, data_folder):
    before, seen = network_sockets(), set()
    with forbid_network():
        instance = Instance(data_folder)
        assert instance.claim()
        instance.listen()
        player = launch()
        player.controller.changed.connect(lambda: seen.update(network_sockets()))
        player.start(AGAINST_COMPUTER, position="hand:1,8:2,3:2/hand:1,8:2,3:2")
        player.play()
        for page in ("review", "logbook", "dice", "help"):
            player.menu(page)
        instance.release()
    assert (seen | network_sockets()) <= before
    invite(player)
    assert len(network_sockets() - before) == 1
