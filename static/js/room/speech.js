// The two speech buttons. Each shows only where the browser has its API, and does nothing before the notice.

import { canDictate, Dictation } from "./dictation.js";
import { byId, showProblem } from "./page.js";
import { canRead, Reading } from "./reading.js";
import { stored } from "./stored.js";

const LOCALES = { en: "en-US", zh: "zh-CN" };

/** The reader's own accent, where it is one of the interview's language. */
function localeOf(language) {
  return (language === "en" && navigator.languages.find((tag) => tag.startsWith("en-"))) || LOCALES[language];
}

export class Speech {
  #saved = stored("localStorage", "mashang:speech");
  #choices = this.#saved.read() ?? {};
  #last = null; // what the interviewer said last

  constructor(language, draft, onChange) {
    this.reading = new Reading(localeOf(language), onChange);
    this.dictation = new Dictation(localeOf(language), draft, () => this.reading.stop());
    byId("dictate").hidden = !canDictate;
    byId("read-aloud").hidden = !canRead;
    byId("read-aloud").setAttribute("aria-pressed", Boolean(this.#choices.aloud));
    byId("dictate").addEventListener("click", () => this.#afterNotice("dictation", () => this.#toggleDictation()));
    byId("read-aloud").addEventListener("click", () => this.#afterNotice("reading", () => this.#toggleReading()));
  }

  interviewerSaid(said) {
    this.#last = said;
    if (canRead && this.#choices.aloud) this.reading.read(said);
  }

  /** The candidate has taken their turn. An open microphone would take down the reply from the speakers. */
  hush() {
    this.dictation.stop();
    this.reading.stop();
  }

  #toggleDictation() {
    if (this.dictation.listening) return this.dictation.stop();
    showProblem("");
    this.reading.stop();
    this.dictation.start();
  }

  #toggleReading() {
    this.#choose({ aloud: !this.#choices.aloud });
    byId("read-aloud").setAttribute("aria-pressed", this.#choices.aloud);
    if (!this.#choices.aloud) this.reading.stop();
    else if (this.#last) this.reading.read(this.#last);
  }

  #afterNotice(name, act) {
    if (this.#choices[name]) return act();
    const notice = byId(`${name}-notice`);
    notice.querySelector(".primary").onclick = () => {
      this.#choose({ [name]: true });
      act();
    };
    notice.showModal();
  }

  #choose(choice) {
    this.#saved.write(Object.assign(this.#choices, choice));
  }
}
