import random

from tryalgo.dancing_links import dancing_links
from tryalgo.interval_tree import interval_tree, intervals_containing
from tryalgo.partition_refinement import PartitionRefinement
from tryalgo.skip_list import SortedSet
from tryalgo.trie import Trie, spell_check

random.seed(34)
print(dancing_links(7, [[2, 4, 5], [0, 3, 6], [1, 2, 5], [0, 3], [1, 6], [3, 4, 6]]))
spans = interval_tree([(start, start + 6) for start in range(0, 100, 4)])
print(intervals_containing(spans, 41))
partition = PartitionRefinement(16)
for _ in range(3):
    partition.refine(random.sample(range(16), 7))
print(partition.tolist())
keys = random.sample(range(300), 40)
ordered = SortedSet()
for key in keys:
    ordered.add(key)
for key in keys[:15]:
    ordered.remove(key)
print(list(ordered))
words = Trie(["as", "port", "pore", "pre", "pres", "pret", "to"])
print(spell_check(words, "pra"))
