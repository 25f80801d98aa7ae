// The practice pages work without this. It adds the time zone, Enter to send and bookmarks without a reload.

for (const input of document.querySelectorAll("input[name=zone]")) {
  input.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

const IME_KEY = 229; // Safari has ended the composition by the time of its Enter
const hasKeyboard = matchMedia("(pointer: fine)").matches;
for (const box of document.querySelectorAll("textarea[data-enter]")) {
  box.addEventListener("keydown", (event) => {
    if (!hasKeyboard || event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === IME_KEY) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
}

function setBusy(form, busy) {
  form.ariaBusy = busy;
  for (const button of form.querySelectorAll("button")) button.ariaDisabled = busy;
  const status = form.querySelector("[data-waiting]");
  if (status) status.textContent = busy ? status.dataset.waiting : "";
}

for (const form of document.querySelectorAll("form[data-once]")) {
  form.addEventListener("submit", (event) => {
    if (form.ariaBusy === "true") event.preventDefault();
    setBusy(form, true);
  });
  // After the Back button, or a send that was stopped.
  window.addEventListener("pageshow", () => setBusy(form, false));
  form.addEventListener("input", () => setBusy(form, false));
}

for (const form of document.querySelectorAll("form[data-bookmark]")) {
  const button = form.querySelector("button");
  form.addEventListener("submit", async (event) => {
    if (form.dataset.plain) return;
    event.preventDefault();
    const wanted = button.value === "1";
    const body = new FormData(form, button);
    const reply = await fetch(form.action, { method: "POST", body, headers: { Accept: "application/json" } }).catch(() => null);
    if (reply?.status === 204) {
      button.ariaPressed = wanted;
      button.value = wanted ? "0" : "1";
    } else {
      form.dataset.plain = true; // an ordinary post shows what went wrong, or the sign-in page
      form.requestSubmit(button);
    }
  });
}
