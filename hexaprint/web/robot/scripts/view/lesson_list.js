// The open lesson's name, and the list in which saved lessons are named, opened and deleted.

function showLessonName(open, { hasNewCopy }) {
  const when = lessonStart(open);
  byId("lesson-name").textContent = open.name || when;
  byId("lesson-name").title = open.name;
  byId("lesson-start").textContent = open.name && open.timeline.hasPlay && !hasNewCopy ? when : "";
  setText("undone-kept", hasNewCopy ? words().undone_kept : "");
}

function showLessonList({ lessons, id: openId, hasNewCopy }) {
  const itemsOf = (chosen) => chosen.map((saved) => lessonItem(saved, openId));
  const deleted = lessons.filter((saved) => saved.deleted);
  byId("lesson-list").replaceChildren(...itemsOf(lessons.filter((saved) => !saved.deleted)));
  byId("deleted-list").replaceChildren(...itemsOf(deleted));
  byId("deleted").hidden = deleted.length === 0;
  byId("deleted").open = hasNewCopy;
  byId("no-lessons").hidden = lessons.some(({ timeline }) => timeline.hasPlay);
}

// Redraws a lesson that was just deleted or restored. It keeps its place until the list is next
// opened, so that the way back is at hand and no other lesson slides under the pointer.
function redrawLessonItem(item, saved, openId) {
  const redrawn = lessonItem(saved, openId);
  item.replaceWith(redrawn);
  redrawn.querySelector("button").focus();
}

// Says which of the `lesson-` templates holds a lesson's buttons.
function lessonKind({ id, deleted, beforeUndo }, openId) {
  if (deleted) return beforeUndo ? "undone" : "deleted";
  return id === openId ? "current" : "other";
}

function lessonItem(saved, openId) {
  const { id, name, deleted, timeline } = saved;
  const kind = lessonKind(saved, openId);
  const item = byId("lesson-item").content.firstElementChild.cloneNode(true);
  const [field, about] = [item.querySelector("input"), item.querySelector("p")];
  const [start, summary] = about.children;
  item.className = kind;
  item.dataset.lesson = id;
  item.append(byId(`lesson-${kind}`).content.cloneNode(true));
  Object.assign(field, { id: `name-${id}`, value: name, disabled: deleted });
  about.id = `about-${id}`;
  start.textContent = lessonStart(saved);
  summary.textContent = timeline.hasPlay ? lessonSummary(timeline) : "";
  field.setAttribute("aria-describedby", about.id);
  for (const button of item.querySelectorAll("button")) {
    button.setAttribute("aria-describedby", `${field.id} ${about.id}`);
  }
  return item;
}

function lessonStart({ timeline, started }) {
  if (!timeline.hasPlay) return timeline.lab ? words().lab.new_lab : words().new_lesson;
  if (started === null) return words().undated;
  const { lang } = document.documentElement;
  // The reader's regional locale gives the right order of day and month, and 12 or 24 hours.
  const locale = navigator.languages.find((code) => code.startsWith(`${lang}-`)) ?? lang;
  const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" };
  const text = new Date(started).toLocaleString(locale, { ...day, hour: "numeric", minute: "2-digit" });
  return text[0].toUpperCase() + text.slice(1);
}

function lessonFacts({ rows, isGraduate, graduatedAfter }) {
  const say = words();
  const losses = rows.filter(({ winner }) => winner === "trainer").length;
  const graduation = isGraduate ? [say.graduated_in[graduatedAfter]] : [];
  return [say.game[rows.length], say.losses[losses], ...graduation];
}

function labFacts(lab) {
  return [words().lab.title, ...(lab.hasResults ? labScores(lab) : [labProgress(lab)])];
}

function lessonSummary({ lesson, lab, canRedo }) {
  const parts = lab ? labFacts(lesson) : lessonFacts(lesson);
  if (canRedo) parts.push(words().has_undone);
  // No-break spaces let a line break only between parts.
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}
