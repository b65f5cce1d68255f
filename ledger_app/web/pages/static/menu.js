// Narrows the list of moves to those that have every word typed.

const box = document.getElementById("find-move");
const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "").toLowerCase();

function narrow() {
  const words = fold(box.value).split(/\s+/);
  let found = 0;
  for (const card of document.querySelectorAll(".card.move")) {
    const text = fold(card.textContent);
    card.hidden = !words.every((word) => text.includes(word));
    if (!card.hidden) found += 1;
    const section = card.closest("section");
    section.hidden = !section.querySelector(".card.move:not([hidden])");
  }
  const count = found ? `${found} ${found === 1 ? "move" : "moves"} found.` : "No move has those words.";
  document.getElementById("moves-found").textContent = box.value.trim() && count;
}

box.closest("[hidden]").hidden = false;
box.addEventListener("input", narrow);
addEventListener("pageshow", narrow); // going back restores what was typed
