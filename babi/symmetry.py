"""Augmentation: what a story and its answers imply, worked out without solving anything."""

from babi.story import Fact, Question, Story
from babi.tasks import COMPASS


def turned(story: Story) -> list[Story]:
    """A story of compass directions in its four rotations and their mirror images."""
    return [
        _renamed(story, {way: COMPASS[(turn + hand * at) % 4] for at, way in enumerate(COMPASS)})
        for hand in (1, -1)
        for turn in range(4)
    ]


def _renamed(story: Story, ways: dict[str, str]) -> Story:
    return Story(
        tuple(Fact(source, ways[way], target) for source, way, target in story.facts),
        tuple(
            Question(kind, arguments, tuple(ways[way] for way in answer))
            for kind, arguments, answer in story.questions
        ),
    )


def mirrored(story: Story) -> list[Story]:
    """A story of sizes with each question also turned round, and again with sizes inverted."""
    asked = story.questions + tuple(
        Question(kind, arguments[::-1], ("false" if answer == ("true",) else "true",))
        for kind, arguments, answer in story.questions
    )
    inverted = tuple(Fact(small, relation, big) for big, relation, small in story.facts)
    swapped = tuple(question._replace(arguments=question.arguments[::-1]) for question in asked)
    return [Story(story.facts, asked), Story(inverted, swapped)]


def stretches(story: Story) -> list[Story]:
    """Each shortest path and its stretches of two and three nodes, walked both ways."""
    asked = []
    for question in story.questions:
        path = question.answer
        parts = [path[at : at + size] for size in (2, 3) for at in range(len(path) - size + 1)]
        walks = [walk for part in dict.fromkeys([path, *parts]) for walk in (part, part[::-1])]
        asked += [Question(question.kind, (walk[0], walk[-1]), walk) for walk in walks]
    return [Story(story.facts, tuple(asked))]
