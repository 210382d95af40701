"""A tree whose nodes keep their children in lists, and know their parents."""

import random
import sys


class Folder:
    def __init__(self, name, parent):
        self.name, self.parent = name, parent
        self.children = []


def grown(size):
    folders, choose = [Folder("/", None)], random.Random(0).choice
    for number in range(size - 1):
        parent = choose(folders)
        folders.append(Folder(f"folder {number}", parent))
        parent.children.append(folders[-1])
    return folders[0]


held = grown(int(sys.argv[1]) // 3)
