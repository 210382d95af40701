class Gate:
    def __init__(self, op, *inputs):
        self.op = op
        self.inputs = inputs

    def __call__(self, env):
        if not self.inputs:
            return env[self.op]
        return self.op(gate(env) for gate in self.inputs)
circuit = Gate(any, Gate(all, Gate("a"), Gate("b")), Gate("c"))
print(circuit({"a": 1, "b": 0, "c": 1}))
