// The checks that a roller makes, before revealing a seed and after. The bytes are those of format 1.

import { ENGINES, phraseOf, termsOf, withEdge } from "./dice.js";
import { candidates, foesCalled, namesTrack, readLine } from "./lines.js";

const utf8 = (text) => new TextEncoder().encode(text);
const joined = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));
const sha256 = async (...parts) => new Uint8Array(await crypto.subtle.digest("SHA-256", joined(...parts)));
const fromHex = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
const u32 = (number) => [24, 16, 8, 0].map((shift) => (number >>> shift) & 255);
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export class Unproven extends Error {}

function demand(condition, otherwise) {
  if (!condition) throw new Unproven(otherwise);
}

// RFC 8785, for values with ASCII keys and no floats.
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.join(",")}}`;
}

export const newSeed = () => hex(crypto.getRandomValues(new Uint8Array(32)));
export const commitTo = async (seed) => hex(await sha256(utf8("pbp1/client\0"), fromHex(seed)));

// Rejects where the browser has no WebCrypto, or no Ed25519.
export async function verifierOf(text) {
  const [, origin, id, key] = text.match(/^([^+]+)\+([0-9a-f]{8})\+(.+)$/);
  const raw = fromBase64(key).subarray(1);
  return { origin, id, key: await crypto.subtle.importKey("raw", raw, "Ed25519", false, ["verify"]) };
}

export async function openCheckpoint(note, verifier) {
  const [, text, origin, size, root, signed] = note.match(/^((\S+)\n(\d+)\n(\S+)\n)\n— \2 (\S+)\n$/) ?? [];
  demand(origin === verifier.origin, "its checkpoint is not this campaign’s");
  const bytes = fromBase64(signed);
  const good = await crypto.subtle.verify("Ed25519", verifier.key, bytes.subarray(4), utf8(text));
  demand(good && hex(bytes.subarray(0, 4)) === verifier.id, "its checkpoint’s signature is wrong");
  return { size: Number(size), root: hex(fromBase64(root)) };
}

// RFC 9162, 2.1.3.2 and 2.1.4.2: the roots that a path gives, from a node up. `left` is that of the
// tree which ends with the node. Null if the path doesn't fit.
async function climb(start, node, last, path) {
  let [left, whole] = [start, start];
  const up = () => ([node, last] = [Math.floor(node / 2), Math.floor(last / 2)]);
  if (!(node >= 0 && node <= last)) return null;
  for (const sibling of path.map(fromHex)) {
    if (last === 0) return null;
    if (node % 2 === 1 || node === last) {
      [left, whole] = [await sha256([1], sibling, left), await sha256([1], sibling, whole)];
      while (node % 2 === 0 && node !== 0) up();
    } else {
      whole = await sha256([1], whole, sibling);
    }
    up();
  }
  return last === 0 ? { left: hex(left), whole: hex(whole) } : null;
}

// Whether the later of two opened checkpoints only adds to the earlier.
export async function isConsistent(earlier, later, proof) {
  if (earlier.size === later.size) return earlier.root === later.root;
  let [node, last] = [earlier.size - 1, later.size - 1];
  while (node % 2 === 1) [node, last] = [(node - 1) / 2, Math.floor(last / 2)];
  const [start = "", ...path] = node === 0 ? [earlier.root, ...proof] : proof;
  const roots = await climb(fromHex(start), node, last, path);
  return roots?.left === earlier.root && roots.whole === later.root;
}

const leafOf = (event) => sha256([0], utf8(canonical(event)));
const same = (one, other) => canonical(one) === canonical(other);

async function checkSigned({ event, checkpoint, proof }, verifier) {
  const { size, root } = await openCheckpoint(checkpoint, verifier);
  const roots = await climb(await leafOf(event), event.seq - 1, size - 1, proof);
  demand(roots?.whole === root, "the roll is not in the history that it signed");
}

function askedBy(form, rules) {
  const filled = (name) => form.get(name)?.trim() || undefined;
  if (form.get("_do") === "play") return { character: filled("character"), ...readLine(form.get("line"), rules.moves, rules.stat_words, rules.foes, rules.tables, Boolean(rules.track)) };
  const asked = Object.fromEntries(["character", "move", "formula", "request", "stat", "weapon", "target", "against", "mode", "progress"].map((name) => [name, filled(name)]));
  const difficulty = filled("difficulty") && Number(filled("difficulty"));
  const reroll = form.getAll("reroll").map(Number);
  return { ...asked, difficulty, reroll, modifier: Number(form.get("modifier")), edges: form.getAll("edges"), using: form.getAll("using") };
}

// With the clauses that were typed after free dice in their own fields. A stat may be rolled by itself.
function speltOut({ modifier = 0, extra_dice = 0, edges = [], ...asked }, data) {
  const dice = phraseOf(asked.formula ?? "", data.request == null ? 2 : data.notation);
  const alone = !asked.move && !asked.formula && asked.stat && data.move === `+${data.stat}`;
  return {
    ...asked,
    move: alone ? data.move : asked.move,
    parts: dice.parts,
    modifier: modifier + extra_dice + dice.modifier,
    edges: [...edges, ...dice.edges],
    difficulty: dice.difficulty ?? asked.difficulty,
  };
}

// A GM's request may fill in what was left out. What the sheet adds is an audit's to check.
function checkAsked(data, asked, rules) {
  const requested = data.request != null;
  const names = (typed, id, among) => typed === undefined || typed === id || candidates(typed, among).includes(id);
  const has = (wanted, found = []) => wanted.every((one) => found.includes(one)) && (requested || found.every((one) => wanted.includes(one)));
  // “For” and “against” may each name either kind of person.
  const isTheTarget = (typed) => Boolean(typed) && names(typed, data.target, rules.characters);
  const isTheFoe = (typed) => Boolean(typed) && foesCalled(typed, rules.foes).includes(data.against);
  const isNamed = (typed) => isTheTarget(typed) || isTheFoe(typed);
  const agreed = {
    "another character": names(asked.character, data.character, rules.characters),
    "another move": names(asked.move, data.move, rules.moves) && (requested || !asked.move === !data.move),
    "other dice": !asked.formula || same(asked.parts, phraseOf(data.formula ?? "", data.notation).parts),
    "another number to reach": asked.difficulty === data.difficulty || (requested && asked.difficulty === undefined),
    // In “attack +dexterity with finesse”, the stat named is White's and not the one declared.
    "another stat": [data.stat, ...rules.white_stats].some((id) => names(asked.stat, id, rules.stats)),
    "another modifier": (asked.modifier ?? 0) === (data.modifier ?? 0),
    "another mode": asked.mode === data.mode || (requested && !asked.mode) || (!data.mode && Boolean(data.using?.includes(asked.mode))),
    "another edge": has(asked.edges ?? [], data.edges),
    "other bonuses": !asked.using || has(asked.using, data.using),
    "another weapon": names(asked.weapon, data.weapon, {}),
    "another target": asked.target ? isNamed(asked.target) : requested || !data.target || isTheTarget(asked.against) || Boolean(asked.request && data.amends),
    "another foe": asked.against ? isNamed(asked.against) : requested || !data.against || isTheFoe(asked.target),
    "another track": !asked.progress || namesTrack(asked.progress, rules.track && { ...rules.track, id: data.progress?.id }),
    "another request": !asked.request || [data.request, data.amends].includes(Number(asked.request)),
    "other dice to roll again": same(asked.reroll ?? [], data.reroll ?? []),
  };
  for (const [what, agrees] of Object.entries(agreed)) demand(agrees, `it has ${what} than you asked for`);
}

// The dice fall by the terms alone, so these must say what the rest of the declaration does.
function checkTerms({ terms, formula, notation, difficulty, mode, edges = [], modifiers = [], reroll }, { engine, roll }) {
  const sides = [...new Set([...edges, ...modifiers.map(({ edge }) => edge).filter(Boolean)])];
  demand(terms.edge === (sides.length === 1 ? sides[0] : undefined), "its dice are set for another edge");
  demand(terms.mode === mode || (terms.imposed && !mode), "its dice are set for another mode");
  const added = modifiers.reduce((sum, { amount = 0 }) => sum + amount, 0);
  if (engine.name === "pool") demand(terms.pool === Math.max(0, added), "its dice don’t add up");
  if (["free", "sum", "action", "target-number"].includes(engine.name)) demand((terms.modifier ?? 0) === added, "its modifiers don’t add up");
  if (engine.name === "action") demand((terms.score == null) === (roll == null), "it is another kind of roll than you asked for");
  demand(terms.difficulty === difficulty, "its dice are set for another number to reach");
  demand((engine.name === "free") === (formula != null || reroll != null), "it is another kind of roll than you asked for");
  const other = `it rolls ${terms.formula}, which are other dice than you asked for`;
  if (formula != null) demand(same(withEdge(phraseOf(formula, notation).parts, terms.edge), phraseOf(terms.formula, terms.notation).parts), other);
  if (reroll) demand(terms.formula.split("+").every((die) => /^1?d\d+$/.test(die)), other);
  if (engine.name !== "sum") return;
  const due = termsOf(roll ?? engine.roll);
  if (terms.edge) due.splice(0, termsOf(engine.roll).length, ...termsOf(engine[terms.edge]));
  demand(same(due, termsOf(terms.formula)), other);
}

export async function checkDeclaration(declared, { verifier, member, commit, form, rules }) {
  const { event } = declared;
  const { data } = event;
  demand(event.type === "roll.declared" && data.trust === "two-party", "it is not a two-party roll");
  demand(event.actor === member && data.client_commit === commit, "it is not your roll");
  demand(/^[0-9a-f]{64}$/.test(data.server_commit), "the host has not fixed its own seed");
  checkAsked(data, speltOut(askedBy(form, rules), data), rules);
  checkTerms(data, rules);
  await checkSigned(declared, verifier);
}

// A move with no dice, one that waits for its dangers, or a line that is no roll.
export async function checkUnrolled(written, { verifier, member }) {
  demand(!/roll\.(declared|resolved)$/.test(written.event.type), "it rolled without your seed");
  demand(written.event.actor === member, "it is not your move");
  await checkSigned(written, verifier);
}

async function faceOf(rollKey, die, sides) {
  const RANGE = 2 ** 32;
  demand(Number.isInteger(sides) && sides >= 1 && sides <= RANGE, "it has a die that can’t exist");
  const key = await crypto.subtle.importKey("raw", rollKey, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  for (let attempt = 0; ; attempt++) {
    const mac = await crypto.subtle.sign("HMAC", key, joined(utf8("pbp1/die\0"), u32(die), u32(attempt)));
    const drawn = new DataView(mac).getUint32(0);
    if (drawn < RANGE - (RANGE % sides)) return (drawn % sides) + 1;
  }
}

export async function checkDice(resolved, { verifier, declared, seed, rules }) {
  const { type, data } = resolved.event;
  demand(type === "roll.resolved" && data.declared === declared.event.seq, "they belong to another roll");
  demand(data.client_seed === seed, "they were made without your seed");
  const theirs = fromHex(data.server_seed);
  const commit = hex(await sha256(utf8("pbp1/server\0"), theirs));
  demand(theirs.length === 32 && commit === declared.event.data.server_commit, "the host changed its seed after it saw yours");
  const rollKey = await sha256(utf8("pbp1/roll\0"), await leafOf(declared.event), theirs, fromHex(seed));
  const fair = [];
  const draw = async (sides) => {
    fair.push([sides, await faceOf(rollKey, fair.length, sides)]);
    return fair.at(-1)[1];
  };
  // Of an engine that this script doesn't know, only the faces can be checked.
  const result = await ENGINES[rules?.engine.name]?.(declared.event.data.terms, rules.engine, draw);
  if (!result) for (const [sides] of data.dice) await draw(sides);
  const [sides, faces] = [0, 1].map((part) => (dice) => dice.map((die) => die[part]).join(", "));
  demand(sides(data.dice) === sides(fair), "they are not the number and kind of dice that were declared");
  demand(same(data.dice, fair), `the host says ${faces(data.dice)}, but the two seeds give ${faces(fair)}`);
  for (const [name, due] of Object.entries(result ?? {})) {
    demand(same(data.result[name], due), `the host gives another ${name.replace("_", " ")} than these dice do`);
  }
  await checkSigned(resolved, verifier);
}
