from django.urls import path

from interviews.pages.progress import views

urlpatterns = [
    path("progress/", views.progress, name="progress"),
    path("history/", views.history, name="history"),
    path("memory/", views.memory, name="memory"),
]
