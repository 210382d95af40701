# Lab 6: a board that players walk round
class Square:
    def __init__(self, squareName, rent):
        self.squareName = squareName
        self.rent = rent
        self.nextSquare = None

class Board:
    def __init__(self):
        self.goSquare = Square("Go", 0)
        self.goSquare.nextSquare = self.goSquare

    def addSquare(self, squareName, rent):
        temp = self.goSquare
        while temp.nextSquare != self.goSquare:
            temp = temp.nextSquare
        newSquare = Square(squareName, rent)
        newSquare.nextSquare = self.goSquare
        temp.nextSquare = newSquare

class Player:
    def __init__(self, board):
        self.position = board.goSquare
        self.money = 100

    def takeTurn(self, diceRoll):
        for i in range(diceRoll):
            self.position = self.position.nextSquare
        self.money -= self.position.rent

theBoard = Board()
for i in range(1, 7):
    theBoard.addSquare("Street " + str(i), i * 2)
playerOne = Player(theBoard)
for roll in [3, 6, 2, 5]:
    playerOne.takeTurn(roll)
print("Money left:", playerOne.money)
