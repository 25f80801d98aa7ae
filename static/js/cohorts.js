// The coach's forms: due dates in their own time zone, the chosen track's topics, and copying the link.

const zone = document.querySelector("[name=zone]");
if (zone) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

const due = document.querySelector("[name=due][data-at]");
if (due) {
  const at = new Date(due.dataset.at);
  due.valueAsNumber = Date.UTC(at.getFullYear(), at.getMonth(), at.getDate());
}

const track = document.querySelector("[name=track]");
function showTopics() {
  for (const topics of document.querySelectorAll("[data-track]")) {
    topics.hidden = topics.disabled = topics.dataset.track !== track.value;
  }
}
if (track) {
  track.addEventListener("change", showTopics);
  addEventListener("pageshow", showTopics); // going back restores the choice without an event
}

const copy = document.querySelector("#copy");
copy?.addEventListener("click", async () => {
  const link = document.querySelector("#invite");
  getSelection().selectAllChildren(link);
  try {
    await navigator.clipboard.writeText(link.textContent);
  } catch {
    if (!document.execCommand("copy")) return; // plain HTTP has no clipboard API; the link stays selected
  }
  copy.textContent = copy.dataset.done;
});
