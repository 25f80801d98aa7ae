// Ace, fetched when the first task opens. Its colours are the page's own (editor.css).

import { word } from "./page.js";

const MODES = { cpp: "c_cpp", go: "golang" }; // where Ace's name is not ours
const TWO_SPACES = new Set(["javascript", "sql"]);
// Menus that would change the theme, and a key that belongs to the address bar.
const UNWANTED = ["showSettingsMenu", "openCommandPalette", "gotoline"];

const fetched = new Map();

function fetchOnce(tag, properties) {
  const url = properties.src ?? properties.href;
  const start = (onload, fail) => {
    const element = Object.assign(document.createElement(tag), properties, { onload });
    element.onerror = () => {
      fetched.delete(url);
      element.remove();
      fail(new Error(`${url} did not load`));
    };
    document.head.prepend(element); // before our styles, which override it
  };
  if (!fetched.has(url)) fetched.set(url, new Promise(start));
  return fetched.get(url);
}

/** Whether Ace is now there. It is safe to try again. */
export function loadAce(script) {
  const styles = { rel: "stylesheet", href: script.replace(/ace\.js$/, "css/ace.css") };
  return Promise.all([fetchOnce("script", { src: script }), fetchOnce("link", styles)]).then(
    () => true,
    () => false,
  );
}

export class Editor {
  #sessions = new Map(); // one for each language, so that each keeps its cursor and its undo history
  #quiet = false;

  constructor(element, onEdit) {
    const { ace } = window;
    ace.config.set("useStrictCSP", true);
    ace.config.set("basePath", element.dataset.script.replace(/ace\.js$/, ""));
    ace.config.setMessages({
      ...ace.require("ace/lib/default_english_messages").defaultEnglishMessages,
      "editor.scroller.aria-label": word("editor_keys"),
      "editor.gutter.aria-label": word("editor_gutter"),
    });
    this.ace = ace.edit(element, {
      theme: { cssClass: "ace-mashang" },
      enableKeyboardAccessibility: true, // Escape leaves, since Tab indents
      textInputAriaLabel: word("editor_label"),
      showPrintMargin: false,
      showFoldWidgets: false,
      displayIndentGuides: false,
    });
    this.ace.renderer.setScrollMargin(8, 8);
    for (const name of UNWANTED) this.ace.commands.removeCommand(name);
    this.ace.on("change", () => this.#quiet || onEdit(this.code));
  }

  get code() {
    return this.ace.getValue();
  }

  /** As an edit, which can be undone. */
  set code(code) {
    this.ace.session.getUndoManager().startNewGroup();
    this.ace.setValue(code, -1);
  }

  set readOnly(readOnly) {
    this.ace.setReadOnly(readOnly);
  }

  show(language, code) {
    if (!this.#sessions.has(language)) {
      const session = window.ace.createEditSession(code);
      session.setOptions({
        useWorker: false,
        mode: `ace/mode/${MODES[language] ?? language}`,
        newLineMode: "unix",
        tabSize: TWO_SPACES.has(language) ? 2 : 4,
        useSoftTabs: language !== "go",
      });
      this.#sessions.set(language, session);
    }
    this.#quiet = true;
    this.ace.setSession(this.#sessions.get(language));
    if (this.code !== code) this.code = code;
    this.#quiet = false;
  }

  forget() {
    this.#sessions.clear();
  }
}
