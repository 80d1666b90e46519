"""Gathers the licences of all that a built app carries, into its folder `licences`."""

import ast
import json
import re
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path, PurePosixPath

# The compiled libraries that wheels and Python bring along, by the start of their file names.
NATIVE_LICENCES = {
    "Zlib": "sdl2 zlib zlib1",
    "BSD-2-Clause": "lz4 openjp2",
    "BSD-3-Clause": "cap flac ogg opus opusfile pcre sharpyuv vorbis vorbisenc vorbisfile "
    "wavpack webp webpdemux webpmux zstd",
    "0BSD": "lzma",
    "MIT": "brotlicommon brotlidec expat ffi harfbuzz lcms2 portmidi xau xcb xmp",
    "LGPL-2.1-or-later": "asound attr fluidsynth gcrypt gpg mpg123 pulse pulsecommon sndfile "
    "systemd",
    "LGPL-3.0-or-later OR GPL-2.0-or-later": "dw elf",
    "GPL-3.0-or-later WITH GCC-exception-3.1": "gomp",
    "AFL-2.1": "dbus",
    "FTL": "freetype",
    "IJG": "jpeg",
    "libpng-2.0": "png16",
    "libtiff": "tiff",
    "bzip2-1.0.6": "bz2",
    "PSF-2.0": "python3 python311 python312 python313 python314",
    "public domain": "modplug selinux",
    "Microsoft's terms for redistributable code": "api msvcp140 ucrtbase vcruntime140",
}
INDEX = """\
Farstep is packed with the software below, unchanged. Each folder here has the licences of one part.
Those of pygame and Pillow include the ones that they publish for the libraries in their wheels.
Each compiled library is a file of its own in _internal, which you may replace with another build.
The source of each part is to be had from its makers, under the name and version given.

{parts}

Compiled libraries:

{libraries}
"""


def write_licences(app: Path, work: Path) -> None:
    """Write the licences into ``app``, going by the lists that PyInstaller has left in ``work``."""
    parts = {f"Python-{sys.version.split()[0]}": _pythons_licence()}
    for name in sorted({"pyinstaller", *_packed_distributions(work)}):  # its loader is packed too
        found = metadata.distribution(name)
        is_pygame = name.startswith("pygame")  # whose wheels leave the licences out
        texts = _from_source(found, work) if is_pygame else _from_wheel(found)
        parts[f"{found.name}-{found.version}"] = texts
    for part, texts in parts.items():
        if not texts:
            sys.exit(f"No licence was found for {part}.")
        (folder := app / "licences" / part).mkdir(parents=True)
        for name, text in texts.items():
            (folder / name).write_bytes(text)
    index = INDEX.format(parts="\n".join(parts), libraries="\n".join(_native_lines(app)))
    (app / "licences" / "README.txt").write_text(index, "utf-8")


def _packed_distributions(work: Path) -> set[str]:
    _, modules = ast.literal_eval(next(work.rglob("PYZ-00.toc")).read_text("utf-8"))
    owners = metadata.packages_distributions()
    packages = {name.partition(".")[0] for name, *_ in modules} - {"game"}
    return {owner for package in packages for owner in owners.get(package, ())}


def _is_licence(path: PurePosixPath) -> bool:
    return bool(re.match(r"(?i)licen[cs]e|copying|lgpl", path.name)) and path.suffix != ".py"


def _pythons_licence() -> dict[str, bytes]:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return {path.name: path.read_bytes() for at in folders for path in at.glob("LICENSE*.txt")}


def _from_wheel(found: metadata.Distribution) -> dict[str, bytes]:
    return {path.name: path.read_binary() for path in found.files or () if _is_licence(path)}


def _from_source(found: metadata.Distribution, work: Path) -> dict[str, bytes]:
    """Fetch the source archive of that very version, and take the licences from it."""
    fetch = ["unearth", "--no-binary", "--download", work, f"{found.name}=={found.version}"]
    answer = json.loads(subprocess.check_output([sys.executable, "-m", *fetch]))
    with tarfile.open(answer["local_path"]) as source:
        members = [(PurePosixPath(member.name), member) for member in source if member.isfile()]
        return {
            path.name: source.extractfile(member).read()
            for path, member in members
            if _is_licence(path)
        }


def _native_lines(app: Path) -> list[str]:
    """A line for each compiled library, with its licence. An unknown one is reported."""
    known = {name: licence for licence, names in NATIVE_LICENCES.items() for name in names.split()}
    files = {path.name for kind in ("lib*.so*", "*.dll", "*.dylib") for path in app.rglob(kind)}
    lines = []
    for file in sorted(files, key=str.lower):
        name = re.split(r"[^a-z0-9]", file.lower().removeprefix("lib"))[0]
        licence = known.get(name)
        if not licence:
            print(f"Add the licence of {file} to {Path(__file__).name}.", file=sys.stderr)
        lines.append(f"{file}: {licence or 'unknown'}")
    return lines
