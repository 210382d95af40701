import json
import os
import re
import shutil
import subprocess
from html import unescape
from html.parser import HTMLParser

import pytest

from heapgnn.report.formats import Format, View, render
from heapgnn.report.records import Report, Shape, Structure

NAME = "<img src=x onerror=alert(1)>[red]\x1b"
# The page allows no script, so a second page holds it in a frame and measures it.
MEASURE = """<!doctype html><iframe src="page.html" width="1200" height="900"></iframe><pre></pre>
<script>onload = () => {
  const page = frames[0].document, box = (each) => each.getBoundingClientRect();
  const all = (selector) => [...page.querySelectorAll(selector)];
  document.querySelector("pre").textContent = JSON.stringify({
    areas: all(".treemap > .tile").map((tile) => [tile.title, box(tile).width * box(tile).height]),
    drawn: all("figure svg").map((svg) => box(svg).width),
    images: page.images.length,
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
  });
};</script>"""


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text, self.links, self.ids = set(), "", set(), set()
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links.update(value for key, value in attributes if key in ("href", "src"))
        self.ids.update(f"#{value}" for key, value in attributes if key == "id")

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="module")
def folder(run_program):
    return run_program(f"""
        Node.__qualname__ = {NAME!r}
        snapshot("old.heap")
        chain, blob = Chain(1000, 2000), [bytes(1000) for _ in range(1000)]
        chain.head.next.next.prev = None
        snapshot("new.heap")
    """)[0]


@pytest.fixture(scope="module")
def page(folder, heapgnn):
    return heapgnn("analyze", folder / "new.heap", "--format", "html").stdout


def test_the_page_is_self_contained_and_names_stay_text(folder, page, heapgnn):
    difference = heapgnn("diff", folder / "old.heap", folder / "new.heap", "--format", "html")
    for each in Page(page), Page(difference.stdout):
        assert not each.tags & {"img", "script", "link"}
        assert each.links and each.links <= each.ids
        assert r"<img src=x onerror=alert(1)>[red]\x1b" in each.text
    assert "\x1b" not in heapgnn("analyze", folder / "new.heap").stdout


def test_the_page_elides_long_runs_and_marks_the_fault(page):
    assert re.search(r">99\d more</text>", page)
    assert re.search(r'<rect [^>]*stroke="#d1242f"', page)
    assert "HG201" in Page(page).text


@pytest.mark.parametrize("shape", Shape)
def test_a_predicted_structure_is_drawn_as_a_typical_one(shape):
    links = () if shape is Shape.PARENT_TREE else ("down",)
    structure = Structure("Cell", "a.py", 1, shape, links, ("up",), "source", 0.9)
    text = render(Report([structure]), Format.HTML, View())
    assert text.count("<rect") >= 4
    assert "a typical instance" in text


def test_a_browser_lays_the_treemap_out_in_proportion(page, tmp_path):
    browser = shutil.which("chromium") or pytest.skip("no Chromium on PATH")
    (tmp_path / "page.html").write_text(page)
    (tmp_path / "measure.html").write_text(MEASURE)
    flags = [
        *["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
        *["--disable-background-networking", "--disable-component-update"],
        *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
        "--allow-file-access-from-files",
        f"--user-data-dir={tmp_path / 'profile'}",
    ]
    command = [browser, *flags, "--dump-dom", (tmp_path / "measure.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    seen = json.loads(unescape(re.search(r"<pre>(.+?)</pre>", dom)[1]))
    areas = {title.partition(" · ")[0]: area for title, area in seen["areas"]}
    assert areas["chain.head"] / areas["blob"] == pytest.approx(2_129 / 1_042, rel=0.03)
    assert len(seen["drawn"]) == 1 and seen["drawn"][0] > 300
    assert (seen["images"], seen["overflow"]) == (0, 0)
