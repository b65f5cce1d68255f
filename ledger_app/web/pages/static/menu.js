// Narrows a list of cards, such as moves or foes, to those that have every word typed.

const box = document.getElementById("find");
const { noun } = box.dataset;
const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "").toLowerCase();

function narrow() {
  const words = fold(box.value).split(/\s+/);
  let found = 0;
  for (const card of document.querySelectorAll("[data-findable]")) {
    const text = fold(card.textContent);
    card.hidden = !words.every((word) => text.includes(word));
    if (!card.hidden) found += 1;
    const section = card.closest("section");
    section.hidden = !section.querySelector("[data-findable]:not([hidden])");
  }
  const count = found ? `${found} ${noun}${found === 1 ? "" : "s"} found.` : `No ${noun} has those words.`;
  document.getElementById("found").textContent = box.value.trim() && count;
}

box.closest("[hidden]").hidden = false;
box.addEventListener("input", narrow);
addEventListener("pageshow", narrow); // going back restores what was typed
