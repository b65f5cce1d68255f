// Drafts: what is typed into any form stays in this browser until the host has taken it.
// A draft has a version, which the form sends as `_draft`. The next page names the version that the
// host last took, so a refusal or a lost connection clears nothing.

const { campaign = "", member = "", taken } = document.getElementById("drafts").dataset;
const SEATLESS = "pbp-draft   "; // of pages outside any campaign
const OURS = `pbp-draft ${campaign} ${member} `;
// A short hash, since the address of an invite is itself a secret.
const PAGE = [...location.pathname].reduce((hash, one) => Math.imul(hash ^ one.codePointAt(0), 0x01000193), 0x811c9dc5);
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const CREDENTIAL = /key|token|secret|password|invite/;
const LAST_OF_A_SEAT = ["sign-out", "leave"];

const stored = (start) => Object.keys(localStorage).filter((name) => name.startsWith(start));
const read = (name) => JSON.parse(localStorage.getItem(name));
const field = (form, name) => form.querySelector(`input[name=${name}]`);
const whose = (form) => form.querySelector(":scope > [type=hidden][name=character]")?.value ?? "";
const nameOf = (form) => `${OURS}${PAGE} ${field(form, "_form").value} ${whose(form)}`;
const isBox = ({ type }) => type === "checkbox" || type === "radio";
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function isKept(control) {
  if (!control.name || !control.matches("input, textarea, select") || control.closest("#refused")) return false;
  if (control.readOnly || ["hidden", "password", "file"].includes(control.type)) return false;
  return isBox(control) || !CREDENTIAL.test(control.name);
}

const controlsOf = (form) => [...form.querySelectorAll("[name]")].filter(isKept);
const named = (form, name) => controlsOf(form).filter((control) => control.name === name);
const shown = (controls) => controls.filter((one) => !isBox(one) || one.checked).map(({ value }) => value);

function asDrawn(controls) {
  return controls.flatMap((one) => {
    if (isBox(one)) return one.defaultChecked ? [one.value] : [];
    return one.options ? (one.querySelector("[selected]") ?? one.options[0])?.value : one.defaultValue;
  });
}

function show(controls, values) {
  // What was picked may be gone, as a foe who has since fallen.
  if (controls.every(({ type, value }) => type === "radio" && !values.includes(value))) return;
  controls.forEach((one, index) => {
    if (isBox(one)) one.checked = values.includes(one.value);
    else if (!one.options || [...one.options].some(({ value }) => value === values[index])) one.value = values[index] ?? "";
  });
}

function write(form, draft) {
  const version = crypto.getRandomValues(new BigUint64Array(1))[0].toString();
  try {
    localStorage.setItem(nameOf(form), JSON.stringify({ version, at: Date.now(), ...draft }));
  } catch {
    localStorage.removeItem(nameOf(form)); // no room: an older draft must not come back in its place
  }
  field(form, "_draft").value = draft.version ?? version;
}

// Only what was changed is kept, so a draft never puts back a setting that its author left alone.
function save(form, name) {
  const fields = new Map(read(nameOf(form))?.fields);
  const controls = named(form, name);
  const [was, values] = [fields.get(name)?.was ?? asDrawn(controls), shown(controls)];
  if (same(was, values)) fields.delete(name);
  else fields.set(name, { was, values });
  // Words keep the markup that they were typed in, whatever is chosen on other pages meanwhile.
  const [markup, boxes] = [named(form, "markup"), [...form.querySelectorAll("[name=_prose]")]];
  if (boxes.some(({ value }) => fields.has(value))) fields.set("markup", { was: asDrawn(markup), values: shown(markup) });
  else if (field(form, "_remember") || same(asDrawn(markup), shown(markup))) fields.delete("markup");
  if (fields.size) write(form, { fields: [...fields] });
  else localStorage.removeItem(nameOf(form));
}

function announce(form, freshKey) {
  const note = Object.assign(document.createElement("p"), { className: "meta draft", textContent: "Your unsent draft is back. " });
  const discard = Object.assign(document.createElement("button"), { type: "button", className: "quiet small", textContent: "Discard it" });
  discard.addEventListener("click", () => {
    localStorage.removeItem(nameOf(form));
    form.reset();
    field(form, "_key").value = freshKey;
    note.remove();
    controlsOf(form).forEach(tell);
    controlsOf(form)[0].focus();
  });
  note.append(discard);
  form.prepend(note);
}

// Other scripts follow the form by these events.
function tell(control) {
  for (const type of ["input", "change"]) control.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: "draft" }));
}

function restore(form) {
  // On a slow line, people type before this script has come.
  for (const name of new Set(controlsOf(form).map((one) => one.name))) {
    const controls = named(form, name);
    if (!same(shown(controls), asDrawn(controls))) save(form, name);
  }
  const draft = read(nameOf(form));
  if (!draft) return;
  field(form, "_draft").value = draft.version;
  const freshKey = field(form, "_key").value;
  // If it was sent and the answer was lost, the same key makes it count once.
  if (draft.key && !form.querySelector("#refused")) field(form, "_key").value = draft.key;
  const changed = draft.fields.flatMap(([name, { values }]) => {
    const controls = named(form, name);
    const before = shown(controls);
    show(controls, values);
    return same(before, shown(controls)) ? [] : controls;
  });
  for (const control of changed) {
    for (let fold = control.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    tell(control);
  }
  if (changed.length) announce(form, freshKey);
}

function sending({ target: form, submitter, defaultPrevented }) {
  if (defaultPrevented || !field(form, "_draft")) return; // roll.js keeps its own keys
  // A button such as Preview or Check has a name that starts with an underscore, and sends nothing.
  field(form, "_draft").disabled = Boolean(submitter?.name.startsWith("_"));
  if (field(form, "_draft").disabled || !member) return;
  const draft = read(nameOf(form));
  if (LAST_OF_A_SEAT.includes(field(form, "_do").value)) write(form, { fields: [], ends: `${campaign} ${member} ` });
  else if (draft?.version === field(form, "_draft").value) write(form, { ...draft, key: field(form, "_key").value });
}

function tidy() {
  for (const name of stored("pbp-draft ")) {
    const { version, at, ends } = read(name) ?? {};
    const anothers = member && name.startsWith(`pbp-draft ${campaign} `) && !name.startsWith(OURS);
    if (version === taken || anothers || Date.now() - at > KEPT_MS) localStorage.removeItem(name);
    if (version !== taken || !ends) continue;
    // A declared roll keeps its seed, so that it can be finished after signing in again.
    const unsent = stored(`pbp-roll ${ends}`).filter((roll) => !read(roll).declared);
    for (const gone of [...stored(`pbp-draft ${ends}`), ...stored(SEATLESS), ...unsent]) localStorage.removeItem(gone);
  }
}

function canStore() {
  try {
    return Boolean(localStorage);
  } catch {
    return false;
  }
}

if (canStore()) {
  tidy();
  for (const form of document.querySelectorAll("form:has(> [name=_form]):not(:has(> fieldset:disabled))")) {
    form.autocomplete = "off"; // or going back would bring back what was sent, for anyone to read
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "_draft" }));
    restore(form);
    form.addEventListener("input", ({ target, detail }) => detail !== "draft" && isKept(target) && save(form, target.name));
  }
  document.addEventListener("submit", sending);
}
