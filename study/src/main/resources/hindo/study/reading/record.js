// Where the articles come from and where the reader's marks go: to the server, or for a written page to the browser.
// PageData.java describes the articles, and ReadingSession.java the state.
const offline = JSON.parse(byId("data").textContent);
const STORED = "hindo-reading";
const otherTabs = new BroadcastChannel(STORED);
let state = { furigana: "unknown", known: {}, picked: {}, read: {}, place: {}, taken: 0, newCards: 0 };
let lastChange = Promise.resolve();

async function ask(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("Hindo does not answer, so nothing is saved. Start hindo read again.");
  });
  if (!response.ok) throw new Error(await response.text());
  showProblem({ message: "" });
  return response.json();
}

const server = {
  list: batches => ask(`list?${batches}`),
  article: address => ask(`article?${encodeURIComponent(address)}`),
  state: () => ask("state"),
  save: change => ask("mark", { method: "POST", body: JSON.stringify(change), keepalive: true }),
};

// A browser may refuse its storage to a file. The page then remembers only while it is current.
const browser = {
  list: async () => offline,
  async article(address) {
    const articles = offline.articles.filter(article => address.startsWith(article.id));
    if (articles.length === 0) throw new Error("This article is not on this page.");
    return { glosses: offline.glosses, articles };
  },
  async state() {
    try {
      return { ...state, ...JSON.parse(localStorage.getItem(STORED)) };
    } catch {
      return state;
    }
  },
  async save({ kind, key, value }) {
    const next = await this.state();
    next[kind] = key ? { ...next[kind], [key]: value || undefined } : value;
    try {
      localStorage.setItem(STORED, JSON.stringify(next));
    } catch {}
    return next;
  },
};

const source = offline ? browser : server;

/** Changes take turns, and the page shows one only when it has been saved. */
function changeState(step) {
  lastChange = lastChange.then(step).then(next => {
    const earlier = state;
    state = next;
    dispatchEvent(new CustomEvent("state", { detail: earlier }));
  }).catch(showProblem);
  return lastChange;
}

function refreshState() {
  return changeState(() => source.state());
}

function mark(kind, key, value) {
  return changeState(() => source.save({ kind, key, value })).then(() => otherTabs.postMessage(kind));
}

/** Places and phrases count neither for a reader nor against. */
function canBeKnown(gloss) {
  return Boolean(gloss.key) && !gloss.given && gloss.kind !== "place name" && gloss.kind !== "phrase";
}

function isUnknown(gloss) {
  return canBeKnown(gloss) && !state.known[gloss.key];
}

otherTabs.onmessage = refreshState;
addEventListener("focus", refreshState);
document.addEventListener("visibilitychange", () => document.hidden || refreshState());
