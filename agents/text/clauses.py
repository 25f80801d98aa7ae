"""Read a sentence as clauses of content words, each claimed, denied or left open."""

import re
from dataclasses import dataclass, replace

from agents.text import lexicon
from agents.text.chinese import is_chinese
from agents.text.tokens import Token, names_its_size, tokenize

CLAIMED, OPEN, DENIED = 1, 0, -1
NUMBER, COMPLEXITY = "#", "o(1)"  # the families of all numbers and of all complexities

LIGHT = 0.3  # weight of a word that fits any answer; an ordinary word weighs 1
_LONE_CHARACTER = 0.6  # usually half of a term that the dictionary lacks
_EXACT = 1.3  # names and quantities are the hardest to say by chance
_REACH = 3  # content words that a denial surely covers; later ones in its clause are left open
_NAME = re.compile(r".+[A-Z0-9+#=&|?].*")
_PLURAL_INITIALS = re.compile(r"[A-Z]{2,}s")
_DENYING_AFFIX = re.compile(r"(?:un|non)([a-z]{4,})|([a-z]{4,})less")
_AFTER_CONDITION = {"就", "就会", "则", "时", "时候", "的话"}
_CANNOT = {
    "不到",
    "不了",
    "不上",
    "不住",
    "不出",
    "不动",
    "不下",
    "不掉",
    "不见",
    "free",
}  # deny the word before


@dataclass(frozen=True, slots=True)
class Word:
    key: str  # its stem
    concept: str  # shared with its synonyms
    family: str  # shared with its rivals
    start: int
    end: int
    weight: float
    stance: int = CLAIMED
    name: bool = False  # TCP, HashMap, or any Latin word in Chinese text
    loose: bool = False  # its rivals are other things of its kind, not its opposites
    paired: bool = False  # follows "and", "or" or "versus"
    beaten: bool = False  # follows "than"
    negated: bool = False  # a denial covers it, even where a condition then leaves it open


@dataclass(frozen=True, slots=True)
class Clause:
    start: int
    end: int
    words: tuple[Word, ...]
    glue: int  # how many grammar words tie them together; a list of keywords has none


def parse(sentence: str) -> list[Clause]:
    tokens = tokenize(sentence)
    chinese = any(is_chinese(token.text) for token in tokens)
    clauses: list[Clause] = []
    supposed = any("refutation" in lexicon.roles(token.text) for token in tokens)
    listing = False  # a denial runs on through "不保证顺序、去重"
    for run in _runs(tokens):
        roles = [lexicon.roles(token.text) for token in run]
        denies = any("denial" in role for role in roles)
        # "Without an index, it scans every row" claims neither that there is no index nor that it scans.
        supposed |= any("counterfactual" in role for role in roles)
        supposed |= denies and ("condition" in roles[0] or (not clauses and run[0].text == "without"))
        words = _words(run, sentence, chinese)
        if supposed or listing or "condition" in roles[0]:
            words = [replace(word, stance=OPEN) for word in words]
        # What comes before 就 or 时 is a condition: 没收到就重发.
        until = max((token.start for token in run if token.text in _AFTER_CONDITION), default=0) * denies
        words = [replace(word, stance=OPEN) if word.start < until else word for word in words]
        if words:
            listing = sentence[run[-1].end :].startswith("、") and words[-1].stance != CLAIMED
            clauses.append(
                Clause(
                    run[0].start,
                    run[-1].end,
                    tuple(words),
                    len(run) - len(words) - sum(word.paired for word in words),
                )
            )
    return clauses


def verdict(text: str) -> bool | None:
    """Whether the text opens with a plain yes or no."""
    opening = re.split(r"[,.!;:，。！；：—\n]", text.strip()[:40], maxsplit=1)[0]
    roles = lexicon.roles("_".join(opening.lower().split()))
    return True if "yes" in roles else False if "no" in roles else None


def _runs(tokens: list[Token]) -> list[list[Token]]:
    runs: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == "mark" or token.text == "so" or "joint" in lexicon.roles(token.text):
            runs.append([])
        if token.kind != "mark":
            runs[-1].append(token)
    return [run for run in runs if run]


def _words(run: list[Token], sentence: str, chinese: bool) -> list[Word]:
    words: list[Word] = []
    stance, reach, paired, beaten = CLAIMED, 0, False, False
    subject = 0  # the first word since the last "and"
    for token in run:
        # GET and WHERE are terms, though "get" and "where" are not.
        roles = frozenset() if _is_code(token, sentence) else lexicon.roles(token.text)
        if (
            token.text in _CANNOT
            and words
            and token.start - words[-1].end < 2
            and _is_suffix(token, sentence)
        ):
            words[-1] = replace(words[-1], stance=-words[-1].stance, negated=not words[-1].negated)
            stance = CLAIMED if token.text == "free" else OPEN
        elif token.text in _AFTER_CONDITION:
            stance = CLAIMED
        elif token.text == "non":
            stance, reach = DENIED, -1
        elif "denial" in roles or token.text in _CANNOT - {"free"}:
            if token.text not in {"without", "instead_of", "rather_than", "而不是", "而非"}:
                # "Locks are not needed" denies locks, but "Redis does not block" does not deny Redis.
                words[subject:] = [replace(word, stance=OPEN) for word in words[subject:]]
            twice = stance == DENIED and token.text not in {"nor", "no", "never", "not", "不"}
            stance, reach = OPEN if twice else DENIED, _REACH
        elif "comparison" in roles:
            beaten = True
        elif "pair" in roles:
            paired, subject = True, len(words)
            if stance == DENIED and token.text in {"and", "并"}:
                stance = OPEN
        elif "light" in roles or not roles & {"stop", "joint", "condition"}:
            word = _word(token, sentence, chinese)
            held = OPEN if beaten else word.stance * stance
            words.append(replace(word, stance=held, paired=paired, beaten=beaten, negated=held == DENIED))
            paired = beaten = False
            if "removal" in roles:
                stance, reach = -stance, _REACH
            elif "doubt" in roles:
                stance = OPEN
            elif stance == DENIED and reach < 0:  # it covered this word alone
                stance = CLAIMED
            elif stance == DENIED and word.weight > LIGHT and (reach := reach - 1) == 0:
                stance = OPEN
    return words


def _is_code(token: Token, sentence: str) -> bool:
    written = sentence[token.start : token.end]
    if written.isupper() and len(written) > 1 and written not in {"NOT", "OK"}:
        return not sentence.isupper() or not sentence.isascii()
    member = sentence[max(token.start - 2, 0) : token.start]
    return bool(re.fullmatch(r"[A-Za-z]\.", member)) or sentence.count("`", 0, token.start) % 2 == 1


def _is_suffix(token: Token, sentence: str) -> bool:
    return token.text != "free" or sentence[token.start - 1] == "-"


def _word(token: Token, sentence: str, chinese: bool) -> Word:
    text, stance = token.text, CLAIMED
    if token.kind != "word":
        family = NUMBER if token.kind == "number" else COMPLEXITY
        concept = text
        # O(retries) may be what the rubric calls n, or what it calls k: one matches its concept, one its key.
        if family == COMPLEXITY and names_its_size(sentence[token.start : token.end]):
            concept = text if "b" in text else re.sub(r"(?<!m)a", "n", text)
        return Word(text, concept, family, token.start, token.end, _EXACT)
    if _PLURAL_INITIALS.fullmatch(sentence, token.start, token.end):
        text = text[:-1]
    if not lexicon.is_known(text) and (affixed := _DENYING_AFFIX.fullmatch(text)):
        text, stance = affixed[1] or affixed[2], DENIED
    key = lexicon.stem(text)
    meaning = lexicon.concept(text) or lexicon.Concept(key, key)
    name = text.isascii() and "_" not in text
    in_code = _is_code(token, sentence)
    name = name and (chinese or in_code or bool(_NAME.fullmatch(sentence[token.start : token.end])))
    if "light" in lexicon.roles(text) and not in_code:
        weight = LIGHT
    elif len(text) == 1 and not lexicon.concept(text):
        weight = _LONE_CHARACTER
    else:
        weight = _EXACT if name or meaning.family == COMPLEXITY else 1
    stance = -stance if meaning.denied else stance
    return Word(
        key, meaning.name, meaning.family, token.start, token.end, weight, stance, name, meaning.loose
    )
