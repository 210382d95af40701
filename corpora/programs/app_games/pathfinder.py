# A* for the goblins
import heapq

LEVEL = ['S..#....',
         '.#.#.##.',
         '.#...#..',
         '.####.#.',
         '.......G']

class Step:
    def __init__(self, pos, came_from, goal):
        self.pos = pos
        self.came_from = came_from
        self.g = came_from.g + 1 if came_from else 0
        self.f = self.g + abs(goal[0] - pos[0]) + abs(goal[1] - pos[1])

    def __lt__(self, other):
        return self.f < other.f

def find_path(start, goal):
    todo = [Step(start, None, goal)]
    done = {}
    while todo:
        step = heapq.heappop(todo)
        if step.pos in done:
            continue
        done[step.pos] = step
        if step.pos == goal:
            trail = []
            while step:
                trail.insert(0, step.pos)
                step = step.came_from
            return trail
        r, c = step.pos
        for r2, c2 in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= r2 < len(LEVEL) and 0 <= c2 < len(LEVEL[0]) and LEVEL[r2][c2] != '#':
                heapq.heappush(todo, Step((r2, c2), step, goal))

print(find_path((0, 0), (4, 7)))
