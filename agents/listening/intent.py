"""Tell a request ("could I have a hint?") from an answer, in English and Chinese.

A message is a request only if every clause of it is one, so "a skip list" and
"I don't know, maybe a lock" stay answers.
"""

import re
import unicodedata

from agents.rules.heard import Intent

LONGEST_REQUEST = 240  # characters; anything longer has an answer in it

_CAN = (
    r"(?:(?:can|could|would|will|may|shall) (?:you|u|i|we) |let's |let me |i(?:'d| would) like (?:to )?"
    r"|i (?:want|need|have) (?:to )?|i'll |i'd rather |i think (?:i'll |we should )?)?(?:please |just "
    r"|maybe )*"
)
_THIS = r"(?: (?:that|this|it|the|your|the last)(?: one| question)?)?"
_ZH_CAN = r"(?:我们|咱们|我|你|您)?(?:能不能|可不可以|能否|可以|能|请|麻烦你?|想要?|要|需要|还是|就|先)*"
_ZH_THIS = r"(?:(?:这|那)(?:一)?(?:道|个|块|方面)?(?:问题|题目|题)?|问题|题目|本题)?"
_SUBJECT = r"[\w+#-]+(?: [\w+#-]+)?"  # "that before", "redis": too short to hold an answer

# In order of precedence, for "I don't know, can we skip it?".
_REQUESTS: dict[Intent, tuple[str, ...]] = {
    "end": (
        rf"{_CAN}(?:end|finish|stop|quit|exit|wrap up)(?: (?:the|this) interview| interview"
        r"| it)?(?: here| now)?",
        r"i'm done with (?:the|this) interview",
        rf"{_ZH_CAN}(?:提前)?(?:结束|退出|停止|终止)(?:这场|本次|这次)?(?:面试)?",
        r"不想?面|不想继续|(?:今天|面试)就?先?到(?:这里?|此为止)",
    ),
    "to_code": (
        rf"{_CAN}(?:(?:move|go|skip|jump|get|switch)(?: on| ahead| straight| right| directly)* to|do|start"
        r"(?: on| with)?|begin|try|have) (?:the |a |some )?(?:(?:coding|programming)(?: (?:task|round|part"
        r"|question|problem|exercise|challenge))?|code (?:task|part|question))(?: now| instead| already)?",
        rf"{_CAN}(?:write (?:the|some) code|start writing(?: the)? code)(?: now)?",
        rf"{_ZH_CAN}(?:现在|直接|先|可以|能)*(?:(?:开始|进入|跳到|去|来|做|写)+一?[下道]?(?:编程|代码|算法)"
        r"(?:题|环节|部分)|(?:开始|直接|去)写代码)",
    ),
    "skip": (
        rf"{_CAN}(?:skip|pass(?: on)?){_THIS}",
        rf"{_CAN}(?:move on|(?:(?:move on|move|go|skip) to |have |try )?(?:the next|next|another|a different)"
        r"(?: one| question)?)",
        rf"{_ZH_THIS}{_ZH_CAN}(?:跳过|略过|过){_ZH_THIS}",
        rf"{_ZH_CAN}(?:直接)?(?:问|进入)?(?:下一?|换一?)(?:道|个)?(?:问题|题目|题|个|道)",
    ),
    "hint": (
        rf"{_CAN}(?:(?:give me|get|have|offer|ask for) )?(?:a |any |some |another |one more )?"
        r"(?:small |little |quick )?(?:hints?|clues?|nudge)(?: on th(?:is|at)(?: one)?)?",
        rf"{_ZH_CAN}再?(?:给我?|来|有没有|有)?一?(?:点儿?|个|些)?(?:提示|提醒|思路)我?(?:一下|下)?",
    ),
    "pause": (
        rf"{_CAN}(?:pause(?: (?:the|this) (?:interview|clock))?|(?:take )?a (?:short |quick )?(?:break"
        r"|pause))"
        r"(?: for a (?:moment|minute|bit|second))?|brb|be right back",
        rf"{_ZH_CAN}(?:暂停|休息|停|离开)(?:面试|一下|一会儿?|下)?",
    ),
    "repeat": (
        rf"{_CAN}(?:repeat{_THIS}(?: again)?|(?:say|ask|hear){_THIS} again)",
        r"pardon(?: me)?|come again|what was the question(?: again)?|i (?:didn't|did not) (?:catch"
        rf"|hear){_THIS}",
        rf"{_ZH_CAN}(?:把{_ZH_THIS})?(?:再(?:说|讲|问|念|重复)|重复|重新说)(?:一遍|一次|一下|下)?{_ZH_THIS}",
        r"我?(?:刚才)?没(?:听|看)清楚?(?:问题|题目)?|(?:刚才的?)?(?:问题|题目)是什么(?:来着)?",
    ),
    "clarify": (
        rf"{_CAN}(?:clarify|rephrase|be more specific|elaborate(?: on)?|explain){_THIS}(?: a bit| a little)?",
        rf"i (?:don't|dont|do not|didn't) (?:quite |really )?(?:understand|follow|get){_THIS}",
        rf"{_CAN}(?:give (?:me )?an example|explain what you mean.{{0,40}})|{_ZH_CAN}举一?个例子",
        r"(?:i'm )?not sure (?:i understand(?: the question)?|what you(?: mean|'re asking))|what|huh",
        rf"{_ZH_CAN}再?(?:解释|澄清|说明|说?得?(?:具体|清楚|详细)(?:说说|说)?|换个(?:说法"
        rf"|问法))(?:一下|一?点|一?些|下)?{_ZH_THIS}",
        rf"我?(?:没|不)太?(?:听懂|看懂|明白|理解)(?:你的|您的)?(?:意思)?{_ZH_THIS}"
        rf"|{_ZH_THIS}是?(?:什么|啥)意思",
    ),
    "dont_know": (
        r"(?:i )?(?:really |honestly |just |still )?(?:don't|do not|dont|can't|cannot) (?:really )?"
        rf"(?:know|remember|recall)(?: the answer| about that)?{_THIS}(?: either)?",
        r"(?:i(?:'m| am) )?not (?:really |too |quite )?(?:sure|familiar with (?:that|this"
        r"|it))(?: about (?:that|this))?",
        r"(?:i have |i've )?(?:no (?:idea|clue)|never (?:used|heard of|come across) (?:that|this|it))"
        rf"|i forg[eo]t{_THIS}",
        rf"(?:i )?(?:don't|dont|do not) know (?:(?:much|anything) about {_SUBJECT}|how (?:that|this|it) works"
        r"|how to answer(?: that)?|what to say)",
        rf"(?:i(?:'m| am) not (?:very |that |really )?familiar with|i have no experience (?:with|of|in)"
        rf"|i(?: haven't| have not|'ve never| have never| never) (?:used|worked with|heard of)) {_SUBJECT}",
        r"idk|dunno|i'm stuck|i give up|i'm drawing a blank|that's all i (?:know|have|remember)"
        r"|nothing to add",
        r"i (?:haven't|have not|have never|never|don't have|have no)(?: had)? (?:any |an? |that |such an? )?"
        r"(?:experience|example|situation)s?(?: (?:like|of|with) (?:that|this))?"
        r"|(?:that|this|it)(?: has|'s)? never happened to me",
        r"(?:i've|i have|i) (?:never|not|haven't)(?: really)? (?:had|been in|faced|done) (?:that|this"
        r"|such an?|an?|anything)(?: kind of)?(?: experience| situation)?"
        r"(?: like (?:that|this))?(?: before)?",
        r"(?:i )?(?:can't|cannot) (?:really )?think of (?:one|any(?:thing)?|(?:an|any|a good) examples?)"
        r"(?: right now)?|nothing comes to mind",
        r"我?(?:还|也|确实|从来|好像)*没有?(?:遇到|碰到|经历)过(?:(?:这|那|类似)(?:种|样)?的?(?:情况|事情?))?"
        r"|我?(?:一时|暂时)?想不(?:到|出|起)来?(?:什么|合适的)?例子",
        r"我?(?:还|也|确实)*没有?(?:遇到|碰到|经历)?过?(?:这|那|类似|相关)(?:种|样|方面)?的?(?:经历|经验)",
        rf"我?对?(?:{_ZH_THIS}|[a-z0-9]+ ?)我?(?:不(?:太|是很)?(?:熟悉?|了解)|没(?:有|怎么)?(?:了解"
        r"|接触|用)过) ?[a-z0-9]*",
        r"我?不知道(?:怎么|如何)回?答|我?(?:只|就)(?:知道|了解|记得)这些|就这些",
        rf"{_ZH_THIS}我?(?:真的?|确实|还真|也|还是|完全)*(?:不(?:太|是很|大)?(?:知道|清楚|了解|会|懂"
        r"|记得|确定|熟悉?)"
        r"|没(?:有|怎么)?(?:了解|接触|用|学|研究)过|忘记?|想不(?:起|出)来|答不(?:上|出)来|记不清"
        rf"|没有?思路){_ZH_THIS}",
    ),
    "resume": (
        rf"{_CAN}(?:resume|continue|carry on|keep going|go on)|(?:i'm |i am )?(?:back|ready)(?: now)?",
        rf"{_ZH_CAN}(?:继续(?:面试)?|回来|准备好)",
    ),
}
_PATTERNS = {request: re.compile("|".join(patterns)) for request, patterns in _REQUESTS.items()}

_NOISE = (
    r"u+[mh]+|e+r+m*|e?m{2,}|h+m+|a+h+|o+h+|well|so|ok(?:ay)?|sorry|please|thanks|thank you|actually|honestly"
    r"|to be honest|i'm afraid|hi|hello|good question|let me (?:think(?: about (?:it|that|this))?|see)"
    r"|(?:give me |just )?(?:a|one) (?:moment|minute|sec(?:ond)?)|hold on|hang on|wait"
)
_ZH_NOISE = (
    r"[嗯呃额唔啊哦噢]+|不好意思|抱歉|对不起|谢谢|好的|说实话|老师|面试官|[你您]好"
    r"|让?我(?:想一?[想下]|思考一?下)|稍等(?:一下)?|等一?下"
)
_OPENING = re.compile(rf"^(?:(?:{_NOISE})(?![a-z0-9'-]),? ?|(?:{_ZH_NOISE}),? ?)+")
_EDGES = re.compile(
    rf"{_OPENING.pattern}|(?: ?(?:\b(?:please|sorry|thanks|tbh)|好吗|行吗|[吗么吧呢啊呀了哈嘛诶欸]))+$"
)
_ONLY_NOISE = re.compile(r"这个|那个|就是|好|行|可以")
_SMILEY = re.compile(r"[\U0001f300-\U0001faff\u2600-\u27bf\ufe0f]|:'?-?[()]")
_ASKS_THE_MEANING = re.compile(
    r"(?:just to (?:clarify|check|be clear)\W+)?(?:(?:do|did) you mean|what do you mean"
    r"|are you (?:asking|talking)|are we (?:talking|assuming)|(?:can|should|may) (?:i|we) assume)\b.*"
    r"|.{1,30}(?:指的是什么|是什么意思)\??"
    # These also open answers, so they must end as a question does.
    r"|(?:you mean|by .{1,40} you mean|(?:请问)?(?:[你您](?:的意思是|是(?:指|说|想?问)|(?:指|说|问)的)"
    r"|是指|我?可以假设)).*(?:[?吗么吧]|还是.{1,20})"
)
_GOES_ON_TO_ANSWER = re.compile(r"\b(?:then|so|i'd|i would)\b|那么|那就|的话")
_YES = re.compile(r"(?:y(?:es|eah|ep)?|sure|ok(?:ay)?|confirm(?:ed)?|i'm sure)\b|[是对好]的?|嗯+|确[认定]")
_NO = re.compile(
    r"(?:no(?:pe|ne|thing|t)?|n|i(?:'m| am) (?:good|fine)|i (?:don't have|have no)|that's (?:all|it)"
    r"|all good)\b"
    r"|(?:我|暂时|先)*(?:没[有啥]?|不(?:[用要是]|(?=[了,。!]|$)))"
)
_NOTHING_TO_ASK = re.compile(
    r"(?:i have |i've got )?(?:no|nothing|none)(?: more| further| other| else)?(?: questions?)?"
    r"(?: from (?:me|my side)| for (?:now|you))?"
    r"|(?:i )?(?:don't|do not) have any(?: more| other)?(?: questions?)?"
    r"|我?(?:暂时)?没有?(?:什么|啥|其他|别的)*(?:问题|想问的|要问的)?"
)
LONGEST_YES_OR_NO = 60  # characters


def detect(text: str, asked: str = "") -> Intent:
    """`asked` is what the message replies to: it settles whether 不会 is "I can't" or "it won't"."""
    if len(text) > LONGEST_REQUEST:
        return "answer"
    found: set[Intent] = set()
    for sentence in re.findall(r"[^.!?;。\n]+\??", _SMILEY.sub("", _normalise(text))):
        if _ASKS_THE_MEANING.fullmatch(_trim(sentence, keep_end=True)) and not _GOES_ON_TO_ANSWER.search(
            _trim(sentence)
        ):
            found.add("clarify")
            continue
        for clause in filter(None, map(_trim, re.split(r"[,、?]| - ", sentence))):
            found.add(_clause_intent(clause, asked))
    if "answer" in found:
        return "answer"
    return next((request for request in _PATTERNS if request in found), "filler")


def asks_to_move_on(text: str) -> Intent | None:
    """How a short message ends, if with a request for another question or for the coding task."""
    clauses = list(filter(None, map(_trim, re.split(r"[.!?;,。\n]", _normalise(text[-LONGEST_REQUEST:])))))
    last = _clause_intent(clauses[-1], "") if clauses and len(text) <= LONGEST_REQUEST else "answer"
    # Only as a question: "then skip it" ends many an answer.
    return last if last in ("skip", "to_code") and is_question(text[-20:]) else None


def confirms_end(text: str) -> bool | None:
    """The reply to "do you want to end?". None if it is something else, such as the next answer."""
    plain = _normalise(text)
    for pattern, verdict, fitting in ((_YES, True, "end"), (_NO, False, "resume")):
        if opening := pattern.match(plain):
            return verdict if detect(plain[opening.end() :]) in (fitting, "filler") else None
    return None


def has_no_questions(text: str) -> bool:
    plain = _trim(_normalise(text), keep_end=True)
    asks_after_all = re.search(r"\?|\b(?:but|except)\b|不过|但是|想(?:问|了解|知道)(?!的)", plain)
    return len(plain) <= LONGEST_YES_OR_NO and bool(_NO.match(plain)) and not asks_after_all


def only_declines(text: str) -> bool:
    """Whether it says "no questions, thank you" and nothing else."""
    clauses = filter(None, map(_trim, re.split(r"[,.!;。\n]", _normalise(text))))
    return len(text) <= LONGEST_YES_OR_NO and all(map(_NOTHING_TO_ASK.fullmatch, clauses))


def is_question(text: str) -> bool:
    """Whether the message asks something, with or without a question mark."""
    opening = r"(?:what|how|why|who|when|where|which|is|are|do|does|can|could|would|will)\b"
    return bool(
        re.search(
            rf"\?|^{opening}|\bi(?:'d| would) like to know|想[问了知]|请问|吗|怎么|什么|如何|哪些",
            _normalise(text),
        )
    )


def _clause_intent(clause: str, asked: str) -> Intent:
    if _replies_in_kind(clause, asked):
        return "answer"
    if _ONLY_NOISE.fullmatch(clause):
        return "filler"
    return next((request for request, pattern in _PATTERNS.items() if pattern.fullmatch(clause)), "answer")


def _replies_in_kind(clause: str, asked: str) -> bool:
    """Chinese answers a closed question by repeating its verb."""
    closed = {
        "不会": r"会不会|是否会|(?<!你)会(?:(?!怎|什么|如何|哪).)*[吗?？]",
        "不确定": r"确定.*[吗?？]",
        "可以": r"吗|能不能|能否|是否|可不可以",
        "行": r"吗|行",
    }
    return clause in closed and bool(re.search(closed[clause], asked))


def _normalise(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFKC", text).lower().replace("’", "'")).strip()


def _trim(clause: str, *, keep_end: bool = False) -> str:
    """Without the filler and politeness around it."""
    clause = clause.strip(' ,~"“”/—')
    return (_OPENING if keep_end else _EDGES).sub("", clause).strip(" ,")
