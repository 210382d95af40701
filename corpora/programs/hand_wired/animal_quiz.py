class Question:
    def __init__(self, text, yes=None, no=None):
        self.text = text
        self.yes = yes
        self.no = no

flies = Question("Does it fly?")
night = Question("Does it hunt at night?")
swims = Question("Does it swim?")
flies.yes = night
flies.no = swims
night.yes = Question("owl")
night.no = Question("lark")
swims.yes = Question("otter")
swims.no = Question("hare")

def play(q, answers):
    for answer in answers:
        q = q.yes if answer == "y" else q.no
    return q

def teach(leaf, question, animal):
    leaf.no = Question(leaf.text)
    leaf.yes = Question(animal)
    leaf.text = question

teach(play(flies, "ny"), "Has it got scales?", "pike")
print(play(flies, "nyy").text)
