// index.html: shows the files for the chosen paper, print size and ink, and the students' language.

const SWITCHES = Object.keys(siteChoices.offered).filter((name) => radios(name).length);

const defaultValue = (name) => radios(name).find((radio) => radio.defaultChecked).value;
const shownValue = (name) => chosen(name) ?? defaultValue(name);

function showCards() {
  for (const name of SWITCHES) {
    radios(name).find(({ value }) => value === shownValue(name)).checked = true;
  }
  for (const part of page.querySelectorAll(".printing")) {
    part.hidden = Object.entries(part.dataset).some(([name, value]) => value !== shownValue(name));
  }
}

// Puts the pages in that language first, in sight of the menu.
function showStudentsLanguage() {
  const code = chosen("students");
  page.classList.toggle("for-students", Boolean(code));
  if (!code) return;
  byId("language").value = code;
  for (const row of page.querySelectorAll("[data-students]")) row.hidden = row.dataset.students !== code;
  page.querySelector("main").prepend(byId("languages"));
}

// The URL always holds every choice, also those that the browser or the site made, so that a copied
// link shows the same in any browser.
function rememberShownChoices() {
  remember("language", document.documentElement.lang);
  for (const name of SWITCHES) remember(name, shownValue(name));
}

// On file://, browsers ignore a link's `download` attribute, so the styles hide Download there.
document.documentElement.classList.add(location.protocol === "file:" ? "is-on-disk" : "is-served");
startInLanguage(() => {
  showCards();
  showStudentsLanguage();
});
rememberShownChoices();

page.addEventListener("change", ({ target }) => {
  if (!SWITCHES.includes(target.name)) return;
  remember(target.name, target.value);
  showCards();
});
addEventListener("pageshow", showCards);
