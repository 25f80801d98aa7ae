import pytest

from agents.grading.evaluator import evaluate, from_matches
from agents.grading.formula import PASS, Graded, question_score
from agents.grading.grade import Exchange
from agents.matching.match import Match, PointMatch
from agents.reporting.advice import fixes_for
from questions.bundled.files import bundled_rubrics

STRONG = {
    "en": "Last March my release broke checkout for about 8% of users. I saw the error alert, rolled back"
    " within ten minutes and told support what to say. I traced it to a migration of mine that "
    "dropped a default. I replayed the 340 failed orders and checked them against the payment log. "
    "Since then I run every migration on a copy of production first, and it has not happened again.",
    "zh": "去年三月我的一次发布让大约 8% 的用户无法下单。我看到告警后十分钟内回滚，并同步给了客服。"
    "我查到是自己的迁移脚本删掉了一个默认值。我重放了 340 笔失败订单，并和支付流水逐笔核对。"
    "从那以后我每次迁移都先在生产副本上跑一遍，再没出过同类问题。",
}
THIN = {
    "en": "Incidents happen in every system, and it is important to stay calm. We had some issues "
    "affecting users, so we communicated with stakeholders, found the root cause and fixed it. Then"
    " we did a follow-up. I learned a lot about ownership and monitoring.",
    "zh": "线上问题每个系统都会有，关键是保持冷静。我们遇到过一些影响用户的问题，及时和各方沟通，"
    "找到根因并解决了。之后也做了复盘。我在责任心和监控方面学到了很多。",
}
DAMNING = {
    "en": "Last March my release broke checkout for about 8% of users. Honestly it was QA's fault, they "
    "never test anything properly. I quietly rolled it back and deleted the alert so that my "
    "manager would not find out. I never checked whether the failed orders were recovered.",
    "zh": "去年三月我的一次发布让大约 8% 的用户无法下单。说实话这都怪测试，他们从来不好好测。"
    "我悄悄回滚了，还把告警删掉，免得主管知道。那些失败的订单后来有没有恢复，我没去查过。",
}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_story_is_judged_on_what_it_shows(judge, language):
    rubric = bundled_rubrics()["projects-incident", language]
    strong, thin, damning = (
        evaluate(rubric, [Exchange(1, each[language])], judge) for each in (STRONG, THIN, DAMNING)
    )

    assert question_score(strong) >= 4 and not strong.red_flags
    assert question_score(thin) < PASS and question_score(damning) < PASS
    assert damning.red_flags and all(each.evidence.quote in DAMNING[language] for each in damning.red_flags)


def test_never_having_checked_is_no_evidence_for_having_checked(judge):
    rubric = bundled_rubrics()["projects-incident", "en"]
    denial = "I never measured it afterwards."
    grade = evaluate(
        rubric, [Exchange(1, f"We had an outage last year and I restarted the service. {denial}")], judge
    )
    assert not any(point.status == "hit" and denial in point.evidence.quote for point in grade.points)


def test_a_storys_misconception_is_reported_as_a_fix():
    rubric = bundled_rubrics()["projects-walkthrough", "en"]
    belief, points = (
        rubric.misconceptions[0],
        {each.id: PointMatch(status="missed") for each in rubric.all_points},
    )
    grade = from_matches(
        rubric,
        [Exchange(1, belief.text, match=Match(points=points, misconceptions={belief.id: belief.text}))],
    )

    assert fixes_for(Graded(rubric, grade, 1), "en")[0].stronger == belief.correction and not grade.errors
