// What the template provides: elements, and words in the reader's language.

export const byId = (id) => document.getElementById(id);

export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export const element = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });

export function word(name, values = {}) {
  const text = byId("words").content.querySelector(`[data-word="${name}"]`)?.textContent ?? "";
  return text.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

export function showProblem(message) {
  byId("problem").textContent = message;
  byId("problem").hidden = !message;
}
