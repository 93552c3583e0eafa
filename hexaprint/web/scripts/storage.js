// Keeps the lesson over a reload, apart for each set of rules.

const STORAGE_KEY = `hexaprint:${game.fingerprint}`;

function load() {
  try {
    const { actions, fast } = JSON.parse(localStorage.getItem(STORAGE_KEY));
    if (Array.isArray(actions)) return { timeline: new Timeline(actions), fast: fast === true };
  } catch {
    // Nothing is stored, storage is forbidden, or what it holds is not legal play.
  }
  return { timeline: new Timeline(), fast: false };
}

function save({ timeline, fast }) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ actions: timeline.actions, fast }));
  } catch {
    // Storage is full or forbidden. The lesson goes on, until the next reload.
  }
}
