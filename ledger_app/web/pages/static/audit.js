// Says that the files are too large before they are sent, and shows where one can be dropped.

const form = document.querySelector("[data-most-bytes]");
const inputs = [...form.querySelectorAll("input[type=file]")];
const megabytes = (bytes) => `${Math.ceil(bytes / 1e6)} MB`;

form.addEventListener("change", () => {
  const most = Number(form.dataset.mostBytes);
  const size = inputs.flatMap((input) => [...input.files]).reduce((sum, file) => sum + file.size, 0);
  inputs[0].setCustomValidity(
    size > most
      ? `These files come to ${megabytes(size)}, and this page takes ${megabytes(most)}. ${form.dataset.instead}`
      : "",
  );
});

for (const input of inputs) {
  for (const type of ["dragenter", "dragleave", "drop"]) {
    input.addEventListener(type, () => input.classList.toggle("over", type === "dragenter"));
  }
}
