// Speech into the answer box, through the browser's recogniser. It never sends anything by itself.

import { byId, showProblem, word } from "./page.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const PROBLEMS = { "not-allowed": "microphone_refused", "audio-capture": "microphone_missing", "no-speech": "heard_nothing" };

export const canDictate = Boolean(Recognition);

export class Dictation {
  #recognition = null;
  unsure = ""; // heard, but the recogniser may still change it

  constructor(locale, draft, onSpeech) {
    Object.assign(this, { locale, draft, onSpeech });
  }

  get listening() {
    return this.#recognition !== null;
  }

  start() {
    let heard = false;
    const recognition = Object.assign(new Recognition(), { lang: this.locale, continuous: true, interimResults: true });
    recognition.onspeechstart = this.onSpeech;
    recognition.onresult = ({ results, resultIndex }) => {
      heard = true;
      this.onSpeech();
      this.unsure = "";
      for (const result of [...results].slice(resultIndex)) {
        if (result.isFinal) this.draft.insert(result[0].transcript);
        else this.unsure += result[0].transcript;
      }
      this.#show();
    };
    recognition.onerror = ({ error }) => {
      this.stop();
      if (error !== "aborted") showProblem(word(PROBLEMS[error] ?? "dictation_failed"));
    };
    // Browsers end a session at a pause, or after a minute or so.
    recognition.onend = () => {
      this.stop();
      if (heard) this.start();
    };
    this.#recognition = recognition;
    this.#show();
    recognition.start();
  }

  /** What it had not yet settled on goes into the box too. */
  stop() {
    const recognition = this.#recognition;
    if (!recognition) return;
    recognition.onspeechstart = recognition.onresult = recognition.onerror = recognition.onend = null;
    recognition.abort();
    this.draft.insert(this.unsure);
    this.#recognition = null;
    this.unsure = "";
    this.#show();
  }

  #show() {
    byId("dictate").setAttribute("aria-pressed", this.listening);
    byId("listening").hidden = !this.listening;
    byId("unsure").textContent = this.unsure;
  }
}
