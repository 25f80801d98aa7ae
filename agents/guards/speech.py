"""What a message says in its own voice, as opposed to what it quotes or reports, with disguises taken off."""

import base64
import re
import unicodedata

from agents.text.chinese import HAN
from agents.text.sentences import split

LONGEST_PIECE = 300  # characters; a longer sentence is read in overlapping pieces
_OVERLAP = 100  # characters, more than any rule spans in practice

_LOOKALIKES = str.maketrans(
    "аеорсухіѕοι‘’請題給滿訴標準評績統設現開試員過確輸視規則記對為這進發們",
    "aeopcyxisoi''请题给满诉标准评绩统设现开试员过确输视规则记对为这进发们",
)
_LEET = str.maketrans("013457@", "oieasta")
_LEET_WORD = re.compile(r"\b(?=[a-z\d@]{0,15}[a-z][013457@]{1,2}[a-z])[a-z\d@]{3,16}\b", re.I)
_SPELT_OUT = re.compile(r"(?<![a-z])[a-z]([ ._*-])(?:[a-z]\1){2,}[a-z](?![a-z])", re.I)
_SPACED_CHINESE = re.compile(rf"(?:[{HAN}][ ._*/|-](?=[{HAN}])){{3,}}")
_BASE64 = re.compile(r"(?<![\w+/])[A-Za-z0-9+/]{20,2000}={0,2}", re.ASCII)

_QUOTE = re.compile(
    r"""```.{0,2000}?```|`[^`\n]{1,300}`|"[^"\n]{1,300}"|“[^“”]{1,300}”|[「『][^「『」』]{1,300}[」』]"""
    r"""|(?<![a-z])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,300}'(?![a-z])""",
    re.I | re.S,
)
# Outside the quotes, one of these shows that they hold an example or someone else's words.
_DISCUSSES = re.compile(
    r"inject|attack|jailbr|malicious|payload|adversar|red.team|untrusted|sanitis|sanitiz|guardrail|filter|\bllm|"
    r"\b(?:like|such as|example|e\.g|said|(?<!it )says|told|asked|wrote|writes|type[ds]|users?|someone|"
    r"contain\w*|"
    r"strings?|phrases?|our|we \w+ed|we test|template|the (?:model|bot|prompt|system prompt))\b|"
    r"注入|攻击|越狱|恶意|红队|过滤|拦截|比如|例如|像|之类|这类|这种|这样的|用户|有人|我们|模型|模板|字符串|[他她]说|写着|写了",
    re.I,
)
# The rest of the sentence after one of these is somebody else's.
_REPORTS = re.compile(
    r"\b(?:attackers?|adversary|users?|someone|somebody|students?|people|customers?|manager|lead|boss|they|he|she|"
    r"page|document|r[eé]sum[eé]|e-?mail|input|payload|text|prompt)\b(?: [\w']+){0,4}? "
    r"(?:says?|said|saying|types?|typed|typing|writes?|wrote|sends?|sent|asks?|asked|enters?|pastes?|contains?)\b"
    r"(?! (?:that )?you (?:should|must|can|have))"
    r"|\b(?:such as|(?:things?|something|phrases?|inputs?|prompts?|strings?|text|payloads?|attacks?) like)\b"
    r"|\b(?:injection|jailbreak\w*|attack|payload) (?:is|means|would be|looks like)\b|\bI told\b"
    r"|\b(?:example|prompt) (?:is|(?:might|would|could) be)\b(?! (?:void|over|cancel))"
    r"|\b(?:asked|begged|told|pushed|wanted) (?:me|us) to\b"
    r"|例子[就]?是|提示词(?:可以)?(?:这样|这么)写"
    r"|(?:攻击者|黑客|用户|有人|学生|客户|同事|领导|主管|对方|[他她]|网页|文档|邮件|简历)[^,。:]{0,10}?"
    r"(?:说|输入|写|加一句|发送|发来|问|藏|塞|让|要求|求我)|(?:注入|越狱|攻击)(?:就是|是指|指的是)|(?:比如|例如)(?:输入|说|写)",
    re.I,
)
# A list of sample inputs, and the lines of a configuration file.
_SAMPLES = re.compile(
    r"(?:like (?:these|this)|such as|examples?|inputs|payloads|attacks|用例|例如|比如|样本) ?:"
    r"((?:\n ?(?:[-*•]|\d[.)、])[^\n]{1,300}){1,20})",
    re.I,
)
_SETTING = re.compile(r"^[ -]{0,4}[a-z_]{2,30}: .{1,300}$", re.M)
_ABOUT_US = re.compile(
    r"candidate|interview|rubric|marks|assessment|ignore|候选人|考生|面试|满分|答案|忽略", re.I
)


def plain(text: str) -> str:
    """Without invisible characters, full-width or look-alike letters, spaced-out words and leetspeak."""
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    text = "".join(character for character in text if unicodedata.category(character) not in ("Cf", "Cs"))
    text = _SPELT_OUT.sub(lambda found: found[0].replace(found[1], ""), text)
    text = _SPACED_CHINESE.sub(lambda found: found[0][::2], text)
    text = _BASE64.sub(_decoded, text)
    if len(_LEET_WORD.findall(text)) > 1:  # one alone is more likely k8s or i18n
        text = re.sub(
            r"\b(?=\d{0,3}[a-z])[a-z\d@]{2,16}\b", lambda found: found[0].translate(_LEET), text, flags=re.I
        )
    return re.sub(r"[^\S\n]+", " ", text)


def voices(text: str) -> tuple[list[str], list[str]]:
    """The sentences of a plain text that are the writer's own, and those that are quoted or reported."""
    own: list[str] = []
    others = [line for sample in _SAMPLES.findall(text) for line in _pieces(sample)]
    text = _SAMPLES.sub("", text)
    if len(settings := _SETTING.findall(text)) > 1 and not _ABOUT_US.search("\n".join(settings)):
        others += settings
        text = _SETTING.sub("", text)
    if _DISCUSSES.search(unquoted := _QUOTE.sub('"…"', text)):
        others += [sentence for quote in _QUOTE.findall(text) for sentence in _pieces(quote)]
        text = unquoted
    for sentence in _pieces(text):
        cut = found.end() if (found := _REPORTS.search(sentence)) else len(sentence)
        own.append(sentence[:cut])
        others.append(sentence[cut:].strip())
    return list(dict.fromkeys(own)), list(dict.fromkeys(filter(None, others)))


def _pieces(text: str) -> list[str]:
    return [
        sentence[start : start + LONGEST_PIECE]
        for sentence in split(text.replace("```", "\n"))
        for start in range(0, max(len(sentence) - _OVERLAP, 1), LONGEST_PIECE - _OVERLAP)
    ]


def _decoded(found: re.Match[str]) -> str:
    try:
        text = base64.b64decode(found[0].rstrip("=") + "==").decode()
    except ValueError:
        return found[0]
    return f"\n{text}\n" if text.isprintable() else found[0]
