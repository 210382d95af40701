"""Mustache-like sections."""
import re


class Fragment:
    parts = ()

    def render(self, context):
        return "".join(part.render(context) for part in self.parts)


class Verbatim(Fragment):
    def __init__(self, text):
        self.text = text

    def render(self, context):
        return self.text


class Placeholder(Verbatim):
    def render(self, context):
        return str(context[self.text])


class Section(Fragment):
    def __init__(self, key):
        self.key = key
        self.parts = []

    def render(self, context):
        return "".join(Fragment.render(self, {**context, **row}) for row in context[self.key])


def compile_template(text):
    open_sections = [Section("page")]
    for piece in re.split(r"(\{.*?\})", text):
        if piece.startswith("{/"):
            open_sections.pop()
        elif piece.startswith("{#"):
            section = Section(piece[2:-1])
            open_sections[-1].parts.append(section)
            open_sections.append(section)
        else:
            leaf = Placeholder(piece[1:-1]) if piece.startswith("{") else Verbatim(piece)
            open_sections[-1].parts.append(leaf)
    return open_sections[0]


page = compile_template("Menu:{#days} {day}={#dishes}{dish},{/dishes}{/days}")
print(page.render({"page": [{"days": [{"day": "Mon", "dishes": [{"dish": "soup"}, {"dish": "pie"}]}]}]}))
