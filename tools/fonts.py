#!/usr/bin/env python3
"""Finds the fonts to build into the program.

fonts.py find [FOLDER]      prints the sans, bold and mono files, one a line
fonts.py notice FONT...     prints the copyright and licence that the fonts carry
"""
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

DEJAVU = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"]
FONTCONFIG_PATTERNS = ["sans-serif", "sans-serif:bold", "monospace"]
FOLDERS = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts",
           "~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"]


def fonts_in(folders):
    return [path for folder in folders
            for path in sorted(Path(os.path.expanduser(folder)).resolve().rglob("*"))
            if path.suffix.lower() in (".ttf", ".otf") and path.is_file()]


def by_fontconfig(pattern):
    if not shutil.which("fc-match"):
        return None
    found = subprocess.run(["fc-match", "--format=%{file}", pattern], capture_output=True,
                           text=True, check=False).stdout
    return Path(found) if found.lower().endswith((".ttf", ".otf", ".ttc")) else None


def by_name(fonts, bold, mono):
    def misfit(path):
        name = path.name.lower()
        return (("mono" in name or "cour" in name) != mono, "italic" in name or "oblique" in name,
                ("bold" in name) != bold, "sans" not in name, len(name))
    return min(fonts, key=misfit, default=None)


def find(folder):
    fonts = fonts_in([folder] if folder else FOLDERS)
    for face, name in enumerate(DEJAVU):
        font = (next((path for path in fonts if path.name == name), None)
                or (None if folder else by_fontconfig(FONTCONFIG_PATTERNS[face]))
                or by_name(fonts, bold=face == 1, mono=face == 2))
        if not font:
            sys.exit(f"no .ttf or .otf font in {folder or 'the usual folders'}; install DejaVu "
                     "(fonts-dejavu-core on Debian), or give its folder with -Dfont_dir=")
        print(font)


def notices(font):
    """The copyright (0) and licence (13) entries of the font's name table."""
    data = Path(font).read_bytes()
    start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
    table_count, = struct.unpack_from(">H", data, start + 4)
    tables = (struct.unpack_from(">4sIII", data, start + 12 + 16 * i) for i in range(table_count))
    names = next(offset for tag, _, offset, _ in tables if tag == b"name")
    _, count, strings = struct.unpack_from(">3H", data, names)
    for i in range(count):
        platform, _, _, kind, length, offset = struct.unpack_from(">6H", data, names + 6 + 12 * i)
        if kind in (0, 13) and platform == 3:
            text = data[names + strings + offset:][:length]
            yield text.decode("utf-16-be", "replace").replace("\r\n", "\n").strip()


def notice(fonts):
    names = ", ".join(Path(font).name for font in fonts)
    texts = dict.fromkeys(text for font in fonts for text in notices(font))
    sys.stdout.buffer.write("\n\n".join([f"collision-lab contains these fonts: {names}.", *texts, ""]).encode())


if __name__ == "__main__":
    if sys.argv[1:2] == ["find"]:
        find("".join(sys.argv[2:3]))
    elif sys.argv[1:2] == ["notice"]:
        notice(sys.argv[2:])
    else:
        sys.exit(__doc__)
