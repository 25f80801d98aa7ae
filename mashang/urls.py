from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.http import Http404
from django.urls import include, path
from django.views.defaults import page_not_found
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularJSONAPIView

urlpatterns = [
    # The admin's own form has no lockout, so nobody gets it, not even staff who are signed in.
    path("admin/login/", secure_admin_login(RedirectView.as_view(pattern_name="admin:index"))),
    path("admin/password_change/", RedirectView.as_view(pattern_name="account_change_password")),  # likewise
    # "View on site": no model uses it, and Django's view fails on a malformed id.
    path("admin/r/<path:_rest>", lambda request, _rest: page_not_found(request, Http404())),
    path("admin/", admin.site.urls),
    path("", include("candidates.urls")),  # ahead of the two pages of allauth's that it replaces
    path("accounts/", include("allauth.urls")),
    path("i18n/", include("django.conf.urls.i18n")),
    path("api/v1/schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("api/v1/", include("interviews.api.urls")),
    path("", include("interviews.urls")),
]
