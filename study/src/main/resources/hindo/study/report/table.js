// A table that sorts by any column and draws one page at a time, so that its length costs nothing.

const PAGE_SIZES = [10, 25, 100, 500];

/**
 * A column has a title, a class name, and cell(row), which gives text or nodes. One with key(row) sorts by that:
 * numbers from the largest and text from the first, unless it is marked ascending.
 */
class PagedTable {
  #rows = [];
  #page = 0;
  #sort = null;
  #marked = null;
  #body = html("tbody");
  #status = html("span", { role: "status" });
  #previous = html("button", {}, "Previous");
  #next = html("button", {}, "Next");
  #size = html("select", { "aria-label": "Rows on a page", autocomplete: "off" });

  constructor(holder, { noun, columns, pageSize, whenEmpty = "" }) {
    Object.assign(this, { noun, columns, whenEmpty });
    this.headers = columns.map((column) => this.#header(column));
    this.#size.append(...PAGE_SIZES.map((size) => new Option(`${size} rows`, size, false, size === pageSize)));
    this.#size.addEventListener("change", () => {
      this.#turnTo(0);
      this.#size.scrollIntoView({ block: "nearest" });
    });
    for (const [button, step] of [[this.#previous, -1], [this.#next, 1]]) {
      button.addEventListener("click", () => {
        if (button.getAttribute("aria-disabled") === "true") return;
        this.#turnTo(this.#page + step);
        if (holder.getBoundingClientRect().top < 0) holder.scrollIntoView();
        button.scrollIntoView({ block: "nearest" });
      });
    }
    const table = html("table", {}, html("thead", {}, html("tr", {}, ...this.headers)), this.#body);
    holder.append(
      html("div", { class: "scroller", tabindex: 0, role: "region", "aria-label": `Table of ${noun}s` }, table),
      html("div", { class: "pager" }, this.#status, this.#size, this.#previous, this.#next),
    );
  }

  /** The rows keep their order until a column is chosen, and among equals after that. A column sorts within each group. */
  show(rows, groupOf = () => 0) {
    this.given = [rows, groupOf];
    this.#rows = rows;
    this.#marked = null;
    if (this.#sort) {
      const { column, sign } = this.#sort;
      const { compare } = new Intl.Collator("ja");
      const order = (a, b) => (typeof a === "string" ? compare(a, b) : a - b);
      this.#rows = [...rows].sort((a, b) => groupOf(a) - groupOf(b) || sign * order(column.key(a), column.key(b)));
    }
    this.#turnTo(0);
  }

  /** Turns to the page that has a row, marks the row and gives it the focus. */
  reveal(row) {
    this.#marked = row;
    this.#turnTo(Math.floor(this.#rows.indexOf(row) / Number(this.#size.value)));
    const line = this.#body.querySelector("[aria-current]");
    line.focus({ preventScroll: true });
    line.scrollIntoView({ block: "center" });
  }

  /** Brings back the order, size and page that the user left the table with. Call it once the rows are shown. */
  keepView() {
    const view = kept(`${this.noun}s`, () => ({
      column: this.columns.indexOf(this.#sort?.column), sign: this.#sort?.sign, size: this.#size.value, page: this.#page,
    }));
    if (!view) return;
    this.#size.value = view.size;
    if (this.columns[view.column]) this.#sortBy(this.columns[view.column], view.sign);
    this.#turnTo(view.page);
  }

  #sortBy(column, sign) {
    this.#sort = { column, sign };
    this.headers.forEach((header) => header.removeAttribute("aria-sort"));
    this.headers[this.columns.indexOf(column)].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    this.show(...this.given);
  }

  #header(column) {
    const header = html("th", { scope: "col", class: column.class ?? "" });
    if (!column.key) return filled(header, {}, [column.title]);
    const button = html("button", {}, column.title);
    button.addEventListener("click", () => {
      const usual = column.ascending || !column.class?.includes("number") ? 1 : -1;
      this.#sortBy(column, this.#sort?.column === column ? -this.#sort.sign : usual);
    });
    return filled(header, {}, [button]);
  }

  #turnTo(page) {
    const size = Number(this.#size.value);
    const total = this.#rows.length;
    const lastPage = Math.max(Math.ceil(total / size) - 1, 0);
    this.#page = Math.min(page, lastPage);
    const first = this.#page * size;
    const rows = this.#rows.slice(first, first + size);
    this.#body.replaceChildren(...rows.map((row) => this.#line(row)));
    const all = counted(total, this.noun);
    const range = lastPage ? `${whole(first + 1)}–${whole(first + rows.length)} of ${all}` : all;
    this.#status.textContent = total ? range : this.whenEmpty;
    // A disabled button would lose the keyboard's focus.
    this.#previous.setAttribute("aria-disabled", this.#page === 0);
    this.#next.setAttribute("aria-disabled", this.#page === lastPage);
    this.#previous.hidden = this.#next.hidden = lastPage === 0;
    this.#size.hidden = total <= PAGE_SIZES[0];
  }

  #line(row) {
    const cell = (column) =>
      html("td", { class: column.class ?? "", lang: column.lang ?? "en" }, ...[column.cell(row)].flat());
    return html("tr", row === this.#marked ? { "aria-current": true, tabindex: -1 } : {}, ...this.columns.map(cell));
  }
}

const numberColumn = (title, key, format = whole) => ({ title, class: "number", key, cell: (row) => format(key(row)) });
