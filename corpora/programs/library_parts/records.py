"""Rows as an API sends them. Their relatives are given by number."""


class Comment:
    def __init__(self, data, client):
        self.client = client
        self.id = data["id"]
        self.parent = data.get("parent")
        self.children = data.get("children", [])
        self.next = data.get("next")

    def fetch_parent(self):
        return None if self.parent is None else Comment(self.client.get(self.parent), self.client)

    def replies(self):
        for number in self.children:
            reply = Comment(self.client.get(number), self.client)
            yield reply
            yield from reply.replies()
