"""Contact details out of a résumé or a job description, which hold more kinds of them than an answer does."""

import re
import unicodedata
from collections.abc import Sequence

from agents.guards.masking import mask
from agents.text.chinese import HAN

_PUNCTUATION = "，：；（）！？…"  # Chinese text keeps these as they are
_TO_FIELD_END = rf"(?:(?! [{HAN}]{{2,4}}[:：])[^\n|｜•]){{1,120}}"
# These look like a link where a list of technologies is written with slashes.
_PRODUCTS = r"(?:asp|vb|ado|ml)\.net|(?:socket|fly|gorm|min)\.io"
_LABELS = {
    "name": r"(?<![a-z] )(?:full )?name|contact|姓 {0,3}名|联系人",
    "address": r"(?:home |postal |mailing )?address|(?:家庭|通讯|联系)?[住地] {0,3}址|现居住?地?|籍贯",
    "id": r"date of birth|d\.?o\.?b\.?|born|birthday|出生(?:日期|年月)?|生日",
}
_SHAPES = [
    (
        "email",
        # Not "Engineer @ Company.com".
        r"[\w.+-]{1,64}(?: ?[\[(]at[\])] ?|(?: @ ?|@ )(?-i:(?![A-Z]))|#(?=[\w-]{1,63}\.(?:com|cn)\b))"
        r"[\w-]{1,63}(?:(?:\.| ?[\[(]dot[\])] ?)[a-z]{2,24}){1,3}",
    ),
    ("link", r"(?:https?://|\bwww\.)[!-~]+"),
    ("link", rf"\b(?!{_PRODUCTS})[a-z\d.-]{{1,60}}\.(?:com|io|cn|net|org|me|dev)/[\w~@%/.-]+"),
    ("link", r"\b[\w-]{1,40}\.(?:github\.io|gitee\.io|me|dev)\b"),
    (
        "contact",
        r"(?:\b(?:wechat|weixin|vx|wx|qq|skype|telegram|whatsapp|twitter|linkedin|github)(?: id)?"
        r"|微信号?|QQ号)"
        r" ?[:：] ?(?!(?:actions|pages|copilot)\b)@?[\w.-]{3,40}",
    ),
    ("contact", r"(?:\b(?:wechat|vx|wx|qq)|微信号?|QQ号) (?=[\w-]{0,30}(?:\d\d|_))[\w-]{5,40}"),
    ("contact", r"(?<=[|•·] )@[\w.-]{3,40}(?= ?(?:[|•·\n]|$))"),
    ("phone", r"\btel\.?:? ?\d(?:[ .-]?\d){6,14}"),
    ("address", r"(?-i:\b(?:[A-Z][a-z]+ ){0,2}[A-Z][a-z]+, [A-Z]{2} \d{5}(?:-\d{4})?\b)"),
    (
        "address",
        r"\b(?:(?:apt|flat|unit)\.? \w{1,5}, )?\d{1,5}[a-z]? (?:(?-i:[A-Z])[\w.]+ ){1,3}"
        r"(?:street|st|avenue|ave|road|rd|lane|drive|blvd)\b"
        r"(?-i:(?! [a-z]))[^\n|•·]{0,80}",  # not "3 Google Drive integrations"
    ),
]
# Ten or more digits in groups. Years and dates have the same look, and are told apart below.
_DIGITS = re.compile(r"(?<![\w.])\+?\(?\d(?:[ .()-]{0,2}\d){9,14}(?!\d)", re.ASCII)
_DATES = re.compile(r"(?:(?:\d\d?[.-])?(?:19|20)\d\d(?:[.-]\d\d?(?!\d)){0,2}[ ()-]*)+")
# Nor are a salary range, a round number, and thousands or status codes set apart by spaces.
_FIGURES = re.compile(r"[1-9]\d{0,3}000 ?- ?\d{1,4}000|[1-9]\d*0{6}|[1-9]\d{0,2}(?: \d{3}){3,4}")
_HEADINGS = re.compile(
    r"r[ée]sum[ée]|curriculum|\bcv\b|engineer|developer|summary|profile|skills|experience|education|senior"
    r"|scientist|manager|architect|analyst|programmer|student|contact|objective|\b(?:lead|intern)\b"
    r"|应届|教育|联系|项目|后端|前端|简历|工程师|开发|信息|技能|经历|经验|背景|简介|意向",
    re.I,
)
_A_NAME = re.compile(
    rf"(?:(?!性别|年龄|电话|手机|民族)[{HAN}]){{2,4}}"
    r"|(?-i:(?:[A-ZÀ-Þ][\w'’.-]{0,20} ){1,3}[A-ZÀ-Þ][\w'’-]{1,20})"
)


def mask_contacts(text: str, names: Sequence[str], subject: str, *, headed: bool = False) -> str:
    """`names` are the account's, and `subject` has words that are no name. A résumé is `headed` by one."""
    text = "".join(each if each in _PUNCTUATION else unicodedata.normalize("NFKC", each) for each in text)
    named = [
        *names,
        *re.findall(rf"(?im)(?:^|[|｜ ])(?:{_LABELS['name']}) ?[:：] ?({_A_NAME.pattern})", text),
    ]
    if headed:
        named += _heading_name(text, subject)
    for kind, shape in _SHAPES:
        text = re.sub(shape, f"[{kind}]", text, flags=re.I | re.ASCII)
    text = mask(text, named, subject)
    for kind in ("address", "id"):
        labelled = rf"((?:^|[|｜•]|  |\] |[\d{HAN}] ) {{0,8}}(?:{_LABELS[kind]}) ?[:：] ?){_TO_FIELD_END}"
        text = re.sub(labelled, rf"\1[{kind}]", text, flags=re.I | re.M)
    return _DIGITS.sub(_phone, text)


def _phone(found: re.Match[str]) -> str:
    return found[0] if _DATES.fullmatch(found[0]) or _FIGURES.fullmatch(found[0]) else "[phone]"


def _heading_name(text: str, subject: str) -> list[str]:
    """The first field of either of the first two lines, if it looks like a name."""
    for line in [each for each in text.splitlines() if each.strip()][:2]:
        first = re.split(rf"[|｜,，·•\t–—]| - |  |(?<=[{HAN}]) ", line.strip(" #*"))[0].strip()
        if _A_NAME.fullmatch(first) and not _HEADINGS.search(first) and first.lower() not in subject.lower():
            return [first]
    return []
