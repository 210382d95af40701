# A material editor's node graph, compiled so that shared values are computed once.
class Operation:
    def __init__(self, template, **sockets):
        self.template = template
        self.sockets = sockets

    def plug(self, socket, source):
        self.sockets[socket] = source


class ShaderCompiler:
    def __init__(self):
        self.registers = {}
        self.lines = []

    def emit(self, op):
        if op not in self.registers:
            args = {name: self.emit(source) for name, source in op.sockets.items()}
            self.registers[op] = "r%d" % len(self.registers)
            self.lines.append("%s = %s;" % (self.registers[op], op.template.format(**args)))
        return self.registers[op]


uv = Operation("texcoord()")
albedo = Operation("sample(wood, {at})", at=uv)
noise = Operation("noise({at})", at=uv)
rust = Operation("tint({base}, {amount})", base=albedo, amount=noise)
output = Operation("mix({a}, {b}, {t})", a=albedo, b=rust)
output.plug("t", noise)

compiler = ShaderCompiler()
compiler.emit(output)
print("\n".join(compiler.lines))
