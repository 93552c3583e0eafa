// The data lab: a lesson whose games follow the plan in `game.lab`. Each has a set opening, and the
// robot learns nothing from a test. It never graduates, and has three phases of its own:
//
//   phase    the page shows                      the next step
//   predict  the question, and the two openings  the first game
//   compare  left beside right                   explaining the gap
//   explain  the tiles that training left out    none

class Lab extends Lesson {
  phase = "predict";

  // This game's part in the plan: `isTest`, its `number` on the lab sheet, its `side` and `opening`.
  get plan() {
    return game.lab[this.rows.length - 1];
  }

  get isLearning() {
    return !this.plan.isTest;
  }

  // The rest of the training, or else the rest of the tests.
  get run() {
    const toPlay = this.canRun ? this.#gamesToPlay : game.lab.filter((plan) => plan.isTest);
    const [{ isTest }] = toPlay;
    return { games: toPlay.filter((plan) => plan.isTest === isTest).length, isTest };
  }

  get canRun() {
    return this.#gamesToPlay.length > 0;
  }

  get #gamesToPlay() {
    const isGameDone = this.row.winner && this.phase !== "lost";
    return game.lab.slice(this.rows.length - (isGameDone ? 0 : 1));
  }

  get hasGamesLeft() {
    return this.rows.length < game.lab.length;
  }

  get hasResults() {
    return ["compare", "explain"].includes(this.phase);
  }

  get isClosed() {
    return this.phase === "explain";
  }

  get earnsDiploma() {
    return false;
  }

  get isAtOpening() {
    return this.phase === "trainer" && this.lastStep === null;
  }

  get inputs() {
    return this.isAtOpening ? [this.plan.opening] : super.inputs;
  }

  get computerInputs() {
    return this.isAtOpening ? this.inputs : super.computerInputs;
  }

  takeStep(input) {
    if (this.phase === "predict") this.phase = "trainer";
    else if (this.phase === "compare") this.phase = "explain";
    else if (this.isDueToEnd) Object.assign(this, { phase: "compare", turn: null });
    else super.takeStep(input);
  }

  // The Log's rows for the tests on one side, or on both.
  tests(side) {
    return this.rows.filter((_, n) => game.lab[n].isTest && (!side || game.lab[n].side === side));
  }

  // The tiles that came up in those tests, but never in training, in the mat's order.
  newTiles(side) {
    const tilesOf = (rows) => new Set(rows.flatMap(({ played }) => played.map(([tile]) => tile)));
    const known = tilesOf(this.rows.filter((_, n) => !game.lab[n].isTest));
    return [...tilesOf(this.tests(side))].filter((tile) => !known.has(tile)).sort((a, b) => a - b);
  }
}

// The exact chance that a robot with these crosses does not lose to the computer's Trainer.
function chanceUnbeaten({ crossed }, side) {
  const after = ({ moves }, move) => chanceAt(game.positions[moves[move][2]]);
  function chanceAt(position) {
    if (position.winner) return position.winner === "trainer" ? 0 : 1;
    const { training, moves, tile } = position;
    const choices = training ?? [...moves.keys()].filter((move) => !crossed[tile].has(move));
    return choices.reduce((sum, move) => sum + after(position, move) / choices.length, 0);
  }
  return after(game.positions[0], game.lab.find((plan) => plan.side === side).opening);
}
