// The interviewer, read aloud by the browser.

import { word } from "./page.js";

export const canRead = "speechSynthesis" in window;

export class Reading {
  #queued = new Set();

  constructor(locale, onChange) {
    this.locale = locale;
    this.onChange = onChange;
    if (!canRead) return;
    speechSynthesis.getVoices(); // some browsers list none until first asked
    window.addEventListener("pagehide", () => this.stop());
  }

  get speaking() {
    return this.#queued.size > 0;
  }

  /** `said` is the turn's element. It goes a sentence at a time, since some voices give up on a long text. */
  read(said) {
    const copy = said.cloneNode(true);
    for (const block of copy.querySelectorAll("pre, table")) block.replaceWith(`\n${word("on_screen")}\n`);
    const voice = this.#voice();
    for (const sentence of copy.textContent.split(/\n|(?<=[.?!])\s+|(?<=[。？！])/)) {
      if (!sentence.trim()) continue;
      const utterance = Object.assign(new SpeechSynthesisUtterance(sentence.trim()), { lang: this.locale });
      if (voice) utterance.voice = voice;
      utterance.onend = utterance.onerror = () => this.#queued.delete(utterance) && this.onChange();
      this.#queued.add(utterance);
      speechSynthesis.speak(utterance);
    }
    this.onChange();
  }

  stop() {
    if (!this.speaking) return;
    this.#queued.clear();
    speechSynthesis.cancel();
    this.onChange();
  }

  /** A voice on the device keeps the text there. */
  #voice() {
    const tag = (voice) => voice.lang.replace("_", "-");
    const local = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(this.locale.slice(0, 2)));
    const exact = local.filter((voice) => tag(voice) === this.locale);
    return exact.find((voice) => voice.default) ?? exact[0] ?? local.find((voice) => tag(voice) !== "zh-HK"); // Cantonese
  }
}
