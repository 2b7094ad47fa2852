"""From R text to expression trees, a statement at a time."""

import re
import sys
import unicodedata
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain, takewhile
from pathlib import Path

import lark
from lark import Lark, Token, UnexpectedToken

from core import limits
from core.disk_cache import cached_on_disk
from core.rlang.errors import RError
from core.rlang.syntax import PROGRAMMING, Call, Node, functions_in
from core.rlang.tree_builder import TreeBuilder
from core.text import LearnerError, Text, code

_OPENERS = {"(": 1, "[": 1, "[[": 2, "{": 1}  # With how many closers each takes.
_CLOSERS = (")", "]", "}")
_HEADED = ("for", "while", "if", "function", "\\")
# In short runs, since composing a pile of accents takes time in the square of its height.
_COMPOSABLE = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,500}")
_ENDS_AN_EXPRESSION = {
    *("NAME", "QUOTED_NAME", "NUMBER", "STRING", "PLACEHOLDER", "BREAK", "NEXT"),
    *("RPAR", "RSQB", "RBRACE", "STRAY"),
}

# A level of a tree takes up to six frames and a call of a learner's function about twelve. Python allows 1,000 in all.
sys.setrecursionlimit(
    max(sys.getrecursionlimit(), 1_000 + max(6 * limits.EXPRESSION_DEPTH, 14 * limits.FUNCTION_DEPTH))
)


class _KeepUnusedTokens:
    always_accept = ("STRAY",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


def _saved_parser(grammar: str) -> bytes:
    parser = Lark(grammar, parser="lalr", lexer="basic", transformer=TreeBuilder(), postlex=_KeepUnusedTokens())
    parser.save(saved := BytesIO())
    return saved.getvalue()


@cache
def _grammar() -> Lark:
    here = Path(__file__)
    grammar = here.with_name("grammar.lark").read_text(encoding="utf-8")
    sources = (grammar, here.read_text(encoding="utf-8"), lark.__version__)
    return Lark.load(BytesIO(cached_on_disk("parser", sources, lambda: _saved_parser(grammar))))


def _depth(node: Node) -> int:
    level, depth = [node], 0
    while level:
        level = [operand for part in level if isinstance(part, Call) for operand in part.operands]
        depth += 1
    return depth


@dataclass(frozen=True)
class Statement:
    """Its text, and its tree or else why it has none."""

    source: str
    parsed: Node | LearnerError


class _Reader:
    """Takes one statement's tokens from a script's, and knows which brackets are open."""

    def __init__(self, script: str, first: Token, rest: Iterator[Token]) -> None:
        self.script, self.first, self.last, self.previous = script, first, first, first
        self.brackets: list[Token] = []
        self._tokens = self._taken(chain([first], rest))
        self._rest = rest

    def _taken(self, tokens: Iterator[Token]) -> Iterator[Token]:
        """A statement continues on the next line inside brackets, after an operator, or after a header: `if (x)`.

        Between braces the end of a line separates statements, unless `else` comes next.
        """
        is_whole, line_end = False, None
        in_header: list[bool] = []  # For each open bracket.
        for token in tokens:
            if token.type == "_SEPARATOR" and not self.brackets and (is_whole or token == ";"):
                return
            if token == "\n":
                line_end = token if is_whole and self.brackets[-1] == "{" else None
                continue
            if line_end and token != "else":
                yield line_end
            self.previous, self.last, line_end = self.last, token, None
            is_whole = token.type in _ENDS_AN_EXPRESSION
            if token in _OPENERS:
                self.brackets += [token] * _OPENERS[token]
                in_header += [token == "(" and self.previous in _HEADED] * _OPENERS[token]
            elif token in _CLOSERS and self.brackets:
                self.brackets.pop()
                is_whole = not in_header.pop()
            yield token

    def _line_of(self, token: Token) -> str:
        start = token.start_pos or 0
        opening = self.script.rfind("\n", max(0, start - 200), start) + 1 or max(0, start - 200)
        return code(self.script[opening : opening + 200].partition("\n")[0].strip())

    def _parsed(self) -> Node:
        parser = _grammar().parse_interactive("")
        for count, token in enumerate(self._tokens, 1):
            limits.refuse_above(limits.NESTED_BRACKETS, len(self.brackets), "겹친 괄호의 수", "The nesting of brackets")
            limits.refuse_above(
                limits.STATEMENT_TOKENS, count, "한 명령에 든 이름, 숫자, 기호의 수", "The length of one statement"
            )
            parser.feed_token(token)
        node: Node = parser.feed_eof(self.last)  # type: ignore[no-untyped-call]
        limits.refuse_above(
            limits.EXPRESSION_DEPTH, _depth(node), "한 식에 든 연산의 수", "The length of the expression"
        )
        return node

    def _may_be_r(self, token: Token) -> bool:
        """Whether R, whose grammar is wider, might read on: as in `2i`, `r"(a)"`, `a + ~b` or `base::"+"`."""
        is_glued = token.type in ("NAME", "STRING") and token.start_pos == self.previous.end_pos
        return token.line == self.previous.end_line and (is_glued or token in ("~", ":", "?"))

    def _syntax_error(self, token: Token) -> Text:
        line = self._line_of(self.brackets[-1] if token.type == "$END" and self.brackets else token)
        if token == "else" and token is self.first:
            together = code("} else {")
            return Text(
                f"{line}: 앞 줄에서 {code('if')} 문이 이미 끝났습니다. {together}처럼 같은 줄에 이어 쓰세요.",
                f"{line}: the {code('if')} ended on the line before. Write them on one line, as in {together}.",
            )
        if token.type == "$END":
            return Text(
                f"식이 끝나지 않았습니다: {line}. 괄호를 닫았는지, 연산자 뒤에 항이 있는지 확인하세요.",
                f"The expression is unfinished: {line}. Close every bracket, and put a term after each operator.",
            )
        earlier = [bracket for bracket in self.brackets if bracket.line != token.line and bracket != "{"]
        if earlier and token.line != self.previous.end_line and self.previous.type in _ENDS_AN_EXPRESSION:
            opened = self._line_of(earlier[-1])
            return Text(
                f"{opened} 줄에서 연 괄호가 닫히지 않아 다음 줄({line})도 실행하지 못했습니다. "
                "괄호를 닫거나, 이어지는 줄이라면 그 앞에 쉼표를 넣으세요.",
                f"A bracket opened in {opened} is not closed, so {line} was not run either. "
                "Close it or, if the statement goes on, end the line with a comma.",
            )
        return Text(
            f"{line}의 {code(token[:40])} 부분을 읽을 수 없습니다. 빠진 연산자나 괄호가 없는지 확인하고, "
            f"공백이나 기호가 든 이름은 {code('`공부 시간`')}처럼 백틱으로 감싸세요.",
            f"Unexpected {code(token[:40])} in {line}. Look for a missing operator or bracket, "
            f"and put a name with spaces or symbols in backticks, as in {code('`study hours`')}.",
        )

    def _refused_whole(self, message: Text, kind: type[LearnerError] = LearnerError) -> LearnerError:
        """Skips the rest of the statement, whose lines would give wrong answers if they ran one by one."""
        deque(self._tokens, maxlen=0)
        if self.brackets and self.last.line != self.brackets[0].line:
            opened = self._line_of(self.brackets[0])
            message += Text(
                f"{opened} 줄에서 연 괄호가 닫히지 않아 그 뒤의 코드도 실행하지 못했습니다.",
                f"A bracket opened in {opened} is never closed, so nothing after it was run.",
            )
        return kind.saying(message)

    def _failed(self, token: Token) -> LearnerError:
        """As in R's console, reading resumes on the next line."""
        message = self._syntax_error(token)
        if token.type != "$END" and self._may_be_r(token):
            return self._refused_whole(message)
        if token == "else" or "{" in self.brackets or self.first in _HEADED:
            return self._refused_whole(message, RError)
        if token.type != "$END":
            self.last = [token, *takewhile(lambda each: each != "\n", self._rest)][-1]
        return RError.saying(message)

    def statement(self) -> Statement:
        try:
            parsed: Node | LearnerError = self._parsed()
        except UnexpectedToken as error:
            parsed = self._failed(error.token)
        except LearnerError as error:
            parsed = self._refused_whole(error.message, type(error))
        return Statement(self.script[self.first.start_pos : self.last.end_pos], parsed)


def require_short(script: str, limit: int = limits.SCRIPT_CHARACTERS) -> None:
    limits.refuse_above(limit, len(script), "코드의 글자 수", "The length of the code")


def tokens_of(script: str) -> Iterator[Token]:
    # The parser's own lexer, since `Lark.lex` builds a new one at every call.
    return _grammar().parse_interactive(script).lexer_thread.lex(None)  # type: ignore[no-untyped-call]


def read_statements(script: str) -> Iterator[Statement]:
    require_short(script)
    script = _COMPOSABLE.sub(lambda run: unicodedata.normalize("NFC", run[0]), script)
    for first in (tokens := tokens_of(script)):
        if first.type != "_SEPARATOR":
            yield _Reader(script, first, tokens).statement()


def parse_script(script: str) -> Iterator[Node | LearnerError]:
    return (statement.parsed for statement in read_statements(script))


@lru_cache(maxsize=64)  # A page asks about one formula many times.
def parse_expression(text: str) -> Node:
    statements = list(parse_script(text))
    for statement in statements:
        if isinstance(statement, LearnerError):
            raise statement
    if len(statements) != 1:
        raise LearnerError(
            f"식을 하나만 입력하세요. 예: {code('y ~ x1 + x2')}", f"Type one expression, such as {code('y ~ x1 + x2')}."
        )
    assert not isinstance(statements[0], LearnerError)
    if words := sorted(functions_in(statements[0]) & {*PROGRAMMING, "<<-", "?"}):
        raise LearnerError(
            f"{code(words[0])}: 이 식에는 쓸 수 없습니다. 조건에는 {code('ifelse()')} 함수를 쓰고, "
            "반복문과 사용자 함수는 콘솔에서 실행하세요.",
            f"{code(words[0])} is not available in this expression. Use {code('ifelse()')} for a condition, "
            "and run loops and your own functions in the Console.",
        )
    return statements[0]
