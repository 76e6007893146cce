// Articles by month, as bars. A month is a number: its year times 12, plus 0 for January.

const monthName = (month) => `${Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;

/** One axis for all the page's bars. Over two empty years shrink to a marked break, so a stray date spoils nothing. */
class Timeline {
  slots = new Map();
  breaks = [];
  length = 0;

  constructor(months) {
    const sorted = [...months].sort((a, b) => a - b);
    sorted.forEach((month, i) => {
      const gap = i === 0 ? 0 : month - sorted[i - 1] - 1;
      if (gap > 24) {
        const width = Math.ceil(sorted.length / 25);
        this.breaks.push(this.length + width / 2);
        this.length += width;
      } else {
        for (let empty = month - gap; empty < month; empty++) this.slots.set(empty, this.length++);
      }
      this.slots.set(month, this.length++);
    });
  }

  /** One path for all the bars. The smallest still shows. */
  bars(articlesByMonth, { left, right, top, bottom }, most) {
    const slot = (right - left) / this.length;
    const width = clamp(slot * 0.8, Math.min(slot, 1.5), 72);
    const bar = ([month, articles]) => {
      const height = Math.max((articles / most) * (bottom - top), 1);
      return `M${left + (this.slots.get(month) + 0.5) * slot - width / 2} ${bottom}v${-height}h${width}v${height}z`;
    };
    return svg("path", { class: "bars", d: [...articlesByMonth].map(bar).join("") });
  }

  sparkline(articlesByMonth) {
    const bars = this.bars(articlesByMonth, { left: 0, right: 300, top: 0, bottom: 20 }, largest([...articlesByMonth.values()]));
    const label = `Articles in ${counted(articlesByMonth.size, "month")}`;
    return svg("svg", { viewBox: "0 0 300 20", preserveAspectRatio: "none", role: "img", "aria-label": label }, bars);
  }

  /** Draws a chart with axes into the node, and returns a function from an x in it to the month there. */
  chart(node, width, articlesByMonth) {
    const height = 200;
    const most = this.#roundUp(largest([...articlesByMonth.values()]));
    const frame = { left: 14 + 7 * whole(most).length, right: width, top: 10, bottom: height - 24 };
    const x = (slot) => frame.left + (slot / this.length) * (frame.right - frame.left);
    const levels = [0, most / 2, most].flatMap((level) => {
      const y = frame.bottom - (level / most) * (frame.bottom - frame.top);
      return [
        svg("path", { class: "grid", d: `M${frame.left} ${y}H${frame.right}` }),
        svg("text", { x: frame.left - 8, y: y + 4, "text-anchor": "end" }, whole(level)),
      ];
    });
    const breaks = this.breaks.map((slot) => svg("text", { x: x(slot), y: frame.bottom + 4, "text-anchor": "middle" }, "//"));
    filled(node, { viewBox: `0 0 ${width} ${height}` }, [])
      .replaceChildren(...levels, ...breaks, ...this.#labels(x, width, height - 4), this.bars(articlesByMonth, frame, most));
    return (offset) => [...this.slots].find(([, slot]) => x(slot) <= offset && offset < x(slot + 1))?.[0];
  }

  /** Months on a short axis and years on a long one, as many as there is room for. */
  #labels(x, width, y) {
    const byYear = this.length > 36;
    const room = byYear ? 48 : 72;
    const labels = [];
    let free = 0;
    for (const [month, slot] of this.slots) {
      const middle = x(slot + 0.5);
      if ((byYear && month % 12) || middle < free || middle + room / 3 > width) continue;
      const text = monthName(month).slice(0, byYear ? 4 : 7);
      labels.push(svg("path", { class: "grid", d: `M${middle} ${y - 20}v6` }), svg("text", { x: middle, y, "text-anchor": "middle" }, text));
      free = middle + room;
    }
    return labels;
  }

  /** To a round number whose half is whole. */
  #roundUp(number) {
    const unit = 2 * 10 ** Math.max(Math.floor(Math.log10(number / 3)), 0);
    return Math.max(Math.ceil(number / unit), 1) * unit;
  }
}
