# Just enough DOM for an SVG exporter.
class DomNode:
    def __init__(self, tag):
        self.tag = tag
        self.parentNode = None
        self.firstChild = None
        self.nextSibling = None
        self.previousSibling = None

    def prepend(self, child):
        child.parentNode = self
        child.nextSibling = self.firstChild
        if self.firstChild:
            self.firstChild.previousSibling = child
        self.firstChild = child
        return child

    def after(self, other):
        other.parentNode = self.parentNode
        other.previousSibling, other.nextSibling = self, self.nextSibling
        if self.nextSibling:
            self.nextSibling.previousSibling = other
        self.nextSibling = other
        return other

    def remove(self):
        if self.previousSibling:
            self.previousSibling.nextSibling = self.nextSibling
        else:
            self.parentNode.firstChild = self.nextSibling
        if self.nextSibling:
            self.nextSibling.previousSibling = self.previousSibling
        self.parentNode = self.nextSibling = self.previousSibling = None

    def outerXml(self):
        inner, child = "", self.firstChild
        while child:
            inner += child.outerXml()
            child = child.nextSibling
        return "<%s>%s</%s>" % (self.tag, inner, self.tag)


svg = DomNode("svg")
group = svg.prepend(DomNode("g"))
group.after(DomNode("text")).after(DomNode("path"))
group.prepend(DomNode("rect")).after(DomNode("line")).after(DomNode("circle")).after(DomNode("use"))
group.firstChild.nextSibling.remove()
print(svg.outerXml())
