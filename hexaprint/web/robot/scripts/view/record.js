// The record of the lesson: the game number, the streak, the Log and the learning curve.

function showRecord(lesson) {
  const isLab = lesson instanceof Lab;
  const chart = byId(isLab ? "tests" : "curve");
  const table = byId("log").firstElementChild;
  setText("title", (isLab ? words().lab : words()).title);
  showProgress(lesson, isLab);
  table.replaceChildren(table.tHead, ...(isLab ? labLogParts(lesson) : [wholeLog(lesson)]));
  for (const each of page.querySelectorAll(".chart")) each.hidden = !each.contains(chart);
  showBars(chart, lesson.rows, isLab ? words().lab.side_score : words().bar);
  requestAnimationFrame(() => scrollToLatest(chart));
}

function showProgress(lesson, isLab) {
  const { rows, streak, isGraduate } = lesson;
  const say = words();
  const streaks = isGraduate ? say.graduate_streak : say.streak;
  setText("game", isLab ? labProgress(lesson) : say.game[rows.length]);
  setText("streak", isLab ? say.lab[lesson.plan.side] : streaks[streak]);
  byId("graduate").hidden = !isGraduate;
  byId("stars").hidden = isGraduate || isLab;
  page.querySelectorAll("#stars > *").forEach((star, n) => star.classList.toggle("on", n < streak));
}

function scrollToLatest(chart) {
  const bar = [...chart.querySelectorAll(".begun")].at(-1);
  byId("log").scrollTop = byId("log").scrollHeight;
  if (bar) chart.scrollLeft = bar.offsetLeft + bar.offsetWidth - chart.clientWidth;
}

function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

function wholeLog({ rows, isGraduate, graduatedAfter }) {
  const lines = rows.map((row, index) => logRow(row, index + 1));
  if (isGraduate) markGraduation(lines[graduatedAfter - 1], words().graduated_in[graduatedAfter]);
  return element("tbody", ...lines);
}

function logRow({ played, winner, crossed }, number, { isTest = false } = {}) {
  const mark = (name) => byId(`mark-${name}`).content.cloneNode(true);
  const codes = played.map((move) => element("span", codeOf(move)));
  if (winner === "trainer" && !isTest) codes.at(-1)?.classList.add("blamed");
  const heading = Object.assign(element("th", number), { scope: "row" });
  const check = crossed.length > 0 ? mark("crossed") : "";
  const cells = [element("div", ...codes), mark(winner ?? "nobody"), check];
  const line = element("tr", heading, ...cells.map((content) => element("td", content)));
  line.classList.toggle("test", isTest);
  return line;
}

function markGraduation(line, title) {
  line.classList.add("graduation");
  line.firstElementChild.title = title;
}

// `descriptions` has a bar's sentence for each number of games that the robot did not lose.
function showBars(chart, rows, descriptions) {
  for (const bar of chart.querySelectorAll(".bar")) {
    const cells = [...bar.querySelectorAll("i")];
    const games = rows.slice(bar.dataset.first - 1).slice(0, cells.length);
    const unbeaten = countUnbeaten(games);
    const firstFilled = cells.length - unbeaten; // a bar fills from the bottom
    cells.forEach((cell, index) => cell.classList.toggle("on", index >= firstFilled));
    bar.classList.toggle("begun", games.length > 0);
    bar.setAttribute("aria-label", fill(descriptions[unbeaten], { span: bar.textContent }));
  }
}
