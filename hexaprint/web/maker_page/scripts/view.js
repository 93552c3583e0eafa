// Shows the state and Python's replies. The teams and the grid have files of their own.

const PAPER_STYLE = `<style>
  .sprites { position: absolute; width: 0; height: 0; }
  .ink { display: block; stroke-linecap: round; stroke-linejoin: round; }
  text { font-kerning: none; text-rendering: geometricPrecision; white-space: pre; }
</style>`;

function showControls() {
  for (const key of ["lesson", "source"]) {
    for (const part of page.querySelectorAll(`[data-${key}]`)) part.hidden = part.dataset[key] !== state[key];
  }
  const lists = rosters().map((list) => new Option(nameOfList(list), list.id, false, list === state.list));
  byId("roster_shown").replaceChildren(...lists);
  for (const control of controls().filter(({ name }) => name !== "roster_shown")) {
    const isBeingEdited = control === document.activeElement && control.type !== "radio";
    if (!isBeingEdited) writeControl(control);
  }
  byId("reading").hidden = !hasRoster();
  byId("several-files").hidden = lists.length < 2;
}

function showFiles() {
  const chosenFiles = { roster: state.files, font: [state.font], logo: [state.logo] };
  for (const list of page.querySelectorAll("[data-chosen]")) {
    const field = list.dataset.chosen;
    const chips = chosenFiles[field].filter(Boolean).map((file) =>
      chip(file.name ?? say("site_logo"), say("remove"), () => {
        removeFile(field, file);
        byId(`${field}-file`).focus();
      }),
    );
    list.replaceChildren(...chips);
  }
}

function allProblems() {
  const uploads = Object.entries(shown.uploadProblems).map(([field, errors]) => {
    const refusals = errors.map((error) => say(error.message, error.values));
    return [field, [...refusals, shown.problems[field] ?? ""].join(" ").trim()];
  });
  return { ...shown.problems, ...Object.fromEntries(uploads), ...numberProblems() };
}

function showProblems() {
  const problems = allProblems();
  byId("use-as-logo").hidden = !(shown.strayPicture && shown.uploadProblems.roster);
  for (const place of page.querySelectorAll("[data-problem]")) {
    const text = problems[place.dataset.problem] ?? "";
    const isNew = text && text !== place.textContent;
    if (isNew) place.closest("details")?.setAttribute("open", "");
    setText(place, text);
    for (const control of page.querySelectorAll(`[aria-describedby~="${place.id}"]`)) {
      control.setAttribute("aria-invalid", text !== "");
    }
  }
}

function showNotes() {
  byId("notes").hidden = !shown.notes.length;
  byId("notes").querySelector("ul").replaceChildren(...shown.notes.map((note) => element("li", {}, note)));
}

// Each page has a shadow root, so that the ids in its drawing clash with no others.
function pageFigure({ caption, svg }) {
  const paper = element("div", { className: "paper" });
  paper.setAttribute("role", "img");
  paper.setAttribute("aria-label", caption);
  paper.attachShadow({ mode: "open" }).innerHTML = PAPER_STYLE + svg; // Python has escaped its text
  return element("figure", {}, paper, element("figcaption", { dir: "auto" }, caption));
}

function showPages() {
  byId("no-pages").hidden = shown.pages.length > 0;
  byId("pages").replaceChildren(...shown.pages.map(pageFigure));
  byId("private-pages").replaceChildren(...shown.privatePages.map(pageFigure));
  byId("private-preview").hidden = !shown.privatePages.length;
}

function statusLine() {
  if (runtime.isBrowserTooOld) return say("old_browser");
  if (runtime.failure) return say("failed", { name: lastLine(runtime.failure) });
  if (runtime.progress < 1) return say("starting");
  if (shown.status) return shown.status;
  if (shown.isBusy) return say("working");
  if (hasQuestion()) return say("decide_first");
  // A problem with a single document does not stand in the way of a kit.
  const fields = Object.keys({ ...shown.problems, ...numberProblems() });
  if (fields.some((field) => field !== "single")) return say("mend_first");
  return say(hasClass() ? "ready" : "class_first");
}

function pageState() {
  if (runtime.failure) return "failed";
  if (runtime.progress < 1) return "starting";
  return shown.isBusy ? "busy" : "ready";
}

function showResult() {
  const isStarting = runtime.progress < 1;
  const isWaiting = ["starting", "busy"].includes(pageState());
  const bar = byId("progress").querySelector("progress");
  byId("progress").style.visibility = isWaiting ? "visible" : "hidden";
  if (isStarting && runtime.progress) bar.value = runtime.progress;
  else bar.removeAttribute("value");
  page.dataset.state = pageState();
  setText(byId("status"), statusLine());
  byId("private-download").hidden = !hasRoster();
  setText(byId("sheets"), shown.sheets);
  setText(byId("sheets-for"), shown.sheetsFor);
  setText(byId("counts"), shown.counts);
  setText(byId("best-play"), shown.warning);
  setText(byId("logo-warning"), shown.logoWarning);
}

function showAll() {
  showControls();
  showGrid();
  showPages();
  showFiles();
  showTeams();
  showDoubt();
  showQuestion();
  showNotes();
  showProblems();
  showResult();
}

// A file can be dropped anywhere, so its refusal may be far from where the teacher is looking.
function scrollToProblemOf(fields) {
  const places = fields.map((field) => byId(`problem-${field}`));
  places.find((place) => place?.textContent)?.scrollIntoView({ block: "center" });
}

// Scrolls to the first problem and focuses its field, so that a refused download shows its cause.
function goToProblem() {
  const place = [...page.querySelectorAll("[data-problem]")].find((each) => each.textContent);
  const candidates = [...page.querySelectorAll(`[aria-describedby~="${place?.id}"]`)];
  candidates.find((control) => !control.closest("[hidden]"))?.focus({ preventScroll: true });
  place?.scrollIntoView({ block: "center" });
}
