// What the page shows of a lab: its progress, its banners, and left beside right.

const LAB_SIDES = [...new Set(game.lab?.map(({ side }) => side))];

// As NARRATORS, for the phases that only a lab has, and those that it words in its own way.
const LAB_NARRATORS = {
  predict: (_, { lab }) => [lab.predict, lab.plan, lab.do_train],

  trainer(lesson, say, moment) {
    if (!lesson.isAtOpening) return NARRATORS.trainer(lesson, say, moment);
    const detail = lesson.isLearning ? say.lab.in_training : say.lab.in_test;
    return [say.lab[`open_${lesson.plan.side}`], detail];
  },

  over(lesson, say, moment) {
    const [headline, detail, button] = NARRATORS.over(lesson, say, moment);
    if (!lesson.isLearning) {
      return [headline, say.lab.no_cross, lesson.isDueToEnd ? say.lab.do_compare : button];
    }
    if (moment.training) return [headline, say.lab.trained, say.lab.do_test];
    return [headline, detail, lesson.run.isTest ? say.lab.do_test : button];
  },

  compare(lesson, { lab }) {
    return [lab.compare, lab.luck, lab.do_explain, `${lab.score}. ${labScores(lesson).join(". ")}.`];
  },

  explain(lesson, { lab, do_restart }) {
    return [lab.explain, lab.biased, do_restart, tileCodes(lesson.newTiles())];
  },
};

function tileCodes(tiles) {
  return tiles.map((tile) => game.tiles[tile].code).join(", ") || words().lab.none;
}

function labProgress({ plan }) {
  const { test_game, training_game } = words().lab;
  return (plan.isTest ? test_game : training_game)[plan.number];
}

function labScores(lesson) {
  const { lab } = words();
  const scoreOn = (side) => lab.side_score[countUnbeaten(lesson.tests(side))];
  return LAB_SIDES.map((side) => fill(scoreOn(side), { span: lab[side] }));
}

// Splits the Log as the lab sheet does: the training, and then the tests on each side.
function labLogParts({ rows }) {
  const { lab } = words();
  const parts = new Map();
  rows.forEach((row, index) => {
    const { isTest, number, side } = game.lab[index];
    const title = `${isTest ? lab.test_data : lab.training_data} · ${lab[side]}`;
    parts.set(title, [...(parts.get(title) ?? []), logRow(row, number, { isTest })]);
  });
  return [...parts].map(([title, lines]) => {
    const heading = Object.assign(element("th", title), { scope: "rowgroup", colSpan: 4 });
    return element("tbody", element("tr", heading), ...lines);
  });
}

function percent(share) {
  return share.toLocaleString(document.documentElement.lang, { style: "percent" });
}

// What each row of the comparison says of one side, or nothing if the row is not yet to be shown.
const COMPARISONS = {
  in_tests: (lab, side) => (lab.hasResults ? words().lab.out_of[countUnbeaten(lab.tests(side))] : "?"),
  before: (lab, side) => lab.hasResults && percent(chanceUnbeaten(new Lab(), side)),
  after: (lab, side) => lab.hasResults && percent(chanceUnbeaten(lab, side)),
  new_tiles: (lab, side) => lab.phase === "explain" && tileCodes(lab.newTiles(side)),
};

// Before the first game and after the last, the comparison takes the place of the board and the tile.
function showComparison(lesson) {
  if (!game.lab) return;
  const isShown = lesson.phase === "predict" || Boolean(lesson.hasResults);
  page.querySelector("main").classList.toggle("comparing", isShown);
  byId("comparison").hidden = !isShown;
  if (!isShown) return;
  byId("comparison").classList.toggle("predicting", !lesson.hasResults);
  byId("chances").hidden = !lesson.hasResults;
  for (const cell of byId("comparison").querySelectorAll("td")) {
    const text = COMPARISONS[cell.parentElement.dataset.row](lesson, cell.dataset.side);
    cell.replaceChildren(...withCodesUnbroken(text || ""));
    cell.parentElement.hidden = !text;
  }
}
