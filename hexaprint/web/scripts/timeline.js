// A lesson is kept as the inputs that made it. Undoing and reloading both replay them, so
// whatever is stored can only ever come back as legal play.

const RESET = "reset";

class Timeline {
  // Each action is the inputs that followed from one click.
  constructor(actions = []) {
    this.actions = actions;
    this.#replay();
  }

  get isBlank() {
    return this.actions.flat().at(-1) === RESET || this.actions.length === 0;
  }

  // `follows` joins the step to the last action, so that one undo takes back both.
  advance(input, { follows = false } = {}) {
    this.lesson.advance(input);
    if (follows && this.actions.length > 0) this.actions.at(-1).push(input);
    else this.actions.push([input]);
  }

  // The lesson just left stays on record, so that a reset can be undone.
  reset() {
    const start = this.actions.findLastIndex((action) => action.includes(RESET));
    this.actions = [...this.actions.slice(Math.max(start, 0)), [RESET]];
    this.#replay();
  }

  undo() {
    this.actions.pop();
    this.#replay();
  }

  #replay() {
    this.lesson = new Lesson();
    for (const action of this.actions) {
      if (!Array.isArray(action)) throw new TypeError("An action is a list of inputs.");
      for (const input of action) {
        if (input === RESET) this.lesson = new Lesson();
        else this.lesson.advance(input);
      }
    }
  }
}
