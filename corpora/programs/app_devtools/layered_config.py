#!/usr/bin/env python3
"""Settings per environment and per service, each falling back on broader ones."""
import typing as t


class Settings:
    def __init__(self, origin: str, defaults: t.Optional["Settings"] = None, **values: object) -> None:
        self.origin = origin
        self.defaults = defaults
        self.values = values

    def overlay(self, origin: str, **values: object) -> "Settings":
        return Settings(origin, self, **values)

    def flatten(self) -> t.Dict[str, object]:
        inherited = self.defaults.flatten() if self.defaults else {}
        return {**inherited, **self.values}

    def blame(self, key: str) -> str:
        return self.origin if key in self.values else self.defaults.blame(key)


def main() -> None:
    base = Settings("base.toml", workers=2, debug=False, region="eu")
    environments = {"dev": base.overlay("dev.toml", debug=True), "prod": base.overlay("prod.toml", workers=16)}
    services = {
        (env, name): settings.overlay(f"{env}/{name}.toml", name=name)
        for env, settings in environments.items()
        for name in ("api", "mailer")
    }
    print(services["prod", "api"].flatten(), services["dev", "mailer"].blame("workers"))


if __name__ == "__main__":
    main()
