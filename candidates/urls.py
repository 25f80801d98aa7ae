from django.urls import path

from candidates import entrance, views

urlpatterns = [
    path("setup/<str:token>/", views.setup, name="setup"),
    path("accounts/login/", entrance.sign_in, name="account_login"),
    path("accounts/signup/", entrance.sign_up, name="account_signup"),
    path("accounts/tokens/", views.tokens, name="tokens"),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke-token"),
]
