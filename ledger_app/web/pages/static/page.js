// Small comforts for every page. Each page works without them.

function reveal(root) {
  for (const button of root.querySelectorAll("[data-copy]")) button.hidden = false;
  for (const button of root.querySelectorAll("[data-without-script]")) button.hidden = true;
}

const rewriting = new WeakMap(); // by post, while its text in another format is on the way

async function copy({ dataset: { copy: id } }) {
  const post = document.getElementById(id).closest(".post");
  while (rewriting.has(post)) await rewriting.get(post);
  const [box, button] = [document.getElementById(id), document.querySelector(`[data-copy="${id}"]`)];
  if (!box?.value) return;
  let copied = true;
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    box.select(); // plain HTTP has no clipboard API
    copied = document.execCommand("copy");
  }
  const said = copied ? "Copied" : "Selected: now copy it";
  button.dataset.label ??= button.textContent;
  button.textContent = button.parentElement.querySelector("[role=status]").textContent = said;
  button.classList.toggle("copied", copied);
  setTimeout(() => {
    button.textContent = button.dataset.label;
    button.classList.remove("copied");
    button.parentElement.querySelector("[role=status]").textContent = "";
  }, 4000);
}

async function reformat(select) {
  const address = new URL(location.href);
  address.searchParams.set("format", select.value);
  const pieces = `#${select.dataset.format} [data-pieces]`;
  for (const box of document.querySelectorAll(`${pieces} textarea`)) {
    Object.assign(box, { value: "", placeholder: `Writing it for ${select.selectedOptions[0].text}…` });
  }
  try {
    const answer = await fetch(address);
    const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").querySelector(pieces);
    if (address.searchParams.get("format") !== select.value) return; // they have chosen again
    reveal(fresh);
    document.querySelector(pieces).replaceWith(fresh);
  } catch {
    select.form.submit();
  }
}

// Once as many boxes are ticked as the rules allow, the rest wait.
function limit(group) {
  const boxes = [...group.querySelectorAll("input[type=checkbox]")];
  const full = boxes.filter((box) => box.checked).length >= Number(group.dataset.most);
  for (const box of boxes) box.disabled = full && !box.checked;
}

// Fields that only go with some choice are neither shown nor sent without it.
function follow(fields) {
  const { when, is } = fields.dataset;
  const counts = ({ value }) => (is ? is.split(" ").includes(value) : value);
  fields.hidden = fields.disabled = ![...fields.form.querySelectorAll(`[name=${when}]:checked`)].some(counts);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copy(button);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-format]")) {
    const post = target.closest(".post");
    const written = reformat(target).finally(() => rewriting.get(post) === written && rewriting.delete(post));
    rewriting.set(post, written);
  }
  const group = target.closest("[data-most]");
  if (group) limit(group);
  target.form?.querySelectorAll("[data-when]").forEach(follow);
});

reveal(document);
document.querySelectorAll("[data-most]").forEach(limit);
document.querySelectorAll("[data-when]").forEach(follow);

const local = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "short" });
for (const time of document.querySelectorAll("time[data-exact]")) {
  time.textContent = local.format(new Date(time.dateTime));
}

const refused = document.getElementById("refused");
for (let fold = refused?.closest("details"); fold; fold = fold.parentElement.closest("details")) {
  fold.open = true;
}
refused?.focus();
