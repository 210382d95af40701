class Settings:
    """Keys that are missing here are looked up in the layer beneath."""

    def __init__(self, fallback=None, /, **values):
        self._fallback = fallback
        self._values = values

    def __call__(self, **overrides):
        return Settings(self, **overrides)

    def __getitem__(self, key):
        layer = self
        while layer is not None:
            if key in layer._values:
                return layer._values[key]
            layer = layer._fallback
        raise KeyError(key)

    def __setitem__(self, key, value):
        self._values[key] = value


if __name__ == "__main__":
    defaults = Settings(size=10, face="serif")
    heading, code = defaults(size=14), defaults(face="mono")
    title, caption, listing = heading(size=20), heading(size=9), code(size=8)
    defaults["face"] = "sans"
    print([(style["size"], style["face"]) for style in (title, caption, listing)])
