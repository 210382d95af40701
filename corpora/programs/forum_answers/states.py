class State:
    def __init__(self, name):
        self.name = name
        self.transitions = []


class Transition:
    def __init__(self, event, target):
        self.event, self.target = event, target


class Machine:
    def __init__(self, table):
        self.states = {name: State(name) for name in table}
        for name, moves in table.items():
            for event, target in moves.items():
                self.states[name].transitions.append(Transition(event, self.states[target]))
        self.state = next(iter(self.states.values()))

    def fire(self, event):
        for t in self.state.transitions:
            if t.event == event:
                self.state = t.target
                break
door = Machine({"shut": {"open": "ajar", "lock": "locked"}, "ajar": {"close": "shut"}, "locked": {"unlock": "shut"}})
door.fire("open")
