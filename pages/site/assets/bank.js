// Reads the files that questions.py writes.
import { dataAt } from "./data.js";
import { SITE } from "./record.js";
import { part } from "./slots.js";

// The file that the page's <link> of this id has begun to load.
export const preloaded = (id) => dataAt(part(id).href);

// Each has its `record`, which the app can import, and its `packs` by language.
export async function questionsIn(file) {
  const { records, packs } = await dataAt(new URL(file, SITE).href);
  const packsAt = (place) => Object.fromEntries(Object.entries(packs).map(([lang, list]) => [lang, list[place]]));
  return records.map((record, place) => ({ file, place, record, packs: packsAt(place) }));
}

export function filesIn({ skills, papers }) {
  const practice = skills.flatMap(({ stocks }) => stocks).flatMap(({ files }) => files.map(([file]) => file));
  return new Set([...practice, ...Object.values(papers).flat()]);
}

const MOST_SECTIONS = 4;

// As a list's items, the links to what teaches the skills missed most often, and among equals the earliest.
export async function sectionsFor(missed) {
  const counted = (await preloaded("catalogue")).skills.map((skill) => [missed.filter(isOn(skill)).length, skill.lesson]);
  const most = counted.filter(([count]) => count).sort(([first], [second]) => second - first);
  return most.slice(0, MOST_SECTIONS).map(([, lesson]) => `<li>${lesson}</li>`).join("");
}

export const packOf = ({ packs }) => packs[document.documentElement.lang] ?? Object.values(packs)[0];
export const isOn = (skill) => (answer) => answer.topic === skill.topic && answer.skill === skill.skill;
