// The part of player.py that runs in the page, where thousands of clicks take no time.
({
  one: (selector) => document.querySelector(selector),
  all: (selector, root = document) => [...root.querySelectorAll(selector)],

  loadDie(rolls, sides) {
    // axe-core draws on Math.random too, so it must not fail when the rolls run out.
    Math.random = () => ((rolls.shift() ?? 1) - 0.5) / sides;
  },

  playGame(steps) {
    const { phrases } = JSON.parse(this.one("#data").textContent);
    const say = phrases[document.documentElement.lang];
    const next = this.one("#next");
    const routine = [say.do_roll, say.do_play, say.do_cross, say.do_cross_twins];
    const headlines = [];
    for (;;) {
      headlines.push(this.one("#headline").textContent);
      if (next.hidden) steps.shift().forEach((n) => this.one(`[data-square="${n}"]`).click());
      else if (routine.includes(next.textContent)) next.click();
      else return headlines;
    }
  },

  board() {
    return this.all(".square").map(({ dataset }) => dataset.pawn[0]?.toUpperCase() ?? ".").join("");
  },

  log() {
    const codes = (row) => this.all("td div > *", row).map((code) => code.textContent);
    const rows = this.all("#log tbody tr").filter((row) => row.cells.length > 1);
    return rows.map((row) => codes(row).map((c) => c.replace("\u00a0", " ")));
  },

  crossedOff() {
    const first = this.one("#page-number").textContent;
    const codes = [];
    do {
      for (const cross of this.all('#sheet [data-slot^="cross "]')) {
        if (getComputedStyle(cross).visibility !== "visible") continue;
        const tile = cross.closest('[data-slot^="tile "]');
        codes.push([tile, cross].map(({ dataset }) => dataset.slot.split(" ")[1]).join(" "));
      }
      this.one("#next-page").click();
    } while (this.one("#page-number").textContent !== first);
    return codes;
  },

  // Each number beside the enlarged tile, with the letter whose box is level with it.
  count() {
    const middle = (part) => part.getBoundingClientRect().y + part.getBoundingClientRect().height / 2;
    const boxes = this.all('#tile [data-slot^="cross "]');
    return this.all('#tile [data-slot^="count "] text').map((number) => {
      const level = boxes.filter((box) => Math.abs(middle(box) - middle(number)) < 5);
      const letters = level.map(({ dataset }) => dataset.slot.split(" ")[1]).join("");
      const isRinged = number.previousElementSibling?.matches("circle");
      return [Number(number.textContent), isRinged ? `(${letters})` : letters];
    });
  },

  curve() {
    return this.all(".chart:not([hidden]) .bar").map((bar) => this.all(".on", bar).length);
  },
})
