// Chooses between the list and an article. The address's fragment names the article, and after a slash a place in it.
const SHORTEST_READING_MS = 10_000;
let listScroll = 0;
let lastOpened = "";

function articleInAddress() {
  return /^#[0-9a-f]{16}/.test(location.hash) ? location.hash.slice(1) : "";
}

function showOnly(view) {
  byId("overview").hidden = view !== "overview";
  byId("article").hidden = view !== "article";
}

async function showList() {
  document.title = "Reading · Hindo";
  const isLoaded = listed.length > 0;
  if (!isLoaded) await loadList();
  if (articleInAddress()) return;
  showOnly("overview");
  scrollTo(0, listScroll);
  byId(`row-${lastOpened}`)?.querySelector("a").focus({ preventScroll: true });
  if (isLoaded) await loadList();
}

async function showArticle(fragment) {
  const [address, place] = fragment.split("/");
  const data = await source.article(address);
  if (articleInAddress() !== fragment) return;
  if (!byId("overview").hidden) listScroll = scrollY;
  drawArticle(data);
  showOnly("article");
  document.title = `${current.title} · Hindo`;
  lastOpened = current.id;
  current.place = state.place[current.id] ?? 0;
  const word = place && wordAt(Number(place));
  goTo(word ? word.begin : current.place);
  byId("headline").focus({ preventScroll: true });
  if (word) {
    // The address to keep is the article's own, which opens at the reader's place.
    history.replaceState(null, "", `#${address}`);
    scrollBy(0, word.nodes[0].getBoundingClientRect().top - innerHeight / 3);
    current.linkedAt = scrollY;
    word.nodes[0].focus();
    explain(word);
  }
  notePlace(false);
  if (listed.length === 0) await loadList();
  linkToNext();
}

async function showView() {
  document.body.ariaBusy = "true";
  notePlace(Date.now() - current?.openedAt > SHORTEST_READING_MS);
  hideBox();
  current = null;
  const fragment = articleInAddress();
  await refreshState();
  await (fragment ? showArticle(fragment) : showList()).catch(async problem => {
    if (fragment) {
      history.replaceState(null, "", "#list");
      await showList().catch(() => {});
    }
    showProblem(problem);
  });
  document.body.ariaBusy = "false";
}

history.scrollRestoration = "manual";
addEventListener("hashchange", showView);
showView();
