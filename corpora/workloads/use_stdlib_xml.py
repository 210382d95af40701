import sys

sys.modules["_elementtree"] = None

from xml.dom import minidom  # noqa: E402
from xml.etree import ElementTree  # noqa: E402

XML = "<shelf>" + "<book><title>T</title><year>1</year>text</book>" * 6 + "</shelf>"

document = minidom.parseString(XML)
shelf = document.documentElement
books = list(shelf.childNodes)
shelf.removeChild(books[0])
shelf.removeChild(books[3])
shelf.insertBefore(books[5], books[2])
shelf.replaceChild(books[0], books[2])
shelf.insertBefore(books[3], books[1])
books[4].appendChild(document.createTextNode("more"))
books[1].firstChild.firstChild.splitText(0)
document.normalize()
print(document.toxml())

root = ElementTree.fromstring(XML)
root.remove(root[0])
root.insert(2, ElementTree.Element("gap"))
ElementTree.SubElement(root[0], "price")
print(ElementTree.tostring(root))
