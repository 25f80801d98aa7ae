// The page for one question: adding and removing rows, trying an answer, and keeping unsaved words.

const form = document.querySelector("#editor");
const result = document.querySelector("#trial");
let added = 0;

function addRow(button) {
  const template = button.previousElementSibling;
  template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll("__row__", `new${added++}`));
  template.previousElementSibling.querySelector("textarea").focus();
}

function removeRow(button) {
  button.closest("section").querySelector("[data-add]").focus({ preventScroll: true });
  button.closest(".part").remove();
}

async function tryAnswer() {
  const body = new FormData(form);
  body.set("do", "try");
  result.textContent = "…";
  const response = await fetch(location.href, { method: "POST", body, redirect: "error" }).catch(() => null);
  if (response?.ok) result.innerHTML = await response.text();
  else result.textContent = result.dataset.failed;
}

form.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add]")) addRow(target);
  else if (target.matches("[data-remove]")) removeRow(target);
  else if (target.matches("#try")) tryAnswer();
});

let unsaved = false;
form.addEventListener("input", ({ target }) => (unsaved ||= !target.name.startsWith("trial")));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// Publishing runs checks for seconds, and a second press would conflict with the first.
form.addEventListener("submit", (event) => {
  if (form.ariaBusy) return event.preventDefault();
  [form.ariaBusy, unsaved] = ["true", false];
  if (event.submitter?.dataset.busy) event.submitter.textContent = event.submitter.dataset.busy;
});
addEventListener("pageshow", ({ persisted }) => persisted && form.ariaBusy && location.reload());
