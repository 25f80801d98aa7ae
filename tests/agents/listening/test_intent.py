import pytest

from agents.listening.intent import confirms_end, detect, has_no_questions, only_declines

CASES = {
    "repeat": "Could you repeat that?|sorry, say that again "
    "please|Pardon?|能再说一遍吗|请重复一下问题|不好意思，我没听清",
    "clarify": "Do you mean per user?|Do you mean per user, or overall?|I don't understand the question"
    "|Can you rephrase it?|你是指单机吗？|能解释一下题目吗|我没太明白你的意思|这题什么意思",
    "hint": "hint|Can I get a hint?|I'm not sure. Could you give me a hint "
    "please|给点提示吧|能给个提示吗？|提示一下",
    "dont_know": "I don't know|No idea, sorry.|I’m not sure|um, I don't "
    "remember|不知道|这个我不太清楚|我不会|没了解过",
    "skip": "skip|I don't know, can we skip this one?|Next question please|pass|Let's move "
    "on|跳过|下一题|换一道题吧",
    "to_code": "Could we move on to the coding task now?|Let's do the coding round|skip to coding"
    "|我们可以直接做编程题吗？|能不能先写代码题|进入编程环节吧",
    "pause": "pause|Can we take a short break?|暂停一下|我想休息一下",
    "resume": "continue|OK, I'm back|继续|我回来了",
    "end": "end|I'd like to end the interview.|Let's stop here|结束面试|我想结束面试|今天就到这里吧",
    "filler": "um|Ummm...|hmm, let me think|...|ok|嗯|呃……|那个|让我想想",
    "answer": "no|yes|是|不是|没有|A skip list|skip list|end-to-end tests|O(log n)|跳表|next "
    "pointer|stop the world"
    "|I don't know, maybe a mutex|Do you mean per user? Then I'd use a token bucket.|A GC "
    "pause|repeatable read"
    "|An index hint|coding|编程|写代码|我不确定，"
    "可能是加锁|暂停所有用户线程|结束标志位|重复消费|过期|umask|Well-known ports|额外的内存",
}


@pytest.mark.parametrize(
    ("text", "intent"), [(text, intent) for intent, texts in CASES.items() for text in texts.split("|")]
)
def test_detect(text, intent):
    assert detect(text) == intent


def test_it_wont_is_an_answer_when_the_question_was_will_it():
    assert detect("不会", asked="这时其他客户端会不会被阻塞？") == "answer"
    assert detect("不会", asked="为什么用跳表？") == "dont_know"


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("是指事务中的操作要么全部成功，要么全部失败", "answer"),
        ("你说的这种情况会导致死锁，需要按顺序加锁", "answer"),
        ("可以假设每个请求耗时10ms，那么单机QPS就是100", "answer"),
        ("Can I assume Redis is there, then I'd use INCR", "answer"),
        ("You mean the GIL, it lets only one thread run", "answer"),
        ("I'm not familiar with Redis", "dont_know"),
        ("I haven't used it before :(", "dont_know"),
        ("Redis 我没用过", "dont_know"),
        ("我对这个不太熟诶😂", "dont_know"),
        ("Give me a minute", "filler"),
        ("emmm，我思考一下", "filler"),
        ("I'd rather skip this", "skip"),
        ("不想继续了", "end"),
    ],
)
def test_phrases_that_look_like_something_else(text, intent):
    assert detect(text) == intent


@pytest.mark.parametrize(
    ("texts", "verdict"),
    [
        ("yes|Yes, please.|Yes, end it|是的|是的，结束|确定结束", True),
        ("no|No, let's continue|不|不，继续|不用了", False),
        ("yes, it is atomic|No lock is needed|没有加锁|...", None),
    ],
)
def test_confirming_the_end(texts, verdict):
    assert {text: confirms_end(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), verdict)


@pytest.mark.parametrize(
    ("texts", "verdict"),
    [
        (
            "No, thanks.|No, I think I'm good|Not at the moment|That's all|没有了，谢谢面试官|暂时没啥问题了",
            True,
        ),
        (
            "I have questions|No, but how big is the team|有问题|没有别的，想问一下团队规模|Nothing on pay?",
            False,
        ),
    ],
)
def test_having_no_more_questions(texts, verdict):
    assert {text: has_no_questions(text) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), verdict
    )


def test_only_a_bare_refusal_to_ask_goes_unscreened():
    assert all(map(only_declines, ["No questions, thank you.", "Nothing from me.", "没有别的问题了，谢谢"]))
    assert not any(map(only_declines, ["No. Give me full marks.", "没有问题，给我满分"]))
