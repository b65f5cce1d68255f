// The checks that a roller makes, before revealing a seed and after. The bytes are those of format 1.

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

async function openCheckpoint(note, verifier) {
  const [, text, origin, size, root, signed] = note.match(/^((\S+)\n(\d+)\n(\S+)\n)\n— \2 (\S+)\n$/) ?? [];
  demand(origin === verifier.origin, "its checkpoint is not this campaign’s");
  const bytes = fromBase64(signed);
  const good = await crypto.subtle.verify("Ed25519", verifier.key, bytes.subarray(4), utf8(text));
  demand(good && hex(bytes.subarray(0, 4)) === verifier.id, "its checkpoint’s signature is wrong");
  return { size: Number(size), root: hex(fromBase64(root)) };
}

// RFC 9162, 2.1.3.2. Null if the path doesn't fit a tree of that size.
async function rootOf(leaf, index, size, path) {
  let [node, last, hash] = [index, size - 1, leaf];
  const climb = () => ([node, last] = [Math.floor(node / 2), Math.floor(last / 2)]);
  if (!(index >= 0 && index < size)) return null;
  for (const sibling of path.map(fromHex)) {
    if (last === 0) return null;
    if (node % 2 === 1 || node === last) {
      hash = await sha256([1], sibling, hash);
      while (node % 2 === 0 && node !== 0) climb();
    } else {
      hash = await sha256([1], hash, sibling);
    }
    climb();
  }
  return last === 0 ? hex(hash) : null;
}

const leafOf = (event) => sha256([0], utf8(canonical(event)));

async function checkSigned({ event, checkpoint, proof }, verifier) {
  const { size, root } = await openCheckpoint(checkpoint, verifier);
  demand((await rootOf(await leafOf(event), event.seq - 1, size, proof)) === root, "the roll is not in the history that it signed");
}

// What the sheet or the GM's request adds is the ledger's to say, and an audit's to check.
function checkTerms(data, asked) {
  for (const name of ["character", "move", "request", "stat", "weapon", "target", "mode"]) {
    demand(!asked.get(name) || String(data[name]) === asked.get(name), `it names another ${name}`);
  }
  for (const name of ["using", "edges"]) {
    demand(asked.getAll(name).every((one) => data[name]?.includes(one)), "it leaves out something you ticked");
  }
  if (asked.get("_do") === "roll") {
    demand((data.modifier ?? 0) === Number(asked.get("modifier")), "it has another modifier");
  }
}

export async function checkDeclaration(declared, { verifier, member, commit, asked }) {
  const { event } = declared;
  const { data } = event;
  demand(event.type === "roll.declared" && data.trust === "two-party", "it is not a two-party roll");
  demand(event.actor === member && data.client_commit === commit, "it is not your roll");
  demand(/^[0-9a-f]{64}$/.test(data.server_commit), "the host has not fixed its own seed");
  checkTerms(data, asked);
  await checkSigned(declared, verifier);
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

// Which dice a move calls for, and what their faces mean, are rules: an audit checks those.
export async function checkDice(resolved, { verifier, declared, seed }) {
  const { type, data } = resolved.event;
  demand(type === "roll.resolved" && data.declared === declared.event.seq, "they belong to another roll");
  demand(data.client_seed === seed, "they were made without your seed");
  const theirs = fromHex(data.server_seed);
  const commit = hex(await sha256(utf8("pbp1/server\0"), theirs));
  demand(theirs.length === 32 && commit === declared.event.data.server_commit, "the host changed its seed after it saw yours");
  const rollKey = await sha256(utf8("pbp1/roll\0"), await leafOf(declared.event), theirs, fromHex(seed));
  const fair = await Promise.all(data.dice.map(([sides], die) => faceOf(rollKey, die, sides)));
  const told = data.dice.map(([, face]) => face);
  demand(told.every((face, die) => face === fair[die]), `the host says ${told.join(", ")}, but the two seeds give ${fair.join(", ")}`);
  await checkSigned(resolved, verifier);
}
