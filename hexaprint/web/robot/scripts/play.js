// play.html: turns clicks and keys into steps of the lesson, and keeps the page in step with it.

const FAST_STEP_MS = 450;
const TRAINING_GAME_MS = 300;

const store = new Store();
migrateOldLessons(store);
const library = new Library(store);
let held = null; // the square of the pawn in the Trainer's hand
let turnedPages = 0;
let training = null; // the run that is going on, or has just ended
// A lesson that was opened, or moved by Undo, Redo or another tab, takes no step until it is played.
let isPaused = true;
let isJustReset = false;
let timer;

function openMoves() {
  const { phase, position, inputs } = library.timeline.lesson;
  return phase === "trainer" && !training ? inputs.map((move) => position.moves[move]) : [];
}

function isNextStepAutomatic() {
  const { lesson, canRedo } = library.timeline;
  // A step would replace whatever there is to redo.
  return library.fast && lesson.isRoutine && !isPaused && !canRedo;
}

function show() {
  const { timeline, fast } = library;
  const { lesson } = timeline;
  const saved = library.lesson(library.id);
  const lit = tilesInUse(lesson, fast);
  showNarration(lesson, { training, fast, isJustReset, isAutomatic: isNextStepAutomatic() });
  showBoard(lesson, openMoves(), held);
  showRobot(lesson, lit);
  showComparison(lesson);
  showMat(lesson, lit, turnedPages);
  showRecord(lesson);
  showLessonName(saved, library);
  showControls(saved, fast);
}

function showControls(saved, fast) {
  const { timeline } = saved;
  const { games, isTest } = training?.isRunning ? training : timeline.lesson.run;
  setText("train", isTest ? words().lab.test[games] : words().train[games]);
  for (const radio of radios("pace")) radio.checked = (radio.value === "fast") === fast;
  // Unlike `disabled`, this lets a button keep the keyboard's focus.
  byId("undo").setAttribute("aria-disabled", !timeline.canUndo);
  byId("redo").setAttribute("aria-disabled", !timeline.canRedo);
  byId("reset").setAttribute("aria-disabled", isUnused(saved));
  byId("train").setAttribute("aria-disabled", !timeline.lesson.canRun || Boolean(training?.isRunning));
  if (game.lab) byId("to-lab").hidden = timeline.lab || timeline.hasPlay;
  byId("unsaved").hidden = !store.isRefusing;
}

// Shows a new state of the lesson, keeps the focus with the game, and schedules any automatic step.
function showAndContinue() {
  const wasPlaying = document.activeElement.matches(".square, #next, #to-lab");
  held = null;
  turnedPages = 0;
  show();
  if (wasPlaying) {
    const next = byId("next").hidden ? page.querySelector('.square[tabindex="0"]') : byId("next");
    next.focus({ preventScroll: true });
  }
  scheduleStep();
}

// Sets the timer for the next automatic step. Play pauses while a dialog is open.
function scheduleStep() {
  clearTimeout(timer);
  if (page.querySelector("dialog[open]")) return;
  if (training?.isRunning) timer = setTimeout(unlessStale, TRAINING_GAME_MS, trainOneGame);
  else if (isNextStepAutomatic()) timer = setTimeout(unlessStale, FAST_STEP_MS, takeAutomaticStep);
}

// Call this after any change to the lesson or its pace.
function update({ pause = false, wasReset = false } = {}) {
  isPaused = pause;
  isJustReset = wasReset;
  library.save();
  showAndContinue();
}

// Shows what another tab has saved, and returns whether anything had changed.
function followOtherTab() {
  if (!library.catchUp()) return false;
  training = null;
  isPaused = true;
  isJustReset = false;
  page.querySelector("dialog[open]")?.close();
  showAndContinue();
  return true;
}

// Makes a change, unless another tab has moved the lesson on since this one last showed it.
function unlessStale(change) {
  if (!followOtherTab()) change();
}

function step(input, { follows = false, slide = true } = {}) {
  const { lesson } = library.timeline;
  const { phase } = lesson;
  training = null;
  library.timeline.advance(input, { follows });
  update();
  if (slide && (phase === "trainer" || phase === "picked")) slidePawn(lesson.lastStep);
  if (phase === "found") tumbleDie();
}

function takeAutomaticStep() {
  step(randomInput(library.timeline.lesson), { follows: true });
}

// Plays one game of a training run. A game that is under way counts as the first.
// Graduation and the game limit end the run early.
function trainOneGame() {
  const { lesson } = library.timeline;
  const isBetweenGames = () => ["over", "graduated", "finished", "compare"].includes(lesson.phase);
  let follows = training.played > 0;
  do {
    library.timeline.advance(randomInput(lesson), { follows });
    follows = true;
  } while (lesson.isDueToEnd || !isBetweenGames());
  training.played += 1;
  training.isRunning = lesson.phase === "over" && training.played < training.games;
  update();
}

// Goes to another lesson, or another point in this one, and waits there. Any training run ends.
function jump(change) {
  training = null;
  change();
  update({ pause: true });
}

function turnPages(pages) {
  turnedPages += pages;
  show();
}

// Plays the Trainer's move to a square, and returns whether there was one.
function playTo(target, origin, options) {
  const move = moveTo(target, openMoves(), origin);
  if (move) step(library.timeline.lesson.position.moves.indexOf(move), options);
  return Boolean(move);
}

function hold(square) {
  held = openMoves().some(([origin]) => origin === square) ? square : null;
  show();
}

function pressSquare(square) {
  if (!playTo(square, held)) hold(square === held ? null : square);
}

function startBlank({ lab }) {
  const wasReset = !isUnused(library.lesson(library.id));
  training = null;
  library.start({ lab });
  update({ wasReset });
}

// The list stays open, so that the new lesson can be named.
function startFromList(kind) {
  startBlank(kind);
  showLessonList(library);
  byId(`name-${library.id}`).focus();
}

// `?lab=1` asks for a lab, and goes on with one that is open and has no results yet. It is then taken
// out of the address, so that a reload stays in whichever lesson is open by then.
function followLinkToLab() {
  const address = new URL(location);
  if (address.searchParams.get("lab") !== "1") return;
  const { lab, lesson } = library.timeline;
  if (!game.lab) byId("no-lab").hidden = false;
  else if (!lab || lesson.hasResults) startBlank({ lab: true });
  address.searchParams.delete("lab");
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Sandboxed frames may not change their address.
  }
}

function openDialog(id) {
  byId(id).addEventListener("close", scheduleStep, { once: true });
  byId(id).showModal();
  byId(id).firstElementChild.scrollTop = 0;
  scheduleStep();
}

function enlarge(tile) {
  showZoom(tile, library.timeline.lesson);
  openDialog("zoom");
}

function renameLesson(id, name) {
  library.rename(id, name);
  library.save();
  show();
}

function pressLessonButton(item, action) {
  const id = item.dataset.lesson;
  jump(() => library[action](id));
  if (action === "open") byId("saved").close();
  else redrawLessonItem(item, library.lesson(id), library.id);
}

const BUTTONS = {
  next() {
    const { lesson } = library.timeline;
    if (lesson.isClosed) BUTTONS.reset();
    else step(randomInput(lesson));
  },
  undo: () => jump(() => library.timeline.undo({ wholeTurn: library.fast })),
  redo: () => jump(() => library.timeline.redo({ wholeTurn: library.fast })),
  reset: () => startBlank({ lab: library.timeline.lab }),
  "to-lab": () => startBlank({ lab: true }),
  "new-lesson": () => startFromList({ lab: false }),
  "new-lab": () => startFromList({ lab: true }),
  "previous-page": () => turnPages(-1),
  "next-page": () => turnPages(1),
  train() {
    training = { ...library.timeline.lesson.run, played: 0, isRunning: true };
    trainOneGame();
  },
  lessons() {
    showLessonList(library);
    library.hasNewCopy = false;
    show();
    openDialog("saved");
  },
};

function press(control) {
  const { square, tile, action, closes } = control.dataset;
  const isCloseOrBackdrop = closes === "" || control.matches("dialog");
  if (square) pressSquare(Number(square));
  else if (tile) enlarge(Number(tile));
  else if (action) pressLessonButton(control.closest("[data-lesson]"), action);
  else if (isCloseOrBackdrop) control.closest("dialog").close();
  else BUTTONS[control.id]();
}

onPress((control) => unlessStale(() => press(control)));
onDrag({
  lift: hold,
  drop: (origin, target) => unlessStale(() => playTo(target, origin, { slide: false })),
});

page.addEventListener("change", ({ target }) => {
  if (target.name !== "pace") return;
  followOtherTab();
  library.fast = target.value === "fast";
  update();
});

// A name is saved as it is typed, so that no way of leaving the list loses it.
page.addEventListener("input", ({ target }) => {
  const item = target.closest("[data-lesson]");
  if (item) unlessStale(() => renameLesson(item.dataset.lesson, target.value));
});

page.addEventListener("keydown", (event) => {
  const isEnter = event.key === "Enter" && !event.isComposing;
  // A key that is held down would press each new button in turn.
  if (isEnter && event.repeat) event.preventDefault();
  if (isEnter && event.target.matches("[data-lesson] input")) event.target.blur();
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  if (hasModifier || !event.target.matches(".square")) return;
  if (event.key === "Escape" && held !== null) pressSquare(held);
  if (event.key in ARROW_KEYS) {
    event.preventDefault();
    moveFocus(Number(event.target.dataset.square), ARROW_KEYS[event.key]);
  }
});

addEventListener("storage", followOtherTab);
// A tab that was asleep, or in the Back button's cache, has missed the storage events.
document.addEventListener("visibilitychange", followOtherTab);

startInLanguage(() => {
  fitBoard();
  showAndContinue();
});
followLinkToLab();
