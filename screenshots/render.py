#!/usr/bin/env python3
"""Draw a screen, as `tmux capture-pane -e -p -N` gives it, into a PNG.

    render.py COLUMNS ROWS dark|light OUT.png < screen
"""

import re
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]

FONT_SIZE, CELL_WIDTH, CELL_HEIGHT, MARGIN = 15, 9, 19, 12
THEMES: dict[str, tuple[Colour, Colour]] = {
    "dark": ((216, 218, 222), (24, 26, 31)),
    "light": ((32, 34, 38), (252, 252, 250)),
}
BASIC: list[Colour] = [(0, 0, 0), (205, 49, 49), (13, 160, 90), (200, 170, 16),
                       (36, 114, 200), (188, 63, 188), (17, 150, 180), (229, 229, 229)]


@dataclass(frozen=True)
class Look:
    colour: Colour | None = None
    bold: bool = False
    underline: bool = False
    reverse: bool = False


def indexed(number: int) -> Colour:
    if number < 16:
        return BASIC[number % 8]
    if number >= 232:
        grey = 8 + 10 * (number - 232)
        return grey, grey, grey
    red, green, blue = (55 + 40 * step if step else 0
                        for step in ((number - 16) // 36, (number - 16) // 6 % 6, (number - 16) % 6))
    return red, green, blue


def changed(look: Look, parameters: str) -> Look:
    codes = iter(int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            look = Look()
        elif code in (1, 22):
            look = replace(look, bold=code == 1)
        elif code in (4, 24):
            look = replace(look, underline=code == 4)
        elif code in (7, 27):
            look = replace(look, reverse=code == 7)
        elif code == 38:
            next(codes)
            look = replace(look, colour=indexed(next(codes)))
        elif 30 <= code <= 39:
            look = replace(look, colour=None if code == 39 else BASIC[code - 30])
    return look


def cells(screen: str) -> Iterator[tuple[int, int, str, Look]]:
    look = Look()
    for row, line in enumerate(screen.split("\n")):
        column = 0
        for parameters, character in re.findall(r"\x1b\[([0-9;]*)m|(.)", line):
            if not character:
                look = changed(look, parameters)
                continue
            yield row, column, character, look
            column += 2 if unicodedata.east_asian_width(character) in "WF" else 1


def main() -> None:
    columns, rows, theme, path = sys.argv[1:]
    ink, paper = THEMES[theme]
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", FONT_SIZE) for weight in ("", "-Bold")]
    size = int(columns) * CELL_WIDTH + 2 * MARGIN, int(rows) * CELL_HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, paper)
    draw = ImageDraw.Draw(image)
    for row, column, character, look in cells(sys.stdin.buffer.read().decode()):
        x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
        right, bottom = x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1
        colour = look.colour or ink
        if look.reverse:
            draw.rectangle((x, y, right, bottom), fill=colour)
            colour = paper
        if character == "│":
            draw.line((x + CELL_WIDTH // 2, y, x + CELL_WIDTH // 2, bottom), fill=colour)
        else:
            draw.text((x, y), character, font=fonts[look.bold], fill=colour)
        if look.underline:
            draw.line((x, bottom - 1, right, bottom - 1), fill=colour)
    image.save(path, optimize=True)


if __name__ == "__main__":
    main()
