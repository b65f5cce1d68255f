// Two-party rolls: commit to a seed, check what the host declared, only then reveal the seed, and
// work out the dice again from both seeds.
// The seed is stored before anything is sent, so a reload or a lost connection ends in the same
// roll. Where this module can't run, the same forms post themselves and the host rolls alone.

import { checkDeclaration, checkDice, commitTo, newSeed, Unproven, verifierOf } from "./proof.js";

const roller = document.getElementById("roller");
const { url, csrf, key, member, open } = roller.dataset;
const PENDING = `pbp-roll ${key} ${member} `;
const KEPT = `pbp-proofs ${key}`;
const PINNED = `pbp-key ${url}`;
const MOST_KEPT = 50;
const STALE_MS = 60 * 60 * 1000;
const PATIENCE_MS = 20 * 1000;

class Refused extends Error {}

const save = (roll) => localStorage.setItem(PENDING + roll.commit, JSON.stringify(roll));
const forget = (roll) => localStorage.removeItem(PENDING + roll.commit);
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
const faultIn = (error) => (error instanceof Unproven ? error.message : "it can’t be read");

function say(place, tone, text, ...controls) {
  document.getElementById("rolling")?.remove();
  const notice = element("div", { id: "rolling", className: `notice ${tone}` });
  notice.setAttribute("role", tone ? "alert" : "status");
  notice.append(element("p", { textContent: text }), ...controls);
  place.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

function warnOfDice(place, proof) {
  const { seq } = proof.event;
  const text = `The dice of roll #${seq} failed a check: ${proof.fault}. Don’t rely on this roll. Save the proof, and show it to the GM or a moderator.`;
  say(place, "bad", text, element("a", { className: "button quiet", textContent: "Save the proof", href: fileOf(proof), download: `roll-${seq}.json` }));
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

async function send(fields) {
  const body = new URLSearchParams(fields);
  body.set("_csrf", csrf);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const answer = await fetch(url, { method: "POST", body, signal, headers: { Accept: "application/json" } });
  const said = await answer.json();
  if (answer.ok) return said;
  const refused = answer.status < 500 && said.detail;
  throw refused ? Object.assign(new Refused(said.detail), { status: answer.status }) : new Error();
}

async function carryOut(roll, verifier) {
  // Once the seed may have left, the roll is never declared again: the host would know the dice.
  if (!roll.declared) {
    const { declared, page } = await send([...roll.fields, ["client_commit", roll.commit]]);
    if (!declared) return { page }; // a move without dice
    const asked = new URLSearchParams(roll.fields);
    await checkDeclaration(declared, { verifier, member, commit: roll.commit, asked }).catch((error) => {
      throw new Unproven(faultIn(error));
    });
    save(Object.assign(roll, { declared, suspect: false }));
    keep(declared);
  }
  const { declared, seed } = roll;
  const { page, resolved } = await send({ _do: "finish-roll", declared: declared.event.seq, client_seed: seed });
  const fault = await checkDice(resolved, { verifier, declared, seed }).catch(faultIn);
  const proof = { ...declared, seed, resolved, fault };
  keep(proof);
  return { page, proof };
}

async function see(roll, verifier, place, firstTry) {
  if (busy) return;
  busy = true;
  say(place, "", firstTry ? "Rolling…" : "Finishing the roll that you began…");
  try {
    const { page, proof } = await carryOut(roll, verifier);
    forget(roll);
    if (!proof?.fault) return location.assign(page);
    if (place.elements) place.elements._key.value = newSeed();
    warnOfDice(place, proof);
  } catch (error) {
    if (error instanceof Unproven) {
      save({ ...roll, suspect: true });
      say(place, "bad", `The host’s answer failed a check: ${error.message}. Your seed was not sent, and no dice fell. Tell the GM.`);
    } else if (error instanceof Refused) {
      // Being signed out or too fast says nothing of an earlier try, so its seed is still needed.
      if ((firstTry && !roll.declared) || [409, 422].includes(error.status)) forget(roll);
      if (place.elements) place.elements._key.value = newSeed();
      say(place, "bad", `Not done. ${error.message}`);
    } else {
      const again = button("Try again", () => see(roll, verifier, place, false), "again");
      say(place, "unsure", "The connection was lost. Your roll is safe in this browser: trying again, or reloading, finishes the same roll.", again);
    }
  }
  busy = false;
}

async function begin(form, verifier) {
  if ((localStorage.getItem(PINNED) ?? key) !== key) return warnOfKey(form, () => begin(form, verifier));
  const seed = newSeed();
  const commit = await commitTo(seed);
  if (busy) return;
  const earlier = pending().find((roll) => !roll.suspect);
  if (earlier) return see(earlier, verifier, form, false);
  const fields = [...new FormData(form)].filter(([name]) => name !== "_csrf");
  const roll = { seed, commit, fields, began: Date.now() };
  try {
    save(roll);
  } catch {
    return form.submit(); // with nowhere to keep a seed, the host rolls
  }
  return see(roll, verifier, form, true);
}

function resume(verifier) {
  for (const roll of pending()) {
    const recent = !roll.suspect && Date.now() - roll.began < STALE_MS;
    // An old wish that never reached the ledger is not sprung on the player days later.
    if (recent || open.includes(roll.commit)) see(roll, verifier, roller, false);
    else forget(roll);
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
  return verifier;
}

const able = ready().catch(() => null);

for (const form of document.querySelectorAll("form[data-two-party]")) {
  form.addEventListener("submit", async (event) => {
    if (!isShared(new FormData(form))) return;
    event.preventDefault();
    const verifier = await able;
    if (verifier) begin(form, verifier);
    else form.submit();
  });
  able.then((verifier) => {
    const [alone, together] = form.querySelectorAll("[data-fairness]");
    if (!verifier || !alone) return;
    const tell = () => (together.hidden = !isShared(new FormData(form)));
    alone.hidden = true;
    form.addEventListener("input", tell);
    tell();
  });
}

able.then((verifier) => {
  if (!verifier) return;
  resume(verifier);
  document.querySelectorAll("[data-kept]").forEach(offerProof);
  addEventListener("online", () => document.querySelector("#rolling .again")?.click());
  // A page that comes back from the browser's memory has a used key and old news.
  addEventListener("pageshow", ({ persisted }) => persisted && busy && location.reload());
});
