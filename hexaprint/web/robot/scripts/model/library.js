// Every lesson played in this browser, each under keys of its own, and which one is open.
// All tabs show the open one. docs/design/robot.md gives the format.

const LESSON_KEY = `${STORAGE_KEY}:lesson:`;
const LABEL_KEY = `${STORAGE_KEY}:label:`;
const OPEN_KEY = `${STORAGE_KEY}:open`;
// A move and the reply to it. Taking back no more than that is a correction, and is not kept.
const MOVES_IN_A_TURN = 2;

function newLessonId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function timeOrNull(value) {
  return typeof value === "number" && !Number.isNaN(new Date(value).getTime()) ? value : null;
}

function isUnused({ timeline, name }) {
  return !timeline.hasPlay && name === "";
}

// Lessons with no play yet come first. Those with no known time come last, in order of name.
function newestFirst(one, other) {
  const time = ({ started, created }) => started ?? created ?? 0;
  const byPlay = Number(one.timeline.hasPlay) - Number(other.timeline.hasPlay);
  const byName = one.name.localeCompare(other.name, undefined, { numeric: true });
  return byPlay || time(other) - time(one) || byName || one.id.localeCompare(other.id);
}

class Library {
  hasNewCopy = false; // whether the open lesson has a copy that the list has not yet shown
  #store;
  #seen; // what was stored when this tab last read or wrote it

  constructor(store) {
    this.#store = store;
    this.#load();
  }

  // The open lesson, and every other that has play or a name, deleted or not.
  get lessons() {
    const others = this.#store.keys
      .filter((key) => key.startsWith(LESSON_KEY) && key !== LESSON_KEY + this.id)
      .map((key) => this.lesson(key.slice(LESSON_KEY.length)))
      .filter((saved) => saved.timeline && !isUnused(saved));
    return [this.lesson(this.id), ...others].sort(newestFirst);
  }

  // Returns a lesson's id, label and timeline, which is null if it is missing or illegal.
  lesson(id) {
    const timeline = id === this.id ? this.timeline : this.#storedTimeline(id);
    return { id, timeline, ...this.#label(id) };
  }

  // Loads what another tab has saved, and returns whether anything had changed.
  catchUp() {
    if (this.#stored() === this.#seen) return false;
    this.#load();
    return true;
  }

  save() {
    this.#savePlay();
    this.#store.write(OPEN_KEY, { lesson: this.id, fast: this.fast });
    this.#seen = this.#stored();
  }

  // Makes a lesson the open one. If it is missing, illegal or deleted, a blank lesson is opened under
  // a new id, so that nothing stored is overwritten.
  open(id) {
    const timeline = this.#label(id).deleted ? null : this.#storedTimeline(id);
    this.id = timeline ? id : newLessonId();
    this.hasNewCopy = false;
    this.timeline = timeline ?? new Timeline();
  }

  // Opens a blank lesson, or a blank lab.
  start({ lab }) {
    this.open(newLessonId());
    this.timeline = new Timeline({ lab });
  }

  rename(id, name) {
    this.#relabel(id, { name: name.trim() });
  }

  // The lesson is only marked, so that it can be restored.
  delete(id) {
    this.#savePlay(); // a new lesson may not be in storage yet
    this.#relabel(id, { deleted: true });
    if (id === this.id) this.start({ lab: false });
  }

  restore(id) {
    this.#relabel(id, { deleted: false, beforeUndo: false });
  }

  #storedTimeline(id) {
    const { actions, undone, lab } = this.#store.read(LESSON_KEY + id) ?? {};
    return Timeline.ifLegal(actions, undone, lab === true);
  }

  // A lesson that was stored with no label goes by the time that it was last played.
  #label(id) {
    const { played } = this.#store.read(LESSON_KEY + id) ?? {};
    const label = this.#store.read(LABEL_KEY + id) ?? {};
    const { name, created, started = played, deleted, beforeUndo } = label;
    return {
      name: typeof name === "string" ? name : "",
      created: timeOrNull(created),
      started: timeOrNull(started),
      deleted: deleted === true,
      beforeUndo: beforeUndo === true,
    };
  }

  #relabel(id, changes) {
    this.#store.write(LABEL_KEY + id, { ...this.#label(id), ...changes });
  }

  #savePlay() {
    const { actions, undone, lab, hasPlay } = this.timeline;
    const before = this.#storedTimeline(this.id);
    if (before?.equals(this.timeline)) return;
    if (before && before.movesMissingFrom(this.timeline) > MOVES_IN_A_TURN) this.#keepCopy(before);
    const played = hasPlay ? Date.now() : null;
    // The start goes into the label first, since an older lesson's is read from the time replaced here.
    const started = before?.hasPlay ? this.#label(this.id).started : played;
    this.#relabel(this.id, before ? { started } : { started, created: Date.now() });
    this.#store.write(LESSON_KEY + this.id, { actions, undone, lab, played });
  }

  // Stores the open lesson as it was before Undo, as a deleted lesson of its own. Its date
  // is now, which tells the two apart.
  #keepCopy({ allActions, lab }) {
    const [id, now] = [newLessonId(), Date.now()];
    this.#relabel(id, { ...this.#label(this.id), started: now, deleted: true, beforeUndo: true });
    this.#store.write(LESSON_KEY + id, { actions: allActions, undone: [], lab, played: now });
    this.hasNewCopy = true;
  }

  #load() {
    const { lesson, fast } = this.#store.read(OPEN_KEY) ?? {};
    this.fast = fast === true;
    this.open(lesson);
    this.#seen = this.#stored();
  }

  #stored() {
    const keys = this.#store.keys.filter((key) => key.startsWith(`${STORAGE_KEY}:`)).sort();
    return JSON.stringify(keys.map((key) => [key, this.#store.read(key)]));
  }
}
