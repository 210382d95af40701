from suffix_trees.STree import STree

tree = STree("mississippi river")
print(sorted(tree.find_all("ssi")))
shared = STree(["abracadabra", "cadence", "arcade"])
print(shared.lcs())
