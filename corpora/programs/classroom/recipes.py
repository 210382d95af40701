class Dish:
    def __init__(self, name, *made_from):
        self.name = name
        self.made_from = list(made_from)

def shopping(dish, listed, order):
    if dish in listed:
        return order
    listed.add(dish)
    for part in dish.made_from:
        shopping(part, listed, order)
    return order + [dish.name]

book = {}
for name, parts in {"egg": "", "milk": "", "batter": "egg milk", "custard": "egg milk", "pudding": "batter custard"}.items():
    book[name] = Dish(name, *(book[part] for part in parts.split()))
print(shopping(book["pudding"], set(), []))
