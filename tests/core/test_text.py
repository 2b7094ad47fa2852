from core.text import NO_TEXT, LearnerError, Text, code, codes


def test_marked_names_come_apart_from_the_prose():
    text = Text(f"{code('*x*')}의 계수", f"slope of {code('*x*')}")
    assert list(text.pieces("ko")) == [("*x*", True), ("의 계수", False)]
    assert text.plain("en") == "slope of *x*"


def test_a_name_cannot_close_its_own_mark():
    assert list(Text.same(code(f"a{code('b')}c")).pieces("en")) == [("abc", True)]


def test_joining_skips_what_is_empty():
    assert Text("가", "a") + NO_TEXT + Text("나", "b") == Text("가 나", "a b")


def test_a_long_list_of_names_is_cut():
    assert str(LearnerError("", codes("abcd", at_most=2))) == "a, b, …"
