"""A question as HTML, wherever it is shown: on a page, on a phone, on paper, in Moodle or in Anki."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from html import escape

from core.charts.canvas import sampling_note
from core.markup import HtmlWriter
from core.printing.markup import PICKABLE, figure_html, output_box, printout_html, prompted, static_output_box
from core.rlang.numbers import format_number, signif
from core.text import NO_TEXT, Text, code
from quizzes.questions.exhibit import ASKED, Picture
from quizzes.questions.grading import Result
from quizzes.questions.question import NUMERALS, Claim, Question, QuestionSource
from quizzes.questions.syllabus import skill_name, topic_name
from quizzes.questions.takeaways import takeaway

NOT_A_NUMBER = Text(
    f"숫자로 읽을 수 없어 채점하지 않았습니다. {code('-1.25')}처럼 숫자 하나만 쓰세요.",
    f"That is not a number, so it was not marked. Type one number, such as {code('-1.25')}.",
)
SOURCES: dict[QuestionSource, Text] = {
    "bundled": Text("내장 데이터", "Bundled data"),
    "simulated": Text("가상 사례", "Invented cases"),
    "concept": Text("개념", "Concepts"),
    "own": Text("현재 모형", "Current model"),
}
DIFFICULTIES = {1: Text("기초", "Basic"), 2: Text("표준", "Standard"), 3: Text("심화", "Advanced")}
PLOT_LABEL = Text("문제의 그림", "The question's plot")
# Shows the key and its evidence, and nothing as chosen.
KEY_ALONE = Result("right", "")


def labels_of(question: Question) -> tuple[Text, ...]:
    """The names of its topic and, unless a teacher wrote it, of its difficulty and source."""
    topic = topic_name(question.topic)
    if question.source == "written":
        return (topic,)
    # A question outlasts the model that was current when it was written, so its label never says "current".
    source = Text("사용자 모형", "Custom model") if question.source == "own" else SOURCES[question.source]
    return topic, DIFFICULTIES[question.difficulty], source


def subject_of(question: Question) -> Text:
    """Its topic, and the skill within that."""
    return Text.join(dict.fromkeys([topic_name(question.topic), skill_name(question.topic, question.skill)]), " › ")


def response_text(question: Question, response: int | str) -> Text:
    """A response in words: the option after its numeral, the figure pointed at, or the number typed."""
    if question.kind == "choice":
        return Text.same(NUMERALS[int(response)]) + question.options[int(response)].sentence
    return Text.same(str(question.exhibit.excerpt.figures.get(str(response), response)))


def _verdict(question: Question, result: Result) -> Text:
    if result.outcome == "right":
        return Text("정답입니다", "Correct")
    unanswered = result.response == ""
    verdict = Text("답하지 않았습니다", "Unanswered") if unanswered else Text("오답입니다", "Not quite")
    if question.kind != "choice":
        return verdict
    key = NUMERALS[question.key]
    return Text(f"{verdict.ko}. 정답은 {key}번입니다", f"{verdict.en}. The answer is {key}")


@dataclass(frozen=True)
class Renderer(HtmlWriter):
    """Writes the parts of a question in one language, for one medium.

    `plot` draws a picture, given its description. `term_links` links the terms in some texts to a glossary.
    An `interactive` medium has the app's style sheet and scripts. Any other gets markup that reads well without
    them, and that names no figure: a name such as `p_value:wt` could give the answer away.
    """

    plot: Callable[[Picture, str], str]
    interactive: bool = False
    term_links: Callable[[tuple[Text, ...]], str] = lambda texts: ""

    def asked(self, question: Question, anchor: str = "") -> str:
        """The prompt, over a box with the setting. When `anchor` changes, the page scrolls to the prompt."""
        setting = self.tag("p", question.setting, "setting") if question.setting else ""
        if not self.interactive:
            return self.tag("p", self.tag("strong", question.prompt)) + setting
        attribute = f' data-question="{escape(anchor)}"' if anchor else ""
        return f'<h2 class="prompt"{attribute}>{self.text(question.prompt)}</h2>{setting}'

    def stem(
        self, question: Question, labels: Sequence[Text], anchor: str = "", praise: Text = NO_TEXT, first: str = "span"
    ) -> str:
        """What is asked, under a row of labels. The `first` label is an h1 on a screen that has no other."""
        chips = [self.tag(first, labels[0], "chip strong"), *(self.tag("span", label, "chip") for label in labels[1:])]
        if praise:
            chips.append(self.tag("span", praise, "chip strong good"))
        return self.tag("div", self.tag("div", "".join(chips), "chips") + self.asked(question, anchor), "rs stem")

    def _marks(self, question: Question, result: Result | None) -> dict[str, str]:
        """A class for each figure that stands out, by key."""
        exhibit, marks = question.exhibit, dict[str, str]()
        if result:
            chosen = result.claim.evidence if result.claim else ()
            marks = dict.fromkeys([str(result.response)] if question.kind == "point" else chosen, "mistaken")
            marks |= dict.fromkeys(question.answer.evidence, "proof")
        elif self.interactive:
            marks = dict.fromkeys(exhibit.excerpt.figures if question.kind == "point" else (), PICKABLE)
            marks |= dict.fromkeys(exhibit.blanks, "withheld")
        return marks | {key: "asked" for key, blank in exhibit.blanks.items() if blank == ASKED}

    def output(self, question: Question, result: Result | None = None) -> str:
        """R's code and printouts: with blanks until there is a result, and then with the evidence marked."""
        exhibit, marks = question.exhibit if result else question.exhibit.blanked, self._marks(question, result)
        if not exhibit.excerpt.lines:
            return ""
        if not self.interactive:
            return "".join(static_output_box(each.command, each.printout, marks) for each in exhibit.passages)
        passages = (
            prompted(each.command)
            + printout_html(each.printout, lambda figure: figure_html(figure.shown, figure.key, marks.get(figure.key)))
            for each in exhibit.passages
        )
        return output_box("".join(passages), self.lang)

    def plots(self, question: Question) -> str:
        html = ""
        for picture in question.exhibit.pictures:
            html += self.plot(picture, PLOT_LABEL.plain(self.lang))
            if self.interactive and (note := sampling_note(picture.rows)):
                html += self.tag("p", note, "muted")
        return html

    def body(self, question: Question, result: Result | None, below: str) -> str:
        """The exhibit beside `below`, which is HTML such as the controls."""
        exhibit = self.output(question, result) + self.plots(question)
        left = self.tag("div", exhibit, "rs") if exhibit else ""
        return self.tag("div", left + self.tag("div", below), "sides")

    def _list_item(self, numerals: str, text: Text) -> str:
        return self.tag("li", f"{self.tag('span', numerals, 'numeral')} {self.tag('span', text)}")

    def options(self, question: Question, style: str = "") -> str:
        """The options as a list, for a reader who answers elsewhere."""
        if question.kind != "choice":
            return ""
        if self.interactive:
            sentences = (self.tag("p", response_text(question, at), "sentence") for at in range(len(question.options)))
            return self.tag("ol", "".join(self.tag("li", sentence) for sentence in sentences), "feedback")
        items = (self._list_item(NUMERALS[at], option.sentence) for at, option in enumerate(question.options))
        return self.tag("ol", "".join(items), f"options {style}".strip())

    def controls(self, question: Question, chosen: int | None = None, typed: str = "") -> str:
        """The buttons or form that take an answer. answering.js reads them as a `response`."""
        submit = self.tag("button", Text("제출", "Submit"), "primary")
        if question.kind == "choice":
            buttons = (
                f'<button name="response" value="{at}" aria-pressed="{str(at == chosen).lower()}">'
                f"{self.text(response_text(question, at))}</button>"
                for at in range(len(question.options))
            )
            return self.tag("div", "".join(buttons), "options")
        if question.kind == "number":
            label = f'<label for="typed">{self.text(Text("답", "Your answer"))}</label>'
            rules = 'maxlength="40" autocomplete="off" enterkeyhint="send" required'
            field = f'<input id="typed" name="response" value="{escape(typed)}" {rules}>'
            return self.tag("form", label + field + submit, "entry")
        picked = self.tag("p", f"{self.text(Text('고른 숫자:', 'You picked'))} <code></code>")
        form = f'<form class="pointed" hidden>{picked}<input type="hidden" name="response">{submit}</form>'
        return self.notice(Text("출력에서 숫자를 누르세요.", "Tap a figure in the output.")) + form

    def onward_button(self, label: Text, style: str = "primary") -> str:
        return f'<button name="onward" class="{style}">{self.text(label)}</button>'

    def explanation(self, claim: Claim) -> str:
        """Why a claim is right or wrong, and the misconception behind a wrong one."""
        trap = self.tag("p", Text("함정:", "Trap:") + claim.trap.value, "muted") if claim.trap else ""
        return (self.tag("p", claim.reason, "why") if claim.reason else "") + trap

    def card(self, sentence: Text, claim: Claim | None, is_key: bool = False, is_chosen: bool = False) -> str:
        """An answer and its explanation, as a list item. Pointing at it lights its evidence in the output."""
        labels = ((Text("정답", "Answer"), is_key), (Text("내 선택", "Your choice"), is_chosen))
        chips = " ".join(self.tag("span", label, "chip strong") for label, applies in labels if applies)
        style, evidence = "key" if is_key else "chosen" if is_chosen else "", claim.evidence if claim else ()
        html = self.tag("p", f"{self.text(sentence)} {chips}", "sentence") + (self.explanation(claim) if claim else "")
        return f'<li class="{style}" tabindex="0" data-evidence="{escape(json.dumps(evidence))}">{html}</li>'

    def feedback(self, question: Question, result: Result = KEY_ALONE) -> str:
        """A card for each option. For a number or a figure, one for the key and one for a wrong response."""
        answer = question.answer
        if question.kind == "choice":
            cards = []
            for at, option in enumerate(question.options):
                is_key, is_chosen = option is answer, option is result.claim
                # An option that was passed over need not repeat the key's reason.
                repeats = option.reason == answer.reason and not (is_key or is_chosen)
                claim = replace(option, reason=NO_TEXT) if repeats else option
                cards.append(self.card(response_text(question, at), claim, is_key, is_chosen))
        else:
            cards = [self.card(answer.sentence, answer, is_key=True)]
            if result.response and result.outcome != "right":
                cards.append(self.card(response_text(question, result.response), result.claim, is_chosen=True))
        links = self.term_links((answer.sentence, answer.reason, question.prompt))
        return self.tag("ol", "".join(cards), "feedback") + self.takeaway(question) + links

    def takeaway(self, question: Question) -> str:
        """The line to remember, with which a solution ends."""
        label = self.tag("strong", Text("기억할 한 줄", "Remember"))
        return self.tag("p", f"{label} {self.text(line)}", "takeaway") if (line := takeaway(question)) else ""

    def outcome(self, question: Question, result: Result, onward: Text = NO_TEXT) -> str:
        """The verdict, beside a button labelled `onward`, and then the feedback."""
        tone = "good" if result.outcome == "right" else "error"
        verdict = f'<p class="verdict {tone}" role="status">{self.text(_verdict(question, result))}</p>'
        button = self.onward_button(onward) if onward else ""
        return self.tag("div", verdict + button, "marking") + self.feedback(question, result)

    def solution(self, question: Question, numbered: bool = True) -> str:
        """A handout's key: the answer and its reason and, if the options are `numbered`, the others' reasons."""
        answer, numbered = question.answer, numbered and question.kind == "choice"
        sentence = response_text(question, question.key) if numbered else answer.sentence
        heading = self.tag("strong", Text("정답:", "Answer:") + sentence)
        if question.tolerance and answer.value is not None:
            low, high = (format_number(signif(answer.value + side * question.tolerance, 6), 6) for side in (-1, 1))
            heading += self.text(Text(f" ({low} 이상 {high} 이하면 정답)", f" (accept {low} to {high})"))
        numerals_by_reason: dict[Text, str] = {}
        for numeral, option in zip(NUMERALS, question.options, strict=False):
            if numbered and option.reason not in (answer.reason, NO_TEXT):
                numerals_by_reason[option.reason] = numerals_by_reason.get(option.reason, "") + numeral
        items = "".join(self._list_item(numerals, reason) for reason, numerals in numerals_by_reason.items())
        others = self.tag("ul", items, "options others") if items else ""
        reason = self.tag("p", answer.reason) if answer.reason else ""
        return self.tag("p", heading) + reason + others + self.takeaway(question)
