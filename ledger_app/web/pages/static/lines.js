// What a play line asks to roll, read as ledger/domain/lines reads it, to check a declaration against.

import { DIFFICULTY, EDGES, fold, plain } from "./dice.js";

const CLAUSES = new Map(Object.entries({ with: "with", "w/": "with", using: "with", for: "for", in: "in", about: "in" }));
const STANCES = new Map(Object.entries({ ...EDGES, controlled: "controlled", risky: "risky" }));
const AGAINST = ["against", "vs", "vs.", "versus"];
const END_OF_NAME = new RegExp(`\\s*(?:[,(+]|-\\s*\\d|$)|\\s+(?:${[...CLAUSES.keys(), ...STANCES.keys()].join("|")})(?!\\S)`, "gi");
const STARTS_AS_DICE = /^[\s({+-]*(\d|d(\d|%|f([kd][hl]?)?(?![a-z])|\()|[bw]\s*\[|(min|max|steps)\s*\()/i;
const A_DIE = /(?<![^\P{L}x]|_)d ?([\d%(]|f([kd][hl]?)?(?![a-z]))/iu;
// A die's label, the 6# of repeated dice, an event's number, or a # by itself.
const MARK = /\[[^[\]]*\]|(?<![\w#+*/-])\d+ ?#(?= ?(?:\(|\S*?d[\d%f]))|#\s*(\d{1,15})(?!\d)|#/gi;
const TAGGED = /^\[ ?(roll|dice) ?(?:=[^[\]\n]*)?\](.*?)\[ ?[/\\] ?\1 ?\]/is;
const TO_REACH = new RegExp(String.raw`(?<![^\s,(])${DIFFICULTY}(?=\s*(?:[,()+]|-\s*\d|!*$)|\s+(?:${[...CLAUSES.keys(), ...STANCES.keys(), ...AGAINST].join("|")})(?!\S))`, "gi");
const EXTRA_DICE = /([+-])\s*(\d{1,2})\s?(?:d|die|dice)(?![\p{L}\p{N}_%])/giu;
const CALLED_A_TABLE = /^(on )?(?:the )?((?:oracle|table) (?:of |for |on )?)?(.+?)( (?:oracle|table))?((?: ?\+ ?\d+| - ?\d+)*)$/i;
const PLACES = /[\s,]+(?:(?:on|for|with)\s+)?(?:die|dice)\s*(\d{1,3}(?:(?:[\s,&]|and)+\d{1,3})*)$/i;
const TRACK_NAME = /^(?:["“]([^"”]*)["”]?|(.*?)(?=,?\s*[(+]|\s-\s*\d|(?:,|\swith)\s+(?:dis)?adv(?:antage)?\b|$))/i;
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

const areDice = (text) => STARTS_AS_DICE.test(text) && A_DIE.test(text);
const areFree = (text, moves) => areDice(text) && ![text, text.split(" ")[0]].some((start) => candidates(start, moves).length);
const unnumbered = (text) => text.replace(MARK, (mark, number) => (number ? " " : mark)).replace(/ +/g, " ").trim();

// What follows the verb, up to any comment, and the number of the request that it names.
function argumentsOf(line) {
  const tagged = line.trim().match(TAGGED)?.[2];
  const head = plain((tagged ?? line).trim().split(/[:：\n]/)[0]).replace(/\s+/g, " ").replace(/^[*`"“” ]+/, "").replace(/^[/! ]+/, "");
  const said = head.replace(/^(roll|use|r)(?!\p{L})/iu, "");
  const afterDice = areDice(unnumbered(said));
  const comment = [...said.matchAll(MARK)].find(({ 0: mark, 1: number, index }) =>
    number ? afterDice && /^#(?:\s+\d+ ?|\d+)[\p{L}_]/u.test(said.slice(index)) : mark === "#" && (afterDice || said[index - 1] === " "));
  const text = said.slice(0, comment?.index).replace(/[.*`"“” ]+$/, "");
  return [unnumbered(text), Number([...text.matchAll(MARK)].find((found) => found[1])?.[1])];
}

// The text without its “vs 15”, and that number. Free dice keep theirs.
function takeDifficulty(text, moves, foes) {
  const found = {};
  const take = (clause, kind, number, at) => {
    const aFoe = !kind && /^against/i.test(clause) && byAnyWord(number, foes).length;
    if (aFoe || candidates(text.slice(0, at + clause.length), moves).length) return clause;
    found.difficulty = Number(number);
    return " ";
  };
  return [areFree(text, moves) ? text : text.replace(TO_REACH, take).replace(/ +/g, " ").trim(), found];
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
    const aNumber = areDice(text) && new RegExp(`^${DIFFICULTY}`, "i").test(`${word} ${rest}`);
    if (aNumber && (!named || word.toLowerCase() !== "against")) continue;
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

// The text without the dice that it names to be rolled again, and those.
function takePlaces(text, moves) {
  const found = PLACES.exec(text), rest = found && text.slice(0, found.index);
  if (!found || candidates(text, moves).length || !candidates(rest, moves).length) return [text, {}];
  return [rest, { reroll: found[1].match(/\d+/g).map(Number) }];
}

// The text without its “on NAME”, and that name. A rank in brackets reads as a word after “with”.
function takeTrack(text, moves) {
  for (const { 0: on, index } of text.matchAll(/(?<!\S)on\s+/gi)) {
    const before = text.slice(0, index).trim();
    const longer = Object.values(moves).map((name) => `${fold(name)} `).filter((name) => name.startsWith(`${fold(before)} on `));
    if (longer.some((name) => `${fold(text)} `.startsWith(name) || name.startsWith(fold(text)))) continue;
    const rest = text.slice(index + on.length);
    const [taken, quoted, bare] = rest.match(TRACK_NAME);
    return [`${before} ${rest.slice(taken.length)}`.trim(), { progress: quoted ?? bare }];
  }
  return [text];
}

// Whether the words, up to any “with” or comma, are the track's id or part of its name.
export function namesTrack(typed, track) {
  const ends = [...typed.matchAll(/,|\s(?:with|using)\s|$/gi)].map(({ index }) => typed.slice(0, index).replace(/[ !]+$/, "").replace(/^my /i, ""));
  return Boolean(track) && ends.some((words) => words === track.id || byAnyWord(words, [track.name]).length > 0);
}

// “on the action table” and the like become that table's id.
function withTableId(text, moves, tables) {
  const [, on, before = "", name, after = "", modifier] = text.match(CALLED_A_TABLE) ?? [];
  if (!(on || before || after) || candidates(text.slice(0, text.length - modifier.length), moves).length) return text;
  const [id] = [...candidates(before + name + after, tables), ...candidates(name, tables)];
  return id ? `${id} ${modifier}`.trim() : text;
}

// `moves`, `foes` and `tables` map ids to names, and `stats` the words for a stat to its id.
export function readLine(line, moves, stats, foes = {}, tables = {}, onTrack = false) {
  const [whole, request] = argumentsOf(line);
  const [said, track] = onTrack ? takeTrack(whole, moves) : [whole];
  const [text, places] = takePlaces(said, moves);
  const [unaimed, difficulty] = takeDifficulty(withTableId(text, moves, tables), moves, foes);
  const [rest, against] = takeFoe(unaimed, moves, foes);
  const asked = readRoll(rest, moves, stats, { ...(request && { request }), ...difficulty, ...places, ...track });
  if (!against) return asked;
  // As in “test against wisdom”.
  const isStat = Object.hasOwn(stats, against.toLowerCase()) && !byAnyWord(against, foes).length;
  return isStat ? { stat: stats[against.toLowerCase()], ...asked } : { ...asked, against };
}

function readRoll(text, moves, stats, asked) {
  if (!text) return asked;
  if (candidates(text, moves).length) return { ...asked, move: text };
  if (areFree(text, moves)) return { ...asked, formula: text };
  // An id such as ward-2 ends in a number that is no modifier.
  const [first, ...others] = text.replace(/["“”]/g, "").replace(/!+$/, "").split(" ");
  const id = Object.hasOwn(moves, first.toLowerCase()) ? first : "";
  asked.modifier = 0;
  const rest = (id ? others : [first, ...others]).join(" ")
    .replace(EXTRA_DICE, (_, sign, digits) => ((asked.extra_dice = (asked.extra_dice ?? 0) + Number(sign + digits)), " "))
    .replace(MODIFIER, (_, sign, digits) => ((asked.modifier += Number(sign + digits)), " "))
    .replace(STAT, (_, stat) => ((asked.stat = stat), " "));
  const words = `${id} ${rest}`.match(/[,()]|[^\s,()]+/g) ?? [];
  const length = lengthOfName(words, moves, stats);
  if (length) asked.move = nameOf(words.slice(0, length), moves);
  return readClauses(words.slice(length), stats, asked);
}
