// The learner's answers, questions and exams, in the browser's database. docs/site.md describes what is stored.
import { dropOfflineCopy } from "./offline_copy.js";
import { part } from "./slots.js";

export const SITE = new URL(document.documentElement.dataset.root, location);
const STORES = ["answers", "questions", "exams"];
const PATIENCE = 5000;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = ({ target }) => reject(target.error);
  });

// Sites in other folders of the same host have records of their own.
async function openDatabase() {
  const request = indexedDB.open(`regstudy ${SITE.pathname}`, 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name, { keyPath: "id" }));
  return Promise.race([outcome(request), new Promise((_, reject) => setTimeout(reject, PATIENCE))]);
}

let database = null;

// Safari drops the connection of a page that was left in the background, so a failure is tried once more.
async function transact(mode, work, canRetry = true) {
  try {
    const transaction = (await (database ??= openDatabase())).transaction(STORES, mode);
    const request = work((name) => transaction.objectStore(name));
    transaction.commit();
    await outcome(transaction);
    return request?.result;
  } catch (error) {
    if (canRetry && error) {
      database = null;
      // The offline copy can be fetched again, and an answer cannot.
      if (error.name === "QuotaExceededError") await dropOfflineCopy(SITE).catch(() => {});
      return transact(mode, work, false);
    }
    part("not-kept").hidden = false;
    return null;
  }
}

// What is not stored yet, or could not be. It goes with the next write.
const unsaved = Object.fromEntries(STORES.map((name) => [name, new Map()]));

// Stores rows, given by the store's name, all or none.
export async function keep(rows) {
  for (const name of STORES) for (const row of rows[name] ?? []) unsaved[name].set(row.id, row);
  const pending = STORES.flatMap((name) => [...unsaved[name].values()].map((row) => [name, row]));
  const stored = await transact("readwrite", (store) => pending.map(([name, row]) => store(name).put(row)).at(-1));
  if (stored === null) return;
  for (const [name, row] of pending) if (unsaved[name].get(row.id) === row) unsaved[name].delete(row.id);
  part("not-kept").hidden = true;
}

// The oldest first.
export async function allOf(name) {
  const waiting = [...unsaved[name].values()];
  const stored = (await transact("readonly", (store) => store(name).getAll())) ?? [];
  return [...new Map([...stored, ...waiting].map((row) => [row.id, row])).values()].sort((a, b) => a.at - b.at);
}

export async function oneOf(name, id) {
  return unsaved[name].get(id) ?? transact("readonly", (store) => store(name).get(id));
}

export async function eraseRecord() {
  for (const name of STORES) unsaved[name].clear();
  await transact("readwrite", (store) => STORES.forEach((name) => store(name).clear()));
}

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(16);
export const now = () => Date.now() / 1000;
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

// A first answer has its question's id. A retry has another, and counts towards neither the order nor readiness.
export function answerTo({ id, record: { topic, skill, template } }, response, right) {
  return { id, question: id, at: now(), day: today(), topic, skill, template, response, right };
}
export const firstTries = (answers) => answers.filter(({ id, question }) => id === question);
export const todaysSet = (answers) => answers.filter(({ daily, day }) => daily && day === today());

// Each missed question's last wrong answer, the latest first. It is `mended` if a retry has since been right.
export function wrongAnswers(answers) {
  const found = new Map();
  for (const answer of answers) {
    const earlier = found.get(answer.question);
    if (!answer.right) found.delete(answer.question);
    if (!answer.right || earlier) found.set(answer.question, answer.right ? { ...earlier, mended: true } : answer);
  }
  return [...found.values()].reverse();
}

// The ids of an exam's wrong and blank questions that have not been got right since.
export function missedIn({ items }, answers) {
  const isRight = new Map(answers.map(({ question, right }) => [question, right]));
  return items.map(({ question }) => question).filter((id) => !isRight.get(id));
}
