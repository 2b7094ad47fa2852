// Timed mock exams. The paper is stored as it starts, so it outlasts a reload and a new build.
import { hearControls } from "../../../quizzes/assets/answering.js";
import { outcomeOf, questionHtml } from "../../../quizzes/export/player/player.js";
import { packOf, preloaded, questionsIn, sectionsFor } from "./bank.js";
import { allOf, answerTo, keep, missedIn, newId, now, oneOf, today } from "./record.js";
import { fill, loading, part, whenShown } from "./slots.js";
import { showSolutions } from "./solutions.js";

const [outside, sitting] = [part("outside"), part("sitting")];
const steps = sitting.querySelector(".exam-steps");
const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
const countOf = (items, test) => items.filter(test).length;
// The exam in progress, and its questions.
let [exam, paper] = [null, []];

async function start(size) {
  const past = await allOf("exams");
  if (past.some(({ ended }) => !ended)) return;
  const files = (await preloaded("catalogue")).papers[size];
  const last = past.findLast(({ file }) => files.includes(file))?.file;
  const file = files[(last ? files.indexOf(last) + 1 : Math.floor(Math.random() * files.length)) % files.length];
  const id = newId();
  const questions = (await questionsIn(file)).map((each) => ({ ...each, id: `${id}-${each.place}` }));
  const items = questions.map((each) => ({ question: each.id, response: "", flagged: false, right: false }));
  const deadline = now() + size * outside.dataset.secondsAnItem;
  await keep({ questions, exams: [{ id, file, at: now(), day: today(), deadline, ended: null, place: 0, items }] });
}

// A blank item is wrong in the score, but is no answer.
async function handIn() {
  if (!exam) return;
  const ended = { ...exam, ended: Math.min(now(), exam.deadline) };
  exam = null;
  const answers = ended.items.map(({ response, right }, place) => ({ ...answerTo(paper[place], response, right), at: ended.ended, day: ended.day }));
  await keep({ exams: [ended], answers: answers.filter(({ response }) => response) });
  tabs.postMessage("");
  part("past").replaceChildren();
  await show();
  outside.querySelector("h1").focus();
  scrollTo(0, 0);
}

function showMarks() {
  const { items, place } = exam;
  const answered = countOf(items, ({ response }) => response);
  const flagged = countOf(items, (item) => item.flagged);
  fill(sitting.querySelector(".exam-bar"), { answered, flagged, count: items.length, blank: items.length - answered });
  for (const option of sitting.querySelectorAll(".options button")) {
    option.setAttribute("aria-pressed", option.value === items[place].response);
  }
  steps.querySelector('[name="flag"]').setAttribute("aria-checked", items[place].flagged);
  const buttons = items.map((item, at) => {
    const textContent = `${at + 1}${item.response ? "✓" : ""}${item.flagged ? "⚑" : ""}`;
    const button = Object.assign(document.createElement("button"), { name: "item", value: at, textContent });
    button.setAttribute("aria-current", at === place);
    return button;
  });
  sitting.querySelector(".navigator").replaceChildren(...buttons);
}

function showItem() {
  part("question").innerHTML = questionHtml(packOf(paper[exam.place]));
  sitting.querySelector(".options").after(steps);
  for (const [style, to] of [[".back", exam.place - 1], [".next", exam.place + 1]]) {
    Object.assign(steps.querySelector(style), { value: to, disabled: !(to in exam.items) });
  }
  showMarks();
}

function press(name, value) {
  if (!exam) return;
  if (name === "hand_in" || now() >= exam.deadline) return loading(handIn);
  const item = exam.items[exam.place];
  if (name === "response") Object.assign(item, { response: value, right: Boolean(outcomeOf(packOf(paper[exam.place]), value).right) });
  if (name === "flag") item.flagged = !item.flagged;
  if (name === "item") {
    exam.place = Number(value);
    showItem();
    Object.assign(sitting.querySelector(".prompt"), { tabIndex: -1 }).focus({ preventScroll: true });
    scrollTo(0, 0);
  } else showMarks();
  part("opener").setAttribute("aria-expanded", false);
  keep({ exams: [structuredClone(exam)] }).then(() => tabs.postMessage(""));
}

function tick() {
  if (!exam) return;
  sitting.querySelector('[role="timer"]').textContent = clockText(Math.max(0, Math.ceil(exam.deadline - now())));
  if (now() >= exam.deadline) loading(handIn);
}

async function showResults(past) {
  const chosen = past.find(({ id }) => id === part("past").value) ?? past.at(-1);
  part("result").hidden = part("solved").hidden = !chosen;
  // Beside a result, redoing it is the first thing to do.
  part("starter").querySelector("button").classList.toggle("primary", !chosen);
  if (!chosen) return;
  const rightIn = ({ items }) => countOf(items, (item) => item.right);
  const options = past.map((each) => new Option(`${each.day} · ${rightIn(each)} / ${each.items.length}`, each.id, false, each === chosen));
  part("past").replaceChildren(...options.reverse());
  const [right, count] = [rightIn(chosen), chosen.items.length];
  // An exam from an earlier build may be of a size that is no longer set.
  const [verdict, outlook] = (await preloaded("catalogue")).standings[count]?.[right] ?? ["", ""];
  part("verdict").innerHTML = verdict;
  const wrong = await Promise.all(chosen.items.filter((item) => !item.right).map(({ question }) => oneOf("questions", question)));
  part("sections").innerHTML = await sectionsFor(wrong.flatMap((question) => question?.record ?? []));
  part("redo").href = `quiz.html?${new URLSearchParams({ retry: chosen.id })}`;
  fill(part("result"), {
    missed: missedIn(chosen, await allOf("answers")).length,
    unsure: part("sections").children.length,
    right,
    count,
    day: chosen.day,
    outlook,
    taken: clockText(chosen.ended - chosen.at),
    blank: countOf(chosen.items, ({ response }) => !response),
    late: chosen.ended === chosen.deadline,
    several: past.length > 1,
  });
  await showSolutions(outside.querySelector(".solutions"), chosen.items.map((item, place) => ({ ...item, label: outside.dataset.item.replace("#", place + 1) })));
}

async function show() {
  const exams = await allOf("exams");
  const running = exams.find(({ ended }) => !ended);
  if (running) paper = await Promise.all(running.items.map(({ question }) => oneOf("questions", question)));
  exam = running;
  [sitting.hidden, outside.hidden] = [!exam, Boolean(exam)];
  if (!exam) return showResults(exams);
  showItem();
  return tick();
}

// A window beside this one would otherwise write its older answers over these.
const tabs = new BroadcastChannel("regstudy exam");
tabs.onmessage = () => loading(show);
hearControls(sitting, press);
part("opener").addEventListener("click", ({ target }) => target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") === "false"));
part("past").addEventListener("change", () => loading(show));
part("starter").addEventListener("click", async ({ target }) => {
  if (!target.matches("button") || part("starter").inert) return;
  part("starter").inert = true;
  await loading(() => start(target.value).then(show));
  part("starter").inert = false;
  if (exam) scrollTo(0, 0);
});
setInterval(tick, 500);
whenShown(show);
