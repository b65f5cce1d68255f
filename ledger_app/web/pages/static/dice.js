// Formulas and engines as docs/dice.md and moves/engines have them, to check the host's dice against.

const MAX_DICE = 1000;
const TEST = String.raw`(?:(?:[<>]=?|=) ?)?\d+`;
const RULE = String.raw` ?(?:(kh|kl|dh|dl|k)(?: ?(\d+))?|(ro|rr|r) ?(${TEST})|!(${TEST})?)`;
const POOL = new RegExp(String.raw`(\d*) ?d ?(\d+|%|f)((?:${RULE})*)(?!\w)`);
const LETTERS = { ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ß: "ss", ς: "σ" };

export const plain = (text) => text.replace(/\p{Cf}/gu, "").normalize("NFKC").replace(/[\u2010-\u2015−]/g, "-");

// The form in which two spellings of a name are equal.
export const fold = (text) =>
  plain(plain(text.replaceAll("´", "'")).normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f\ufe00-\ufe0f'‘’‛ʼ′`]/gu, ""))
    .replace(/[øłđıæœßς]/g, (letter) => LETTERS[letter])
    .replace(/[\s_-]+/g, " ")
    .trim();

function runOf(test, sides) {
  const [, sign, digits] = test.replace(" ", "").match(/([<>]=?)?=?(\d+)/);
  const n = Number(digits);
  return { "<": [1, n - 1], "<=": [1, n], ">": [n + 1, sides], ">=": [n, sides] }[sign] ?? [n, n];
}

function poolOf([, count, kind, rules], select) {
  const sides = { "%": 100, f: 3 }[kind] ?? Number(kind);
  const pool = { count: Number(count || 1), sides, fudge: kind === "f", r: [], ro: [], "!": [], select: select && [select, 1] };
  for (const [, keep, number, reroll, test, explodes] of rules.matchAll(new RegExp(RULE, "g"))) {
    if (keep) pool.select = [keep === "k" ? "kh" : keep, Number(number ?? 1)];
    else pool[reroll === "rr" ? "r" : (reroll ?? "!")].push(runOf(test ?? explodes ?? `${sides}`, sides));
  }
  return pool;
}

// A flat list of [sign, a pool or a number or a stat], without labels. Throws if it is no formula.
export function termsOf(formula) {
  let rest = plain(formula).toLowerCase().replace(/[\s\p{Cc}]+/gu, " ");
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
  const sign = () => take(/(?:[+-] ?)+/)?.[0].split("-").reduce((product) => -product, -1);
  const atom = () => {
    let found;
    if (take(/\(/)) return closed(sum(), /\)/);
    if ((found = take(/([bw]) ?\[(?= ?\d* ?d ?[\d%f])/))) {
      return closed(further([[1, poolOf(need(POOL), found[1] === "b" ? "kh" : "kl")]]), /\]/);
    }
    if ((found = take(POOL))) return [[1, poolOf(found)]];
    if ((found = take(/\d+/))) return [[1, Number(found[0])]];
    return [[1, fold(need(/\p{L}[\p{L}\p{N}_]*/u)[0])]];
  };
  const term = (outer) => closed(atom(), /(?:\[[^[\]]*\])?/).map(([inner, what]) => [outer * inner, what]);
  const further = (terms) => {
    for (let next; (next = sign()); ) terms.push(...term(next));
    return terms;
  };
  const sum = () => further(term(sign() ?? 1));
  return closed(sum(), /$/);
}

async function sumOf({ formula, values = {}, modifier = 0 }, { tiers = [] }, draw) {
  const terms = termsOf(formula);
  const among = (face, runs) => runs.some(([low, high]) => low <= face && face <= high);
  let spare = terms.reduce((left, [, what]) => left - (what.count ?? 0), MAX_DICE);
  const valueOf = async (pool) => {
    if (typeof pool === "number") return pool;
    if (typeof pool === "string") return Object.entries(values).find(([name]) => fold(name) === pool)[1];
    const standing = [];
    for (let die = 0; die < pool.count; die++) {
      for (let rerolled = false; ; spare--) {
        const face = await draw(pool.sides);
        rerolled = spare > 0 && among(face, rerolled ? pool.r : [...pool.r, ...pool.ro]);
        if (!rerolled) standing.push(pool.fudge ? face - 2 : face);
        if (!rerolled && !(spare > 0 && among(face, pool["!"]))) break;
      }
    }
    const [how, many] = pool.select ?? ["dl", 0];
    standing.sort((one, other) => (how === "kh" || how === "dl" ? other - one : one - other));
    return standing.slice(0, how[0] === "k" ? many : standing.length - many).reduce((all, one) => all + one, 0);
  };
  let total = modifier;
  for (const [sign, what] of terms) total += sign * (await valueOf(what));
  const least = (tier) => tier.at_least ?? -Infinity;
  return { total, outcome: tiers.filter((tier) => total >= least(tier)).sort((one, other) => least(other) - least(one))[0]?.id };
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
export const ENGINES = { sum: sumOf, "roll-under": rollUnder, pool: dicePool, action: actionRoll, target: targetRoll };
