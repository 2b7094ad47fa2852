// Today's set, free practice, and retries. The address chooses: ?topic= with perhaps &skill=, or ?retry=.
import { play } from "../../../quizzes/export/player/player.js";
import { filesIn, packOf, preloaded, questionsIn, sectionsFor } from "./bank.js";
import { nextQuestion } from "./order.js";
import { allOf, answerTo, firstTries, keep, missedIn, newId, oneOf, SITE, today, todaysSet, wrongAnswers } from "./record.js";
import { fill, loading, part } from "./slots.js";

const asking = part("asking");
const SET_SIZE = Number(asking.dataset.daily);
const query = new URLSearchParams(location.search);
const [topic, skill, retry] = ["topic", "skill", "retry"].map((name) => query.get(name));
const placeKey = `regstudy place ${SITE.pathname} ${[topic, skill, retry]}`;

// The tab's question outlasts a reload, a lesson and a change of language.
function remember(turn) {
  try {
    sessionStorage.setItem(placeKey, JSON.stringify({ ...turn, day: today(), lang: document.documentElement.lang }));
  } catch {
    // A reload then asks another.
  }
}

function remembered() {
  try {
    return JSON.parse(sessionStorage.getItem(placeKey));
  } catch {
    return null;
  }
}

function showOnly(id) {
  for (const screen of [asking, part("debrief")]) screen.hidden = screen.id !== id;
}

// A turn has the `id` of its answer, and either a `file` and `place` or the stored question to `retry`.
async function drawTurn(answers) {
  const { skills } = await preloaded("catalogue");
  const chosen = skills.filter((each) => each.topic === topic && (!skill || each.skill === skill));
  const inTopic = skills.filter((each) => each.topic === topic);
  const usual = skills.map((each) => ({ ...each, stocks: each.stocks.filter(({ daily }) => daily) }));
  const range = [chosen, inTopic, usual.filter(({ stocks }) => stocks.length)].find((each) => each.length);
  const daily = !inTopic.length && todaysSet(answers).length < SET_SIZE;
  return { id: newId(), daily, ...nextQuestion(range, firstTries(answers)) };
}

// `left` are the questions after this one.
async function retryTurn(left) {
  for (const [place, id] of left.entries()) {
    if ((await oneOf("questions", id))?.packs) return { id: newId(), retry: id, left: left.slice(place + 1) };
  }
  return null;
}

// `retry` is "all", "today", or the id of an exam or of a question.
async function toRetry(answers) {
  if (!["all", "today"].includes(retry)) {
    const exam = await oneOf("exams", retry);
    return exam ? missedIn(exam, answers) : [retry];
  }
  const open = wrongAnswers(answers).filter(({ mended, day }) => !mended && (retry === "all" || day === today()));
  return open.map(({ question }) => question).reverse();
}

async function questionOf(turn) {
  return turn.retry ? oneOf("questions", turn.retry) : { ...(await questionsIn(turn.file))[turn.place], id: turn.id };
}

async function showDebrief(answers) {
  const done = todaysSet(answers);
  const missed = done.filter(({ right }) => !right);
  part("sections").innerHTML = await sectionsFor(missed);
  fill(part("debrief"), { count: done.length, right: done.length - missed.length, missed: missed.length });
  remember({ isDebrief: true });
  showOnly("debrief");
  part("debrief").querySelector("h1").focus();
  scrollTo(0, 0);
}

async function ask(turn, answers) {
  if (!turn) return location.replace("review.html");
  const question = await questionOf(turn);
  const given = answers.find(({ id }) => id === turn.id);
  const number = todaysSet(answers).length + (given ? 0 : 1);
  const isLast = turn.retry ? !turn.left.length : turn.daily && number >= SET_SIZE;
  let upcoming = null;
  let isLeaving = false;

  // The next question loads while this one's solution is read.
  function prepare() {
    upcoming = allOf("answers").then(async (latest) => [await (turn.retry ? retryTurn(turn.left) : drawTurn(latest)), latest]);
    upcoming.then(([next]) => next && questionOf(next)).catch(() => (upcoming = null));
  }

  function onAnswer(response, { right = false }) {
    const { daily, serial, id } = turn;
    // Only a missed question is shown again.
    const kept = right && !turn.retry ? { ...question, packs: undefined } : question;
    keep({ answers: [{ ...answerTo(question, response, right), id, daily, serial }], questions: [kept] });
    part("skip").hidden = true;
    asking.querySelector("progress").value = number;
    prepare();
  }

  async function onOnward() {
    if (isLeaving) return;
    isLeaving = true;
    await loading(async () => {
      if (isLast && turn.daily) return showDebrief(await allOf("answers"));
      if (!upcoming) prepare();
      return ask(...(await upcoming));
    });
    isLeaving = false;
  }

  const onwardLabel = asking.dataset[isLast ? (turn.retry ? "review" : "result") : "next"];
  const show = (response) => play(part("question"), packOf(question), { response, onwardLabel, onAnswer, onOnward });
  remember(turn);
  fill(asking.querySelector(".run"), { ...turn, number });
  asking.querySelector("progress").value = todaysSet(answers).length;
  part("skip").hidden = Boolean(given);
  part("skip").onclick = () => {
    onAnswer("", {});
    show("");
  };
  showOnly("asking");
  return show(given?.response ?? null);
}

async function askAnew() {
  const answers = await allOf("answers");
  return ask(await (retry ? retryTurn(await toRetry(answers)) : drawTurn(answers)), answers);
}

// A solution is shown again after a reload, Back or a change of language, but not on a later visit.
async function resume() {
  const [answers, catalogue] = await Promise.all([allOf("answers"), preloaded("catalogue")]);
  const turn = remembered();
  if (!turn || turn.day !== today()) return askAnew();
  const isBack = performance.getEntriesByType("navigation")[0]?.type !== "navigate" || turn.lang !== document.documentElement.lang;
  if (turn.isDebrief) return isBack ? showDebrief(answers) : askAnew();
  const isWanted = isBack || !(turn.retry || answers.some(({ id }) => id === turn.id));
  const isThere = turn.retry ? (await questionOf(turn))?.packs : filesIn(catalogue).has(turn.file);
  return isWanted && isThere ? ask(turn, answers) : askAnew();
}

part("more").addEventListener("click", () => loading(askAnew));
loading(resume);
