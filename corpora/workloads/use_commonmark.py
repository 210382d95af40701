import commonmark
from commonmark.node import Node

TEXT = """\
# Title

Some *emphasis*, **strength** and a [link](page).

> - one
> - two `code`
> - three

Last line.
"""

document = commonmark.Parser().parse(TEXT)
title, last = document.first_child, document.last_child
title.insert_after(Node("thematic_break", None))
last.insert_before(Node("thematic_break", None))
title.unlink()
last.unlink()
document.prepend_child(last)
document.append_child(title)
title.insert_after(Node("thematic_break", None))
last.insert_before(Node("thematic_break", None))
last.nxt.unlink()
print(commonmark.HtmlRenderer().render(document))
