// Undo and Redo for the table of teams, together with the lists that it is made from.

const steps = { undo: [], redo: [], last: "" };

// Tables are never changed in place, and a file's bytes are large, so neither is copied.
function snapshot() {
  const copy = ({ bytes, ...list }) => ({ ...structuredClone(list), bytes });
  const { table, edits, names, sizeInForce } = state;
  const lists = { names, pasted: copy(state.pasted), files: state.files.map(copy) };
  return { table, edits: [...edits], team_size: sizeInForce, sizeInForce, ...lists };
}

// Call this before a change to the table or a list. A run of one `kind`, such as typing, is one
// step, and each of its changes is made to the table as it was before the run. So a line that is
// cut and pasted back has its seat again.
function beginStep(kind = "") {
  const goesOn = kind !== "" && kind === steps.last;
  Object.assign(steps, { redo: [], last: kind });
  shown.teamStatus = "";
  if (goesOn) return;
  // Until the teacher has changed something, the teams simply follow the lists.
  if (state.table.rows && shown.tableVersion === version) state.table = shown.table;
  if (!["names", "marks", "files"].includes(kind) || steps.undo.length) steps.undo.push(snapshot());
}

// `direction` is "undo" or "redo".
function retrace(direction) {
  if (!steps[direction].length) return;
  steps[direction === "undo" ? "redo" : "undo"].push(snapshot());
  Object.assign(state, steps[direction].pop());
  steps.last = "";
  shown.teamStatus = `${direction}_done`;
  showFiles();
  changed();
}

function edit(...changes) {
  beginStep();
  state.edits.push(...changes);
  changed();
}

// Forms the teams at a new size. To go back to the earlier size brings back the earlier teams.
function resize(size) {
  if (!hasRoster()) {
    Object.assign(state, { table: { ...state.table, team_size: size }, sizeInForce: size });
    return;
  }
  beginStep("resize");
  const before = steps.undo.at(-1);
  Object.assign(state, { table: before.table, edits: [...before.edits], sizeInForce: size });
  if (size === before.sizeInForce) {
    steps.undo.pop();
    steps.last = "";
  } else {
    state.edits.push({ kind: "resize", size });
    shown.teamStatus = "regrouped";
  }
}

function showHistory() {
  for (const direction of ["undo", "redo"]) byId(direction).setAttribute("aria-disabled", !steps[direction].length);
  setText(byId("team-status"), shown.teamStatus && say(shown.teamStatus));
}
