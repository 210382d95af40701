from html.parser import HTMLParser


class Element:
    def __init__(self, tag, parent=None):
        self.tag, self.parent, self.contents = tag, parent, []


class Builder(HTMLParser):
    def __init__(self):
        super().__init__()
        self.document = self.open = Element("")

    def handle_starttag(self, tag, attrs):
        element = Element(tag, self.open)
        self.open.contents.append(element)
        self.open = element

    def handle_endtag(self, tag):
        self.open = self.open.parent

    def handle_data(self, data):
        self.open.contents.append(data)
builder = Builder()
builder.feed("<ul><li>a</li><li><b>b</b></li></ul>")
