import pytest

from candidates.accounts import add_user
from candidates.models import Role

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def signed_in(client):
    client.force_login(add_user("root", role=Role.ADMIN))


@pytest.mark.parametrize(
    "address",
    ["/admin/interviews/interview/?status__exact=%00", "/admin/r/1/%00/", "/static/%00", "/?%00=1"],
)
def test_a_nul_gets_the_bad_request_page(client, address):
    page = client.get(address)
    assert page.status_code == 400
    assert "That request could not be read" in page.text


@pytest.mark.parametrize("address", ["/api/v1/interviews/%00/", "/api/v1/schema/?lang=%00"])
def test_a_nul_gets_an_api_error_in_the_callers_language(client, address):
    reply = client.get(address, headers={"Accept-Language": "zh-CN"})
    assert reply.status_code == 400
    assert reply.json() == {"code": "invalid", "message": "网址中不能含有 NUL 字符。"}


def test_the_text_of_an_escaped_nul_can_be_searched_for(client):
    assert client.get("/admin/candidates/user/", {"q": "%00"}).status_code == 200


@pytest.mark.parametrize("address", ["/admin/r/1/x/", "/admin/r/x/1/"])
def test_view_on_site_is_not_found(client, address):
    assert client.get(address).status_code == 404
