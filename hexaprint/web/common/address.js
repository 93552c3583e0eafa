// Keeps the reader's language, paper, print size and ink in the URL's query, so that they survive
// a reload, a shared link or a move to another page. A language that only the students' pages come
// in is a further choice, `students`.

const siteChoices = JSON.parse(document.getElementById("site-choices").textContent);

// A page may be handed out alone, and cannot look for the download page without making a request.
// So the download page marks its links, and only a page opened with that mark links back.
const HOME = "index.html";
const FROM_HOME = "from=index";
const cameFromHome = location.search.slice(1).split("&").includes(FROM_HOME);

// The regions that print on Letter paper. 419 is the code for Latin America.
const LETTER_REGIONS = "US CA MX BZ CL CO CR DO GT HN NI PA PH PR SV VE 419".split(" ");

// Matches loosely typed text to a value that the site offers, or returns undefined.
// "fr_CA" means "fr", unless "fr-CA" is on offer.
function offeredValue(name, word) {
  const values = siteChoices.offered[name];
  const wanted = word.trim().toLowerCase().replace("colour", "color").replaceAll("_", "-");
  const spelled = (spelling) => values.find((value) => value.toLowerCase() === spelling);
  if (!["language", "students"].includes(name)) return spelled(wanted);
  const base = wanted.split("-")[0];
  return spelled(wanted) ?? spelled(base) ?? values.find((value) => value.startsWith(`${base}-`));
}

function browserLanguage() {
  return navigator.languages.map((tag) => offeredValue("language", tag)).find(Boolean);
}

// Only the first language tells where the reader is: many browsers list en-US after their own.
function browserPaper() {
  try {
    const locales = navigator.languages.map((tag) => new Intl.Locale(tag));
    const [first] = locales;
    const regional = locales.find(({ language, region }) => language === first.language && region);
    const { region } = regional ?? first.maximize();
    return LETTER_REGIONS.includes(region) ? "letter" : "a4";
  } catch {
    return undefined; // the browser lists no language, or a malformed one
  }
}

const browserChoices = { language: browserLanguage(), paper: browserPaper() };
const readerChoices = new Map();
const isChoiceName = (key) => Object.keys(siteChoices.offered).includes(key.toLowerCase());

// Returns the reader's choice, or else the browser's. If it is undefined, the page uses its default.
function chosen(name) {
  const suggestion = siteChoices.followsBrowser.includes(name) ? browserChoices[name] : undefined;
  return readerChoices.get(name) ?? suggestion;
}

// Without a value, it forgets the choice.
function remember(name, value) {
  if (value) readerChoices.set(name, value);
  else readerChoices.delete(name);
  writeAddress();
  addChoicesToLinks();
}

function readAddress() {
  for (const [key, word] of new URLSearchParams(location.search)) {
    if (!isChoiceName(key)) continue;
    const isForStudents = key.toLowerCase() === "language" && !offeredValue("language", word);
    const name = isForStudents ? "students" : key.toLowerCase();
    const value = offeredValue(name, word);
    if (value) readerChoices.set(name, value);
  }
}

function writeAddress() {
  const address = new URL(location);
  const oldKeys = [...address.searchParams.keys()].filter(isChoiceName);
  for (const key of oldKeys) address.searchParams.delete(key);
  for (const [name, value] of readerChoices) address.searchParams.set(name, value);
  if (address.href === location.href) return;
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // Sandboxed frames may not change their address. The choice holds until the next reload.
  }
}

// A link keeps the rest of its own query, such as lab=1.
function addChoicesToLinks() {
  for (const link of document.querySelectorAll("a[data-keeps-choices][href]")) {
    const [file] = link.getAttribute("href").split(/[?#]/);
    const own = [...new URLSearchParams(link.search)].filter(([key]) => !isChoiceName(key) && key !== "from");
    const known = Object.keys(siteChoices.offered).filter(chosen);
    const query = new URLSearchParams([...own, ...known.map((name) => [name, chosen(name)])]);
    query.set("language", document.documentElement.lang);
    const mark = file === HOME ? "" : `&${FROM_HOME}`;
    link.setAttribute("href", `${file}?${query}${mark}${link.hash}`);
  }
}

// Leaves the product's name, as plain text, in place of each link to the download page.
function unlinkHome(product) {
  for (const link of document.querySelectorAll(`a[href^="${HOME}"]`)) {
    link.removeAttribute("href");
    link.textContent = product;
  }
}

readAddress();
writeAddress();
// Going Back from a #link does not reload the page, but restores a URL that may have older choices.
addEventListener("popstate", writeAddress);
