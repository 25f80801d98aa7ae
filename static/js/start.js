// The start form shows, and sends, only the chosen track's topics.

const form = document.getElementById("start");
let starting = false;
let lengthChosen = false;

function showTopics() {
  for (const topics of form.querySelectorAll("[data-track]")) {
    topics.hidden = topics.disabled = topics.dataset.track !== form.elements.track.value;
  }
}

function explainStyle() {
  document.getElementById("pressure-help").hidden = form.elements.style.value !== "pressure";
}

// The task comes on top of the time for questions, unless they have typed a length of their own.
function allowForTask() {
  if (lengthChosen) return;
  const { coding, minutes } = form.elements;
  const length = Number(minutes.value) + Number(coding.dataset.minutes) * (coding.checked ? 1 : -1);
  if (length >= Number(minutes.min) && length <= Number(minutes.max)) minutes.value = length;
}

form.elements.track.addEventListener("change", showTopics);
form.elements.minutes.addEventListener("input", () => {
  lengthChosen = true;
});
form.elements.coding.addEventListener("change", allowForTask);
form.addEventListener("change", ({ target }) => {
  if ("coding" in target.dataset && target.checked && !form.elements.coding.checked) form.elements.coding.click();
  explainStyle();
});
form.addEventListener("submit", (event) => {
  if (starting) event.preventDefault(); // a double click would start two interviews
  starting = true;
});
window.addEventListener("pageshow", () => {
  starting = false;
  showTopics();
  explainStyle();
});
