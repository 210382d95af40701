from werkzeug.datastructures.structures import _OrderedMultiDict
from werkzeug.routing import Map, Rule

form = _OrderedMultiDict()
for number, key in enumerate("abcadbefg"):
    form.add(key, number)
for key in "agd":
    form.pop(key)
print(form.popitem(), list(form.items(multi=True)))

paths = ["/", "/books", "/books/<int:id>", "/books/<int:id>/reviews", "/users/<name>", "/about"]
routes = Map([Rule(path, endpoint=path) for path in paths])
print(routes.bind("localhost").match("/books/3/reviews"))
