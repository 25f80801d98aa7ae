"""axe-core finds nothing serious on the main pages, in either theme."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.browser import Visitor
from tests.support.candidates import Candidate

pytestmark = pytest.mark.needs("chromium")

PAGES = [
    "/",
    "/progress/",
    "/drill/",
    "/cohorts/",
    "/admin/",
    "/admin/questions/question/add/",
    "/admin/interviews/flaggedscore/",
    "/admin/interviews/health/",
]
# The admin's theme keeps its own switch, and colours that are still fading would be misread.
THEME = """dark => {
  document.documentElement.classList.toggle("dark", dark);
  for (const each of document.getAnimations()) each.cancel();
}"""


def serious(page):
    found = []
    for scheme, only in (("light", {}), ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]})):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(THEME, scheme == "dark")
        found += [
            f"{page.url} {scheme} {violation['id']}: {node['html']}"
            for violation in Axe()
            .run(page, options={"resultTypes": ["violations"], **only})
            .response["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
    return found


def test_the_main_pages(browser, server):
    with Visitor(browser, server) as admin:
        page = admin.page
        page.goto("/")
        found = serious(page)

        room = admin.sign_in_as("admin").start()
        room.sit(Candidate("partial", "en"), most=3)
        found += serious(page)
        room.end()
        page.goto(f"/interviews/{room.id}/report/")
        expect(page.locator(".overall .score")).to_contain_text("/ 5")
        page.wait_for_load_state()
        admin.control("button", "Show every detail").click()
        expect(page.locator(".turn").first).to_be_visible()
        found += serious(page)

        for address in PAGES:
            assert page.goto(address).ok
            found += serious(page)
        assert found == []

        page.locator("#content").evaluate("node => node.append(document.createElement('select'))")
        assert "select-name" in " ".join(serious(page))
