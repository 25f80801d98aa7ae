// The pressure style: a countdown for each answer, and the moment when the interviewer cuts in.

import { minutesAndSeconds } from "./clock.js";
import { byId, word } from "./page.js";

const TICK_MS = 200;
const LOW_S = 15;
const NEARLY = 0.85; // of the characters allowed
const GRACE_S = 15; // for an answer begun too late, which would otherwise be cut at its first letter

export class Pressure {
  #turn = null;

  /**
   * It counts on the interview's `clock`, so a reload does not restart it.
   * `on.begun` says whether there is an answer to cut into, and `on.cutIn` whether it was sent.
   */
  constructor(clock, draft, on) {
    Object.assign(this, { clock, draft, on });
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** At each `waiting` event. */
  start({ answer_seconds: seconds, answer_characters: characters, seconds_left: left, paused }) {
    this.#turn = seconds && !paused ? { endsAt: left - seconds, characters, carried: this.draft.text } : null;
  }

  stop() {
    this.#turn = null;
  }

  #tick() {
    const turn = this.clock.running ? this.#turn : null;
    byId("countdown").hidden = !turn;
    if (!turn) return this.#warn("");

    const begun = this.on.begun();
    if (!begun && this.clock.left <= turn.endsAt) turn.late = true;
    if (turn.late) turn.endsAt = this.clock.left - GRACE_S;
    if (begun) turn.late = false;
    const left = turn.late ? 0 : Math.max(0, Math.ceil(this.clock.left - turn.endsAt));
    this.#show(left);

    // Text left over from the last turn is theirs to trim first.
    const rambling = this.draft.length > turn.characters && this.draft.text !== turn.carried;
    // Only the tab being typed in knows whether a word is half composed.
    const mayCut = begun && !this.draft.composing && !this.draft.borrowed;
    if (mayCut && (left === 0 || rambling) && this.on.cutIn()) this.stop();
  }

  #show(left) {
    const { late, characters } = this.#turn;
    byId("countdown").textContent = minutesAndSeconds(left);
    byId("countdown").classList.toggle("low", left <= LOW_S);
    this.#warn(left <= LOW_S || this.draft.length > characters * NEARLY ? word(late ? "answer_now" : "wrap_up") : "");
  }

  #warn(text) {
    if (byId("hurry").textContent !== text) byId("hurry").textContent = text;
  }
}
