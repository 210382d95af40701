class Node():
    """A square reached by the search"""
    def __init__(self, parent=None, position=None):
        self.parent = parent
        self.position = position
        self.g = 0
        self.f = 0

    def __eq__(self, other):
        return self.position == other.position

def astar(maze, start, end):
    open_list = [Node(None, start)]
    closed_list = []
    while len(open_list) > 0:
        current = min(open_list, key=lambda n: n.f)
        open_list.remove(current)
        closed_list.append(current)
        if current.position == end:
            path = []
            while current is not None:
                path.append(current.position)
                current = current.parent
            return path[::-1]
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = current.position[0] + dr, current.position[1] + dc
            if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0:
                child = Node(current, (r, c))
                if child in closed_list or child in open_list:
                    continue
                child.g = current.g + 1
                child.f = child.g + abs(r - end[0]) + abs(c - end[1])
                open_list.append(child)

maze = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 1, 0], [0, 0, 0, 0]]
print(astar(maze, (0, 0), (3, 3)))
