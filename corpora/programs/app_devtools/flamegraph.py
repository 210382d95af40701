#!/usr/bin/env python3
"""Fold stack samples and print the hottest path."""
import typing as t

SAMPLES = """main;load;read 4
main;load;decode 9
main;render;layout;measure 14
main;render;paint 6
main;save 2"""


class CallSite:
    def __init__(self, function: str, caller: "t.Optional[CallSite]") -> None:
        self.function = function
        self.caller = caller
        self.callees: "t.Dict[str, CallSite]" = {}
        self.samples = 0

    def __getitem__(self, function: str) -> "CallSite":
        site = self.callees.get(function)
        if site is None:
            site = self.callees[function] = CallSite(function, self)
        return site

    def charge(self, samples: int) -> None:
        site: t.Optional[CallSite] = self
        while site is not None:
            site.samples += samples
            site = site.caller


def main() -> None:
    profile = CallSite("all", None)
    for line in SAMPLES.splitlines():
        stack, count = line.split()
        site = profile
        for function in stack.split(";"):
            site = site[function]
        site.charge(int(count))
    site = profile
    while site.callees:
        site = max(site.callees.values(), key=lambda s: s.samples)
        print(site.function, site.samples)


if __name__ == "__main__":
    main()
