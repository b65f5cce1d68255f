// Keeps the odds on a roll's form true to what is ticked.

const TERMS = ["character", "move", "request", "stat", "weapon", "target", "against", "using", "edges", "mode", "modifier", "difficulty", "more", "progress"];
const form = document.querySelector("form[data-chances]");
const box = form?.querySelector(".chances");
let asking;

async function update() {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  const address = new URL(form.dataset.chances, location.href);
  for (const [name, value] of new FormData(form)) {
    if (TERMS.includes(name)) address.searchParams.append(name, value);
  }
  try {
    const answer = await fetch(address, { signal });
    const fresh = new DOMParser().parseFromString(answer.ok ? await answer.text() : "", "text/html");
    box.replaceChildren(...fresh.body.childNodes);
  } catch {
    if (!signal.aborted) box.replaceChildren(); // no odds are better than stale ones
  }
}

if (box) {
  form.addEventListener("input", ({ target }) => TERMS.includes(target.name) && target.type !== "text" && update());
  if (form.querySelector("#refused")) update();
}
