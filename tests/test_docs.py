import re
from collections import Counter
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).parents[1]
LINK = re.compile(r"\[([^\[\]]*)\]\(([^()\s]+)\)")


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page):
    """As GitHub makes them: lower case, no punctuation, dashes for spaces, and a number on a repeat."""
    headings = re.findall(r"^#{1,6} +(.*\S)", prose(page), re.MULTILINE)
    slugs = Counter(re.sub(r"[^\w -]", "", LINK.sub(r"\1", h).lower()).replace(" ", "-") for h in headings)
    return {f"{slug}-{i}" if i else slug for slug, count in slugs.items() for i in range(count)}


def resolves(page, link):
    url = urlsplit(link)
    if url.scheme:
        return True
    target = page.parent / unquote(url.path) if url.path else page
    if not target.exists():
        return False
    return not url.fragment or target.suffix != ".md" or unquote(url.fragment) in anchors(target)


def test_every_relative_link_and_anchor_resolves():
    broken = [
        f"{page.relative_to(ROOT)}: {link}"
        for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md")))
        for _, link in LINK.findall(re.sub(r"`[^`]*`", "", prose(page)))
        if not resolves(page, link)
    ]
    assert not broken, "\n".join(broken)
