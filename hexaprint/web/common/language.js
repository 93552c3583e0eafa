// The page holds a whole copy of its body for each language, and shows one of them.

const page = document.getElementById("page");
const byId = (id) => document.getElementById(id);

function showLanguage(code) {
  const copies = [...document.querySelectorAll("template[data-language]")];
  const copy = copies.find(({ dataset }) => dataset.language === code) ?? copies[0];
  page.replaceChildren(copy.content.cloneNode(true));
  document.documentElement.lang = copy.dataset.language;
  document.title = copy.dataset.title;
  if (!cameFromHome) unlinkHome(copy.dataset.product);
  addChoicesToLinks();
}

// Shows the page and wires up its language menu. `refresh` is called each time the body is replaced.
function startInLanguage(refresh) {
  page.addEventListener("change", ({ target }) => {
    if (target.id !== "language") return;
    const students = siteChoices.offered.students.find((code) => code === target.value);
    remember("students", students);
    remember("language", students ? document.documentElement.lang : target.value);
    showLanguage(chosen("language"));
    refresh();
    byId("language").focus();
  });
  document.documentElement.classList.add("has-script");
  showLanguage(chosen("language"));
  refresh();
}

function radios(name) {
  return [...page.querySelectorAll(`input[name="${name}"]`)];
}
