// Two-party rolls: commit to a seed, check what the host declared, only then reveal the seed, and
// work out the dice again from both seeds.
// The seed is stored before the roll is sent. A roll that the host declared is always finished with
// it, and one that never arrived is sent again only when the player says so.
// Where this module can't run, the same forms post themselves and the host rolls alone.

import { checkDeclaration, checkDice, checkUnrolled, commitTo, newSeed, Unproven, verifierOf } from "./proof.js";
import { Contradicted, Witness } from "./witness.js";

const roller = document.getElementById("roller");
const { url, csrf, key, member, open } = roller.dataset;
const PENDING = `pbp-roll ${key} ${member} `;
const KEPT = `pbp-proofs ${key}`;
const PINNED = `pbp-key ${url}`;
const MOST_KEPT = 50;
const STALE_MS = 60 * 60 * 1000;
const PATIENCE_MS = 20 * 1000;
const LEAVING = Symbol("another page is on its way");

class Refused extends Error {}
class Lost extends Error {}

const save = (roll) => localStorage.setItem(PENDING + roll.commit, JSON.stringify(roll));
const forget = (roll) => localStorage.removeItem(PENDING + roll.commit);
// Its seed stays a while: should the request arrive after all, the roll must still be finished.
const drop = (roll) => save({ ...roll, dropped: true });
const keyOf = ({ fields }) => new URLSearchParams(fields).get("_key");
const kept = () => JSON.parse(localStorage.getItem(KEPT) ?? "[]");
const keptOf = (seq) => kept().find(({ event }) => event.seq === seq);
const keep = (proof) => {
  const others = kept().filter(({ event }) => event.seq !== proof.event.seq);
  localStorage.setItem(KEPT, JSON.stringify([proof, ...others].slice(0, MOST_KEPT)));
};
const pending = () =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(PENDING))
    .map((name) => JSON.parse(localStorage.getItem(name)));

let busy = false;

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const button = (textContent, onclick, className = "") => element("button", { type: "button", textContent, onclick, className });
const fileOf = (proof) => URL.createObjectURL(new Blob([JSON.stringify({ key, ...proof })], { type: "application/json" }));
const wishOf = (fields) => JSON.stringify(fields.filter(([name]) => name === "_do" || !name.startsWith("_")));
const wordsOf = ({ fields }) => fields.find(([name, value]) => value && ["text", "line", "formula"].includes(name))?.[1];

// An answer that makes a check throw has failed it.
function unproven(error) {
  throw [Unproven, Lost, Refused].some((kind) => error instanceof kind) ? error : new Unproven("it can’t be read");
}

const saveLink = (proof, download) => element("a", { className: "button quiet", textContent: "Save the proof", href: fileOf(proof), download });

function say(place, tone, text, ...controls) {
  document.getElementById("rolling")?.remove();
  const notice = element("div", { id: "rolling", className: `notice ${tone}` });
  notice.setAttribute("role", tone ? "alert" : "status");
  notice.append(element("p", { textContent: text }));
  if (controls.length) notice.appendChild(element("p", { className: "buttons" })).append(...controls);
  place.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

function warnOfDice(place, proof) {
  const { seq } = proof.event;
  const text = `The dice of roll #${seq} failed a check: ${proof.fault}. Don’t rely on this roll. Save the proof, and show it to the GM or a moderator.`;
  say(place, "bad", text, saveLink(proof, `roll-${seq}.json`));
}

// The key is taken on trust the first time. After that, only the player can accept another.
function warnOfKey(place, carryOn) {
  const text =
    "This campaign now has another signing key than the one this browser knew, so its history may have been replaced. " +
    "Nothing was rolled. Ask the GM: it is harmless only if the campaign was started afresh at the same address.";
  const accept = () => {
    localStorage.setItem(PINNED, key);
    carryOn();
  };
  say(place, "bad", text, button("Trust the new key, and roll", accept, "quiet"));
}

function warnOfHistory(place, { message, evidence }, witness, carryOn) {
  const text =
    `The host’s history failed a check: ${message}. Your seed was not sent. Save the proof, and ask the GM: ` +
    "it is harmless only if the campaign was restored from an older backup.";
  const accept = () => {
    witness.forget();
    carryOn();
  };
  say(place, "bad", text, saveLink(evidence, "history.json"), button("Trust this history, and roll", accept, "quiet"));
}

async function send(fields) {
  const body = new URLSearchParams(fields);
  body.set("_csrf", csrf);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(url, { method: "POST", body, signal, headers: { Accept: "application/json" } }).catch(() => null);
  const said = await answer?.json().catch(() => null);
  if (said && answer.ok) return said;
  throw said?.detail && answer.status < 500 ? Object.assign(new Refused(said.detail), { status: answer.status, type: said.type }) : new Lost();
}

async function carryOut(roll, witness) {
  const { verifier } = witness;
  // Once the seed may have left, the roll is never declared again: the host would know the dice.
  if (!roll.declared) {
    const { declared, rules, written, page } = await send([...roll.fields, ["client_commit", roll.commit]]);
    const asked = { verifier, member, commit: roll.commit, form: new URLSearchParams(roll.fields), rules };
    await (declared ? checkDeclaration(declared, asked) : checkUnrolled(written, asked)).catch(unproven);
    await witness.see((declared ?? written).checkpoint).catch(unproven);
    if (!declared) return { page };
    save(Object.assign(roll, { declared, rules: { engine: rules.engine }, suspect: false }));
    keep(declared);
  }
  const { declared, seed, rules } = roll;
  const { page, resolved } = await send({ _do: "finish-roll", declared: declared.event.seq, client_seed: seed });
  const proof = { ...declared, seed, resolved };
  try {
    await checkDice(resolved, { verifier, declared, seed, rules }).catch(unproven);
    await witness.see(resolved.checkpoint).catch(unproven);
  } catch (error) {
    if (!(error instanceof Unproven)) throw error;
    Object.assign(proof, { fault: error.message }, error.evidence);
  }
  keep(proof);
  return { page, proof };
}

async function complete(roll, witness, place, firstTry) {
  try {
    const { page, proof } = await carryOut(roll, witness);
    forget(roll);
    if (!proof?.fault) {
      location.assign(page);
      return LEAVING;
    }
    if (place.elements) place.elements._key.value = newSeed();
    warnOfDice(place, proof);
  } catch (error) {
    if (error instanceof Unproven && !(error instanceof Contradicted)) save({ ...roll, suspect: true });
    if (error instanceof Refused) {
      // Being signed out or too fast says nothing of an earlier try, so its seed is still needed.
      if ((firstTry && !roll.declared) || [409, 422].includes(error.status)) forget(roll);
      if (place.elements) place.elements._key.value = newSeed();
    }
    throw Object.assign(error, { roll });
  }
}

// Runs one attempt at a time, and says what came of it.
async function attempt(place, witness, doing, step) {
  if (busy) return;
  busy = true;
  const again = () => attempt(place, witness, doing, step);
  say(place, "", doing);
  try {
    if ((await step()) === LEAVING) return;
  } catch (error) {
    if (error instanceof Contradicted) {
      warnOfHistory(place, error, witness, again);
    } else if (error instanceof Unproven) {
      say(place, "bad", `The host’s answer failed a check: ${error.message}. Your seed was not sent. Tell the GM.`);
    } else if (error instanceof Refused) {
      say(place, "bad", `Not done. ${error.message}`);
    } else if (error.roll?.declared) {
      say(place, "unsure", "The connection was lost. Your roll is declared, and safe in this browser: trying again, or reloading, finishes it.", button("Try again", again, "again"));
    } else {
      say(place, "unsure", "The connection was lost, and no dice have fallen. Trying again never makes a second roll.", button("Try again", again));
    }
  }
  busy = false;
}

const finish = (roll, witness, place) =>
  attempt(place, witness, "Finishing the roll that you began…", () => complete(roll, witness, place, false));

function insistOn(earlier, witness, form) {
  const text = "Your earlier try did reach the host, so it stands as it was sent and comes first. What you have typed since is kept here.";
  say(form, "unsure", text, button("Finish the earlier one", () => finish(earlier, witness, form)));
}

async function rollAsShown(form, witness) {
  const fields = [...new FormData(form)].filter(([name]) => name !== "_csrf");
  const { open } = await witness.head().catch(unproven);
  const earlier = pending().filter((roll) => !roll.suspect);
  const declared = earlier.find((roll) => roll.declared || open.includes(roll.commit));
  const repeated = (declared ? [declared] : earlier).find((roll) => wishOf(roll.fields) === wishOf(fields));
  if (repeated) return complete(repeated, witness, form, false);
  if (declared) return insistOn(declared, witness, form);
  const seed = newSeed();
  const roll = { seed, commit: await commitTo(seed), fields, began: Date.now() };
  try {
    earlier.forEach(drop);
    save(roll);
  } catch {
    form.submit(); // with nowhere to keep a seed, the host rolls
    return LEAVING;
  }
  // Tries from one form share its key, so the host takes only the first that reaches it.
  const rivals = earlier.filter((one) => keyOf(one) === keyOf(roll));
  return complete(roll, witness, form, true).catch((error) => {
    if (!error.type?.endsWith(":key-reused") || rivals.length !== 1) throw error;
    insistOn(rivals[0], witness, form);
  });
}

function begin(form, witness) {
  if ((localStorage.getItem(PINNED) ?? key) !== key) return warnOfKey(form, () => begin(form, witness));
  return attempt(form, witness, "Rolling…", () => {
    // “Try again” may come after the form was changed.
    if (form.checkValidity() && isShared(new FormData(form))) return rollAsShown(form, witness);
    document.getElementById("rolling").remove();
    return form.requestSubmit();
  });
}

function offerToDrop(roll, witness) {
  const words = wordsOf(roll) ? ` (“${wordsOf(roll).slice(0, 80)}”)` : "";
  const dropIt = () => {
    drop(roll);
    say(roller, "", "It is dropped.");
  };
  const text = `The connection was lost as you sent a move${words}, and no dice have fallen for it. Sending it again never makes it count twice.`;
  say(roller, "unsure", text, button("Send it", () => finish(roll, witness, roller)), button("Drop it", dropIt, "quiet"));
}

function resume(witness) {
  for (const roll of pending()) {
    const stale = roll.suspect || Date.now() - roll.began > STALE_MS;
    if (open.includes(roll.commit) || (roll.declared && !stale)) return finish(roll, witness, roller);
    if (stale) forget(roll);
    else if (!roll.dropped) offerToDrop(roll, witness);
  }
}

function offerProof(note) {
  const proof = keptOf(Number(note.dataset.kept));
  if (proof?.fault) return warnOfDice(roller, proof);
  if (!proof?.resolved) return;
  note.querySelector("span").textContent = proof.resolved.event.data.dice.map(([, face]) => face).join(", ");
  note.querySelector("a").href = fileOf(proof);
  note.hidden = false;
}

// Typed-in and hidden rolls have no second party.
const isShared = (fields) => !fields.get("faces")?.trim() && !fields.getAll("hidden").includes("true");

async function ready() {
  const verifier = await verifierOf(key);
  localStorage.setItem(PINNED, localStorage.getItem(PINNED) ?? key); // throws if nothing can be stored
  return new Witness(verifier, key, (sizes) => send({ _do: "prove", ...sizes }));
}

const able = ready().catch(() => null);

for (const form of document.querySelectorAll("form[data-two-party]")) {
  form.addEventListener("submit", async (event) => {
    if (event.submitter?.name === "_preview" || !isShared(new FormData(form))) return;
    event.preventDefault();
    const witness = await able;
    if (witness) begin(form, witness);
    else form.submit();
  });
  able.then((witness) => {
    const [alone, together] = form.querySelectorAll("[data-fairness]");
    if (!witness || !alone) return;
    const tell = () => (together.hidden = !isShared(new FormData(form)));
    alone.hidden = true;
    form.addEventListener("input", tell);
    tell();
  });
}

able.then((witness) => {
  if (!witness) return;
  resume(witness);
  document.querySelectorAll("[data-kept]").forEach(offerProof);
  addEventListener("online", () => document.querySelector("#rolling .again")?.click());
  // A page that comes back from the browser's memory has a used key and old news.
  addEventListener("pageshow", ({ persisted }) => persisted && busy && location.reload());
});
