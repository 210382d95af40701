class Symbol:
    def __init__(self, name, typeName):
        self.name = name
        self.typeName = typeName

    def getTypeName(self):
        return self.typeName


class Scope:
    def __init__(self, enclosingScope):
        self.enclosingScope = enclosingScope
        self.symbols = {}

    def getEnclosingScope(self):
        return self.enclosingScope

    def define(self, symbol):
        self.symbols[symbol.name] = symbol

    def resolve(self, name):
        if name in self.symbols:
            return self.symbols[name]
        if self.getEnclosingScope() is not None:
            return self.getEnclosingScope().resolve(name)
        return None


globalScope = Scope(None)
globalScope.define(Symbol("count", "int"))
classScope = Scope(globalScope)
firstMethod = Scope(classScope)
secondMethod = Scope(classScope)
loopBody = Scope(firstMethod)
secondMethod.define(Symbol("count", "long"))
print(loopBody.resolve("count").getTypeName(), secondMethod.resolve("count").getTypeName())
