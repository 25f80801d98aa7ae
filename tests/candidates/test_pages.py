"""Account pages, the set-up link and the user admin."""

import re

import pytest
from django.contrib.auth import get_user
from django.core.cache import cache
from django.template.loader import render_to_string
from django.test import Client

from candidates.accounts import add_user, make_setup_token
from candidates.models import Role, User

pytestmark = pytest.mark.django_db

PHRASE = "a long enough phrase"
TWICE = {"password1": PHRASE, "password2": PHRASE}


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def alice(client):
    user = add_user("alice", password="her old phrase", email="alice@example.com")
    client.force_login(user)
    return user


@pytest.fixture
def link():
    return f"/setup/{make_setup_token()}/"


def heading(response):
    return re.search("<h1>(.*?)</h1>", response.text).group(1)


@pytest.mark.parametrize(
    ("path", "english", "chinese"),
    [
        ("/accounts/login/", "Sign in", "登录"),
        ("/accounts/signup/", "Create an account", "注册账号"),
        ("/accounts/password/reset/", "Reset your password", "重置密码"),
        ("/accounts/password/reset/key/1-old/", "Choose a new password", "设置新密码"),
        ("/nowhere/", "Page not found", "页面不存在"),
    ],
)
def test_the_switch_changes_the_language_of_the_same_page(client, path, english, chinese):
    assert heading(client.get(path)) == english
    assert (
        heading(client.post("/i18n/setlang/", {"language": "zh-hans", "next": path}, follow=True)) == chinese
    )


def test_sign_out_then_in_returns_to_the_page_asked_for(client, alice):
    client.post("/accounts/logout/")
    assert not get_user(client).is_authenticated
    page = client.get("/accounts/email/", follow=True)
    assert 'name="next" value="/accounts/email/"' in page.text
    wrong = client.post("/accounts/login/", {"login": "alice", "password": "guess"})
    assert 'role="alert"' in wrong.text
    right = {"login": "alice", "password": "her old phrase", "next": "/accounts/email/"}
    assert client.post("/accounts/login/", right).url == "/accounts/email/"


def test_changing_the_password_needs_the_old_one(client, alice):
    assert "errorlist" in client.post("/accounts/password/change/", {"oldpassword": "no", **TWICE}).text
    client.post("/accounts/password/change/", {"oldpassword": "her old phrase", **TWICE})
    alice.refresh_from_db()
    assert alice.check_password(PHRASE)


def test_an_address_added_later_can_reset_the_password_once(client, mailoutbox):
    user = add_user("bob", password="forgotten")
    client.force_login(user)
    page = client.post("/accounts/email/", {"email": "bob@example.com", "action_add": ""}, follow=True)
    assert "<strong>bob@example.com</strong>" in page.text
    client.logout()

    assert heading(client.post("/accounts/password/reset/", {"email": "bob@example.com"}, follow=True)) == (
        "Check your mail"
    )
    link = re.search(r"http://\S+/key/\S+", mailoutbox[-1].body).group()
    action = re.search('<form class="stack" method="post" action="(.*?)"', client.get(link, follow=True).text)
    assert heading(client.post(action.group(1), TWICE, follow=True)) == "Your password is changed"
    user.refresh_from_db()
    assert user.check_password(PHRASE)
    assert "has been used already" in Client().get(link, follow=True).text


@pytest.mark.parametrize(("backend", "told"), [("console", True), ("smtp", False)])
def test_the_reset_page_says_where_mail_goes_without_a_mail_server(client, settings, backend, told):
    settings.EMAIL_BACKEND = f"django.core.mail.backends.{backend}.EmailBackend"
    assert ("printed in the terminal" in client.get("/accounts/password/reset/").text) == told


@pytest.mark.parametrize("bad", ["nul\x00@example.com", '"><script>alert(1)</script>', "x" * 5000])
@pytest.mark.parametrize(
    ("path", "field"),
    [("login", "login"), ("signup", "username"), ("signup", "email"), ("password/reset", "email")],
)
def test_bad_input_shows_the_form_again(client, path, field, bad):
    good = {"username": "carol", "password": PHRASE, **TWICE}
    page = client.post(f"/accounts/{path}/", good | {field: bad})
    assert page.status_code == 200
    assert re.search('errorlist|role="alert"', page.text)
    assert "<script>alert" not in page.text
    assert not User.objects.exists()


def test_the_set_up_link_makes_one_admin_and_signs_them_in(client, link):
    assert heading(client.get(link)) == "Set up Mashang"
    assert client.post(link, {"username": "root", **TWICE}).status_code == 302
    assert get_user(client).role == Role.ADMIN
    assert Client().post(link, {"username": "second", **TWICE}).status_code == 404
    assert User.objects.count() == 1


@pytest.mark.parametrize("token", ["wrong", "admin.1.x", "%ff"])
def test_a_wrong_set_up_link_says_so(client, token):
    page = client.post(f"/setup/{token}/", {"username": "root", **TWICE})
    assert (page.status_code, heading(page)) == (404, "This set-up link no longer works")
    assert not User.objects.exists()


@pytest.mark.parametrize(
    "bad",
    [
        {"password1": "password", "password2": "password"},
        {"password2": "another phrase"},
        {"username": "nul\x00"},
        {"username": "TAKEN"},
        {"email": "not an address"},
    ],
)
def test_the_set_up_form_refuses_bad_input_and_stays_open(client, link, bad):
    add_user("taken")
    assert "errorlist" in client.post(link, {"username": "root", **TWICE, **bad}).text
    assert not User.objects.filter(role=Role.ADMIN).exists()


def test_a_stale_form_gets_our_page():
    page = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assert (page.status_code, heading(page)) == (403, "This form has expired")


def test_the_500_page_needs_no_request():
    assert "Something went wrong" in render_to_string("500.html")


class TestUserAdmin:
    USERS = "/admin/candidates/user/"

    @pytest.fixture
    def admin(self, client):
        admin = add_user("root", role=Role.ADMIN)
        client.force_login(admin)
        return admin

    def test_an_admin_adds_a_user_and_sets_role_activity_and_password(self, client, admin):
        client.post(f"{self.USERS}add/", {"username": "dana", "role": "candidate", **TWICE})
        dana = User.objects.get(username="dana")
        assert "dana" in client.get(self.USERS).text
        assert client.get(f"{self.USERS}{dana.pk}/change/").status_code == 200
        client.post(f"{self.USERS}{dana.pk}/change/", {"username": "dana", "role": "editor"})
        client.post(f"{self.USERS}{dana.pk}/password/", dict.fromkeys(TWICE, "her new phrase"))
        dana.refresh_from_db()
        assert (dana.role, dana.is_active, dana.check_password("her new phrase")) == ("editor", False, True)

    def test_an_admin_cannot_lock_themselves_out(self, client, admin):
        client.post(f"{self.USERS}{admin.pk}/change/", {"username": "boss", "role": "candidate"})
        assert client.post(f"{self.USERS}{admin.pk}/delete/", {"post": "yes"}).status_code == 403
        admin.refresh_from_db()
        assert (admin.username, admin.role, admin.is_active) == ("boss", Role.ADMIN, True)

    def test_there_are_no_groups(self, client, admin):
        assert client.get("/admin/auth/group/").status_code == 404

    def test_an_editor_cannot_see_users(self, client):
        client.force_login(add_user("eve", role=Role.EDITOR))
        page = client.get(self.USERS)
        assert (page.status_code, heading(page)) == (403, "You cannot open this page")
