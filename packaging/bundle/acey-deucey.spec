"""The frozen program for every system: one folder, with acey-deucey and acey-engine in it."""

import argparse
import sys
from pathlib import PurePath

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from installers import contents, macos, product, windows

parser = argparse.ArgumentParser()
parser.add_argument("--bare", action="store_true", help="freeze an empty window instead, to compare with")
bare = parser.parse_args().bare

here = product.PACKAGING / "bundle"
programs = {product.NAME: "start_window", product.ENGINE: "start_engine"}
data = contents.resource_files() + contents.write_licences(product.empty_folder(product.BUILD / "licences"))
# PyNaCl's compiled part imports cffi's.
modules = [*contents.own_modules(), "PySide6.QtSvg", "_cffi_backend"]
if bare:
    programs, data, modules = {"bare-window": "start_bare_window"}, [], []

analysis = Analysis(
    [str(here / f"{script}.py") for script in programs.values()],
    pathex=[str(product.ROOT)],
    datas=data,
    hiddenimports=modules,
    hookspath=[str(here / "hooks")],
    runtime_hooks=[] if bare else [str(here / "start_early.py")],
    excludes=contents.UNUSED_MODULES,
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(contents.CARRIED_LIBRARIES)
files = [entry for entry in analysis.binaries + analysis.datas if not contents.is_ballast(PurePath(entry[0]))]
archive = PYZ(analysis.pure)


def executable(name):
    others = set(programs.values()) - {programs[name]}
    if name == product.ENGINE:
        others |= {"start_early", "pyi_rth_pyside6"}
    on_windows = sys.platform == "win32"
    return EXE(
        archive,
        [entry for entry in analysis.scripts if entry[0] not in others],
        name=name,
        exclude_binaries=True,
        console=name == product.ENGINE,
        icon=str(windows.ICON) if on_windows else None,
        version=str(windows.write_version_info(name)) if on_windows else None,
        codesign_identity=macos.signing_identity(),
    )


# macOS starts the first of these.
folder = COLLECT(*map(executable, programs), files, name=next(iter(programs)))
if sys.platform == "darwin" and not bare:
    BUNDLE(
        folder,
        name=product.BUNDLE.name,
        icon=str(macos.ICON),
        bundle_identifier=product.IDENTIFIER,
        version=product.VERSION,
        info_plist=macos.INFO,
    )
