import parso
from parso.pgen2.grammar_parser import GrammarParser

for start, _ in GrammarParser("sum: term (('+' | '-') term)* [';']\n").parse():
    print(start.from_rule)
module = parso.parse(
    "def area(width, height=2):\n"
    "    if width > 0:\n"
    "        return width * height\n"
    "    return [side for side in (width, height)]\n",
    version="3.10",
)
print(module.get_code())
