// What every part of the page uses. The scripts are joined into one module, so they share these names.
// Text only ever enters the page as text nodes and attribute values, never as markup.

const data = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
document.documentElement.classList.add("ready");

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const cssValue = (name) => getComputedStyle(document.documentElement).getPropertyValue(name).trim();
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const largest = (numbers) => numbers.reduce((most, number) => Math.max(most, number), 0);

const withDecimals = (digits) =>
  new Intl.NumberFormat("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }).format;
const whole = withDecimals(0);
const counted = (number, noun) => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;

/** A percentage to one decimal, never rounded to all or to nothing. */
function percent(part, total, round = Math.round) {
  if (part === 0 || part === total) return part === 0 ? "0%" : "100%";
  const tenths = Math.min(round((part * 1000) / total), 999);
  return tenths === 0 ? "<0.1%" : `${(tenths / 10).toFixed(1)}%`;
}

/** For searching: katakana, half-width kana and hiragana are alike, and so are all forms of a Latin letter. */
const folded = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

// When the user comes Back, a browser refills some controls without telling the page. So the controls have
// autocomplete="off", and the page stores and restores its whole state itself.
const STATE_KEY = `hindo ${location.pathname}`;
const stateGetters = new Map();

/** A browser that blocks storage throws at any use of it. The page then starts afresh. */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const earlierState = (cameBack && withStorage((storage) => JSON.parse(storage.getItem(STATE_KEY)))) || {};

/** Stores what `get` gives when the user leaves, and returns what it gave the last time if the user has come Back. */
function kept(name, get) {
  stateGetters.set(name, get);
  return earlierState[name];
}

function keepControls(...ids) {
  for (const control of ids.map(byId)) {
    const property = control.type === "checkbox" ? "checked" : "value";
    control[property] = kept(control.id, () => control[property]) ?? control[property];
  }
}

addEventListener("pagehide", () => {
  const state = Object.fromEntries([...stateGetters].map(([name, get]) => [name, get()]));
  withStorage((storage) => storage.setItem(STATE_KEY, JSON.stringify(state)));
});

/** Calls draw with the node's width, now and whenever that changes. */
function atEachWidth(node, draw) {
  let drawn;
  const check = () => {
    const width = Math.round(node.getBoundingClientRect().width);
    if (width > 0 && width !== drawn) draw((drawn = width));
  };
  check();
  addEventListener("resize", check);
}

for (const button of document.querySelectorAll("[data-copies]")) {
  button.addEventListener("click", async () => {
    const source = byId(button.dataset.copies);
    getSelection().selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected";
    }
  });
  button.addEventListener("blur", () => (button.textContent = "Copy"));
}
