// Formulas and engines as docs/dice.md and moves/engines have them, to check the host's dice against.

const MAX_DICE = 1000;
const COMPARED = String.raw`(?:[<>]=?|=) ?\d+`;
const TEST = String.raw`(?:${COMPARED}|\d+)`;
const RULE = String.raw` ?(?:(kh|kl|dh|dl|k|d(?=\d))(?: ?(\d+))?|(ro|rr|r) ?(${TEST})|(!!?)(${TEST})?|(${COMPARED}|t\d+)(?: ?f(${COMPARED}|1(?!\d)))?)`;
const POOL = new RegExp(String.raw`(\d*) ?d ?(\d+|%|f)((?:${RULE})*)(?!\w)`);
const OPERATIONS = {
  "*": (one, other) => one * other, "/": (one, other) => Math.floor(one / other), min: Math.min, max: Math.max,
  steps: (number, ...bounds) => bounds.filter((bound) => number >= bound).length,
};
export const EDGES = { advantage: "advantage", adv: "advantage", disadvantage: "disadvantage", disadv: "disadvantage", dis: "disadvantage" };
export const DIFFICULTY = String.raw`(?:(?:vs\.?|versus|against) ?|(?=dc|ac|tn|difficulty))(?<kind>(?:dc|ac|tn|difficulty) ?=? ?)?(?<number>\d{1,4})`;
const REPEAT = /^(\d{1,4})(?: ?# ?|(?:x ?| x)(?=[(\d]|d[\d%f]|[bw]\[|m[ia][nx]\())/;
const CLAUSE = new RegExp(String.raw`^[ ,]*(?:\( ?)?(?:${DIFFICULTY}|(?:with |w/ ?)?(?<edge>${Object.keys(EDGES).join("|")})|(?<modifier>[+-] ?\d{1,4}))(?: ?\))?(?![^ ,;(])`);
const LAST_CLAUSE = new RegExp(String.raw` \(?${DIFFICULTY}\)?$`);
const NEXT_PART = / ?[,;] ?(?! )(?=(?:\[[^\]]*\]|(?!(?<![-+*/#x]) (?![-+*/#]))[^[])*?(?:\ddf|(?<![a-wyz_])(?:d(?:[\d%]|f\b)|[bw]\[)))/;
const LETTERS = { ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ß: "ss", ς: "σ" };

export const plain = (text) => text.replace(/\p{Cf}/gu, "").normalize("NFKC").replace(/[\u2010-\u2015−]/g, "-");

// The form in which two spellings of a name are equal.
export const fold = (text) =>
  plain(plain(text.replaceAll("´", "'")).normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\ufe00-\ufe0f'‘’‛ʼ′`]/gu, ""))
    .replace(/[øłđıæœßς]/g, (letter) => LETTERS[letter])
    .replace(/[\s_-]+/g, " ")
    .trim();

function runOf(test) {
  const [, sign, digits] = test.replace(" ", "").replace("t", ">=").match(/([<>]=?)?=?(\d+)/);
  const n = Number(digits);
  return { "<": [1, n - 1], "<=": [1, n], ">": [n + 1, Number.MAX_SAFE_INTEGER], ">=": [n, Number.MAX_SAFE_INTEGER] }[sign] ?? [n, n];
}

// In notation 1, which packs keep, `!!` is `!` twice and `d66` has 66 sides.
function poolOf([, count, kind, rules], notation, select) {
  if (notation > 1 && !count && kind === "66") return { ...poolOf([, "2", "6", ""]), digits: true };
  const sides = { "%": 100, f: 3 }[kind] ?? Number(kind);
  const pool = { count: Number(count || 1), sides, fudge: kind === "f", r: [], ro: [], "!": [], select: select && [select, 1] };
  for (const [, keep, number, reroll, test, marks, explodes, success, failure] of rules.matchAll(new RegExp(RULE, "g"))) {
    if (keep) pool.select = [{ k: "kh", d: "dl" }[keep] ?? keep, Number(number ?? 1)];
    else if (success) Object.assign(pool, { successes: [runOf(success)], failures: failure ? [runOf(failure)] : [] });
    else pool[reroll === "rr" ? "r" : (reroll ?? "!")].push(runOf(test ?? explodes ?? `${sides}`));
    if (marks === "!!" && notation > 1) pool.compounds = true;
    else if (marks === "!!") pool["!"].push([sides, sides]);
  }
  return pool;
}

const tidied = (text) => plain(text).toLowerCase().replace(/[\s\p{Cc}]+/gu, " ").trim();
const added = (numbers) => numbers.reduce((all, one) => all + one, 0);
const fixed = (terms) => added(terms.map(([sign, what]) => sign * (what.operands ? OPERATIONS[what.name](...what.operands.map(fixed)) : what)));
const poolsIn = (terms) => terms.flatMap(([, what]) => (what.operands ? what.operands.flatMap(poolsIn) : what.count ? [what] : []));

// The terms that a text starts with, and the rest. A term is [sign, a pool, an operation, a number or a stat].
function termsAtStart(rest, notation) {
  const take = ({ source }) => {
    const found = rest.trimStart().match(new RegExp(`^(?:${source})`, "u"));
    if (found) rest = rest.trimStart().slice(found[0].length);
    return found;
  };
  const need = (pattern) => {
    const found = take(pattern);
    if (!found) throw new SyntaxError(`Can't read the dice at “${rest}”.`);
    return found;
  };
  const closed = (terms, pattern) => need(pattern) && terms;
  const signed = (outer, terms) => terms.map(([inner, what]) => [outer * inner, what]);
  const atom = () => {
    let found;
    if (take(/\(/)) {
      const terms = closed(sum(), /\)/);
      return /^d[\d%f]/.test(rest) ? [[1, poolOf([, fixed(terms), ...need(POOL).slice(2)], notation)]] : terms;
    }
    if ((found = take(/(min|max|steps) ?\(/))) {
      const operands = [sum()];
      while (take(/,/)) operands.push(sum());
      return closed([[1, { name: found[1], operands }]], /\)/);
    }
    if ((found = take(/([bw]) ?\[(?= ?\d* ?d ?[\d%f])/))) {
      return closed(further([[1, poolOf(need(POOL), notation, found[1] === "b" ? "kh" : "kl")]]), /\]/);
    }
    if ((found = take(POOL))) return [[1, poolOf(found, notation)]];
    if ((found = take(/\d+/))) return [[1, Number(found[0])]];
    return [[1, fold(need(/\p{L}[\p{L}\p{N}_]*/u)[0])]];
  };
  const factor = () => {
    const sign = take(/(?:[+-] ?)+/)?.[0].split("-").reduce((product) => -product, -1) ?? 1;
    const terms = atom();
    take(/\[[^[\]]*\]/);
    return signed(sign, terms);
  };
  const product = () => {
    let terms = factor();
    for (let found; (found = take(/[*×/÷]/)); ) terms = [[1, { name: "*×".includes(found[0]) ? "*" : "/", operands: [terms, factor()] }]];
    return terms;
  };
  const further = (terms) => {
    for (let found; (found = take(/[+-]/)); ) terms.push(...signed(found[0] === "+" ? 1 : -1, product()));
    return terms;
  };
  const sum = () => further(product());
  return [sum(), rest];
}

// A pack's formula, without labels. Throws if it is no formula.
export function termsOf(formula) {
  const [terms, rest] = termsAtStart(tidied(formula), 1);
  if (rest) throw new SyntaxError(`Can't read the dice at “${rest}”.`);
  return terms;
}

// Free dice as typed: `parts` of [times, terms], and what the clauses after them ask for.
export function phraseOf(typed, notation = 1) {
  const mark = [...typed.matchAll(/\[[^[\]]*\]|(?:^|[,;]) ?\d+ ?#|(#)/g)].find((found) => found[1]);
  const phrase = { parts: [], modifier: 0, edges: [] };
  for (let rest = tidied(typed.slice(0, mark?.index)); rest; ) {
    const [repeat, times] = rest.match(REPEAT) ?? ["", 1];
    const [terms, after] = termsAtStart(rest.slice(repeat.length), notation);
    const gap = after.match(NEXT_PART);
    phrase.parts.push([Number(times), terms]);
    rest = gap ? after.slice(gap.index + gap[0].length) : "";
    for (let tail = after.slice(0, gap?.index), found; (found = tail.match(CLAUSE) ?? tail.match(LAST_CLAUSE)); ) {
      const { number, edge, modifier = "0" } = found.groups;
      if (number) phrase.difficulty = Number(number);
      if (edge) phrase.edges.push(EDGES[edge]);
      phrase.modifier += Number(modifier.replace(" ", ""));
      tail = tail.slice(found.index + found[0].length);
    }
  }
  return phrase;
}

// With an edge, the first pool of free dice has one more die and keeps as many as before.
export function withEdge(parts, edge) {
  if (!edge) return parts;
  const [[times, [[sign, pool], ...further]], ...others] = parts;
  const edged = { ...pool, count: pool.count + 1, select: [edge === "advantage" ? "kh" : "kl", pool.count] };
  return [[times, [[sign, edged], ...further]], ...others];
}

// Each formula's total, and the faces of the d20s that count in it.
async function rollAll(formulas, values, draw) {
  const among = (face, runs) => runs.some(([low, high]) => low <= face && face <= high);
  let spare = MAX_DICE - added(formulas.flatMap(poolsIn).map(({ count }) => count));
  let twenties;
  const rollPool = async (pool) => {
    const standing = []; // dice that compound are together
    for (let die = 0; die < pool.count; die++) {
      for (let rerolled = false, extra = false; ; spare--) {
        const face = await draw(pool.sides);
        rerolled = spare > 0 && among(face, rerolled ? pool.r : [...pool.r, ...pool.ro]);
        if (rerolled) continue;
        if (extra && pool.compounds) standing.at(-1).push(face);
        else standing.push([pool.fudge ? face - 2 : pool.digits && !die ? face * 10 : face]);
        if (!(extra = spare > 0 && among(face, pool["!"]))) break;
      }
    }
    const [how, many] = pool.select ?? ["dl", 0];
    standing.sort((one, other) => (added(one) - added(other)) * (how === "kh" || how === "dl" ? -1 : 1));
    const kept = standing.slice(0, how[0] === "k" ? many : standing.length - many);
    if (pool.sides === 20) twenties.push(...kept.flat());
    return added(kept.map(added).map((value) => (pool.successes ? among(value, pool.successes) - among(value, pool.failures) : value)));
  };
  const valueOf = async (what) => {
    if (typeof what === "number") return what;
    if (typeof what === "string") return Object.entries(values).find(([name]) => fold(name) === what)[1];
    if (!what.operands) return rollPool(what);
    const operands = [];
    for (const terms of what.operands) operands.push(await rollSum(terms));
    return OPERATIONS[what.name](...operands);
  };
  const rollSum = async (terms) => {
    let sum = 0;
    for (const [sign, what] of terms) sum += sign * (await valueOf(what));
    return sum;
  };
  const rolls = [];
  for (const terms of formulas) rolls.push({ twenties: (twenties = []), sum: await rollSum(terms) });
  return rolls;
}

async function sumOf({ formula, values = {}, modifier = 0 }, { tiers = [] }, draw) {
  const total = (await rollAll([termsOf(formula)], values, draw))[0].sum + modifier;
  const least = (tier) => tier.at_least ?? -Infinity;
  return { total, outcome: tiers.filter((tier) => total >= least(tier)).sort((one, other) => least(other) - least(one))[0]?.id };
}

async function freeDice({ formula, notation, values = {}, modifier = 0, difficulty }, _, draw) {
  const { parts } = phraseOf(formula, notation);
  const rolls = await rollAll(parts.flatMap(([times, terms]) => Array(times).fill(terms)), values, draw);
  const totals = rolls.map(({ sum }, at) => sum + (at < parts[0][0] ? modifier : 0));
  const outcomes = difficulty == null ? [] : totals.slice(0, parts[0][0]).map((one) => (one >= difficulty ? "success" : "failure"));
  const [alone, natural] = [outcomes.length === 1, rolls[0].twenties.join()];
  return {
    total: totals[0],
    totals: totals.length > 1 ? totals : undefined,
    outcome: alone ? outcomes[0] : undefined,
    outcomes: outcomes.length > 1 ? outcomes : undefined,
    twist: alone && ["1", "20"].includes(natural) ? `natural-${natural}` : undefined,
  };
}

async function rollUnder(terms, { twenties }, draw) {
  const read = (white, red, swapped) => {
    if (terms.mode && (twenties === "after-mode" || ![white, red].includes(20))) {
      white = red = (terms.mode === "controlled" ? Math.min : Math.max)(white, red);
    }
    const twenty = [white, red].includes(20);
    const hit = !twenty && white <= terms.white;
    const outcome = twenty ? (white === red ? "catastrophe" : "fumble") : !hit ? "failure" : white > 10 ? "critical" : "success";
    const complication = twenty || red > terms.red || (terms.mode === "controlled" && !terms.imposed);
    const rank = (hit ? 3 : ["catastrophe", "fumble", "failure"].indexOf(outcome)) * 100 + !complication * 50 + (hit ? white : 0);
    const result = { total: white, outcome, complication, white, red, swapped };
    if (terms.max_damage == null) return [rank, result];
    const damage = { critical: terms.max_damage, success: Math.min(white, terms.max_damage) }[outcome] ?? 0;
    return [rank, { ...result, damage, enemy_attack: ["none", "normal", "severe"][!hit + complication] }];
  };
  const [white, red] = [await draw(20), await draw(20)];
  const [kept, swapped] = [read(white, red), read(red, white, true)];
  return (terms.edge === "disadvantage" && swapped[0] < kept[0] ? swapped : kept)[1];
}

async function drawn(count, sides, draw) {
  const faces = [];
  while (faces.length < count) faces.push(await draw(sides));
  return faces;
}

async function dicePool({ pool }, _, draw) {
  const faces = await drawn(pool || 2, 6, draw);
  const total = (pool ? Math.max : Math.min)(...faces);
  const critical = pool && faces.filter((face) => face === 6).length > 1;
  return { total, outcome: critical ? "critical" : total === 6 ? "full" : total >= 4 ? "partial" : "miss" };
}

async function actionRoll({ score, modifier = 0, cancels }, _, draw) {
  const face = score == null ? await draw(6) : 0;
  const total = Math.min(10, score ?? modifier + (face === cancels ? 0 : face));
  const [first, second] = await drawn(2, 10, draw);
  const outcome = ["miss", "weak-hit", "strong-hit"][(total > first) + (total > second)];
  return { total, outcome, twist: first === second ? "match" : undefined };
}

async function targetRoll({ modifier = 0, edge, difficulty }, _, draw) {
  const face = (edge === "disadvantage" ? Math.min : Math.max)(...(await drawn(edge ? 2 : 1, 20, draw)));
  const [total, natural] = [face + modifier, face === 1 || face === 20];
  const hit = natural ? face === 20 : total >= difficulty;
  return { total, outcome: hit ? "success" : "failure", twist: natural ? `natural-${face}` : undefined };
}

// Each gives the result of some terms, drawing its dice in the ledger's order.
export const ENGINES = { free: freeDice, sum: sumOf, "roll-under": rollUnder, pool: dicePool, action: actionRoll, "target-number": targetRoll };
