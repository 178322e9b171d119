import { el, fill, iconButton } from "./dom";
import type { Page } from "./engine/protocol";
import { type Manual, titleOf } from "./manual";
import { pageLink } from "./sheet/markdown";
import { list, type SavedSheet } from "./store";

export const sheetLink = ({ id, page }: SavedSheet) => (id === page ? pageLink(page) : `#sheet=${id}`);

/** The user's worksheets, the tutorial and the manual, or else what a search finds. */
export class Sidebar {
  readonly search = el("input", { type: "search", placeholder: "Search the manual", "aria-label": "Search the tutorial and the manual" });
  private sheets = el("ul");
  private chapters = el("ol");
  private pages = el("ul");
  private found = el("ul", { class: "found", "aria-live": "polite" });
  private contents = el(
    "div",
    {},
    ...Object.entries({ Worksheets: this.sheets, Tutorial: this.chapters, Manual: this.pages }).map(([title, items]) =>
      el("details", { open: true }, el("summary", {}, title), items),
    ),
  );
  readonly element = el("nav", { id: "contents", "aria-label": "Contents" }, this.search, this.found, this.contents);
  private current = "";

  constructor(
    private manual: Manual,
    private onDelete: (sheet: SavedSheet) => void,
  ) {
    this.search.addEventListener("input", () => this.find().catch(() => {})); // The banner says why.
    this.search.addEventListener("keydown", (event) => event.key === "Enter" && this.found.querySelector("a")?.click());
  }

  async listManual() {
    const pages = await this.manual.pages();
    const item = (page: Page) => el("li", {}, el("a", { href: pageLink(page.path) }, titleOf(page)));
    const isChapter = (page: Page) => page.path.startsWith("scripts/");
    fill(this.chapters, ...pages.filter(isChapter).map(item));
    fill(this.pages, ...pages.filter((page) => !isChapter(page)).map(item));
    this.markCurrent();
  }

  listSheets(current = this.current) {
    this.current = current;
    const item = (sheet: SavedSheet) => {
      const link = el(
        "a",
        { href: sheetLink(sheet), title: new Date(sheet.time).toLocaleString() },
        sheet.title,
        sheet.page && " (your copy)",
      );
      return el(
        "li",
        {},
        link,
        iconButton("close", `Delete ${sheet.title}`, () => this.onDelete(sheet)),
      );
    };
    fill(this.sheets, el("li", {}, el("a", { href: "#new", class: "new" }, "+ New worksheet")), ...list().map(item));
    this.markCurrent();
  }

  private markCurrent() {
    for (const link of this.contents.querySelectorAll("a")) link.ariaCurrent = link.getAttribute("href") === this.current ? "page" : null;
  }

  private async find() {
    const query = this.search.value.trim();
    const sections = await this.manual.search(query);
    if (query !== this.search.value.trim()) return;
    this.contents.hidden = Boolean(query);
    const items = sections.map(({ link, heading, pageTitle, excerpt }) =>
      el("li", {}, el("a", { href: link }, el("b", {}, heading), heading !== pageTitle && ` · ${pageTitle}`, el("small", {}, excerpt))),
    );
    fill(this.found, ...items, query && !items.length && el("li", { class: "note" }, "Nothing has all those words."));
  }
}
