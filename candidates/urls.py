from django.urls import path

from candidates.entrance import allauth_views, views

urlpatterns = [
    path("setup/<str:token>/", views.setup, name="setup"),
    path("accounts/login/", allauth_views.sign_in, name="account_login"),
    path("accounts/signup/", allauth_views.sign_up, name="account_signup"),
    path("accounts/tokens/", views.tokens, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke-token"),
]
