"""A parsed catalogue. The leak: a cache of copies of the entries that were looked up."""

import sys
from xml.dom import minidom

import heapgnn

BOOK = '<book id="b{0}"><title>Title {0}</title><price>{0}.99</price></book>'
document = minidom.parseString(f"<shop>{''.join(map(BOOK.format, range(20_000)))}</shop>")
looked_up = {}

heapgnn.snapshot(sys.argv[1])
for book in document.documentElement.childNodes[:2000]:
    looked_up[book.getAttribute("id")] = book.cloneNode(deep=True)
heapgnn.snapshot(sys.argv[2])
