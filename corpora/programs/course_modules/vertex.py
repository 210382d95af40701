"""A labelled vertex and the vertices it leads to."""


class Vertex(object):
    def __init__(self, label):
        self.label = label
        self.targets = []

    def point_at(self, other):
        if other not in self.targets:
            self.targets.append(other)
