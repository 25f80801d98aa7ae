// The turns on the page, and the preview of the one being spoken.

import { byId, element, fromTemplate, word } from "./page.js";
import { runLine } from "./results.js";

const NEAR_END_PX = 80;
const ABOVE_TURN_PX = 12;

const topOf = (node) => node.getBoundingClientRect().top;

export class Conversation {
  #attempt = 0;
  #heard = []; // code points, which is what a delta's offset counts
  #following = true; // false once the reader has scrolled up
  #unread = null; // the newest turn, whose first line stays in view until the reader scrolls

  constructor(marked) {
    this.marked = marked;
    const scroller = byId("scroller");
    let top = 0;
    scroller.addEventListener("scroll", () => {
      if (scroller.scrollTop === top) return;
      this.#unread = null;
      const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
      if (atEnd || scroller.scrollTop < top) this.#following = atEnd;
      top = scroller.scrollTop;
    });
    const sizes = new ResizeObserver(() => {
      if (!this.#following) return;
      scroller.scrollTop = scroller.scrollHeight;
      const cutOff = this.#unread ? topOf(scroller) + ABOVE_TURN_PX - topOf(this.#unread) : 0;
      if (cutOff > 0) scroller.scrollTop -= cutOff;
      top = scroller.scrollTop;
    });
    for (const element of [scroller, byId("turns"), byId("preview")]) sizes.observe(element);
  }

  /** Returns the element that holds the words. */
  add(event, { announce }) {
    const turn = fromTemplate(`turn-${event.type}`);
    const said = turn.querySelector(".said");
    turn.id = `turn-${event.seq}`;
    said.innerHTML = event.html; // rendered and cleaned by the server
    const labels = [word(event.kind), event.interrupted && word("interrupted"), event.cut_in && word("cut_in")];
    labels.push(event.model, event.fallback && word("fallback"));
    for (const label of labels.filter(Boolean)) turn.querySelector(".who").append(element("span", label, "tag"));
    if (event.kind === "follow_up") {
      const mark = turn.appendChild(fromTemplate("mark"));
      mark.dataset.mark = event.seq;
      mark.setAttribute("aria-pressed", this.marked.has(event.seq));
    }
    byId("turns").append(turn);
    this.#unread = event.type === "interviewer" ? turn : null;
    this.#preview(0, []);
    if (event.type === "answer") {
      this.#following = true;
      byId("announcer").replaceChildren();
    } else if (announce) {
      // Whole, once: a screen reader would stutter through the deltas.
      byId("announcer").append(element("p", said.textContent));
    }
    return said;
  }

  addRun(run, { announce }) {
    const line = Object.assign(element("li", "", "run"), { id: `turn-${run.seq}` });
    line.append(...runLine(run));
    byId("turns").append(line);
    this.#unread = null;
    if (announce) byId("announcer").replaceChildren(element("p", line.textContent));
  }

  hear({ attempt, offset, text }) {
    if (attempt !== this.#attempt) this.#preview(attempt, []);
    if (offset <= this.#heard.length) this.#preview(attempt, [...this.#heard.slice(0, offset), ...text]);
  }

  set speaking(speaking) {
    byId("preview").hidden = !speaking;
  }

  #preview(attempt, heard) {
    this.#attempt = attempt;
    this.#heard = heard;
    byId("preview").querySelector(".typed").textContent = heard.join("");
  }
}
