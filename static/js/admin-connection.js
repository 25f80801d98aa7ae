// Connecting a model. The page stays put while its buttons post, so a typed key stays in its box.

const page = document.querySelector(".connection");
const [provider, address, key, model, models, listed] = ["provider", "id_address", "id_key", "id_model", "models", "listed"].map(
  (id) => document.getElementById(id),
);
let keySentTo = null; // the address that the key in the box has been used with

function say(form, { ok, message, detail }) {
  const outcome = form.querySelector(".outcome");
  const line = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  outcome.classList.toggle("failed", !ok);
  outcome.replaceChildren(line("p", message), ...(detail ? [line("code", detail)] : []));
  outcome.scrollIntoView({ block: "nearest" });
}

function offer(names) {
  models.replaceChildren(models.options[0], ...names.map((name) => new Option(name, name)));
  if (names.length === 1) model.value = names[0];
  models.value = names.includes(model.value) ? model.value : "";
  listed.hidden = names.length === 0;
}

function showProvider() {
  provider.value = [...provider.options].some((option) => option.value === address.value) ? address.value : "";
}

function addressChanged() {
  if (keySentTo !== null && keySentTo !== address.value) key.value = "";
  showProvider();
  offer([]);
}

async function post(form, action) {
  const body = new URLSearchParams(new FormData(form));
  body.set("action", action);
  if (body.get("key") && action !== "ollama") keySentTo = address.value;
  try {
    return await (await fetch(location.pathname, { method: "POST", body })).json();
  } catch {
    return { ok: false, message: page.dataset.failed };
  }
}

async function submit(event) {
  event.preventDefault();
  const { target: form, submitter: button } = event;
  if (form.ariaBusy === "true" || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  form.ariaBusy = "true";
  say(form, { ok: true, message: page.dataset.waiting });
  const reply = await post(form, button.value);
  if (reply.reload) return location.assign(location.pathname);
  form.ariaBusy = "false";
  if (reply.address) {
    address.value = reply.address;
    key.value = "";
    addressChanged();
  }
  say(form, reply);
  if (reply.models) {
    offer(reply.models);
    models.focus();
  }
}

for (const form of page.querySelectorAll("form")) form.addEventListener("submit", submit);
if (provider) {
  showProvider();
  provider.addEventListener("change", () => {
    address.value = provider.value;
    model.value = "";
    addressChanged();
  });
  address.addEventListener("input", addressChanged);
  key.addEventListener("input", () => (keySentTo = null));
  models.addEventListener("change", () => (model.value = models.value));
  model.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // Enter would press the first button, which lists
    model.form.requestSubmit(model.form.querySelector(".primary"));
  });
}
