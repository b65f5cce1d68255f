// What a play line asks to roll, read as ledger/domain/lines reads it, to check a declaration against.

import { fold, plain } from "./dice.js";

const CLAUSES = new Map(Object.entries({ with: "with", "w/": "with", using: "with", for: "for", in: "in", about: "in" }));
const STANCES = new Map(Object.entries({
  advantage: "advantage", adv: "advantage", disadvantage: "disadvantage", disadv: "disadvantage", dis: "disadvantage",
  controlled: "controlled", risky: "risky",
}));
const AGAINST = ["against", "vs", "vs.", "versus"];
const END_OF_NAME = new RegExp(`\\s*(?:[,(+]|-\\s*\\d|$)|\\s+(?:${[...CLAUSES.keys(), ...STANCES.keys()].join("|")})(?!\\S)`, "gi");
const DICE = /^[\s(+-]*(\d|d(\d|%|f(?![a-z]))|[bw]\s*\[)/i;
const CALLED_A_TABLE = /^(on )?(?:the )?((?:oracle|table) (?:of |for |on )?)?(.+?)( (?:oracle|table))?((?: ?\+ ?\d+| - ?\d+)*)$/i;
const MODIFIER = /([+-])\s*(\d{1,4})(?![\p{L}\p{N}_])/gu;
const STAT = /\+\s*([\p{L}_][\p{L}\p{N}_-]*)/gu;

// The ids that a word may mean, of `names` (id to name). An exact match wins.
export function candidates(word, names) {
  if (Object.hasOwn(names, word)) return [word];
  const typed = fold(word);
  const short = (form) => form.replace(/^the /, "");
  const tests = [(form) => form === typed, (form) => short(form) === short(typed), (form) => form.startsWith(typed) || short(form).startsWith(short(typed))];
  const found = tests.map((test) => Object.keys(names).filter((id) => typed && [id, names[id]].map(fold).some(test)));
  return found.find((ids) => ids.length) ?? [];
}

// “Troll” will do for the Cave Troll.
function byAnyWord(typed, foes) {
  const words = fold(typed).replace(/^the /, "");
  return Object.keys(foes).filter((id) => words && ` ${fold(foes[id])}`.includes(` ${words}`));
}

// The ids of the foes that a name may mean. Short of a whole name, the living come first, which
// only the host knows.
export function foesCalled(typed, foes) {
  const exact = Object.keys(foes).filter((id) => id === typed || fold(foes[id]) === fold(typed));
  return exact.length ? exact : [...candidates(typed, foes), ...byAnyWord(typed, foes)];
}

// The text without its “against” clause, and the name in that.
function takeFoe(text, moves, foes) {
  const words = text.split(" ");
  for (const [at, word] of words.entries()) {
    const before = words.slice(0, at);
    const inLabel = /\[[^\]]*$/.test(before.join(" "));
    if (!AGAINST.includes(word.toLowerCase()) || inLabel) continue;
    const rest = words.slice(at + 1).join(" ").replace(/["“”]/g, "").replace(/!+$/, "");
    const ends = [...rest.matchAll(END_OF_NAME)].map(({ index }) => index).filter(Boolean);
    const named = ends.findLast((one) => byAnyWord(rest.slice(0, one), foes).length);
    // It may be a word of another name: Stand Against the Dark, or a Charm against Drowning.
    const inMove = candidates([...before, word].join(" "), moves).length;
    const inClause = !Object.keys(foes).length && before.some((one) => CLAUSES.has(one.toLowerCase()));
    if (!named && (inMove || inClause)) continue;
    const end = named ?? ends[0] ?? 0;
    return [`${before.join(" ")} ${rest.slice(end)}`.trim(), rest.slice(0, end)];
  }
  return [text, ""];
}

function nameOf(words, moves) {
  const name = words.join(" ").replaceAll(" ,", ",").replaceAll("( ", "(").replaceAll(" )", ")");
  return candidates(name, moves).length ? name : name.replaceAll(" & ", " and ");
}

function lengthOfName(words, moves, stats) {
  const ends = (word, index) => /^[,()]/.test(word) || CLAUSES.has(word) || STANCES.has(word) || (index && Object.hasOwn(stats, word));
  const breaks = words.flatMap((word, index) => (ends(word.toLowerCase(), index) ? [index] : []));
  const name = (length) => nameOf(words.slice(0, length), moves);
  const whole = new Set(Object.values(moves).map(fold));
  return (
    [...breaks, words.length].findLast((length) => length && candidates(name(length), moves).length) ??
    words.map((_, index) => index + 1).findLast((length) => whole.has(fold(name(length)))) ??
    breaks[0] ??
    words.length
  );
}

function readClauses(words, stats, asked) {
  const phrases = [["with"]];
  for (const word of words) {
    const [lower, [clause, ...said]] = [word.toLowerCase(), phrases.at(-1)];
    if (CLAUSES.has(lower)) phrases.push([CLAUSES.get(lower)]);
    else if ([",", "(", ")", "&"].includes(lower) || (lower === "and" && clause === "with")) phrases.push(["with"]);
    else if (STANCES.has(lower) && clause === "with") phrases.push(["stance", STANCES.get(lower)], ["with"]);
    else if (lower !== "my" || clause !== "with" || said.length) phrases.at(-1).push(word);
  }
  for (const [clause, ...said] of phrases) {
    const phrase = said.join(" ");
    if (clause === "stance" && phrase.endsWith("advantage")) asked.edges = [...new Set([...(asked.edges ?? []), phrase])].sort();
    else if (clause === "stance") asked.mode = phrase;
    else if (clause === "for" && phrase) asked.target = phrase;
    else if (clause === "with" && Object.hasOwn(stats, phrase.toLowerCase())) asked.stat = stats[phrase.toLowerCase()];
  }
  return asked;
}

// “on the action table” and the like become that table's id.
function withTableId(text, moves, tables) {
  const [, on, before = "", name, after = "", modifier] = text.match(CALLED_A_TABLE) ?? [];
  if (!(on || before || after) || candidates(text.slice(0, text.length - modifier.length), moves).length) return text;
  const [id] = [...candidates(before + name + after, tables), ...candidates(name, tables)];
  return id ? `${id} ${modifier}`.trim() : text;
}

// `moves`, `foes` and `tables` map ids to names, and `stats` the words for a stat to its id.
export function readLine(line, moves, stats, foes = {}, tables = {}) {
  const head = plain(line.trim().split(/[:：\n]/)[0]).replace(/\s+/g, " ").replace(/^[*`"“” ]+|[.*`"“” ]+$/g, "");
  const [numbered, number] = head.match(/# ?(\d+) ?/) ?? [""];
  const text = head.replace(/^[/!]? ?\p{L}* ?/u, "").replace(numbered, numbered && " ").replace(/ +/g, " ").trim();
  const [rest, against] = takeFoe(withTableId(text, moves, tables), moves, foes);
  const asked = readRoll(rest, moves, stats, number ? { request: Number(number) } : {});
  if (!against) return asked;
  // As in “test against wisdom”.
  const isStat = Object.hasOwn(stats, against.toLowerCase()) && !byAnyWord(against, foes).length;
  return isStat ? { stat: stats[against.toLowerCase()], ...asked } : { ...asked, against };
}

function readRoll(text, moves, stats, asked) {
  if (!text) return asked;
  if (candidates(text, moves).length) return { ...asked, move: text };
  if (DICE.test(text)) return { ...asked, formula: text };
  // An id such as ward-2 ends in a number that is no modifier.
  const [first, ...others] = text.replace(/["“”]/g, "").replace(/!+$/, "").split(" ");
  const id = Object.hasOwn(moves, first.toLowerCase()) ? first : "";
  asked.modifier = 0;
  const rest = (id ? others : [first, ...others]).join(" ")
    .replace(MODIFIER, (_, sign, digits) => ((asked.modifier += Number(sign + digits)), " "))
    .replace(STAT, (_, stat) => ((asked.stat = stat), " "));
  const words = `${id} ${rest}`.match(/[,()]|[^\s,()]+/g) ?? [];
  const length = lengthOfName(words, moves, stats);
  if (length) asked.move = nameOf(words.slice(0, length), moves);
  return readClauses(words.slice(length), stats, asked);
}
