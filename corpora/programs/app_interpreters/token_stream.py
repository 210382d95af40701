"""A lexer whose tokens know their neighbours, and a peephole pass over them."""
import re
from typing import Optional


class Token:
    following: Optional["Token"] = None
    preceding: Optional["Token"] = None

    def __init__(self, kind: str, text: str, column: int) -> None:
        self.kind, self.text, self.column = kind, text, column

    def erase(self) -> None:
        self.preceding.following = self.following
        self.following.preceding = self.preceding


def lex(line: str) -> Token:
    start = last = Token("bof", "", 0)
    found = [(m.lastgroup, m[0], m.start()) for m in re.finditer(r"(?P<word>\w+)|(?P<op>\S)", line)]
    for kind, text, column in found + [("eof", "", len(line))]:
        token = Token(kind, text, column)
        token.preceding = last
        last.following = token
        last = token
    return start


def drop_times_one(start: Token) -> None:
    token = start.following
    while token.kind != "eof":
        if token.text == "1" and token.preceding.text == "*":
            token.preceding.erase()
            token.erase()
        token = token.following


stream = lex("area = w * 1 * h + pad * 1")
drop_times_one(stream)
cursor = stream
while cursor:
    print(cursor.text, end=" ")
    cursor = cursor.following
