from django.urls import path

from interviews.sockets.consumer import InterviewConsumer

websocket_urlpatterns = [path("ws/interviews/<uuid:interview_id>/", InterviewConsumer.as_asgi())]
