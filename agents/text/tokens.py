"""Cut a sentence into words, known phrases, quantities and punctuation."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

import rjieba

from agents.text import lexicon
from agents.text.chinese import HAN, is_chinese


class Token(NamedTuple):
    text: str  # lower case; a number or a complexity in one standard spelling
    start: int
    end: int
    kind: Literal["word", "number", "complexity", "mark"] = "word"


_TOKEN = re.compile(
    rf"""
    (?P<bullet>(?:^|(?<=[\s;:。]))(?:\(\d{{1,2}}\)|\d{{1,2}}(?:[)、]|\.(?!\d))))
    | (?P<complexity>(?<![a-z])[oθ]\s?\((?:[^()]|\([^()]{{0,20}}\)){{1,30}}\)
        | (?<![a-z])(?:n\s?\*?\s?)?log\s?2?\s?(?:\(n\)|n(?![a-z]))
        | (?<![a-z])n(?:\^2|\ squared|\ ?平?方(?![法式案面向])))
    | (?P<arithmetic>(?<=[a-z)])[-+*/^]\d(?!\d))
    | (?P<share>(?:\d{{1,3}}(?:\.\d{{1,6}})?
            | (?<![a-z-])(?:one|two|five|ten|twenty|fifty))\ ?per\ ?cent(?![a-z])
        | 百分之(?:\d{{1,3}}(?:\.\d{{1,6}})?|[一二三四五六七八九十]{{1,3}}))
    | (?P<number>\d{{1,15}}(?:,\d{{3}}){{0,5}}(?:\.\d{{1,15}}){{0,3}}%?)
    | (?P<latin>(?:i/o|e\.g|i\.e)(?![a-z]) | [a-z][a-z0-9]{{0,40}}(?:'[a-z]{{1,2}}|\+\+?(?![a-z0-9])|\#)?)
    | (?P<chinese>[{HAN}](?:(?!百分之)[{HAN}])*)
    | (?P<other>[^\W\d_a-z{HAN}]{{1,40}})
    | (?P<operator>[=!]==?|&&|\|\||\?\?)
    | (?P<mark>[,;:、()—→?。] | [.!](?=\s) | (?<=\s)-+(?=\s) | ->)
    """,
    re.VERBOSE,
)
# In a complexity: a name of one or more words, or a letter. Functions are in capitals by then.
_SIZE = re.compile(rf"(?=[a-z]*[aeiou])[a-z]{{3,}}(?: (?:of|[a-z]{{3,}}))*|[{HAN}]+|[a-z]")
_CHINESE_NUMBER = re.compile(r"([一二两三四五六七八九十百千万亿]{1,6})([个次种条层位倍份台步类级]?)")
_DIGITS = dict(zip("一二三四五六七八九", range(1, 10), strict=True)) | {"两": 2}
_SCALES = {"十": 10, "百": 100, "千": 1e3, "万": 1e4, "亿": 1e8}
_SCALES |= {"hundred": 100, "thousand": 1e3, "k": 1e3, "million": 1e6, "billion": 1e9}
_NUMBERS = {"zero": 0, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_NUMBERS |= {"nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "fifteen": 15, "sixteen": 16, "twenty": 20}
_NUMBERS |= {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "eighty": 80, "ninety": 90}
_LONGEST_PHRASE = 4  # tokens


def tokenize(sentence: str) -> list[Token]:
    # One character for one, so that positions hold in the original.
    sentence = re.sub(r"(?<=\d)，(?=\d)", "、", sentence)  # 201，400 is two numbers
    plain = "".join(unicodedata.normalize("NFKC", character).lower()[0] for character in sentence)
    return _scaled(_phrases(list(_pieces(plain.replace("’", "'")))))


def _pieces(text: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(text):
        word, (start, end) = found[0], found.span()
        match found.lastgroup:
            case "bullet":
                yield Token(";", start, end, "mark")
            case "arithmetic":  # the 1 of "n-1" is no claim about a quantity
                continue
            case "mark":
                yield Token(word, start, end, "mark")
            case "complexity":
                yield Token(_complexity(word), start, end, "complexity")
            case "share":
                yield Token(_share(word), start, end, "number")
            case "number":
                yield Token(_number(word), start, end, "number")
            case "chinese":
                for piece in rjieba.cut(word, False):
                    for part in _chinese_parts(piece):
                        yield Token(part, start, start := start + len(part))
            case _:
                word = "not" if word.endswith("n't") else word.partition("'")[0].replace("/", "")
                yield Token(word, start, end)


def _chinese_parts(word: str) -> list[str]:
    """Open up a dictionary word that hides a denial or a known word: 无序, 查不到, 单线程, 较大."""
    if len(word) == 1 or lexicon.is_known(word) or _CHINESE_NUMBER.fullmatch(word):
        return [word]
    if word[0] in "不无非未没":
        cut = 2 if len(word) > 2 and "denial" in lexicon.roles(word[:2]) else 1
        return [word[:cut], *_chinese_parts(word[cut:])]
    if len(word) == 3 and word[1] == "不":
        return [word[0], word[1:]]
    for cut in range(1, len(word)):
        head, tail = word[:cut], word[cut:]
        if len(word) == 2:
            if (head in "很更较太最变越" or lexicon.concept(head)) and lexicon.concept(tail):
                return [head, tail]
        elif any(len(part) > 1 and lexicon.concept(part) for part in (head, tail)):
            return [*_chinese_parts(head), *_chinese_parts(tail)]
    if len(word) == 3 and word[2] in "快慢高低大小多少长短强弱":  # 速度慢
        return [word[:2], word[2]]
    return [word]


def _phrases(tokens: list[Token]) -> list[Token]:
    joined, at = [], 0
    while at < len(tokens):
        token, length = tokens[at], 1
        for size in range(min(_LONGEST_PHRASE, len(tokens) - at), 1, -1):
            run = tokens[at : at + size]
            phrase = ("" if is_chinese(token.text) else "_").join(part.text for part in run)
            if lexicon.is_known(phrase):
                token, length = Token(phrase, token.start, run[-1].end), size
                break
        joined.append(token)
        at += length
    return joined


def _scaled(tokens: list[Token]) -> list[Token]:
    """Write "ten thousand", "10k" and "一万" all as 10000."""
    result: list[Token] = []
    for token in tokens:
        before = result[-1] if result else None
        if token.text in _SCALES and before and before.kind == "number" and before.text.count(".") < 2:
            value = float(before.text) * _SCALES[token.text]
            result[-1] = Token(f"{value:.12g}", before.start, token.end, "number")
        elif (spelt := _spelt_number(token.text)) is not None:
            result.append(Token(f"{spelt:.12g}", token.start, token.end, "number"))
        else:
            result.append(token)
    return result


def _spelt_number(word: str) -> float | None:
    found = _CHINESE_NUMBER.fullmatch(word)
    if not found:
        return _NUMBERS.get(word, None if word == "k" else _SCALES.get(word))
    if found[1] == "一":  # more often "a" than "one"
        return None
    total, digit = 0.0, 0
    for character in found[1]:
        if character in _DIGITS:
            digit = _DIGITS[character]
        elif character in "万亿":
            total, digit = (total + digit or 1) * _SCALES[character], 0
        else:
            total, digit = total + (digit or 1) * _SCALES[character], 0
    return total + digit


def _number(text: str) -> str:
    digits = text.replace(",", "").rstrip("%")
    if digits.count(".") > 1:  # a version or an address
        return digits
    return f"{float(digits) / (100 if text.endswith('%') else 1):.12g}"


def _share(text: str) -> str:
    """Write "one per cent" and "百分之一" as 1% is written."""
    count = re.sub(r"百分之| ?per ?cent", "", text)
    return _number(f"{1 if count in ('one', '一') else _spelt_number(count) or count}%")


def names_its_size(written: str) -> bool:
    """Whether a complexity calls a size by a word, as O(retries) does."""
    return any(len(size) > 1 for size in _SIZE.findall(_inside(written.lower())))


def _complexity(text: str) -> str:
    """Its shape, whatever the sizes are called: O(V + E) is O(sites + cables), and O(k) is O(L)."""
    inner = _inside(text)
    sizes = list(dict.fromkeys(_SIZE.findall(inner)))
    if sizes != ["n"]:  # n alone is the whole input, which is not the same claim as some other size
        inner = _SIZE.sub(lambda size: chr(ord("a") + sizes.index(size[0])), inner)
    inner = re.sub(r"[\s()*^·×]", "", inner).lower()
    return f"o({'n2' if inner == 'nn' else inner})"


def _inside(text: str) -> str:
    inner = re.sub(r"^[oθ]\s?\(|_", "", text)
    inner = re.sub("squared|平?方", "2", inner)
    inner = re.sub(r"\btimes\b|\bx\b(?= \w)|乘以?", "*", inner)
    inner = re.sub(r"log\s?2(?=\s?[a-z(])|log|(?<![a-z]{2})lg", "LOG", inner)
    return re.sub(r"sqrt|\b(?:min|max)(?=\()", lambda function: function[0].upper(), inner)
