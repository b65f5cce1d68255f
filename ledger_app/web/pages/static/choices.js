// Keeps a new character's choices within the rules as they are made. The server checks them again.

import { hasWords } from "./finding.js";

function keepWithinPicks(group) {
  const boxes = [...group.querySelectorAll("[type=checkbox]")];
  const full = boxes.filter((box) => box.checked).length >= Number(group.dataset.most);
  for (const box of boxes) box.disabled = full && !box.checked;
}

function offerWhatIsLeft(group) {
  const left = group.dataset.sharedOut.split(" ");
  const lists = [...group.querySelectorAll("select")];
  for (const { value } of lists) if (left.includes(value)) left.splice(left.indexOf(value), 1);
  for (const option of group.querySelectorAll("option")) {
    option.disabled = Boolean(option.value) && !option.selected && !left.includes(option.value);
  }
}

for (const [selector, tidy] of [["[data-most]", keepWithinPicks], ["[data-shared-out]", offerWhatIsLeft]]) {
  for (const group of document.querySelectorAll(selector)) {
    group.addEventListener("change", () => tidy(group));
    addEventListener("pageshow", () => tidy(group));
  }
}

for (const box of document.querySelectorAll("[data-narrows]")) {
  box.hidden = false;
  box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  box.addEventListener("input", () => {
    for (const label of box.parentElement.querySelectorAll(".choice")) {
      label.hidden = !label.control.checked && !hasWords(label.textContent, box.value);
    }
  });
}
