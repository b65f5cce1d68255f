// The sheet's slider says where it stands, a recap offers to be printed, and a foe that is picked
// from the rules lends its name.

for (const output of document.querySelectorAll("output[for]")) {
  const slider = document.getElementById(output.htmlFor.value);
  slider.addEventListener("input", () => (output.value = slider.value));
}

for (const list of document.querySelectorAll("select[name=template]")) {
  const name = list.form.querySelector("[name=name]");
  list.addEventListener("change", () => {
    const isLent = [...list.options].some(({ text }) => text === name.value);
    if (name.value && !isLent) return;
    name.value = list.value && list.selectedOptions[0].text;
    name.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}
