#!/usr/bin/env python3
"""Finds the fonts to build into the program: DejaVu, or else the nearest that the system has.

fonts.py find [FOLDER]      prints the sans, bold and mono files, one a line
fonts.py notice FONT...     prints the copyright and licence that the fonts carry
"""
import os
import shutil
import struct
import subprocess
import sys
from collections import namedtuple
from pathlib import Path

Face = namedtuple("Face", "dejavu fontconfig_pattern bold mono")
FACES = [Face("DejaVuSans.ttf", "sans-serif", bold=False, mono=False),
         Face("DejaVuSans-Bold.ttf", "sans-serif:bold", bold=True, mono=False),
         Face("DejaVuSansMono.ttf", "monospace", bold=False, mono=True)]
FONT_ENDINGS = (".ttf", ".otf", ".ttc")
PROJECT = Path(__file__).resolve().parent.parent

# Ids in a font's name table.
COPYRIGHT, LICENCE = 0, 13
ENCODING_OF_PLATFORM = {0: "utf-16-be", 1: "mac-roman", 3: "utf-16-be"}


def usual_folders():
    data_folders = [os.environ.get("XDG_DATA_HOME") or "~/.local/share",
                    *(os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")]
    return [f"{folder}/fonts" for folder in data_folders] + [
        "~/.fonts", "~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]


def fonts_in(folders):
    return [path for folder in folders
            for path in sorted((PROJECT / os.path.expanduser(folder)).rglob("*"))
            if path.suffix.lower() in FONT_ENDINGS and path.is_file()]


def by_fontconfig(face):
    if not shutil.which("fc-match"):
        return None
    found = subprocess.run(["fc-match", "--format=%{file}", face.fontconfig_pattern],
                           capture_output=True, text=True, check=False).stdout
    return Path(found) if found.lower().endswith(FONT_ENDINGS) else None


def by_name(face, fonts):
    def misfit(path):
        """The worst way of not fitting comes first."""
        name = path.name.lower()
        return (("mono" in name or "cour" in name) != face.mono,
                "italic" in name or "oblique" in name,
                ("bold" in name) != face.bold, "sans" not in name, len(name))
    return min(fonts, key=misfit, default=None)


def find(folder):
    fonts = fonts_in([folder] if folder else usual_folders())
    for face in FACES:
        font = (next((path for path in fonts if path.name == face.dejavu), None)
                or (None if folder else by_fontconfig(face))
                or by_name(face, fonts))
        if not font:
            sys.exit(f"no .ttf or .otf font in {folder or 'the usual folders'}; install DejaVu "
                     "(fonts-dejavu-core on Debian), or give its folder with -Dfont_dir=")
        print(font)


def name_table(data):
    """A collection holds several fonts, and the program opens the first."""
    start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
    table_count, = struct.unpack_from(">H", data, start + 4)
    tables = (struct.unpack_from(">4sIII", data, start + 12 + 16 * i) for i in range(table_count))
    return data[next(offset for tag, _, offset, _ in tables if tag == b"name"):]


def notices(font):
    try:
        table = name_table(Path(font).read_bytes())
        _, count, strings = struct.unpack_from(">3H", table)
        entries = [struct.unpack_from(">6H", table, 6 + 12 * i) for i in range(count)]
    except (struct.error, StopIteration):
        sys.exit(f"{font} is not a font; give a folder of others with -Dfont_dir=")
    for platform, _, _, kind, length, offset in entries:
        if kind in (COPYRIGHT, LICENCE) and platform in ENCODING_OF_PLATFORM:
            text = table[strings + offset:][:length].decode(ENCODING_OF_PLATFORM[platform], "replace")
            yield "\n".join(text.strip().splitlines())


def notice(fonts):
    names = ", ".join(Path(font).name for font in fonts)
    distinct_texts = dict.fromkeys(text for font in fonts for text in notices(font))
    paragraphs = [f"collision-lab contains these fonts: {names}.", *distinct_texts]
    sys.stdout.buffer.write(("\n\n".join(paragraphs) + "\n").encode())


if __name__ == "__main__":
    if sys.argv[1:2] == ["find"]:
        find("".join(sys.argv[2:3]))
    elif sys.argv[1:2] == ["notice"]:
        notice(sys.argv[2:])
    else:
        sys.exit(__doc__)
