"""The drill, a retry, the plan and the bank in Chromium, at desktop and phone width."""

from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, Room, Visitor, fits
from tests.support.candidates import ANSWERS
from tests.support.practice import FAST, IN_MEMORY, ONE_THREAD

pytestmark = pytest.mark.needs("chromium")

SCREENS = {"desktop": ("en", {}), "phone": ("zh", {"viewport": PHONE, "timezone_id": "Asia/Shanghai"})}
FIRST_TRY = {"en": IN_MEMORY, "zh": "Redis 的数据都保存在内存中，处理请求不需要访问磁盘。"}
DRILLED = {"en": ONE_THREAD, "zh": "命令由单线程执行，避免了加锁和上下文切换。"}


@pytest.fixture(params=SCREENS)
def visitor(request, browser, server):
    language, options = SCREENS[request.param]
    with Visitor(browser, server, language, **options) as visiting:
        yield visiting.sign_up()


def answer_once(visitor, text):
    """In the room that is opening, and on to its report."""
    page = visitor.page
    page.wait_for_url("**/interviews/*/")
    room = Room(visitor, page).ready()
    room.say(text)
    token = next(each["value"] for each in visitor.context.cookies() if each["name"] == "csrftoken")
    headers = {"X-CSRFToken": token, "Origin": visitor.server.url}
    assert page.request.post(f"/api/v1/interviews/{room.id}/finish/", headers=headers).ok
    page.goto(f"/interviews/{room.id}/report/")
    expect(page.locator(f"#question-{FAST}")).to_be_visible()


def test_from_the_bank_to_a_drill_a_retry_and_a_plan(visitor):
    page, language = visitor.page, visitor.language
    page.goto("/library/?q=Redis")
    row = page.locator(f"#question-{FAST}")
    row.get_by_role("button").click()
    expect(row.get_by_role("button")).to_have_attribute("aria-pressed", "true")
    page.goto("/library/?bookmarked=on")
    assert fits(page)
    page.locator(".library-entries a").click()
    visitor.control("button", "Practise this question").click()
    answer_once(visitor, FIRST_TRY[language])
    report = page.url

    visitor.follow("link", "Start the drill")
    expect(page.locator("#text")).to_be_focused()
    assert fits(page)
    page.locator("#text").fill(DRILLED[language])
    page.keyboard.press("Enter")
    expect(visitor.control("heading", "You made the point")).to_be_visible()
    expect(visitor.control("link", "Next point")).to_be_focused()
    assert fits(page)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    for onward in ("Next point", "Finish the drill"):
        visitor.control("button", "I don't know").click()
        expect(visitor.control("heading", "Here is the point to make")).to_be_visible()
        visitor.control("link", onward).click()
    expect(visitor.control("heading", "Done for today")).to_be_visible()

    page.goto(report)
    visitor.control("button", "Retry this question").click()
    answer_once(visitor, ANSWERS[FAST][language]["strong"])
    before, after = page.locator("#attempts .side").all()
    expect(before).to_contain_text(FIRST_TRY[language])
    expect(after).to_contain_text(ANSWERS[FAST][language]["strong"][:30])
    left, right = before.bounding_box(), after.bounding_box()
    assert (left["y"], left["x"] + left["width"] <= right["x"]) == (right["y"], True)
    expect(page.locator("#attempts .heading .tag")).to_contain_text("+")
    assert fits(page)

    page.goto("/plan/")
    page.locator("[name=day]").fill(str(date.today() + timedelta(days=10)))
    visitor.control("button", "Lay out my plan").click()
    expect(page.locator(".plan-days > li").first).to_have_attribute("aria-current", "date")
    assert fits(page)
    page.locator(".plan-days button").first.click()
    page.wait_for_url("**/interviews/*/")
