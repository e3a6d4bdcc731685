"""What goes into the bundle, and what stays out."""

import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path, PurePath

from installers.product import ROOT

# Besides PySide6, whose licence is in resources/licences.
BUNDLED_PACKAGES = ["asn1crypto", "cffi", "NumPy", "PyInstaller", "PyNaCl"]

UNUSED_MODULES = [
    "_bz2",
    "_lzma",
    "cython",
    "curses",
    "multiprocessing",
    "numpy.f2py",
    "numpy.testing",
    "pydoc",
    "readline",
    "setuptools",
    "tkinter",
    "unittest",
]
if sys.platform == "linux":
    # NumPy does without it, and PyInstaller would load it at every launch.
    UNUSED_MODULES.append("ctypes")

# Qt's plugins, by folder and by how their names begin.
_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg",),
    "platforminputcontexts": ("compose", "ibus"),
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platformthemes": ("qxdgdesktopportal",),
    "styles": ("",),
    "wayland-decoration-client": ("",),
    "wayland-shell-integration": ("xdg-shell",),
}

# Linux supplies its own graphics, fonts and sound. These it often lacks, or has in another version.
CARRIED_LIBRARIES = [
    "libcrypto.so*",
    "libffi.so*",
    "libmpdec.so*",
    "libsqlite3.so*",
    "libssl.so*",
    "libxcb-cursor.so*",
    "libxcb-icccm.so*",
    "libxcb-image.so*",
    "libxcb-keysyms.so*",
    "libxcb-render-util.so*",
    "libxcb-util.so*",
]


def own_modules() -> list[str]:
    """All of them: PyInstaller sees neither the kernels' imports nor those made by name."""
    files = (path for package in ("app", "engine") for path in (ROOT / package).rglob("*.py"))
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in files)
    return sorted(name.removesuffix(".__init__") for name in names)


def resource_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the bundle."""
    files = (path for path in (ROOT / "resources").rglob("*") if path.is_file())
    return [
        (str(path), str(path.parent.relative_to(ROOT)))
        for path in files
        if path.suffix not in (".py", ".pyc", ".ico", ".icns")
    ]


def is_used_plugin(path: PurePath) -> bool:
    name = path.name.removeprefix("lib")
    # The board is painted without OpenGL.
    return name.startswith(_PLUGINS.get(path.parent.name, ())) and "-egl" not in name


def is_ballast(path: PurePath) -> bool:
    """Qt's translations, which the program does not load, and Windows's 20 MB software OpenGL."""
    return path.parts[0] == "PySide6" and (path.suffix == ".qm" or path.name == "opengl32sw.dll")


def licence_of(package: str) -> str:
    """Its own, then those of the code that it includes."""
    installed = distribution(package).files or ()
    files = [file for file in installed if file.parts[0].endswith(".dist-info")]
    files = [file for file in files if file.parts[1] in ("licenses", "LICENSE")]
    if not files:
        raise FileNotFoundError(f"{package} is installed without its licence")
    files.sort(key=lambda file: len(file.parts))
    return "\n\n".join(file.read_text(encoding="utf-8") for file in files)


def write_licences(folder: Path) -> list[tuple[str, str]]:
    """Of what only a bundle holds, taken from the very versions that go into it."""
    python_home = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    texts = {"Python": (python_home / "LICENSE.txt").read_text(encoding="utf-8")}
    texts |= {name: licence_of(name) for name in BUNDLED_PACKAGES}
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return [(str(folder / f"{name}.txt"), "resources/licences") for name in texts]
