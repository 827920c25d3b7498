"""Just enough of an xterm to know what text curses has put on the screen."""

import codecs
import re
import unicodedata

ROWS, COLUMNS = 24, 80
TOKEN = re.compile(r"""\x1b\[ (?P<numbers>[0-?]*) [ -/]* (?P<final>[@-~])
                     | \x1b [(] . | \x1b [^[(] | [^\x1b]""", re.VERBOSE | re.DOTALL)


class Screen:
    def __init__(self) -> None:
        self.rows = [[" "] * COLUMNS for _ in range(ROWS)]
        self.row = self.column = self.top = 0
        self.bottom = ROWS
        self.last = " "
        self.unfinished = ""
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def __str__(self) -> str:
        return "\n".join("".join(row) for row in self.rows)

    def feed(self, output: bytes) -> None:
        text, at = self.unfinished + self.decoder.decode(output), 0
        while token := TOKEN.match(text, at):
            at = token.end()
            if not token["final"]:
                self.take(token[0])
            elif re.fullmatch(r"[\d;]*", token["numbers"]):
                self.obey(token["final"], [int(n or 0) for n in token["numbers"].split(";")])
        self.unfinished = text[at:]

    def take(self, token: str) -> None:
        if token == "\r":
            self.column = 0
        elif token == "\n":
            self.step(1, self.bottom - 1)
        elif token == "\x1bM":
            self.step(-1, self.top)
        elif token == "\b":
            self.column -= 1
        elif token == "\t":
            self.column += 8 - self.column % 8
        elif token >= " ":
            self.put(token)

    def put(self, character: str) -> None:
        if self.column >= COLUMNS:
            self.take("\r")
            self.take("\n")
        self.rows[self.row][self.column] = self.last = character
        self.column += 2 if unicodedata.east_asian_width(character) == "W" else 1

    def step(self, direction: int, edge: int) -> None:
        if self.row == edge:
            self.scroll(self.top, direction)
        else:
            self.row = min(max(self.row + direction, 0), ROWS - 1)

    def scroll(self, top: int, up: int) -> None:
        for _ in range(abs(up)):
            del self.rows[top if up > 0 else self.bottom - 1]
            self.rows.insert(self.bottom - 1 if up > 0 else top, [" "] * COLUMNS)

    def splice(self, start: int, removed: int, blanks: int) -> None:
        row = self.rows[self.row]
        row[:] = (row[:start] + [" "] * blanks + row[start + removed:] + [" "] * COLUMNS)[:COLUMNS]

    def obey(self, final: str, numbers: list[int]) -> None:
        count = numbers[0] or 1
        if final in "ABd":
            self.row = {"A": self.row - count, "B": self.row + count, "d": count - 1}[final]
        elif final in "CDG":
            self.column = {"C": self.column + count, "D": self.column - count,
                           "G": count - 1}[final]
        elif final == "H":
            self.row, self.column = count - 1, (numbers[-1] or 1) - 1
        elif final == "r":
            self.top, self.bottom = count - 1, numbers[-1] or ROWS
        elif final in "LMST":
            self.scroll(self.row if final in "LM" else self.top, count if final in "MS" else -count)
        elif final == "b":
            for _ in range(count):
                self.put(self.last)
        elif final in "@JKPX":
            self.erase(final, numbers[0])

    def erase(self, final: str, number: int) -> None:
        count = number or 1
        if final in "@PX":
            self.splice(self.column, count * (final != "@"), count * (final != "P"))
        elif number == 1:
            self.splice(0, self.column + 1, self.column + 1)
        else:
            self.splice(self.column, COLUMNS, 0)
        if final == "J":
            for row in self.rows[0 if number == 2 else self.row + 1:]:
                row[:] = " " * COLUMNS
