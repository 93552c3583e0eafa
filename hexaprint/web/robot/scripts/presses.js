// Tells a press from the extra clicks of a double click, which land on whatever the first brought up.

// A browser counts any run of clicks up to about half a second apart as one multiple click. A
// teacher who steps briskly through a turn is that quick, so the gap has to be measured too.
const DOUBLE_CLICK_MS = 250;

function isExtraClick(control, clicks, gap, wasInDialog) {
  if (clicks < 2) return false;
  // Nothing in a dialog is pressed twice in a row, so even a slow double click is one press there.
  // Nor may it reach what the dialog covered.
  if (wasInDialog) return true;
  if (control.matches(".pager *")) return false;
  if (gap > DOUBLE_CLICK_MS) return false;
  // People undo and redo in quick runs, so only the second click of a run is dropped.
  return control.matches("#undo, #redo") ? clicks === 2 : true;
}

// Calls `press` with the button, tile or dialog's backdrop that each press is on.
function onPress(press) {
  let previous = { timeStamp: -Infinity, wasInDialog: false };
  const ends = {}; // what the pointer went down on, and came up on
  for (const type of ["pointerdown", "pointerup"]) {
    page.addEventListener(type, ({ target }) => (ends[type] = target));
  }
  page.addEventListener("click", ({ target, detail, timeStamp }) => {
    const gap = timeStamp - previous.timeStamp;
    const wasInDialog = Boolean(target.closest("dialog")) || (detail > 1 && previous.wasInDialog);
    previous = { timeStamp, wasInDialog };
    // A drag into or out of a dialog ends in a click on the dialog, as a press on its backdrop does.
    if (target.matches("dialog") && ends.pointerdown !== ends.pointerup) return;
    const control = target.matches("dialog") ? target : target.closest("button, [data-tile]");
    if (!control || control.matches('[aria-disabled="true"]:not(.square)')) return;
    if (!isExtraClick(control, detail, gap, wasInDialog)) press(control);
  });
}
