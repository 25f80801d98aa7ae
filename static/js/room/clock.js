// The visible clock. The server keeps the real one.

const LOW_S = 120;
const TICK_MS = 250;
const REMIND_MS = 3000; // while at zero, in case handing in failed

export const minutesAndSeconds = (seconds) =>
  [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");

export class Clock {
  #seconds = null;
  #since = null; // null while it stands still
  #rangAt = 0;

  constructor(element, onZero) {
    this.element = element;
    this.onZero = onZero;
    setInterval(() => this.#tick(), TICK_MS);
  }

  get left() {
    return Math.max(0, this.#seconds - (this.#since ? (Date.now() - this.#since) / 1000 : 0));
  }

  get running() {
    return this.#since !== null;
  }

  set(seconds, running) {
    this.#seconds = seconds;
    this.#since = running ? Date.now() : null;
    this.#tick();
  }

  stop() {
    if (this.#since) this.set(this.left, false);
  }

  #tick() {
    if (this.#seconds === null) return;
    const left = Math.ceil(this.left);
    const text = minutesAndSeconds(left);
    if (this.element.textContent !== text) this.element.textContent = text;
    this.element.classList.toggle("running", this.running);
    this.element.classList.toggle("low", left <= LOW_S);
    if (left === 0 && this.#since && Date.now() - this.#rangAt > REMIND_MS) {
      this.#rangAt = Date.now();
      this.onZero();
    }
  }
}
