class Square:
    def __init__(self, x, y):
        self.x, self.y = x, y
        self.around = []
        self.came_from = None
        self.cost = None

    def meet(self, board):
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if 0 <= self.x + dx < len(board) and 0 <= self.y + dy < len(board):
                self.around.append(board[self.x + dx][self.y + dy])

board = [[Square(x, y) for y in range(4)] for x in range(4)]
for column in board:
    for square in column:
        square.meet(board)

frontier, done = [board[0][0]], []
while frontier:
    here = frontier.pop(0)
    done.append(here)
    for there in here.around:
        if there not in done and there not in frontier:
            there.came_from = here
            frontier.append(there)
step = board[3][2]
while step.came_from is not None:
    print(step.x, step.y)
    step = step.came_from
