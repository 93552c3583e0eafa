// play.html: turns clicks and keys into steps of the lesson, and keeps the page in step with it.

const FAST_STEP_MS = 450;
const TRAINING_GAME_MS = 300;

const state = load();
const { timeline } = state;
let held = null; // the square of the pawn in the Trainer's hand
let turnedPages = 0;
let training = null; // the run that is going on, or has just ended
let timer;

function openMoves() {
  return timeline.lesson.phase === "trainer" && !training ? timeline.lesson.position.moves : [];
}

function show() {
  const { lesson } = timeline;
  showNarration(lesson, training);
  showBoard(lesson, openMoves(), held);
  showRobot(lesson);
  showMat(lesson, turnedPages);
  showRecord(lesson);
  for (const radio of radios("pace")) radio.checked = (radio.value === "fast") === state.fast;
  // Unlike `disabled`, this lets a button keep the keyboard's focus.
  byId("undo").setAttribute("aria-disabled", timeline.actions.length === 0);
  byId("reset").setAttribute("aria-disabled", timeline.isBlank);
  byId("train").setAttribute("aria-disabled", lesson.isClosed || Boolean(training?.isRunning));
}

// After any change to the lesson or its pace.
function update() {
  const wasPlaying = document.activeElement.matches(".square, #next");
  held = null;
  turnedPages = 0;
  save(state);
  show();
  if (wasPlaying) {
    const next = byId("next").hidden ? page.querySelector('.square[tabindex="0"]') : byId("next");
    next.focus({ preventScroll: true });
  }
  clearTimeout(timer);
  if (training?.isRunning) timer = setTimeout(trainOneGame, TRAINING_GAME_MS);
  else if (state.fast && timeline.lesson.isRoutine) timer = setTimeout(stepOn, FAST_STEP_MS);
}

function step(input, options) {
  const { lesson } = timeline;
  const { phase } = lesson;
  training = null;
  timeline.advance(input, options);
  update();
  if (phase === "trainer" || phase === "picked") slidePawn(lesson.lastStep);
  if (phase === "found") tumbleDie();
}

function stepOn() {
  step(randomInput(timeline.lesson), { follows: true });
}

// A game that is under way counts as the first. Graduation and the game limit end the run early.
function trainOneGame() {
  const { lesson } = timeline;
  let follows = training.played > 0;
  do {
    timeline.advance(randomInput(lesson), { follows });
    follows = true;
  } while (lesson.isDueToEnd || !["over", "graduated", "finished"].includes(lesson.phase));
  training.played += 1;
  training.isRunning = lesson.phase === "over" && training.played < training.games;
  update();
}

function goBack(change) {
  training = null;
  change();
  update();
}

function undo() {
  // At a fast pace, a routine step would only be taken again at once.
  do timeline.undo();
  while (state.fast && timeline.lesson.isRoutine && timeline.actions.length > 0);
}

function leaf(pages) {
  turnedPages += pages;
  show();
}

function touchSquare(square) {
  const moves = openMoves();
  const move = moveTo(square, moves, held);
  if (move >= 0) return step(move);
  held = square !== held && moves.some(([origin]) => origin === square) ? square : null;
  show();
}

const BUTTONS = {
  next: () => (timeline.lesson.isClosed ? BUTTONS.reset() : step(randomInput(timeline.lesson))),
  undo: () => goBack(undo),
  reset: () => goBack(() => timeline.reset()),
  "previous-page": () => leaf(-1),
  "next-page": () => leaf(1),
  train({ games }) {
    training = { games: Number(games), played: 0, isRunning: true };
    trainOneGame();
  },
};

page.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches(".square")) touchSquare(Number(button.dataset.square));
  else if (button?.matches(':not([aria-disabled="true"])')) BUTTONS[button.id](button.dataset);
});

page.addEventListener("change", ({ target }) => {
  if (target.name !== "pace") return;
  state.fast = target.value === "fast";
  update();
});

page.addEventListener("keydown", (event) => {
  if (!event.target.matches(".square") || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape" && held !== null) touchSquare(held);
  if (event.key in ARROW_KEYS) {
    event.preventDefault();
    walkBoard(Number(event.target.dataset.square), ARROW_KEYS[event.key]);
  }
});

startInLanguage(update);
