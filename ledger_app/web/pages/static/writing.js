// The box for prose: it grows with a post, offers the markup that it seems to be in, and previews in place.

const MOST_ROWS = 14;
const LONG = 240; // characters
const PAUSE_MS = 700;
const choices = [...document.querySelectorAll(".writing-tools select")];
const boxesOf = (form) => [...form.querySelectorAll("[name=_prose]")].map(({ value }) => form.elements[value]);
const typedIn = (form) => boxesOf(form).map(({ value }) => value).join("\n");

function grow(box) {
  while (box.rows < MOST_ROWS && box.scrollHeight > box.clientHeight) box.rows += 1;
}

function offerMarkup(choice, note) {
  const text = typedIn(choice.form);
  const found = [...choice.options].filter(({ dataset: { sign } }) => sign && new RegExp(sign, "i").test(text));
  note.replaceChildren();
  if (!found.length || found.some(({ selected }) => selected)) return;
  const [meant] = found;
  const accept = Object.assign(document.createElement("button"), { type: "button", className: "quiet small", textContent: `Use ${meant.text}` });
  accept.addEventListener("click", () => {
    meant.selected = true;
    for (const type of ["input", "change"]) choice.dispatchEvent(new Event(type, { bubbles: true }));
    choice.focus();
  });
  note.append(`This looks like ${meant.text}. `, accept);
}

// The host draws the preview, and remembers the markup that it was asked for.
async function ask(form, signal) {
  const body = new URLSearchParams(new FormData(form));
  body.set("_preview", "true");
  const answer = await fetch(form.getAttribute("action"), { method: "POST", body, signal, headers: { Accept: "application/json" } });
  return answer.json();
}

function adopt({ value }) {
  for (const other of choices) {
    if (!other.form.elements._remember || typedIn(other.form).trim()) continue;
    for (const option of other.options) option.defaultSelected = option.value === value;
    other.value = value;
  }
}

// A short post needs no summary.
function offerSummary(form) {
  const fold = form.querySelector(".summing-up");
  if (fold) fold.hidden = typedIn(form).length < LONG && !form.elements.summary.value;
}

function enhance(choice) {
  const { form } = choice;
  const [button, note, pane] = ["[name=_preview]", ".looks-like", ".previewed"].map((part) => form.querySelector(part));
  let asking, pause;

  async function refresh() {
    asking?.abort();
    const { signal } = (asking = new AbortController());
    const { html, detail = "The preview didn’t arrive. Your words are still in the box." } = await ask(form, signal).catch(() => ({}));
    if (signal.aborted) return;
    if (html === undefined) pane.replaceChildren(Object.assign(document.createElement("p"), { className: "meta", textContent: detail }));
    else pane.innerHTML = html;
  }

  function show(shown) {
    pane.hidden = !shown;
    button.setAttribute("aria-expanded", shown);
  }

  show(!pane.hidden);
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    show(pane.hidden);
    if (pane.hidden) return pane.replaceChildren();
    await refresh();
    pane.scrollIntoView({ block: "nearest" });
  });
  form.addEventListener("input", ({ target }) => {
    if (target.name !== "summary" || target.value) offerSummary(form);
    if (target !== choice && !boxesOf(form).includes(target)) return;
    grow(target);
    offerMarkup(choice, note);
    clearTimeout(pause);
    if (!pane.hidden) pause = setTimeout(refresh, PAUSE_MS);
  });
  choice.addEventListener("change", ({ detail }) => {
    if (detail === "draft" || !form.elements._remember) return;
    adopt(choice);
    refresh();
  });
  offerMarkup(choice, note);
  offerSummary(form);
}

choices.forEach(enhance);
