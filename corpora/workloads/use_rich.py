from rich.tree import Tree

outline = Tree("book")
for chapter in range(4):
    branch = outline.add(f"chapter {chapter}")
    for section in range(chapter + 1):
        branch.add(f"section {section}").add("text")
print(len(outline.children))
