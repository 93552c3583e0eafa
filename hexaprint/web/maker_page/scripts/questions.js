// What the teacher is asked about a list: how to read one in doubt, and what to do with a new one.

const OUTCOMES = ["new", "missing", "moved", "absent"];
const NAMES_OF_A_NEW_CLASS = 8; // how many are shown

const listInDoubt = () => rosters().find((list) => list.doubt);
const hasQuestion = () => Boolean(listInDoubt() || (hasRoster() && shown.question));

// A doubt lasts until the teacher confirms a reading, unless the list's own text has settled it.
function noteDoubts(doubts) {
  for (const list of rosters()) {
    if (doubts[list.id]) list.doubt = { ...doubts[list.id], isOpen: true };
    else if (list.doubt) list.doubt = isMarked(list) ? { ...list.doubt, isOpen: false } : null;
  }
}

function readingChoice(list, { label, choices }, index) {
  const checked = JSON.stringify(choices) === JSON.stringify(list.choices);
  const choose = () => {
    state.roster_shown = list.id;
    Object.assign(list, unmarked(), { choices: structuredClone(choices) });
  };
  const radio = markingControl("input", { type: "radio", id: `reading-${index}`, name: "reading", checked }, choose);
  radio.setAttribute("form", "grid-form");
  return element("label", { className: "tick" }, radio, element("span", {}, label));
}

function showDoubt() {
  const list = listInDoubt();
  byId("doubt").hidden = !list;
  if (!list) return;
  const focused = byId("readings").contains(document.activeElement) && document.activeElement.id;
  setText(byId("doubt-message"), list.doubt.message);
  byId("readings").replaceChildren(...list.doubt.readings.map((each, index) => readingChoice(list, each, index)));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

// Waits for Python's answer to the last mark, since that may have settled the doubt.
function confirmReading() {
  enqueue(() => {
    const list = listInDoubt();
    if (!list) return;
    if (list.doubt.isOpen || shown.refused.includes(list.id)) {
      shown.problems.doubt = say("choose_first");
      return;
    }
    list.doubt = null;
    byId("reading").open = false;
    changed();
    enqueue(() => goToQuestion() || byId("team-status").focus());
  });
}

function classOutcomes(schoolClass) {
  const line = (words, names) => element("p", {}, element("b", {}, words), " ", ...namesInALine(names));
  const count = (outcome) => ({ count: schoolClass[outcome].length });
  const outcomes = OUTCOMES.filter((outcome) => schoolClass[outcome]);
  const lines = outcomes.map((outcome) => {
    const names = schoolClass[outcome];
    const isLong = schoolClass.is_new && outcome === "new" && names.length > NAMES_OF_A_NEW_CLASS;
    return line(say(`outcome_${outcome}`, count(outcome)), isLong ? [...names.slice(0, NAMES_OF_A_NEW_CLASS), "…"] : names);
  });
  if (schoolClass.same) lines.push(element("p", {}, say("outcome_same", count("same"))));
  const name = schoolClass.title;
  const title = schoolClass.is_new ? say("new_class", { name }) : name;
  return element("li", {}, ...(title ? [element("h4", { dir: "auto" }, title)] : []), ...lines);
}

// A comma would not part them, since a name may be "Quill, Ada".
const namesInALine = (names) => names.flatMap((name) => [" · ", element("bdi", {}, name)]).slice(1);

function showQuestion() {
  const { question } = shown;
  byId("question").hidden = !hasQuestion() || Boolean(listInDoubt());
  if (byId("question").hidden) return;
  const names = rosters().filter(({ id }) => question.lists.includes(id)).map(nameOfList);
  setText(byId("question-title"), say("question", { name: names.join(", ") }));
  byId("outcomes").replaceChildren(...question.classes.map(classOutcomes));
  const untouched = question.can_update ? question.untouched.join(", ") : "";
  setText(byId("untouched"), untouched && say("untouched", { name: untouched }));
  const updated = question.classes.filter((each) => !each.is_new);
  const options = shown.classes.map(({ id, title, size }) => new Option(title || size, id));
  byId("answer-class").replaceChildren(...(question.is_recognized ? [] : [new Option(say("no_class"), "")]), ...options);
  byId("answer-class").value = state.answer.class || (updated[0]?.id ?? "");
  const hasClassToChoose = question.is_one_class && updated.length < 2 && (options.length > 1 || !question.can_update || state.answer.class);
  byId("answer-class").closest(".field").hidden = !hasClassToChoose;
  const isOffered = {
    takes_teams: question.can_update && question.sets_teams,
    keeps_missing: question.classes.some((each) => each.missing),
  };
  for (const term in isOffered) {
    byId(`answer-${term}`).checked = question[term];
    byId(`answer-${term}`).closest("label").hidden = !isOffered[term];
  }
  byId("answer-update").closest("li").hidden = !question.can_update;
  byId("answer-add").classList.toggle("primary", !question.can_update);
}

// Keeps a choice of how to update, which the question then shows the effect of.
function setTerm({ id, type, checked, value }) {
  state.answer[id.replace("answer-", "")] = type === "checkbox" ? checked : value;
  changed();
}

// `kind` is "update", "add", "replace" or "cancel".
function answerQuestion(kind) {
  const { lists } = shown.question;
  if (kind === "cancel") removeLists(lists);
  else edit({ ...state.answer, kind, lists });
  state.answer = {};
  Object.assign(shown, { question: null, teamStatus: kind === "cancel" ? "" : "taken" });
  showQuestion();
  byId("team-status").focus();
  enqueue(goToQuestion);
}

// Moves the focus to the open question, and returns whether there is one.
function goToQuestion() {
  const panel = [byId("doubt"), byId("question")].find((each) => !each.hidden);
  panel?.querySelector("h3").focus({ preventScroll: true });
  panel?.scrollIntoView({ block: "start" });
  return Boolean(panel);
}
