from html import escape
from string import Formatter

from agents import lines
from interviews import markup


def fields(wordings):
    wordings = [wordings] if isinstance(wordings, str) else wordings
    return {frozenset(name for _, name, _, _ in Formatter().parse(each) if name) for each in wordings}


def test_both_languages_have_the_same_lines_with_the_same_blanks():
    english, chinese = lines.catalogue("en"), lines.catalogue("zh")

    assert {key: fields(each) for key, each in english.items()} == {
        key: fields(each) for key, each in chinese.items()
    }


def test_only_a_latin_term_has_spaces_around_it_in_chinese():
    assert "对 Redis 不" in lines.line("zh", "lead.gap", term="Redis")
    assert "对缓存不" in lines.line("zh", "lead.gap", term="缓存")


def test_an_echo_of_the_candidate_stays_text():
    typed = "use max_connections and [a](http://b) with <b>__init__</b> *now*"

    html = markup.prose(lines.line("en", "challenge", quote=lines.echo("en", typed)))

    assert escape(typed) in html
