// The one answer on its way. It keeps its id, across reloads too, until the server has stored or refused it.

import { stored } from "./stored.js";

const SILENCE_MS = 8000; // with no reply by then, the socket is taken to be dead

// crypto.randomUUID needs HTTPS, which a server on the local network may not have.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Outbox {
  #watch = null;

  constructor(interview, socket) {
    this.socket = socket;
    this.saved = stored("sessionStorage", `mashang:outbox:${interview}`);
    this.pending = this.saved.read();
  }

  /** `content` is `{text, cut_in}` or `{intent}`. It answers the last event seen, and no later one. */
  put(content) {
    this.pending = { id: newId(), after: this.socket.seq, ...content };
    this.saved.write(this.pending);
  }

  send() {
    if (!this.pending || !this.socket.open) return;
    const { id, after, text, intent, cut_in } = this.pending;
    this.socket.send({ type: "answer", id, after, text, intent, cut_in });
    clearTimeout(this.#watch);
    this.#watch = setTimeout(() => this.socket.connect(), SILENCE_MS);
  }

  take() {
    const { pending } = this;
    clearTimeout(this.#watch);
    this.pending = null;
    this.saved.write(null);
    return pending;
  }
}
