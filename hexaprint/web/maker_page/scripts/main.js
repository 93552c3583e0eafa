// make.html: keeps the page in step with the form, and downloads what is asked for.

const TYPING_PAUSE_MS = 350;
const THINKING_PAUSE_MS = 3000; // before a line that may be half typed is questioned
const DOWNLOAD_TIME_MS = 60_000; // how long a browser may take to save a file

let version = 0; // counts changes to the state; a reply about an older version is dropped
let savedVersion = 0; // the version of the last kit or teams file that was downloaded
let hasChosenLanguage = Boolean(chosen("students"));
let typingTimer;
let keyedVersion = null; // the version after the last single key in the names box
let queue = Promise.resolve();
let queued = 0;

// Runs tasks one at a time, since the worker's Python has one thread.
function enqueue(task) {
  queued++;
  shown.isBusy = true;
  showResult();
  queue = queue
    .then(task)
    .catch((error) => {
      if (runtime.failure) return; // the status line gives that reason
      shown.problems.result = say("went_wrong", { name: lastLine(error.message) });
    })
    .finally(() => {
      queued--;
      shown.isBusy = queued > 0;
      showProblems();
      showResult();
    });
}

// Turns the grid to a list that is in doubt, or that a refusal or a note asks about, and opens it.
// It does so only when that is news, so that the teacher can then close it or look at another file.
// A mere note never takes the grid from a list that has marks.
function showListInQuestion({ to_show }) {
  const id = listInDoubt()?.id ?? to_show ?? "";
  const isUrgent = Boolean(listInDoubt()) || shown.refused.includes(id);
  const news = id && `${id} ${isUrgent}`;
  const isNews = news && news !== shown.listInQuestion;
  shown.listInQuestion = news;
  if (!isNews || (!isUrgent && isMarked(state.list))) return;
  state.roster_shown = id;
  byId("reading").open = true;
}

// Keeps the table once it has the edits in it, and lets go of the lists that it no longer uses.
function takeTable({ table, lists, doubts, refused, question }) {
  if (state.edits.length) Object.assign(state, { table, edits: [] });
  state.team_size = state.sizeInForce = table.team_size;
  const unused = rosters().filter(({ id }) => !lists.includes(id));
  forgetLists(unused.map(({ id }) => id));
  if (unused.length) showFiles();
  if (!question) state.answer = {};
  noteDoubts(doubts);
  Object.assign(shown, { table, tableVersion: version, refused });
}

// Asks Python for each thing that the page shows, the teams first, and shows it as it comes.
// It gives up as soon as the form changes again.
async function refresh(forVersion) {
  const isStale = () => forVersion !== version;
  const none = { problems: {} };
  const replyTo = async (action) => (isStale() ? none : (await ask(requestFor(action))).reply);
  const wrongNumbers = Object.keys(numberProblems());
  const hasWrong = (fields) => wrongNumbers.some((field) => fields.includes(field));

  // Names that are pasted while Python starts are answered before the slow import of the layouts.
  if (runtime.progress < 1) await ask(requestFor("teams", { rosters: [], teams: 1 }));
  setProgress(1);
  if (isStale()) return;
  const teams = hasClass() && !hasWrong(["teams", "team_size"]) ? await replyTo("teams") : none;
  if (isStale()) return;
  const isRefused = ({ refused }) => refused?.includes(state.pasted.id);
  if (forVersion === keyedVersion + 1 && isRefused(teams) && !isRefused(shown)) {
    typingTimer = setTimeout(changed, THINKING_PAUSE_MS);
    return;
  }
  if (teams.table) takeTable(teams);
  showListInQuestion(teams);
  Object.assign(shown, {
    classes: teams.classes ?? [],
    question: teams.question ?? null,
    languages: teams.languages ?? {},
    notes: teams.notes ?? [],
    problems: teams.problems,
  });
  showControls();
  showTeams();
  showDoubt();
  showQuestion();
  showNotes();
  showProblems();

  const { grid } = hasRoster() && byId("reading").open ? await replyTo("grid") : none;
  if (isStale()) return;
  shown.grid = grid;
  showGrid();

  const rules = hasWrong(Object.keys(state.rules)) ? none : await replyTo("rules");
  // Until there is a class, the sheets are counted for the usual number of teams.
  const hasTeams = !hasClass() || (teams.classes && !teams.problems.roster && !hasQuestion());
  const kit = await replyTo(hasTeams && rules.counts && !hasWrong(["team_size"]) ? "preview" : "settings");
  if (isStale()) return;
  Object.assign(shown, {
    counts: rules.counts ?? "",
    warning: rules.warning ?? "",
    sheets: kit.sheets ?? "",
    sheetsFor: kit.sheets_for ?? "",
    pages: kit.pages ?? [],
    privatePages: kit.private_pages ?? [],
    logoWarning: kit.logo_warning ?? "",
    notes: kit.notes ?? shown.notes,
    problems: { ...teams.problems, ...rules.problems, ...kit.problems },
  });
  if (kit.asks?.includes("font")) byId("font")?.setAttribute("open", "");
  showNotes();
  showPages();
}

// Call this after any change to the state.
function changed() {
  clearTimeout(typingTimer);
  typingTimer = null;
  const current = ++version;
  shown.status = "";
  showControls();
  showProblems();
  enqueue(() => refresh(current));
}

function save(name, content) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const address = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_TIME_MS);
}

const beingMade = new Set(); // so that a double click saves one file

function download(action, more) {
  const what = more?.document ?? more?.file ?? action;
  if (beingMade.has(what) || runtime.failure) return;
  beingMade.add(what);
  if (typingTimer) changed();
  enqueue(() => makeAndSave(action, more).finally(() => beingMade.delete(what)));
}

async function makeAndSave(action, more) {
  const forVersion = version;
  shown.status = "";
  delete shown.problems.single;
  const needsClass = !["document", "lesson_file"].includes(action);
  if (needsClass && hasQuestion()) return goToQuestion();
  if (needsClass && !hasClass()) {
    shown.problems.roster = say(state.source === "names" ? "no_names" : "no_file");
  } else if (!Object.keys(numberProblems()).length) {
    const { reply, content } = await ask(requestFor(action, more));
    Object.assign(shown.problems, reply.problems);
    if (reply.file) {
      save(reply.file, content);
      if (["kit", "teams_file"].includes(action)) savedVersion = forVersion;
      shown.status = say("saved", { name: reply.file });
      return;
    }
  }
  showProblems();
  goToProblem();
}

page.addEventListener("input", ({ target, inputType, data: typed }) => {
  if (target.form?.id !== "form" || !target.name) return;
  if (target.name === "names") beforeTyping(target.value);
  if (target.name === "team_size" && target.validity.valid) resize(Number(target.value));
  readControl(target);
  if (target.name === "lesson") chooseLesson(target.value);
  version++;
  const isKey = typed?.length === 1 || /^deleteContent|^insertLineBreak/.test(inputType);
  if (target.name === "names" && isKey) keyedVersion = version;
  if (target.name === "source") delete shown.uploadProblems.roster;
  if (target.name === "print.language") hasChosenLanguage = true;
  const isTyped = ["textarea", "text", "number"].includes(target.type);
  if (!isTyped) return changed();
  clearTimeout(typingTimer);
  typingTimer = setTimeout(changed, TYPING_PAUSE_MS);
});

async function receive(files, fieldOf) {
  const fields = [...files].map(fieldOf);
  await takeFiles([...files], fieldOf);
  showFiles();
  changed();
  scrollToProblemOf(fields);
  enqueue(() => (fields.includes("roster") && goToQuestion()) || scrollToProblemOf(fields)); // once Python has read it
}

page.addEventListener("change", async ({ target }) => {
  if (target.id === "student-class") showTeamsToMoveTo();
  if (target.id.startsWith("answer-")) setTerm(target);
  if (target.id in gridControls) {
    beginStep("marks");
    gridControls[target.id](target);
    changed();
  }
  if (!target.dataset.upload) return;
  await receive(target.files, () => target.dataset.upload);
  target.value = ""; // so that the same file, once corrected, can be chosen again
});

// The grid is asked for only while it is open. This event does not bubble.
page.addEventListener("toggle", ({ target }) => target.id === "reading" && target.open && !shown.grid && changed(), true);

// A file that is dropped anywhere is taken. Otherwise the browser would open it, and lose the form.
addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const { files } = event.dataTransfer;
  if (!files.length) return;
  event.preventDefault();
  const isOnLogo = Boolean(event.target.closest?.("#logo-field"));
  receive(files, (file) => fieldForDropped(file, isOnLogo));
});

// A picture that is dropped anywhere else may be a screenshot of a gradebook, so the teacher is asked.
function fieldForDropped(file, isOnLogo) {
  if (isOnLogo && file.type.startsWith("image/")) return "logo";
  const isFont = /\.(ttf|otf|ttc)$/i.test(file.name);
  return isFont && byId("font") ? "font" : "roster";
}

function useStrayPictureAsLogo() {
  const picture = shown.strayPicture;
  delete shown.uploadProblems.roster;
  byId("logo-file").focus();
  receive([picture], () => "logo");
}

function closingDialog(id, then = () => {}) {
  return () => {
    byId(id).close();
    then();
  };
}

const buttons = {
  download: () => download("kit"),
  "save-teams": () => download("teams_file"),
  shuffle: shuffleTeams,
  "download-private": () => download("private"),
  undo: () => retrace("undo"),
  redo: () => retrace("redo"),
  "confirm-reading": confirmReading,
  "answer-update": () => answerQuestion("update"),
  "answer-add": () => answerQuestion("add"),
  "answer-replace": () => answerQuestion("replace"),
  "answer-cancel": () => answerQuestion("cancel"),
  "forget-marks": forgetMarks,
  "use-as-logo": useStrayPictureAsLogo,
  "student-save": closingDialog("student", saveStudent),
  "student-remove": closingDialog("student", removeStudent),
  "student-cancel": closingDialog("student"),
  "class-save": closingDialog("class", renameClass),
  "class-cancel": closingDialog("class"),
  "standard-rules": () => {
    state.rules = { ...data.standardRules };
    changed();
  },
};

page.addEventListener("click", ({ target }) => {
  if (target.dataset.document) download("document", { document: target.dataset.document });
  else if (target.dataset.file) download("lesson_file", { file: target.dataset.file });
  else buttons[target.id]?.();
});
page.addEventListener("submit", (event) => event.preventDefault());

// Nothing is stored, so leaving needs a confirmation if there are changes since the last download.
addEventListener("beforeunload", (event) => {
  const hasWork = state.names.trim() || (state.files.length && steps.undo.length);
  if (hasWork && savedVersion !== version) event.preventDefault();
});

// The download page's links may name a lesson and a students' language.
const linkedLesson = new URLSearchParams(location.search).get("lesson");
if (Object.keys(data.paperOfLesson).includes(linkedLesson)) chooseLesson(linkedLesson);
state.print.language = chosen("students") ?? state.print.language;

// These three choices, and no others, go back to the download page through the address.
state.print.paper = chosen("paper") ?? state.print.paper;
state.print.ink = chosen("ink") ?? state.print.ink;
if (chosen("size")) state.print.large_print = chosen("size") === "large";

page.addEventListener("change", ({ target }) => {
  if (target.name === "print.paper") remember("paper", state.print.paper);
  if (target.name === "print.ink") remember("ink", state.print.ink);
  if (target.name === "print.large_print") remember("size", state.print.large_print ? "large" : "regular");
});

runtime.onchange = showResult;
startInLanguage(() => {
  if (!hasChosenLanguage) state.print.language = document.documentElement.lang;
  byId("licenses").append(byId("license-texts").content.cloneNode(true));
  showAll();
  changed();
});
