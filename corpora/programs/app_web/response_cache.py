import functools

OLDER, NEWER, URL, BODY = 0, 1, 2, 3


def cached(limit):
    def decorate(view):
        ring = []
        ring[:] = [ring, ring, None, None]
        by_url = {}

        def unhook(link):
            link[OLDER][NEWER] = link[NEWER]
            link[NEWER][OLDER] = link[OLDER]

        @functools.wraps(view)
        def wrapper(url):
            link = by_url.get(url)
            if link is None:
                link = by_url[url] = [None, None, url, view(url)]
            else:
                unhook(link)
            newest = ring[OLDER]
            link[OLDER], link[NEWER] = newest, ring
            newest[NEWER] = ring[OLDER] = link
            if len(by_url) > limit:
                stale = ring[NEWER]
                unhook(stale)
                del by_url[stale[URL]]
            return link[BODY]

        wrapper.ring = ring
        return wrapper
    return decorate


@cached(limit=4)
def page(url):
    print("rendering", url)
    return f"<h1>{url}</h1>"


for url in "/a /b /c /a /d /e /b /a".split():
    page(url)
