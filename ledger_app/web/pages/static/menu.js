// Narrows a list of cards, such as moves or foes, to those that have every word typed.

import { hasWords } from "./finding.js";

const box = document.getElementById("find");
const { noun } = box.dataset;
const cards = [...document.querySelectorAll("[data-findable]")];

function narrow() {
  // Where some names have the words, the cards that merely mention them would be in the way.
  const named = cards.filter((card) => hasWords((card.querySelector("h3") ?? card).textContent, box.value));
  const shown = new Set(named.length ? named : cards.filter((card) => hasWords(card.textContent, box.value)));
  const found = shown.size;
  for (const other of document.querySelectorAll("[data-unless-finding]")) other.hidden = Boolean(box.value.trim());
  for (const card of cards) {
    card.hidden = !shown.has(card);
    const section = card.closest("section");
    section.hidden = !section.querySelector("[data-findable]:not([hidden])");
  }
  const count = found ? `${found} ${noun}${found === 1 ? "" : "s"} found.` : `No ${noun} has those words.`;
  document.getElementById("found").textContent = box.value.trim() && count;
}

box.closest("[hidden]").hidden = false;
box.addEventListener("input", narrow);
box.addEventListener("keydown", ({ key }) => {
  const [only, another] = cards.filter((card) => !card.hidden);
  if (key === "Enter" && only && !another) only.querySelector("a")?.click();
});
addEventListener("pageshow", narrow); // going back restores what was typed
