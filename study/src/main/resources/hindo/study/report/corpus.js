// The corpus by site and month. A site's parts are one flat array: a month (-1 for none), its articles, and so on.

function eachPart(site, visit) {
  for (let i = 0; i < site.parts.length; i += 2) visit(site.parts[i], site.parts[i + 1]);
}

/** The articles of some sites in each month, and how many have no date. */
function monthsOf(someSites) {
  const months = new Map();
  for (const site of someSites) eachPart(site, (month, articles) => months.set(month, (months.get(month) ?? 0) + articles));
  const undated = months.get(-1) ?? 0;
  months.delete(-1);
  return { months, undated };
}

const sites = data.sites.map(([name, duplicates, tokens, parts]) => ({ name, duplicates, tokens, parts, articles: 0 }));
for (const site of sites) eachPart(site, (month, articles) => (site.articles += articles));
sites.sort((a, b) => b.articles - a.articles);

const allArticles = sum(sites.map((site) => site.articles));
const allMonths = monthsOf(sites);
const timeline = new Timeline(allMonths.months.keys());
const siteBefore = kept("site", () => chosenSite?.name);
let chosenSite = sites.find((site) => site.name === siteBefore) ?? null;

const monthTable = new PagedTable(byId("month-table"), {
  noun: "month",
  pageSize: 10,
  columns: [
    { title: "Month", key: ([month]) => month, cell: ([month]) => monthName(month) },
    numberColumn("Articles", ([, articles]) => articles),
  ],
});

function drawMonths() {
  const { months, undated } = chosenSite ? monthsOf([chosenSite]) : allMonths;
  const chart = byId("months");
  const dated = months.size ? `${counted(sum([...months.values()]), "article")} in ${counted(months.size, "month")}, Japan time.` : "";
  const summary = `${dated} ${undated ? `${counted(undated, "article")} ${undated === 1 ? "has" : "have"} no date.` : ""}`.trim();
  const say = (text) => (byId("months-caption").textContent = text);
  byId("months-title").textContent = chosenSite ? `Articles by month: ${chosenSite.name}` : "Articles by month";
  byId("all-sites").hidden = !chosenSite;
  byId("month-details").hidden = !months.size;
  chart.toggleAttribute("hidden", !months.size);
  say(summary);
  monthTable.show([...months].sort((a, b) => a[0] - b[0]));
  if (!months.size) return;
  const monthAt = timeline.chart(chart, chart.getBoundingClientRect().width, months);
  chart.onpointermove = chart.onclick = (event) => {
    const month = monthAt(event.clientX - chart.getBoundingClientRect().left);
    say(month === undefined ? summary : `${monthName(month)}: ${counted(months.get(month) ?? 0, "article")}`);
  };
  chart.onpointerleave = () => say(summary);
}

function chooseSite(site) {
  chosenSite = site;
  for (const button of byId("site-table").querySelectorAll("td button")) {
    button.setAttribute("aria-pressed", button.textContent === site?.name);
  }
  drawMonths();
}

function siteButton(site) {
  const button = html("button", { title: site.name, "aria-pressed": site === chosenSite }, site.name);
  button.addEventListener("click", () => {
    chooseSite(site === chosenSite ? null : site);
    byId("months-title").scrollIntoView({ block: "nearest" });
    if (button.matches(":focus-visible")) button.scrollIntoView({ block: "nearest" });
  });
  return button;
}

const siteTable = new PagedTable(byId("site-table"), {
  noun: "site",
  pageSize: 10,
  whenEmpty: "No site has that in its name.",
  columns: [
    { title: "Site", class: "site", key: (site) => site.name, cell: siteButton },
    numberColumn("Articles", (site) => site.articles),
    numberColumn("Share", (site) => site.articles, (articles) => percent(articles, allArticles)),
    numberColumn("Duplicates", (site) => site.duplicates),
    numberColumn("Tokens", (site) => site.tokens),
    timeline.length > 1 && { title: "By month", class: "spark", cell: (site) => timeline.sparkline(monthsOf([site]).months) },
  ].filter(Boolean),
});

function filterSites() {
  const query = folded(byId("site-search").value).trim();
  siteTable.show(query ? sites.filter((site) => folded(site.name).includes(query)) : sites);
}

byId("site-search").hidden = sites.length <= PAGE_SIZES[0];
byId("site-search").addEventListener("input", filterSites);
byId("all-sites").addEventListener("click", () => {
  chooseSite(null);
  byId("site-table").querySelector(".scroller").focus({ preventScroll: true });
});
keepControls("site-search");
filterSites();
siteTable.keepView();
atEachWidth(byId("corpus"), drawMonths);
monthTable.keepView();
