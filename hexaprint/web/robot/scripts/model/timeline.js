// A lesson is kept as the inputs that made it. Undoing and reloading both replay them, so
// whatever is stored can only ever come back as legal play.

class Timeline {
  // Each action is the inputs that followed from one click. `undone` has the actions that Undo took
  // back, in the order of play.
  constructor({ actions = [], undone = [], lab = false } = {}) {
    this.lab = lab;
    this.actions = actions;
    this.undone = undone;
    this.#replay();
  }

  static isLegal(actions, lab = false) {
    if (lab && !game.lab) return false;
    if (!Array.isArray(actions) || !actions.every(Array.isArray)) return false;
    try {
      new Timeline({ actions, lab });
      return true;
    } catch {
      return false;
    }
  }

  // Returns a timeline, or null if the actions are not legal play. Undone actions that do not follow
  // from them are left out.
  static ifLegal(actions, undone, lab) {
    if (!Timeline.isLegal(actions, lab)) return null;
    const canRedo = Array.isArray(undone) && Timeline.isLegal([...actions, ...undone], lab);
    return new Timeline({ actions, undone: canRedo ? undone : [], lab });
  }

  get canUndo() {
    return this.actions.length > 0;
  }

  get canRedo() {
    return this.undone.length > 0;
  }

  get hasPlay() {
    return this.canUndo || this.canRedo;
  }

  // Every action, undone or not.
  get allActions() {
    return [...this.actions, ...this.undone];
  }

  // Counts the pawn moves that this timeline has, undone or not, after it parts ways with `other`.
  movesMissingFrom(other) {
    const theirs = other.allActions.flat();
    const lesson = this.#blankLesson();
    let hasParted = false;
    let moves = 0;
    for (const [step, input] of this.allActions.flat().entries()) {
      if (input !== theirs[step]) hasParted = true;
      if (hasParted && lesson.isPawnToMove) moves += 1;
      lesson.advance(input);
    }
    return moves;
  }

  equals({ actions, undone }) {
    return JSON.stringify([actions, undone]) === JSON.stringify([this.actions, this.undone]);
  }

  // `follows` joins the step to the last action, so that one undo takes back both.
  advance(input, { follows = false } = {}) {
    this.lesson.advance(input);
    this.undone = [];
    if (follows && this.canUndo) this.actions.at(-1).push(input);
    else this.actions.push([input]);
  }

  // `wholeTurn` goes on past routine steps, to where the Trainer has something to decide.
  undo({ wholeTurn }) {
    do {
      this.undone.unshift(this.actions.pop());
      this.#replay();
    } while (wholeTurn && this.lesson.isRoutine && this.canUndo);
  }

  redo({ wholeTurn }) {
    do {
      this.actions.push(this.undone.shift());
      this.#replay();
    } while (wholeTurn && this.lesson.isRoutine && this.canRedo);
  }

  #blankLesson() {
    return this.lab ? new Lab() : new Lesson();
  }

  #replay() {
    this.lesson = this.#blankLesson();
    for (const input of this.actions.flat()) this.lesson.advance(input);
  }
}
