class Position:
    def __init__(self, score=None):
        self.score = score
        self.moves = []

start = Position()
p1, p2, p3 = Position(), Position(), Position()
start.moves = [p1, p2, p3]
p1.moves = [Position(3), Position(12), Position(8)]
p2.moves.append(Position(2))
p2.moves.append(Position(6))
p3.moves += [Position(14), Position(5), Position(1)]

def minimax(pos, my_turn):
    if not pos.moves:
        return pos.score
    scores = [minimax(m, not my_turn) for m in pos.moves]
    return max(scores) if my_turn else min(scores)

print("value of the game:", minimax(start, True))
