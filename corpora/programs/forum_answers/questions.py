from collections import namedtuple
Question = namedtuple("Question", "text yes no")
quiz = Question("Fur?", Question("Barks?", "dog", "cat"), Question("Flies?", Question("Night?", "owl", "lark"), "fish"))


def play(node, answers):
    while isinstance(node, Question):
        node = node.yes if answers.pop() else node.no
    return node
print(play(quiz, [True, True, False]))
