from docutils import nodes

section = nodes.section()
section += nodes.title(text="Title")
items = nodes.bullet_list()
section += items
for number in range(6):
    items.append(nodes.list_item("", nodes.paragraph(text=f"item {number}")))
items.insert(2, nodes.list_item("", nodes.paragraph(text="inserted")))
items.remove(items[4])
items[0].replace_self(nodes.list_item("", nodes.paragraph(text="replaced")))
items[1:3] = [nodes.list_item(), nodes.list_item()]
section.append(items.deepcopy())
print(section.pformat())
