"""Every setting comes from the environment or .env; docs/configuration.md lists them."""

from typing import Any

import django_stubs_ext
import platformdirs

from agents.tools.outside import read_servers
from mashang import ROOT, environment, translations
from mashang.errors import SetupError
from mashang.postgres import EmbeddedPostgres

django_stubs_ext.monkeypatch()  # lets annotations such as ModelAdmin[Question] run
environment.read_env_file()

HOME_DIR = environment.home()
CACHE_DIR = platformdirs.user_cache_path("mashang")

# Models

ENCODER = environment.text("MASHANG_ENCODER", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")
OPENAI_BASE_URL = environment.http_address("OPENAI_BASE_URL")
OPENAI_API_KEY = environment.text("OPENAI_API_KEY")
MODEL = environment.text("MASHANG_MODEL")
SMALL_MODEL = environment.text("MASHANG_SMALL_MODEL")
MODEL_OPTIONS = environment.json_object("MASHANG_MODEL_OPTIONS")
PRICES = {
    SMALL_MODEL: environment.price("MASHANG_SMALL_MODEL_PRICE"),
    MODEL: environment.price("MASHANG_MODEL_PRICE"),
}
CONTEXT_TOKENS = environment.number("MASHANG_CONTEXT_TOKENS", 24_000, least=4000)
TURN_SECONDS = environment.number("MASHANG_TURN_SECONDS", 30)
FIRST_SENTENCE_SECONDS = environment.number("MASHANG_FIRST_SENTENCE_SECONDS", 8)
BREAKER_FAILURES = environment.number("MASHANG_BREAKER_FAILURES", 3, least=0)
TOKENS_AN_INTERVIEW = environment.number("MASHANG_TOKENS_AN_INTERVIEW", 300_000)
TOKENS_A_DAY = environment.number("MASHANG_TOKENS_A_DAY", 2_000_000)  # for one account
TRACE_DAYS = environment.number("MASHANG_TRACE_DAYS", 7)
TRANSCRIPT_DAYS = environment.number("MASHANG_TRANSCRIPT_DAYS", 90)

try:
    MCP_SERVERS = read_servers(environment.json_object("MASHANG_MCP_SERVERS"))
except ValueError as error:
    raise SetupError(f"In MASHANG_MCP_SERVERS, {error}.") from None

# Interviews

ABANDON_AFTER_HOURS = environment.number("MASHANG_ABANDON_AFTER_HOURS", 72)
INTERVIEWS_A_MINUTE = environment.number("MASHANG_INTERVIEWS_A_MINUTE", 120)  # for one account
ANSWERS_A_MINUTE = environment.number("MASHANG_ANSWERS_A_MINUTE", 600)  # in one interview
RUNS_A_MINUTE = environment.number("MASHANG_RUNS_A_MINUTE", 240)  # for one account
REPORT_QUESTIONS_AN_HOUR = environment.number("MASHANG_REPORT_QUESTIONS_AN_HOUR", 30)  # for one account
REVIEW_BELOW_PERCENT = environment.number("MASHANG_REVIEW_BELOW_PERCENT", 35, least=0)  # of confidence
AUDIT_PERCENT = environment.number("MASHANG_AUDIT_PERCENT", 2, least=0)  # of the other scores, at random
REVIEW_DAYS = environment.number("MASHANG_REVIEW_DAYS", 30)

# Running candidates' code

SANDBOX = environment.text("MASHANG_SANDBOX", "auto")
if SANDBOX not in ("auto", "docker", "bubblewrap", "wasi"):
    raise SetupError(f"MASHANG_SANDBOX must be auto, docker, bubblewrap or wasi, not {SANDBOX!r}.")
SANDBOX_SLOTS = environment.number("MASHANG_SANDBOX_SLOTS", 0, least=0)  # runs at once; 0 is one a core
SANDBOX_IMAGE = environment.text("MASHANG_SANDBOX_IMAGE", "mashang-sandbox")

# Serving

DEBUG = False
SECRET_KEY = environment.text("MASHANG_SECRET_KEY") or environment.secret_key(HOME_DIR)
ROOT_URLCONF = "mashang.urls"
ASGI_APPLICATION = "mashang.asgi.application"

# The addresses that people type, besides loopback.
ORIGINS = environment.origins(environment.text("MASHANG_ORIGINS"))
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *map(environment.host_of, ORIGINS)]
CSRF_TRUSTED_ORIGINS = ORIGINS
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = bool(ORIGINS) and all(o.startswith("https:") for o in ORIGINS)

INSTALLED_APPS = [
    "mashang",
    "interviews",
    "candidates",
    "questions",
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_ace",
    "allauth",
    "allauth.account",
    "rest_framework",
    "drf_spectacular",
    "procrastinate.contrib.django",
]

MIDDLEWARE = [
    "mashang.middleware.health_check",
    "mashang.middleware.known_host",
    "django.middleware.security.SecurityMiddleware",
    "mashang.middleware.no_nul",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "libraries": {"pages": "interviews.pages.tags"},
            "context_processors": [
                "django.template.context_processors.i18n",
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ROOT / "static"]
WHITENOISE_USE_FINDERS = True  # no collectstatic step

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain"},
        "alerts": {
            "class": "logging.handlers.WatchedFileHandler",
            "filename": HOME_DIR / "alerts.log",
            "formatter": "plain",
            "encoding": "utf-8",
            "delay": True,
        },
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "mashang.alerts": {"handlers": ["alerts"]},
    },
}

# Data

DATABASE_URL = environment.text("DATABASE_URL")
_database = environment.database(DATABASE_URL) if DATABASE_URL else EmbeddedPostgres(HOME_DIR).settings()
_database["CONN_HEALTH_CHECKS"] = True  # the pool drops connections that a restart of Postgres broke
_database["OPTIONS"] = {
    "connect_timeout": 5,  # seconds
    "pool": {"min_size": 1, "max_size": environment.number("MASHANG_DATABASE_POOL", 20), "timeout": 10},
    **_database.get("OPTIONS", {}),
}
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

PROCRASTINATE_AUTODISCOVER_MODULE_NAME = "jobs"

REDIS_URL = environment.text("REDIS_URL")
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
if REDIS_URL:
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.core.RedisChannelLayer",
        # Seconds. Without it, redis-py times out the layer's blocking read and drops idle sockets.
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 15}]},
    }

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60  # seconds: the choice outlasts the browser session
LOCALE_PATHS = [translations.compiled(ROOT / "locale", CACHE_DIR)]
TIME_ZONE = "UTC"

# Accounts

AUTH_USER_MODEL = "candidates.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "candidates.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Mashang] "

globals().update(environment.email(environment.text("EMAIL_URL", "consolemail://")))
DEFAULT_FROM_EMAIL = environment.text("MASHANG_EMAIL_FROM", "mashang@localhost")
EMAIL_TIMEOUT = 10  # seconds: a person is waiting on the page

UNFOLD = {
    "SITE_TITLE": "Mashang",
    "SITE_HEADER": "Mashang",
    "SITE_FAVICONS": [{"rel": "icon", "type": "image/svg+xml", "href": f"{STATIC_URL}icon.svg"}],
    "STYLES": [f"{STATIC_URL}css/admin.css"],
    "DASHBOARD_CALLBACK": "interviews.admin.health.front_page",
}

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "candidates.authentication.BearerAuthentication",
        "candidates.authentication.CookieAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["interviews.api.errors.JSONParser"],
    "EXCEPTION_HANDLER": "interviews.api.errors.handle",
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Mashang API",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "OAS_VERSION": "3.1.0",
}
