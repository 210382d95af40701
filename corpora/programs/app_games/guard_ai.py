# behaviour tree for the castle guards
class Behaviour:
    def __init__(self, *steps):
        self.steps = steps

class AllOf(Behaviour):
    def tick(self, guard):
        for step in self.steps:
            if not step.tick(guard):
                return False
        return True

class FirstOf(Behaviour):
    def tick(self, guard):
        return any(step.tick(guard) for step in self.steps)

class Check(Behaviour):
    def __init__(self, flag):
        Behaviour.__init__(self)
        self.flag = flag

    def tick(self, guard):
        return self.flag in guard

class Do(Check):
    def tick(self, guard):
        print('guard will', self.flag)
        return True

brain = FirstOf(
    AllOf(Check('hurt'), Do('flee')),
    AllOf(Check('sees player'), FirstOf(AllOf(Check('close'), Do('swing')), Do('chase'))),
    Do('patrol'),
)
for senses in [set(), {'sees player'}, {'sees player', 'close'}, {'hurt', 'close'}]:
    brain.tick(senses)
