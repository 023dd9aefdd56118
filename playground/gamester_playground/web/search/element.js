/**
 * The site's search: a button and a dialog. Material's own fetches the whole index with every first
 * page, and takes single keys from the card table; this asks its worker for nothing until it is opened.
 */

/** @typedef {{location: string, title: string, text: string}} Found Title and text are escaped HTML. */

/** The messages of Material's search worker. */
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const MOST_PAGES = 20;
const LEAD_IN = 40;
/** Named beside a result, since a lesson, a history and a rules page may share a title. */
const SECTIONS = ["rules", "hands", "history", "classes", "manual"];

const config = JSON.parse(document.getElementById("__config")?.textContent ?? "{}");
const TOP = new URL("../../../", import.meta.url);
const WORKER = new URL(config.search.slice(config.search.indexOf("assets/")), TOP);

/** @param {string} html */
function marksOnly(html) {
  return html.replace(/<(?!\/?mark>)[^>]*>/g, " ");
}

/** From a little before the first match. @param {string} html */
function excerpt(html) {
  const text = marksOnly(html);
  const start = text.lastIndexOf(" ", text.indexOf("<mark>") - LEAD_IN);
  return text.indexOf("<mark>") > LEAD_IN && start > 0 ? `…${text.slice(start)}` : text;
}

/** @param {Found[]} sections One page and its matching sections, the best first. */
function result(sections) {
  const [best] = sections;
  const page = sections.find(({ location }) => !location.includes("#")) ?? best;
  const item = document.createElement("li");
  const link = item.appendChild(document.createElement("a"));
  link.href = new URL(best.location, TOP).href;
  link.innerHTML = marksOnly(page === best ? page.title : `${page.title} › ${best.title}`);
  const [section] = best.location.split("/");
  if (SECTIONS.includes(section)) item.appendChild(document.createElement("small")).textContent = section;
  item.appendChild(document.createElement("p")).innerHTML = excerpt(best.text);
  return item;
}

class Search extends HTMLElement {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  #dialog = /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
  #input = /** @type {HTMLInputElement} */ (this.querySelector("input"));
  #status = /** @type {HTMLElement} */ (this.querySelector("[role=status]"));
  #list = /** @type {HTMLElement} */ (this.querySelector("ol"));

  constructor() {
    super();
    this.querySelector("button")?.addEventListener("click", () => {
      this.#dialog.showModal();
      this.#input.select();
      this.#ask();
    });
    this.#input.addEventListener("input", () => this.#ask());
    this.#input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#list.querySelector("a")?.click();
    });
    this.#dialog.addEventListener("click", ({ target }) => {
      if (target === this.#dialog || (target instanceof Element && target.closest("a"))) this.#dialog.close();
    });
  }

  async #ask() {
    try {
      const worker = await (this.#worker ??= this.#start());
      if (this.#input.value.trim()) worker.postMessage({ type: QUERY, data: this.#input.value });
      else this.#show([]);
    } catch {
      this.#worker = undefined;
      this.#status.textContent = "The index could not be fetched. Type again to retry.";
    }
  }

  /** @returns {Promise<Worker>} */
  async #start() {
    this.#status.textContent = "Fetching the index…";
    const index = await (await fetch(new URL("search/search_index.json", TOP))).json();
    const worker = new Worker(WORKER);
    worker.postMessage({ type: SETUP, data: { ...index, options: { suggest: false } } });
    return new Promise((resolve, reject) => {
      worker.addEventListener("error", reject);
      worker.addEventListener("message", ({ data: { type, data } }) => {
        if (type === READY) resolve(worker);
        if (type === RESULT) this.#show(data.items);
      });
    });
  }

  /** @param {Found[][]} pages */
  #show(pages) {
    const shown = pages.length > MOST_PAGES ? `, of which the best ${MOST_PAGES} are shown` : "";
    const found = `${pages.length || "No"} ${pages.length === 1 ? "page" : "pages"} found${shown}.`;
    this.#status.textContent = this.#input.value.trim() ? found : "Type a game, an author or a term.";
    this.#list.replaceChildren(...pages.slice(0, MOST_PAGES).map(result));
  }
}

customElements.define("gamester-search", Search);
