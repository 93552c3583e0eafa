// One robot's lesson, a step at a time. Every move, roll and result is looked up in `game`.
//
//   phase      the page shows                  the next step
//   trainer    the board                       the Trainer's move (input: its number)
//   found      the tile, or a roll to repeat   a roll (input: the face)
//   picked     the robot's choice              playing it
//   lost       the Trainer's win               crossing off
//   over       the game's end                  the next game, or the lesson's end
//   graduated  the diploma                     the next game, if any are left
//   finished   the last game                   none

class Lesson {
  rows = []; // the Log
  streak = 0;
  graduatedAfter = null;

  constructor() {
    // Safari 15 can misread a field's initializer that has parentheses, so this one is set here.
    this.crossed = game.tiles.map(() => new Set());
    this.#startGame();
  }

  get row() {
    return this.rows.at(-1);
  }

  // Whether losing this game has a move crossed off.
  get isLearning() {
    return true;
  }

  // The games that the computer's Trainer would play at one press.
  get run() {
    return { games: game.run, isTest: false };
  }

  get canRun() {
    return !this.isClosed;
  }

  get hasGamesLeft() {
    return this.rows.length < game.games;
  }

  // Whether the lesson has no step left to take.
  get isClosed() {
    return this.phase === "finished" || (this.phase === "graduated" && !this.hasGamesLeft);
  }

  get isGraduate() {
    return this.graduatedAfter !== null;
  }

  // Whether the game's next step follows from the printed rules, with nothing to decide.
  get isRoutine() {
    return ["found", "picked", "lost"].includes(this.phase);
  }

  // Whether the next step moves a pawn of either side.
  get isPawnToMove() {
    return ["trainer", "picked"].includes(this.phase);
  }

  // Whether the next step is the diploma or the end of the lesson, rather than a new game.
  get isDueToEnd() {
    return this.phase === "over" && (this.earnsDiploma || !this.hasGamesLeft);
  }

  get earnsDiploma() {
    return !this.isGraduate && this.streak >= game.streak;
  }

  // The inputs that `advance` can take now.
  get inputs() {
    if (this.phase === "trainer") return this.position.moves.map((_, move) => move);
    if (this.phase === "found") return Array.from({ length: game.die }, (_, face) => face + 1);
    return this.isClosed ? [] : [null];
  }

  // The inputs that the computer picks among: the die's faces, or its Trainer's moves.
  get computerInputs() {
    const isChoice = (move) => this.phase !== "trainer" || this.position.training.includes(move);
    return this.inputs.filter(isChoice);
  }

  advance(input) {
    if (!this.inputs.includes(input)) throw new RangeError(`${input} in phase ${this.phase}`);
    this.takeStep(input);
  }

  takeStep(input) {
    if (this.phase === "trainer") this.#move(input);
    else if (this.phase === "found") this.#roll(input);
    else if (this.phase === "picked") this.#playPick();
    else if (this.phase === "lost") this.#crossOff();
    else if (this.isDueToEnd) this.#end();
    else this.#startGame();
  }

  #startGame() {
    this.rows.push({ played: [], winner: null, crossed: [] });
    this.turn = null; // the robot's latest turn: its tile, live moves, roll and pick
    this.lastStep = null;
    this.#arrive(game.positions[0]);
  }

  #move(move) {
    const [origin, target, next] = this.position.moves[move];
    this.lastStep = { origin, target };
    this.#arrive(game.positions[next]);
  }

  #arrive(position) {
    this.position = position;
    if (position.winner) this.#finishGame(position.winner, position.ending);
    else if ("tile" in position) this.#findTile(position);
    else this.phase = "trainer";
  }

  #findTile({ tile, flipped, moves }) {
    const live = [...moves.keys()].filter((move) => !this.crossed[tile].has(move));
    this.turn = { tile, flipped, live, roll: null, pick: live.length === 1 ? live[0] : null };
    if (live.length === 0) this.#finishGame("trainer", "resigned");
    else this.phase = live.length === 1 ? "picked" : "found";
  }

  #roll(face) {
    const choice = game.picks[this.turn.live.length][face - 1];
    this.turn.roll = face;
    if (choice === null) return;
    this.turn.pick = this.turn.live[choice - 1];
    this.phase = "picked";
  }

  #playPick() {
    this.row.played.push([this.turn.tile, this.turn.pick]);
    this.#move(this.turn.pick);
  }

  #finishGame(winner, ending) {
    const lost = winner === "trainer";
    Object.assign(this.row, { winner, ending });
    this.streak = lost ? 0 : this.streak + 1;
    const hasMoveToCrossOff = lost && this.isLearning && this.row.played.length > 0;
    this.phase = hasMoveToCrossOff ? "lost" : "over";
  }

  #crossOff() {
    const [lastTile, lastMove] = this.row.played.at(-1);
    this.row.crossed = withTwin([lastTile, lastMove]);
    for (const [tile, move] of this.row.crossed) this.crossed[tile].add(move);
    this.turn = { tile: lastTile, live: [], roll: null, pick: lastMove };
    this.phase = "over";
  }

  #end() {
    this.phase = this.earnsDiploma ? "graduated" : "finished";
    if (this.phase === "graduated") this.graduatedAfter = this.rows.length;
  }
}

const countUnbeaten = (rows) => rows.filter(({ winner }) => winner && winner !== "trainer").length;

function randomInput({ computerInputs: options }) {
  return options.length > 1 ? options[Math.floor(Math.random() * options.length)] : options[0];
}
