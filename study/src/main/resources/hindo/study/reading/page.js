// What all of the page's scripts use. Text only ever enters the page as text nodes.
const byId = id => document.getElementById(id);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The index of the first item that passes a test which all later ones pass too, or else the last index. */
function firstThat(items, passes) {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

function showProblem(problem) {
  byId("problem").textContent = problem.message;
}
