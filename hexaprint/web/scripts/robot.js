// The robot's side of the table: its tile enlarged, the die, and in the end the diploma.

function showRobot(lesson) {
  const panel = lesson.phase === "graduated" ? "diploma" : lesson.turn ? "turn" : "welcome";
  for (const id of ["welcome", "turn", "diploma"]) byId(id).hidden = id !== panel;
  setText("games-taken", String(lesson.graduatedAfter ?? ""));
  if (!lesson.turn) return;
  showTile(lesson);
  showDie(lesson.turn);
}

function showTile(lesson) {
  const frame = byId("tile");
  const { tile } = lesson.turn;
  if (frame.dataset.code !== game.tiles[tile].code) frame.innerHTML = mat.tiles[tile];
  frame.dataset.code = game.tiles[tile].code;
  markTile(frame, tile, lesson);
  const marks = [...lesson.crossed[tile]].map((move) => {
    return fill(words().crossed_box, { code: codeOf([tile, move]) });
  });
  frame.setAttribute("aria-label", [printedMat().descriptions[tile], ...marks].join(" "));
}

// The die table's row for this tile, with the letters filled in.
function showDie({ tile, live, roll }) {
  const picks = game.picks[live.length];
  const faces = [...byId("die-table").children];
  byId("dice").hidden = !picks;
  if (!picks) return;
  faces.forEach((face, index) => {
    const result = face.lastElementChild;
    if (picks[index] === null) result.innerHTML = icons.again;
    else result.textContent = letterOf([tile, live[picks[index] - 1]]);
    face.classList.toggle("rolled", index + 1 === roll);
  });
  byId("die").replaceChildren(roll ? faces[roll - 1].firstElementChild.cloneNode(true) : "?");
}
