# Lecture 20. A machine that adds one to a binary number.
class Rule:
    def __init__(self, write, move, next):
        self.write, self.move, self.next = write, move, next

class Machine:
    def __init__(self, rules, tape):
        self.rules = rules
        self.tape = dict(enumerate(tape))
        self.head = 0
        self.state = 'seek'

    def run(self):
        while self.state != 'halt':
            rule = self.rules[self.state, self.tape.get(self.head, ' ')]
            self.tape[self.head] = rule.write
            self.head += rule.move
            self.state = rule.next
        return ''.join(self.tape[i] for i in sorted(self.tape)).strip()

rules = {('seek', '0'): Rule('0', 1, 'seek'), ('seek', '1'): Rule('1', 1, 'seek'),
         ('seek', ' '): Rule(' ', -1, 'carry'), ('carry', '1'): Rule('0', -1, 'carry'),
         ('carry', '0'): Rule('1', 0, 'halt'), ('carry', ' '): Rule('1', 0, 'halt')}
print(Machine(rules, '10111').run())
