class Tree(dict):
    def __missing__(self, key):
        value = self[key] = type(self)()
        return value

    def leaves(self):
        return sum(child.leaves() for child in self.values()) or 1
taxa = Tree()
taxa["animal"]["cat"]["lion"]
taxa["animal"]["dog"]
taxa["plant"]
print(taxa.leaves())
