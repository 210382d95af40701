# the computer learns new animals when it loses
class Clue:
    def __init__(self, text):
        self.text = text
        self.yes = None
        self.no = None

def play(clue, animal, facts):
    while clue.yes:
        if clue.text in facts:
            clue = clue.yes
        else:
            clue = clue.no
    if clue.text == animal:
        print('I knew it was a', animal)
        return
    print('Not a', clue.text + '? I will remember that.')
    clue.no = Clue(clue.text)
    clue.yes = Clue(animal)
    clue.text = facts[-1]

ZOO = {
    'duck': ['flies'],
    'shark': ['swims'],
    'bat': ['flies', 'has fur'],
    'whale': ['swims', 'sings'],
    'cow': ['moos'],
}
memory = Clue('cat')
for round_number in range(2):
    for animal in ZOO:
        play(memory, animal, ZOO[animal])
