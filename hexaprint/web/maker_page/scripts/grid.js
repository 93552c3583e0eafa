// The first rows of a list as a grid, on which the teacher marks the heading row and what each column is.
// The marks become the list's `choices`, the same value that the command's flags fill in.

const NO_HEADINGS = 0;
const ROLES = ["", "names", "more", "class", "team", "language", "large_print", "braille"];

// The teacher's marks lie over Python's, so that one which cannot be used yet stays where it was put.
const rolesShown = () => ({ ...shown.grid.roles, ...state.list.marks });

function columnsMarked(role) {
  const marked = Object.entries(rolesShown()).filter(([, each]) => each === role);
  return marked.map(([column]) => Number(column));
}

// A list for each column of names. The rest of a name joins the nearest, the left one on a tie.
function nameLists() {
  const lists = columnsMarked("names").map((column) => [column]);
  for (const column of columnsMarked("more")) {
    const byDistance = [...lists].sort(([a], [b]) => Math.abs(a - column) - Math.abs(b - column));
    byDistance[0]?.push(column);
  }
  return lists;
}

// Only the parts of the layout that a mark touches are decided. Python goes on detecting the rest.
function markColumn(column, role) {
  const { choices, marks } = state.list;
  const touched = [rolesShown()[column], role];
  marks[column] = role;
  if (touched.includes("names") || touched.includes("more")) choices.name_column = nameLists();
  for (const each of ["class", "team", "language", "large_print", "braille"]) {
    if (touched.includes(each)) choices[`${each}_column`] = columnsMarked(each);
  }
}

// Says what each column of names is, where there are several: "class", "team" or nothing.
// With "rows", each row is a team.
function markLists(meaning) {
  const { choices } = state.list;
  for (const role of ["class", "team"]) {
    if (meaning === role) choices[`${role}_column`] = "headings";
    else if (shown.grid.lists_are === role) choices[`${role}_column`] = [];
  }
  if (meaning === "rows") choices.team_column = "rows";
  else if (shown.grid.lists_are === "rows" && meaning !== "team") choices.team_column = [];
}

function markSheets() {
  const checked = [...byId("sheet-list").querySelectorAll(":checked")];
  state.list.choices.sheets = checked.map((box) => box.value);
}

function forgetMarks() {
  beginStep("marks");
  Object.assign(state.list, unmarked());
  changed();
}

// A control that applies `mark` to itself when it changes.
function markingControl(tag, properties, mark, ...children) {
  const control = element(tag, properties, ...children);
  control.onchange = () => {
    beginStep("marks");
    mark(control);
    changed();
  };
  return control;
}

// A column's name in a spreadsheet: A to Z, then AA.
const lettersOf = (index) => (index < 26 ? "" : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function columnHead(index) {
  const letter = lettersOf(index);
  const role = rolesShown()[index] ?? "";
  const options = ROLES.map((each) => new Option(say(`role_${each || "none"}`), each, false, each === role));
  const menu = markingControl("select", { id: `role-${letter}` }, ({ value }) => markColumn(index, value), ...options);
  const label = element("label", { htmlFor: menu.id }, say("column", { name: letter }));
  return element("th", { scope: "col", className: `role-${role}` }, label, element("div", { className: "menu" }, menu));
}

function headingChoice(number, words) {
  const properties = { type: "radio", id: `heading-${number}`, checked: number === shown.grid.heading_row };
  const radio = markingControl("input", properties, () => (state.list.choices.heading_row = number));
  radio.setAttribute("form", "grid-form"); // so that it is not taken for one of the state's fields
  radio.name = "heading_row";
  if (number !== NO_HEADINGS) radio.setAttribute("aria-label", say("headings_in", { name: number }));
  return element("label", { className: "tick" }, radio, words);
}

function gridRow({ number, cells }) {
  const { columns, heading_row } = shown.grid;
  const roles = rolesShown();
  const head = element("th", { scope: "row" }, headingChoice(number, String(number)));
  const cell = (text, at) => element("td", { dir: "auto", className: `role-${roles[columns[at]] ?? ""}` }, text);
  const row = element("tr", {}, head, ...cells.map(cell));
  row.classList.toggle("headings", number === heading_row);
  row.classList.toggle("left-out", number < heading_row || number > (state.list.choices.last_row ?? Infinity));
  return row;
}

function sheetChoice({ name, is_read }, index) {
  const box = markingControl("input", { type: "checkbox", id: `sheet-${index}`, value: name, checked: is_read }, markSheets);
  return element("label", { className: "tick" }, box, element("bdi", {}, name));
}

function showGrid() {
  const { grid } = shown;
  byId("grid-parts").hidden = !grid;
  byId("forget-marks").hidden = !isMarked(state.list);
  byId("encoding").closest(".field").hidden = state.list === state.pasted;
  byId("encoding").value = state.list.choices.encoding ?? "";
  if (!grid) return;
  const focused = byId("grid-parts").contains(document.activeElement) && document.activeElement.id;
  byId("sheet-choices").hidden = grid.sheets.length < 2;
  byId("sheet-list").replaceChildren(...grid.sheets.map(sheetChoice));
  setText(byId("grid").caption, grid.sheets.length > 1 ? say("sheet", { name: grid.sheet }) : "");
  const corner = element("th", { scope: "col" }, say("heading_row"), headingChoice(NO_HEADINGS, say("no_headings")));
  byId("grid").tHead.replaceChildren(element("tr", {}, corner, ...grid.columns.map(columnHead)));
  byId("grid").tBodies[0].replaceChildren(...grid.rows.map(gridRow));
  byId("lists-are").closest(".field").hidden = columnsMarked("names").length < 2;
  byId("lists-are").value = grid.lists_are;
  byId("one-class").checked = state.list.choices.class_column === "none";
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

// What the controls around the grid do when they change, by id.
const gridControls = {
  "lists-are": ({ value }) => markLists(value),
  "one-class": ({ checked }) => {
    const { choices, marks } = state.list;
    choices.class_column = checked ? "none" : null;
    for (const column of columnsMarked("class")) delete marks[column];
  },
  encoding: ({ value }) => (state.list.choices.encoding = value || null),
};
