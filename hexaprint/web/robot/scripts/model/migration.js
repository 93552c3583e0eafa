// Moves lessons of format 1 into the library. That format keeps all its actions under one key, with
// "reset" between lessons.

const ADOPTED_KEY = `${STORAGE_KEY}:adopted`; // those of them that format 2 has copied already

function splitAtResets(actions) {
  const lessons = [[]];
  for (const action of actions) {
    const isReset = action[0] === "reset";
    const inputs = isReset ? action.slice(1) : action;
    if (isReset) lessons.push([]);
    if (inputs.length > 0) lessons.at(-1).push(inputs);
  }
  return lessons;
}

function oldLessons(actions) {
  if (!Array.isArray(actions) || !actions.every(Array.isArray)) return [];
  return splitAtResets(actions).filter((lesson) => Timeline.isLegal(lesson));
}

function migrateOldLessons(store) {
  const { actions, fast } = store.read(STORAGE_KEY) ?? {};
  const lessons = oldLessons(actions);
  if (lessons.length === 0) return;
  const adopted = [store.read(ADOPTED_KEY)].flat().map((lesson) => JSON.stringify(lesson));
  let id;
  for (const lesson of lessons.filter((each) => !adopted.includes(JSON.stringify(each)))) {
    id = newLessonId();
    store.write(LESSON_KEY + id, { actions: lesson, played: null });
  }
  if (!store.read(OPEN_KEY)) store.write(OPEN_KEY, { lesson: id, fast });
  if (!store.isRefusing) [STORAGE_KEY, ADOPTED_KEY].forEach((key) => localStorage.removeItem(key));
}
