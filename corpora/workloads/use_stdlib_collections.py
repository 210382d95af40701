import importlib
import random
import sys


def in_pure_python(name, accelerated):
    vars(importlib.import_module(f"_{name}")).pop(accelerated, None)
    sys.modules.pop(name, None)
    return importlib.import_module(name)


functools = in_pure_python("functools", "_lru_cache_wrapper")
collections = in_pure_python("collections", "OrderedDict")
rng = random.Random(32)
square = functools.lru_cache(maxsize=6)(lambda number: number * number)
recent = collections.OrderedDict()
for step in range(60):
    key = rng.randrange(12)
    recent[key] = square(key)
    recent.move_to_end(key, last=step % 3 > 0)
    if len(recent) > 8:
        recent.popitem(last=step % 2 == 0)
del recent[next(iter(recent))]
print(list(recent), square.cache_info())
recent.clear()
