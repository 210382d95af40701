ROWS = [
    (1, None, "ada", 12), (2, 1, "bo", 3), (3, 1, "cy", 9), (4, 3, "ada", 4),
    (5, None, "di", 20), (6, 1, "ed", -2), (7, 5, "bo", 1), (8, 3, "di", 6),
]


class Comment:
    def __init__(self, id, parent_id, author, votes):
        self.id = id
        self.parent_id = parent_id
        self.author = author
        self.votes = votes
        self.replies = []

    def to_json(self):
        ranked = sorted(self.replies, key=lambda c: -c.votes)
        return {"by": self.author, "replies": [c.to_json() for c in ranked if c.votes >= 0]}


def load_thread(rows):
    comments = {row[0]: Comment(*row) for row in rows}
    top_level = []
    for comment in comments.values():
        if comment.parent_id is None:
            top_level.append(comment)
        else:
            comments[comment.parent_id].replies.append(comment)
    return top_level


thread = load_thread(ROWS)
print([comment.to_json() for comment in thread])
