def memoize(limit):
    "Decorator that keeps the most recently used results."
    class Link(object):
        __slots__ = 'older', 'newer', 'args', 'result'
    def decorate(func):
        table = {}
        root = Link()
        root.older = root.newer = root
        def cut(link):
            link.older.newer, link.newer.older = link.newer, link.older
        def wrapper(*args):
            link = table.get(args)
            if link is None:
                result = func(*args)
                if len(table) >= limit:
                    stale = root.newer
                    cut(stale)
                    del table[stale.args]
                link = table[args] = Link()
                link.args, link.result = args, result
            else:
                cut(link)
            link.older, link.newer = root.older, root
            root.older.newer = link
            root.older = link
            return link.result
        return wrapper
    return decorate

@memoize(6)
def fib(n): return n if n < 2 else fib(n-1) + fib(n-2)

print(fib(20))
