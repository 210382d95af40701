class node:
    pass


def cons(value, rest):
    cell = node()
    cell.value, cell.nxt, cell.prv = value, rest, None
    if rest:
        rest.prv = cell
    return cell
items = cons(1, cons(2, cons(3, None)))
print(items.nxt.nxt.prv.value)
