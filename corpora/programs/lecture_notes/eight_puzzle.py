# Lecture 14. A search node is not a state: it also knows how we got there.
from collections import deque
from dataclasses import dataclass

class Puzzle:
    goal = '12345678_'

    def moves(self, state):
        i = state.index('_')
        for name, j, legal in (('up', i - 3, i > 2), ('down', i + 3, i < 6),
                               ('left', i - 1, i % 3 > 0), ('right', i + 1, i % 3 < 2)):
            if legal:
                tiles = list(state)
                tiles[i], tiles[j] = tiles[j], tiles[i]
                yield name, ''.join(tiles)

@dataclass
class SearchNode:
    state: str
    action: str = ''
    parent: 'SearchNode' = None

    def expand(self, problem):
        return [SearchNode(s, a, self) for a, s in problem.moves(self.state)]

def breadth_first(problem, start):
    frontier, reached = deque([SearchNode(start)]), {start}
    while frontier:
        node = frontier.popleft()
        if node.state == problem.goal:
            return node
        for child in node.expand(problem):
            if child.state not in reached:
                reached.add(child.state)
                frontier.append(child)

node, plan = breadth_first(Puzzle(), '_13425786'), []
while node.parent:
    plan.insert(0, node.action)
    node = node.parent
print(plan)
