"""What a candidate says they know, and admits they do not."""

import re
from collections.abc import Iterator, Mapping, Sequence

from agents.rules.claim import Claim
from agents.text.chinese import has_chinese
from agents.text.sentences import split

LONGEST_QUOTE = 160  # characters kept of the clause that made the claim

_CLAUSES = re.compile(
    r"[,;，；]|\b(?:but|though|although|however|while|and|so that|because)\b|但是?|不过|可是"
    r"|(?<=[A-Za-z])(?=(?:不太?(?:熟悉|了解)|没用过) ?[A-Za-z])",
    re.I,
)
_ADMITS = re.compile(
    r"(?:\bnever|\bnot|n['’]t) (?:\w+ ){0,2}(?:know|use|work|touch|tri|done|learn|familiar|good|strong|sure"
    r"|confident|comfortable|experience|expert|much|used)"
    r"|\b(?:(?:no|limited|little|less) (?:\w+ |hands-on )?(?:experience|familiar)|nothing|barely|hardly"
    r"|weak(?:er|est)?|rusty|shaky|unfamiliar|new to|beginner|still learning|only (?:know )?the basics"
    r"|(?:very|know) little|(?:want|hope|like|yet) to learn)\b"
    r"|不(?:太|是很|怎么|大|算)?(?:熟|了解|懂|会|擅长|清楚)|[没未](?:有|怎么|曾)?(?:[用学做碰写]|使用|接触|了解|深入"
    r"|实际|经验)|薄弱|[较很偏]弱|弱项|短板|很少|(?<!差)不多|不深|想学|还在学|只是?听说|了解一点",
    re.I,
)
_ASSERTS = re.compile(
    r"\b(?:i|i['’](?:m|ve)|we|my|know|use[ds]?|using|built|work\w*|experience\w*|familiar|comfortable"
    r"|strong\w*)\b"
    r"|熟悉|熟练|精通|擅长|掌握|了解|[用做写]|负责|开发",
    re.I,
)
_BOASTS = re.compile(
    r"\b(?:well|expert|deep\w*|strong\w*|a lot|heavily|extensive\w*|inside out)\b|精通|擅长|熟悉|熟练|深入",
    re.I,
)
_OF_ONESELF = re.compile(
    r"\bi(?:['’]m| am|['’]ve| have)? (?:\w+ ){0,2}(?:know .{1,40} well|expert|familiar with"
    r"|never (?:used|worked)|no experience)"
    r"|我(?:对.{1,20})?(?:很|非常|比较|特别|不太|不)?(?:熟悉|精通|擅长)|我(?:从来)?没有?(?:用|接触)过",
    re.I,
)
# Names that are also everyday English words.
_EVERYDAY = {"go", "spring", "react", "spark", "raft", "bash"}
_IDIOMS = re.compile(
    r"\b(?:go-(?:to|live|getter)|go (?:beyond|above|the extra)|spring (?:(?:19|20)\d\d|semester|term)"
    r"|react quickly|(?:job|social) security|security (?:deposit|clearance))\b"
    # A line of work, which claims nothing about algorithms and data structures.
    r"|(?<=推荐|搜索|广告|视觉|图像|语音|风控|学习)算法|算法(?=工程师|岗|团队|实习)"
    r"|(?:(?<=recommendation )|(?<=ranking )|(?<=learning )|(?<=trading ))algorithms",
    re.I,
)
# A topic's alias in lower case or in Chinese names its whole field, but for these.
_LOWER_CASE_TOOLS = {"asyncio", "etcd", "scikit-learn", "systemd", "webpack"}


def find_claims(text: str, aliases: Mapping[str, Sequence[str]]) -> list[Claim]:
    """At most one claim and one admission a topic, the boldest claims first."""
    claims: dict[tuple[str, bool], Claim] = {}
    for sentence in split(text):
        for clause, knows in _stances(sentence):
            for topic, term in mentions(clause, aliases):
                broad = is_broad(term, aliases[topic])
                claim = Claim(topic=topic, term=term, quote=clause[:LONGEST_QUOTE], knows=knows, broad=broad)
                known = claims.setdefault((topic, knows), claim)
                if _BOASTS.search(claim.quote) and not _BOASTS.search(known.quote):
                    claims[topic, knows] = claim
    return sorted(claims.values(), key=lambda claim: not _BOASTS.search(claim.quote))


def is_broad(term: str, aliases: Sequence[str]) -> bool:
    """Whether it names the whole field of the topic with these aliases."""
    return not term.isascii() or term.lower() in set(aliases) - _LOWER_CASE_TOOLS


def find_claims_in_passing(text: str, aliases: Mapping[str, Sequence[str]]) -> list[Claim]:
    """In an answer, naming a technology claims nothing. Only "I know the JVM well" and its like do."""
    return find_claims("\n".join(filter(_OF_ONESELF.search, split(text))), aliases)


def _stances(sentence: str) -> Iterator[tuple[str, bool]]:
    """Each clause and whether it claims knowledge. An item in a list follows its neighbour."""
    clauses = [clause.strip() for clause in _CLAUSES.split(sentence) if clause.strip()]
    stances = [False if _ADMITS.search(c) else True if _ASSERTS.search(c) else None for c in clauses]
    stance = next((each for each in stances if each is not None), True)
    for clause, own in zip(clauses, stances, strict=True):
        stance = stance if own is None else own
        yield clause, stance


def mentions(clause: str, aliases: Mapping[str, Sequence[str]]) -> list[tuple[str, str]]:
    found, clause = [], _IDIOMS.sub(" ", clause)
    lowered = clause.lower()  # a plain search first: a résumé can have thousands of clauses
    for topic, names in aliases.items():
        for name in (each for each in names if each.lower() in lowered):
            match = re.search(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])", clause, re.I)
            if match and not _everyday_use(match):
                found.append((match.start(), topic, match.group()))
                break
    return [(topic, term) for _, topic, term in sorted(found)]


def _everyday_use(match: re.Match[str]) -> bool:
    word, before, after = match.group(), match.string[: match.start()], match.string[match.end() :]
    if word.lower() not in _EVERYDAY or has_chinese(match.string):
        return False
    if word.islower():
        return not re.search(r"\b(?:in|with|use|used|using|know|write)\s$", before) or word == "spring"
    return not before and bool(re.match(r" (?:ahead|on|easy|to)\b", after))
