# Paragraph styles inherit whatever they do not set.
class Style:
    def __init__(self, name, basedOn=None, **props):
        self.name = name
        self.basedOn = basedOn
        self.props = props

    def get(self, prop):
        style = self
        while style is not None:
            if prop in style.props:
                return style.props[prop]
            style = style.basedOn
        raise KeyError(prop)


class StyleSheet:
    def __init__(self):
        self.byName = {"Normal": Style("Normal", size=11, bold=False, font="Serif")}

    def define(self, name, base, **props):
        self.byName[name] = Style(name, self.byName[base], **props)

    def delete(self, name):
        gone = self.byName.pop(name)
        for style in self.byName.values():
            if style.basedOn is gone:
                style.basedOn = gone.basedOn


sheet = StyleSheet()
sheet.define("Heading", "Normal", bold=True)
sheet.define("H1", "Heading", size=20)
sheet.define("H2", "Heading", size=16)
sheet.define("Quote", "Normal", font="Italic")
sheet.define("Epigraph", "Quote", size=9)
sheet.delete("Quote")
print(sheet.byName["H2"].get("bold"), sheet.byName["Epigraph"].get("font"))
