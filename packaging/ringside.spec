# The PyInstaller recipe, for Linux, Windows and macOS. bundle.py runs it.
import re
import sys
from pathlib import Path

from PyInstaller import isolated
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from ringside import __version__

ROOT = Path(SPECPATH).parent
# All that may come from Qt. Each of these is under the LGPL; Essentials also ships parts that are GPL-only.
MODULES = "Core|Gui|Widgets|PrintSupport|Svg|DBus|XcbQpa|WaylandClient|WlShellIntegration|OpenGL"
PLUGINS = (
    "xcb|wayland|offscreen|windows|cocoa|svg|svgicon|jpeg|gif|ico|webp|tiff|macheif|xdgdesktopportal|xdg-shell|bradient"
    "|cupsprintersupport|composeplatforminputcontextplugin|ibusplatforminputcontextplugin"
)
ALLOWED = re.compile(rf"(lib)?(Qt6?({MODULES})|q?({PLUGINS})|pyside6|icu\w+|msvcp\w+|vcruntime\w+|__init__)", re.I)


def wanted(entry):
    """On Linux, the desktop's own libraries stay the system's: ours would not fit its drivers and fonts."""
    name, source = Path(entry[0]), str(entry[1])
    if name.parts[0] == "PySide6" or "PySide6" in source:
        return ALLOWED.fullmatch(name.name.split(".")[0]) or ".framework" in source and any(map(ALLOWED.match, name.parts[3:4]))
    system = sys.platform == "linux" and source.startswith(("/lib", "/usr/lib")) and "python" not in source
    return not system or name.name.startswith(("libffi", "libz.", "libexpat"))


@isolated.decorate
def loaded_by(name):
    """PyInstaller cannot read the imports of a compiled library, so they are found by importing it."""
    import importlib
    import sys

    before = set(sys.modules)
    importlib.import_module(name)
    return [each for each, module in sys.modules.items() if each not in before and getattr(module, "__file__", None)]


analysis = Analysis(
    [str(ROOT / "desktop" / "ringside" / "__main__.py")],
    pathex=[str(ROOT / "desktop"), str(ROOT / "resources")],
    hiddenimports=collect_submodules("ringside") + loaded_by("openskill.models"),
    datas=collect_data_files("ringside_resources"),
    # The phones' server speaks plain HTTP, and aiohttp does without ssl, so OpenSSL stays out.
    excludes=["PySide6.QtNetwork", "PySide6.QtTest", "ssl", "_hashlib", "_bz2", "_lzma", "readline", "tkinter", "unittest", "pydoc", "setuptools", "yaml"],
)
icon = {"win32": "ringside.ico", "darwin": "ringside.icns"}.get(sys.platform)
icon = icon and str(ROOT / "build" / icon)
code = PYZ(analysis.pure)
programs = [EXE(code, analysis.scripts, exclude_binaries=True, name="ringside", icon=icon, console=sys.platform == "linux")]
if sys.platform == "win32":  # a program there either has a console or has none
    programs.append(EXE(code, analysis.scripts, exclude_binaries=True, name="ringside-cli", icon=icon, console=True))
folder = COLLECT(*programs, list(filter(wanted, analysis.binaries)), list(filter(wanted, analysis.datas)), name="ringside")
if sys.platform == "darwin":
    opens = {
        "CFBundleTypeName": "Fighters, sessions, matches and scripts",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",  # offered under Open With, and never made the default
        "LSItemContentTypes": ["public.json", "public.plain-text"],
    }
    about = {
        "CFBundleDocumentTypes": [opens],
        "NSLocalNetworkUsageDescription": "Ringside listens for the players' phones, once you invite them.",
    }
    BUNDLE(folder, name="Ringside.app", icon=icon, version=__version__, bundle_identifier="app.ringside.companion", info_plist=about)
