// All that the teacher has entered. It lives only here: never in storage, and never in the address.

const sentences = JSON.parse(byId("sentences").textContent);

// How a list is to be read. `choices` are for Python, which works out whatever is missing from them.
// `marks` are the roles that the teacher has given to columns in the grid.
const unmarked = () => ({ choices: {}, marks: {} });
const isMarked = (list) => Object.keys(list.choices).length > 0;

let lastNumber = 0; // of a list, or of a batch: the lists that were given together
const newList = (batch) => ({ id: `list${++lastNumber}`, batch, doubt: null, ...unmarked() });

const state = {
  ...JSON.parse(JSON.stringify(data.start)), // this must run even in a browser that is too old
  source: "names",
  names: "",
  pasted: newList(0),
  files: [], // lists, each with a name, an upload and its bytes
  roster_shown: "", // the id of the list that is in the grid
  table: { team_size: data.start.team_size }, // Python's table of teams, as of the last edit
  sizeInForce: data.start.team_size, // the last `team_size` that was a possible one
  edits: [], // those that are not in that table yet
  answer: {}, // how a new list is to update the table, as far as the teacher has said
  font: null,
  duplex: false,

  get list() {
    return rosters().find(({ id }) => id === this.roster_shown) ?? rosters().at(-1) ?? this.pasted;
  },
};

// What the page shows about the state: Python's last replies, and the news of uploads.
const shown = {
  table: null, // the state's table with the lists' later changes, as of `tableVersion`
  tableVersion: null,
  classes: [],
  question: null,
  refused: [], // the ids of the lists that cannot be read
  teamStatus: "", // the key of a sentence
  languages: {}, // the name of each that a student can have, by its code
  grid: null,
  notes: [],
  pages: [],
  privatePages: [],
  problems: {},
  listInQuestion: "",
  uploadProblems: {},
  strayPicture: null, // a picture that was given where a list belongs
  counts: "",
  warning: "",
  logoWarning: "",
  sheets: "",
  sheetsFor: "",
  status: "",
  isBusy: false,
};

function say(name, values = {}) {
  const sentence = sentences[document.documentElement.lang][name];
  return sentence.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

// Finds a control's value in the state: "print.paper" gives [state.print, "paper"].
function ownerAndKey(name) {
  const [first, second] = name.split(".");
  return second ? [state[first], second] : [state, first];
}

function readControl(control) {
  const [owner, key] = ownerAndKey(control.name);
  if (control.type === "checkbox") {
    owner[key] = radios(control.name).filter((box) => box.checked).map((box) => box.value);
  } else if (typeof owner[key] === "boolean") {
    owner[key] = control.value === "true";
  } else {
    owner[key] = control.value;
  }
}

function writeControl(control) {
  const [owner, key] = ownerAndKey(control.name);
  if (control.type === "checkbox") control.checked = owner[key].includes(control.value);
  else if (control.type === "radio") control.checked = control.value === String(owner[key]);
  else control.value = owner[key];
}

function chooseLesson(name) {
  Object.assign(state, { lesson: name, documents: data.paperOfLesson[name] });
}

const controls = () => [...page.querySelectorAll("#form [name]:not([form])")];
const fieldOf = (control) => control.name.split(".").at(-1);

// Returns a message for each visible number field that is not a whole number within its limits.
function numberProblems() {
  const isVisibleNumber = (control) => control.type === "number" && !control.closest("[hidden]");
  const wrong = controls().filter((control) => isVisibleNumber(control) && !control.validity.valid);
  const entries = wrong.map((control) => [
    fieldOf(control),
    say("whole_number", { least: control.min, most: control.max }),
  ]);
  return Object.fromEntries(entries);
}

// The lists that the table is made from, in the order in which they came.
function rosters() {
  if (state.source === "teams") return [];
  const pasted = state.names.trim() ? [state.pasted] : [];
  return [...pasted, ...state.files].sort((one, other) => one.batch - other.batch);
}

const hasRoster = () => rosters().length > 0;
const hasClass = () => state.source === "teams" || hasRoster();
const nameOfList = (list) => list.name ?? say("pasted");

function rosterRequest(list) {
  const { id, batch, upload, choices } = list;
  if (list !== state.pasted) return { id, batch, upload, choices };
  return { id, batch, upload: pastedUpload(), choices: { ...choices, encoding: "utf-8" } };
}

function requestFor(action, more = {}) {
  const rules = Object.entries(state.rules).map(([key, value]) => [
    key,
    typeof data.standardRules[key] === "number" ? Number(value) : value,
  ]);
  return {
    action,
    screen_language: document.documentElement.lang,
    rosters: rosters().map(rosterRequest),
    roster_shown: rosters().indexOf(state.list),
    table: state.table,
    edits: hasRoster() ? [...state.edits] : [],
    answer: state.answer,
    teams: state.source === "teams" ? Number(state.teams) : data.start.teams,
    team_size: Number(state.team_size),
    lesson: state.lesson,
    documents: state.documents,
    duplex: state.duplex,
    print: state.print,
    rules: Object.fromEntries(rules),
    logo: state.logo,
    font: state.font,
    ...more,
  };
}
