// The coverage curve. Its stops are round numbers of words and those that reach a round share, each with the tokens that those words make up.

const stops = data.curve.map(([size, covered]) => ({ size, covered }));
const everyWord = stops.at(-1);
const SLIDER_STEPS = 1000;

/** How far along the logarithmic axis a number of words lies, from 0 to 1. */
const along = (size) => Math.log(size) / Math.log(Math.max(everyWord.size, 2));

let chosenStop = kept("stop", () => chosenStop) ?? stops.findIndex(({ size }) => size === Number(byId("curve-stop").dataset.opening));
let markCurve = () => {};

function chooseStop(index) {
  chosenStop = clamp(index, 0, stops.length - 1);
  const { size, covered } = stops[chosenStop];
  const share = percent(covered, everyWord.covered, Math.floor);
  byId("coverage-sentence").replaceChildren(
    size === 1 ? "This " : "These ", html("b", {}, counted(size, "word")), size === 1 ? " is " : " are ",
    html("b", {}, share), " of the study words in this corpus.");
  byId("curve-stop").value = along(size) * SLIDER_STEPS;
  byId("curve-stop").setAttribute("aria-valuetext", `${counted(size, "word")}: ${share}`);
  markCurve();
}

function chooseStopNear(position) {
  const distances = stops.map(({ size }) => Math.abs(along(size) - position));
  chooseStop(distances.indexOf(Math.min(...distances)));
}

function drawCurve(width) {
  const height = width < 500 ? 240 : 320;
  const [left, right, top, bottom] = [44, width - 16, 10, height - 24];
  const x = (size) => left + along(size) * (right - left);
  const y = (share) => bottom - share * (bottom - top);
  const point = ({ size, covered }) => `${x(size).toFixed(1)} ${y(covered / everyWord.covered).toFixed(1)}`;
  const line = (some) => `M${some.map(point).join("L")}`;
  const shares = [0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
    svg("path", { class: "grid", d: `M${left} ${y(share)}H${right}` }),
    svg("text", { x: left - 8, y: y(share) + 4, "text-anchor": "end" }, `${share * 100}%`),
  ]);
  const compact = new Intl.NumberFormat("en", { notation: width < 500 ? "compact" : "standard" }).format;
  const sizes = stops.filter(({ size }) => /^10*$/.test(size)).flatMap(({ size }) => [
    svg("path", { class: "grid", d: `M${x(size)} ${top}V${bottom + 4}` }),
    svg("text", { x: Math.min(x(size), width - 3.6 * compact(size).length), y: height - 4, "text-anchor": "middle" }, compact(size)),
  ]);
  // A label stands to the left of its point and above it, where the rising curve leaves room.
  const goals = data.goals.flatMap(([share, size]) => {
    const [cx, cy] = [x(size), y(share / 100)];
    return [
      svg("circle", { class: "goal", cx, cy: y(stops.find((stop) => stop.size === size).covered / everyWord.covered), r: 4.5 }),
      svg("text", { class: "goal", x: Math.max(cx - 9, left + 120), y: cy - 3, "text-anchor": "end" }, `${share}%: ${counted(size, "word")}`),
    ];
  });
  const [area, guide, mark] = [svg("path", { class: "area" }), svg("path", { class: "guide" }), svg("circle", { class: "mark", r: 6 })];
  filled(byId("curve"), { viewBox: `0 0 ${width} ${height}` }, [])
    .replaceChildren(area, ...shares, ...sizes, svg("path", { class: "line", d: line(stops) }), guide, ...goals, mark);
  markCurve = () => {
    const { size, covered } = stops[chosenStop];
    const [cx, cy] = [x(size), y(covered / everyWord.covered)];
    area.setAttribute("d", `${line(stops.slice(0, chosenStop + 1))}V${bottom}H${left}Z`);
    guide.setAttribute("d", `M${left} ${cy}H${cx}V${bottom}`);
    filled(mark, { cx, cy }, []);
  };
  byId("curve").onpointerdown = byId("curve").onpointermove = (event) => {
    if (event.buttons) chooseStopNear((event.clientX - byId("curve").getBoundingClientRect().left - left) / (right - left));
  };
  markCurve();
}

function startCoverage() {
  const slider = byId("curve-stop");
  slider.max = SLIDER_STEPS;
  slider.addEventListener("input", () => {
    const { value } = slider;
    chooseStopNear(value / SLIDER_STEPS);
    // Were it to snap back to the stop, a screen reader's small steps could never leave it.
    slider.value = value;
  });
  // The slider's own steps are even, and the stops are not: an arrow key goes to the next stop.
  slider.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    chooseStop(chosenStop + step);
  });
  chooseStop(chosenStop);
  atEachWidth(byId("curve"), drawCurve);
}

if (everyWord.covered) startCoverage();
else byId("coverage").hidden = true;
