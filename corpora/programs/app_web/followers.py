from collections import Counter


class Profile:
    def __init__(self, handle):
        self.handle = handle
        self.following = set()
        self.followers = set()

    def follow(self, other):
        self.following.add(other)
        other.followers.add(self)

    def unfollow(self, other):
        self.following.discard(other)
        other.followers.discard(self)

    def mutuals(self):
        return sorted(p.handle for p in self.following & self.followers)

    def suggestions(self):
        votes = Counter(
            second.handle
            for friend in self.following
            for second in friend.following
            if second is not self and second not in self.following
        )
        return sorted(votes.items())


profiles = {handle: Profile(handle) for handle in "abcde"}
for who, whom in "ab ba ac cd bd de ea be ce".split():
    profiles[who].follow(profiles[whom])
profiles["c"].unfollow(profiles["e"])
print(profiles["a"].mutuals(), profiles["a"].suggestions())
