"""From R text to expression trees, a statement at a time."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

from lark import Lark, Token, Transformer, UnexpectedToken, v_args

from core import limits
from core.rlang.syntax import EMPTY, NULL, Argument, Call, Constant, Name, Node, apply
from core.text import LearnerError, code, codes

_CONSTANTS: dict[str, Node] = {
    "TRUE": Constant(True),
    "FALSE": Constant(False),
    "NA": Constant(None),
    "Inf": Constant(float("inf")),
    "NULL": NULL,
}
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
_BRACKETS = {"(": 1, "[": 1, "[[": 2, ")": -1, "]": -1}
# In short runs, since composing a pile of accents takes time in the square of its height.
_COMPOSABLE = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]{1,500}")
_LONGEST_REMEMBERED = 400
_PROGRAMMING = frozenset({"for", "while", "repeat", "if", "else", "function", "{"})
_INSTEAD = ("ifelse()", "sapply()")
_ENDS_AN_EXPRESSION = {"NAME", "QUOTED_NAME", "NUMBER", "STRING", "RPAR", "RSQB"}


def _unescape(match: re.Match[str]) -> str:
    escaped = match[1]
    return chr(int(escaped[1:], 16)) if len(escaped) > 1 else _ESCAPES.get(escaped, escaped)


def _text(token: Token) -> str:
    limits.require_brief(len(token))
    if token.type == "NAME":
        return str(token).rpartition("::")[2]
    return re.sub(r"\\(u(?![dD][89a-fA-F])[0-9a-fA-F]{4}|.)", _unescape, token[1:-1])


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def number(self, token: Token) -> Node:
        value = float(token.removesuffix("L"))
        return Constant(int(value) if token.endswith("L") and value.is_integer() else value)

    def string(self, token: Token) -> Node:
        return Constant(_text(token))

    def variable(self, token: Token) -> Node:
        return _CONSTANTS.get(token, Name(_text(token)))

    def unary(self, operator: Token, operand: Node) -> Node:
        return apply(str(operator), operand)

    def binary(self, left: Node, operator: Token, right: Node) -> Node:
        return apply("^" if operator == "**" else str(operator), left, right)

    def assign_right(self, value: Node, target: Node) -> Node:
        return apply("<-", target, value)

    def group(self, inner: Node) -> Node:
        return apply("(", inner)

    def member(self, owner: Node, name: Node) -> Node:
        return apply("$", owner, name)

    def quoted_member(self, owner: Node, name: Token) -> Node:
        return apply("$", owner, Name(_text(name)))

    def element(self, owner: Node, key: Node) -> Node:
        return apply("[[", owner, key)

    def index(self, owner: Node, arguments: tuple[Argument, ...]) -> Node:
        return Call("[", (Argument(owner), *arguments))

    def call(self, function: Token, arguments: tuple[Argument, ...]) -> Node:
        return Call(_text(function), () if arguments == (Argument(EMPTY),) else arguments)

    def arguments(self, *arguments: Argument) -> tuple[Argument, ...]:
        return arguments

    def positional(self, value: Node | None) -> Argument:
        return Argument(value or EMPTY)

    def named(self, name: Token, _equals: Token, value: Node) -> Argument:
        return Argument(value, _text(name))


class _KeepUnusedTokens:
    always_accept = ("SEPARATOR", "STRAY")

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


@cache
def _grammar() -> Lark:
    text = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(text, parser="lalr", lexer="basic", transformer=_Builder(), postlex=_KeepUnusedTokens())


def _depth(node: Node) -> int:
    level, depth = [node], 0
    while level:
        level = [operand for part in level if isinstance(part, Call) for operand in part.operands]
        depth += 1
    return depth


def _syntax_error(token: Token, lines: list[str]) -> LearnerError:
    line = code(lines[(token.line or 1) - 1].strip()[:200])
    if token == "?":
        return LearnerError(
            f"{line}: R의 도움말은 여기에 없습니다. 데이터의 설명은 데이터 페이지에서 보세요.",
            f"{line}: R's help is not available here. The Data page describes each dataset.",
        )
    if token.type == "$END":
        return LearnerError(
            f"식이 끝나지 않았습니다: {line}. 괄호를 닫았는지, 연산자 뒤에 항이 있는지 확인하세요.",
            f"The expression is unfinished: {line}. Close every bracket, and put a term after each operator.",
        )
    return LearnerError(
        f"{line}의 {code(token[:40])} 부분을 읽을 수 없습니다. 빠진 연산자나 괄호가 없는지 확인하고, "
        f"공백이나 기호가 든 이름은 {code('`공부 시간`')}처럼 백틱으로 감싸세요.",
        f"Unexpected {code(token[:40])} in {line}. Look for a missing operator or bracket, "
        f"and put a name with spaces or symbols in backticks, as in {code('`study hours`')}.",
    )


def _refuse_programming(word: Token, rest: Iterator[Token], open_brackets: int) -> LearnerError:
    """Reads past the whole block, whose lines would give wrong answers if they ran one by one."""
    has_body, in_header, depth = False, False, 0
    for token in chain([word], rest):
        if token == "\n" and open_brackets <= 0 and has_body:
            break
        if token in _PROGRAMMING and token != "{":
            has_body, in_header, depth = False, token not in ("repeat", "else"), open_brackets
        elif token != "\n":
            open_brackets += {"{": 1, "}": -1}.get(token) or _BRACKETS.get(token, 0)
            has_body = not in_header and token.type in (*_ENDS_AN_EXPRESSION, "STRAY")
            in_header = in_header and open_brackets > depth
    return LearnerError(
        f"{code(word)}: 반복문, 조건문, 사용자 함수는 여기서 쓸 수 없습니다. 명령을 하나씩 쓰거나 "
        f"{codes(_INSTEAD)} 함수를 쓰세요.",
        f"{code(word)} is not available here: there are no loops, conditions or user functions. "
        f"Write the statements out, or use {codes(_INSTEAD)}.",
    )


def _statement(first: Token, rest: Iterator[Token]) -> Node | LearnerError:
    """Consume one statement. It goes on past a line's end inside brackets and after an operator."""
    parser = _grammar().parse_interactive("")
    token: Token | None = first
    last, open_brackets, count = first, 0, 0
    while token is not None:
        if token in _PROGRAMMING:
            return _refuse_programming(token, rest, open_brackets)
        if token != "\n" and (token != ";" or open_brackets):
            open_brackets += _BRACKETS.get(token, 0)
            limits.refuse_above(limits.NESTED_BRACKETS, open_brackets, "겹친 괄호의 수", "The nesting of brackets")
            count += 1
            limits.refuse_above(
                limits.STATEMENT_TOKENS, count, "한 명령에 든 이름, 숫자, 기호의 수", "The length of one statement"
            )
            parser.feed_token(last := token)
        elif token == ";" or (not open_brackets and last.type in _ENDS_AN_EXPRESSION):
            break
        token = next(rest, None)
    node: Node = parser.feed_eof(last)  # type: ignore[no-untyped-call]
    limits.refuse_above(limits.EXPRESSION_DEPTH, _depth(node), "한 식에 든 연산의 수", "The length of the expression")
    return node


def require_short(script: str, limit: int = limits.SCRIPT_CHARACTERS) -> None:
    limits.refuse_above(limit, len(script), "코드의 글자 수", "The length of the code")


def _statements(script: str) -> Iterator[Node | LearnerError]:
    require_short(script)
    script = _COMPOSABLE.sub(lambda run: unicodedata.normalize("NFC", run[0]), script)
    # The parser's own lexer, since `Lark.lex` builds a new one at every call.
    tokens = _grammar().parse_interactive(script).lexer_thread.lex(None)  # type: ignore[no-untyped-call]
    lines = script.split("\n")
    for first in tokens:
        if first.type == "SEPARATOR":
            continue
        try:
            yield _statement(first, tokens)
            continue
        except UnexpectedToken as error:
            yield _syntax_error(error.token, lines)
            if error.token.type == "$END":
                continue
        except LearnerError as error:
            yield error
        next((token for token in tokens if token == "\n"), None)


@lru_cache(maxsize=1024)
def _sound_statements(script: str) -> tuple[Node, ...] | None:
    """An error is not kept, since once raised it holds on to all that was running."""
    found = list(_statements(script))
    sound = tuple(each for each in found if not isinstance(each, LearnerError))
    return sound if len(sound) == len(found) else None


def parse_script(script: str) -> Iterator[Node | LearnerError]:
    """Each statement, or its syntax error. As in R's console, reading resumes on the line after an error."""
    known = _sound_statements(script) if len(script) <= _LONGEST_REMEMBERED else None
    yield from known or _statements(script)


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
    return statements[0]
