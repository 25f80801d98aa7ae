"""A person at the browser. Pages are found as a person finds them: by role and by their words."""

import shutil
import uuid
from contextlib import contextmanager

from django.utils import translation
from playwright.sync_api import expect, sync_playwright

from tests.support.api import PATIENCE_S

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PASSWORD = "a long enough phrase"
LOCALES = {"en": "en-GB", "zh": "zh-CN"}
PHONE = {"width": 390, "height": 780}
LEAVE_SECONDS = """
from django.utils import timezone
from interviews.models import Interview
interview = Interview.objects.get(pk="{id}")
interview.seconds_used, interview.clock_started_at = interview.minutes * 60 - 1, timezone.now()
interview.save()
"""


@contextmanager
def chromium():
    """This runs an event loop, under which Django refuses queries: keep it to one module's tests."""
    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        yield browser
        browser.close()


def fits(page):
    """Without scrolling sideways."""
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


class Visitor:
    """One browser profile. Leaving the `with` fails on any console error."""

    def __init__(self, browser, server, language="en", **options):
        self.server, self.language = server, language
        self.name = f"user-{uuid.uuid4().hex[:8]}"
        self.errors = []
        self.context = browser.new_context(base_url=server.url, locale=LOCALES[language], **options)
        self.context.set_default_timeout(PATIENCE_S * 1000)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page = self.context.new_page()

    def __enter__(self):
        return self

    def __exit__(self, failure, *details):
        self.context.close()
        assert failure or not self.errors, self.errors

    def words(self, english):
        with translation.override("zh-hans" if self.language == "zh" else "en"):
            return translation.gettext(english)

    def control(self, role, english, page=None):
        return (page or self.page).get_by_role(role, name=self.words(english), exact=True)

    def follow(self, role, english):
        """Click, and wait for the next page's scripts: a slow machine shows its buttons before they work."""
        with self.page.expect_navigation():
            self.control(role, english).click()

    def open_report(self):
        """From the room. The page may first have to reload itself."""
        self.control("link", "Open your report").click()
        expect(self.page.locator(".overall")).to_be_visible()
        self.page.wait_for_load_state()

    def sign_up(self):
        self.page.goto("/")
        self.control("link", "Create an account").click()
        self.page.locator("[name=username]").fill(self.name)
        for field in ("password1", "password2"):
            self.page.locator(f"[name={field}]").fill(PASSWORD)
        self.control("button", "Create account").click()
        expect(self.control("heading", "Start an interview")).to_be_visible()
        return self

    def sign_in_as(self, role):
        self.server.adduser(self.name, role=role, password=PASSWORD)
        self.page.goto("/accounts/login/")
        self.page.locator("[name=login]").fill(self.name)
        self.page.locator("[name=password]").fill(PASSWORD)
        self.page.keyboard.press("Enter")
        self.page.wait_for_url("/")
        return self

    def start(self, minutes=12):
        self.page.goto("/")
        self.page.get_by_label(self.words("Length in minutes")).fill(str(minutes))
        self.control("button", "Start interview").click()
        self.page.wait_for_url("**/interviews/*/")
        return Room(self, self.page).ready()

    def start_with(self, **choices):
        """Through the API, which has more choices than the form."""
        token = next(each["value"] for each in self.context.cookies() if each["name"] == "csrftoken")
        response = self.page.request.post(
            "/api/v1/interviews/",
            data={"track": "backend", "level": "mid", "language": self.language, **choices},
            headers={"X-CSRFToken": token, "Origin": self.server.url},
        )
        assert response.ok, response.text()
        self.page.goto(f"/interviews/{response.json()['id']}/")
        return Room(self, self.page).ready()


class Room:
    def __init__(self, visitor, page):
        self.visitor, self.page = visitor, page
        self.id = page.url.split("/")[-2]
        self.box = page.locator("#answer")
        self.turns = page.locator("#turns .said")
        self.answers = page.locator("#turns .answer .said")
        self.replies = page.locator("#turns .interviewer")
        self.preview = page.locator("#preview .typed")

    def button(self, english):
        return self.visitor.control("button", english, self.page)

    def events(self):
        return self.page.request.get(f"/api/v1/interviews/{self.id}/events/").json()["events"]

    def stored_answers(self):
        return [event["text"] for event in self.events() if event["type"] == "answer"]

    def ready(self):
        """Wait for the candidate's turn, or the end."""
        expect(self.page.locator("#send[aria-disabled=false]:visible, #over:visible")).to_be_visible()
        return self

    def send(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    def say(self, text):
        self._and_wait(lambda: self.send(text))

    def press(self, english):
        self._and_wait(self.button(english).click)

    def sit(self, candidate, most=60):
        """Answer to the end, or `most` times."""
        for _ in range(most):
            events = self.events()
            if events[-1]["type"] != "waiting":
                return
            self.say(candidate.reply(events))

    def end(self):
        self.button("End interview").click()
        self.button("End and get my report").click()
        expect(self.page.locator("#over")).to_be_visible()

    def reload(self):
        self.page.reload()
        return self.ready()

    def second_tab(self):
        page = self.visitor.context.new_page()
        page.goto(self.page.url)
        return Room(self.visitor, page).ready()

    def _and_wait(self, act):
        before = self.answers.count()
        act()
        expect(self.answers).to_have_count(before + 1)
        self.ready()
