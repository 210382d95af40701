"""Players take turns in a circle."""
import node


class Turns(object):
    def __init__(self, first):
        self.current = node.Node(first)
        self.current.next = self.current

    def join(self, player):
        self.current.next = node.Node(player, self.current.next)

    def advance(self):
        self.current = self.current.next
        return self.current.data


if __name__ == "__main__":
    turns = Turns("red")
    for colour in ("green", "blue", "gold", "grey"):
        turns.join(colour)
    print([turns.advance() for _ in range(7)])
