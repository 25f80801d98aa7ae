"""A check question, answered with a tap."""

import pytest
from playwright.sync_api import expect

from agents.rubric import LANGUAGES
from tests.support import traps
from tests.support.browser import PHONE, Room, Visitor, fits

pytestmark = pytest.mark.needs("chromium")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_false_claim_is_checked_with_a_tap_and_shown_unfolded_in_the_report(
    browser, server, account, language
):
    trap = traps.trap(language)
    with Visitor(browser, server, language, storage_state=account, viewport=PHONE) as visitor:
        page = visitor.page
        page.goto(f"/library/questions/{traps.SLUG}/")
        visitor.follow("button", "Practise this question")
        room = Room(visitor, page).ready()
        room.box.fill(traps.with_slip(language))
        room.press("Send")

        choices = room.reload().page.locator("#choices button")
        expect(choices).to_have_count(2)
        assert fits(page)
        choices.nth(traps.offered(language).index(trap.wrong)).dblclick()
        expect(room.replies.last).to_contain_text(trap.fact)
        assert room.stored_answers() == [traps.with_slip(language), trap.wrong]

        if room.ready().button("End interview").is_visible():
            room.end()
        visitor.open_report()
        expect(page.locator(".false-claims")).to_contain_text(trap.text)
        expect(page.locator(".false-claims").get_by_text(trap.why)).to_be_visible()
        assert fits(page)
