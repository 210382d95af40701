from urllib.parse import parse_qs, urlencode, urlsplit


class Page:
    def __init__(self, items, next=None, previous=None):
        self.items = items
        self.next = next
        self.previous = previous


class Api:
    def __init__(self, rows, per_page):
        self.rows, self.per_page = rows, per_page

    def link(self, offset):
        return "/rows?" + urlencode({"offset": offset}) if 0 <= offset < len(self.rows) else None

    def get(self, url):
        offset = int(parse_qs(urlsplit(url).query).get("offset", ["0"])[0])
        page = Page(self.rows[offset:offset + self.per_page])
        page.next = self.link(offset + self.per_page)
        page.previous = self.link(offset - self.per_page)
        return page


def fetch_all(api):
    page = api.get("/rows")
    while True:
        yield from page.items
        if not page.next:
            break
        page = api.get(page.next)


print(sum(fetch_all(Api(list(range(23)), 5))))
