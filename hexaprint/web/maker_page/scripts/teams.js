// The classes and their teams, and the dialogs that change them. Python applies each edit.

const NEW_TEAM = "";

let chosenStudent = null;
let chosenClass = null;
let nextFocus = null; // the id of the element to focus when the teams are next drawn

const idOfStudent = (student) => `student-${encodeURIComponent(student.id)}`;

// How a student's pages differ from the kit's, to show under the name.
function ownPages({ language, large_print, braille }) {
  const differences = [];
  if (language && language !== state.print.language) differences.push(shown.languages[language]);
  if (large_print && !state.print.large_print) differences.push(say("role_large_print"));
  if (braille) differences.push(say("role_braille"));
  return differences.map((words) => element("span", { className: "own-pages" }, words));
}

function teamCard(schoolClass, team) {
  const students = team.members.map((student) => {
    const properties = { type: "button", className: "student", dir: "auto", id: idOfStudent(student) };
    const marks = ownPages(student).flatMap((mark) => [" ", mark]);
    const button = element("button", properties, element("span", { className: "name" }, student.name), ...marks);
    button.setAttribute("aria-haspopup", "dialog");
    button.onclick = () => openStudent(schoolClass, team, student);
    return element("li", {}, button);
  });
  const note = team.note ? [element("p", { className: "notes" }, team.note)] : [];
  return element("li", {}, element("h4", { dir: "auto" }, team.title), element("ul", {}, ...students), ...note);
}

function classBlock(schoolClass, index) {
  const title = schoolClass.title ? [element("bdi", {}, schoolClass.title), " · "] : [];
  const cards = schoolClass.teams.map((team) => teamCard(schoolClass, team));
  const rename = namedButton(say(schoolClass.title ? "rename" : "name_class"), schoolClass.title, () => openClass(schoolClass));
  rename.id = `rename-${index}`;
  const heading = element("div", { className: "class-head" }, element("h3", {}, ...title, schoolClass.size), rename);
  return element("div", {}, heading, element("ul", { className: "teams" }, ...cards), ...removedFrom(schoolClass));
}

function removedFrom({ removed }) {
  const chips = removed.map((student) => {
    const item = chip(student.name, say("put_back"), () => putBack(student));
    item.querySelector("button").id = idOfStudent(student);
    return item;
  });
  const parts = [element("h4", {}, say("removed")), element("ul", { className: "chips" }, ...chips)];
  return chips.length ? [element("div", { className: "removed" }, ...parts)] : [];
}

function showTeams() {
  const classes = hasRoster() ? shown.classes : [];
  const focused = nextFocus ?? (byId("classes").contains(document.activeElement) && document.activeElement.id);
  byId("classes").replaceChildren(...classes.map(classBlock));
  const hasSteps = state.source !== "teams" && steps.undo.length + steps.redo.length > 0;
  byId("team-tools").hidden = !classes.length && !hasSteps;
  for (const part of page.querySelectorAll("[data-needs-teams]")) part.hidden = !classes.length;
  showHistory();
  if (focused) byId(focused)?.focus();
  nextFocus = null;
}

function openStudent(schoolClass, team, student) {
  chosenStudent = { schoolClass, team, student };
  byId("student-name").textContent = student.name;
  const options = shown.classes.map((each) => new Option(each.title, each.id, false, each === schoolClass));
  byId("student-class").replaceChildren(...options);
  byId("student-class").closest(".field").hidden = options.length < 2;
  showTeamsToMoveTo();
  const languages = Object.entries(shown.languages).map(([code, name]) => new Option(name, code));
  byId("student-language").replaceChildren(new Option(say("kit_language"), ""), ...languages);
  byId("student-language").value = student.language;
  byId("student-large").checked = student.large_print;
  byId("student-braille").checked = student.braille;
  byId("student").showModal();
}

// In another class, the smallest team is the one on offer first.
function showTeamsToMoveTo() {
  const { teams } = shown.classes.find(({ id }) => id === byId("student-class").value) ?? chosenStudent.schoolClass;
  const isOwnClass = byId("student-class").value === chosenStudent.schoolClass.id;
  const [smallest] = [...teams].sort((a, b) => a.members.length - b.members.length);
  const first = isOwnClass ? chosenStudent.team : smallest;
  const options = teams.map((team) => new Option(team.title, team.id, false, team.id === first?.id));
  byId("student-team").replaceChildren(...options, new Option(say("new_team"), NEW_TEAM));
}

// Only what the teacher has changed is sent, so that the rest goes on following the list.
function saveStudent() {
  const { schoolClass, team, student } = chosenStudent;
  const edits = [];
  const move = { kind: "move", student: student.id, class: byId("student-class").value, team: byId("student-team").value };
  if (move.class !== schoolClass.id || move.team !== team.id) edits.push(move);
  const chosen = {
    language: byId("student-language").value,
    large_print: byId("student-large").checked,
    braille: byId("student-braille").checked,
  };
  const wishes = Object.entries(chosen).filter(([key, value]) => value !== student[key]);
  if (wishes.length) edits.push({ kind: "handouts", student: student.id, wishes: Object.fromEntries(wishes) });
  if (!edits.length) return;
  nextFocus = idOfStudent(student);
  edit(...edits);
}

function removeStudent() {
  const { student } = chosenStudent;
  const ids = [...page.querySelectorAll(".student")].map((button) => button.id);
  const index = ids.indexOf(idOfStudent(student));
  nextFocus = ids[index + 1] ?? ids[index - 1] ?? idOfStudent(student);
  edit({ kind: "remove", student: student.id });
}

function putBack(student) {
  nextFocus = idOfStudent(student);
  edit({ kind: "put_back", student: student.id });
}

function openClass(schoolClass) {
  chosenClass = schoolClass;
  byId("class-title").value = schoolClass.title;
  byId("class").showModal();
  byId("class-title").select();
}

function renameClass() {
  edit({ kind: "rename", class: chosenClass.id, title: byId("class-title").value });
}

function shuffleTeams() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  edit({ kind: "shuffle", seed });
  shown.teamStatus = "regrouped";
}
