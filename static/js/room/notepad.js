// What has been written for the open task. It outlives a reload, and every tab of the interview has the same.

import { stored } from "./stored.js";

const favourite = stored("localStorage", "mashang:code-language");

export class Notepad {
  #task = null;
  #page = null;

  constructor(interview, onOtherTab) {
    this.saved = stored("localStorage", `mashang:code:${interview}`);
    window.addEventListener("storage", ({ key }) => {
      const page = key === this.saved.key && this.saved.read();
      if (!page || page.question !== this.#task?.question) return;
      this.#page = page;
      onOtherTab();
    });
  }

  /** In another browser, the last run is all there is to go on from. */
  open(task) {
    const { question, last_run: run } = task;
    const kept = [this.#page, this.saved.read()].find((page) => page?.question === question);
    const code = run ? { [run.language]: run.code } : {};
    this.#task = task;
    this.#page = kept ?? { question, language: run?.language, code, input: "" };
  }

  discard() {
    this.#task = this.#page = null;
    this.saved.write(null);
  }

  get language() {
    const offered = this.#task.languages.map(({ name }) => name);
    return [this.#page.language, favourite.read()].find((name) => offered.includes(name)) ?? offered[0];
  }

  set language(language) {
    favourite.write(language);
    this.#write({ language });
  }

  get starter() {
    return this.#starterIn(this.language);
  }

  get code() {
    return this.#page.code[this.language] ?? this.starter;
  }

  set code(code) {
    const { language } = this;
    this.#write({ language, edited: language, code: { ...this.#page.code, [language]: code } });
  }

  get input() {
    return this.#page.input;
  }

  set input(input) {
    this.#write({ input });
  }

  /** Their own code, or null. A look at another language's starter does not hide it. */
  get written() {
    if (!this.#page) return null;
    const language = this.code === this.starter ? this.#page.edited : this.language;
    const code = this.#page.code[language];
    return code?.trim() && code !== this.#starterIn(language) ? { language, code } : null;
  }

  #starterIn(language) {
    return this.#task.languages.find(({ name }) => name === language)?.starter ?? "";
  }

  #write(changes) {
    this.saved.write(Object.assign(this.#page, changes));
  }
}
