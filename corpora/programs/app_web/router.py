class Segment:
    def __init__(self):
        self.static = {}
        self.wildcard = None
        self.param = None
        self.handler = None


class Router:
    def __init__(self):
        self.index = Segment()

    def route(self, pattern):
        def register(handler):
            here = self.index
            for part in pattern.strip("/").split("/"):
                if part.startswith(":"):
                    if here.wildcard is None:
                        here.wildcard = Segment()
                    here = here.wildcard
                    here.param = part[1:]
                else:
                    here = here.static.setdefault(part, Segment())
            here.handler = handler
            return handler
        return register

    def resolve(self, path):
        here, params = self.index, {}
        for part in path.strip("/").split("/"):
            here = here.static.get(part) or here.wildcard
            if here is None:
                return "404"
            if here.param:
                params[here.param] = part
        return here.handler(**params) if here.handler else "404"


router = Router()
router.route("/health")(lambda: "ok")
router.route("/about")(lambda: "about us")
router.route("/users/me")(lambda: "you")
router.route("/users/:uid")(lambda uid: f"user {uid}")
router.route("/users/:uid/posts/:pid")(lambda uid, pid: f"post {pid} by {uid}")
print([router.resolve(p) for p in ("/users/me", "/users/7/posts/3", "/nope")])
