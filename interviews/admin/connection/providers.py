"""The providers on offer. No model is named, because names change: each server lists its own."""

from django.conf import settings
from django.utils.translation import gettext as _

from agents.llm.address import OPENAI


def providers() -> dict[str, str]:
    """Each one's address, by name."""
    return {
        "Anthropic": "https://api.anthropic.com/v1",
        "DeepSeek": "https://api.deepseek.com/v1",
        "Google Gemini": "https://generativelanguage.googleapis.com/v1beta/openai",
        _("Kimi (China)"): "https://api.moonshot.cn/v1",
        _("Kimi (international)"): "https://api.moonshot.ai/v1",
        "Ollama": settings.OLLAMA_URL,
        "OpenAI": OPENAI,
        "OpenRouter": "https://openrouter.ai/api/v1",
        _("Qwen (China)"): "https://dashscope.aliyuncs.com/compatible-mode/v1",
        _("Qwen (international)"): "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
        _("Zhipu GLM"): "https://open.bigmodel.cn/api/paas/v4",
    }
