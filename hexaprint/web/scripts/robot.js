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
  const { code } = game.tiles[tile];
  if (frame.dataset.code !== code) frame.innerHTML = mat.closeUps[code] ?? mat.tiles[tile];
  frame.dataset.code = code;
  markTile(frame, tile, lesson);
  showCount(frame.firstElementChild, lesson.turn);
  const marks = [...lesson.crossed[tile]].map((move) => {
    return fill(words().crossed_box, { code: codeOf([tile, move]) });
  });
  frame.setAttribute("aria-label", [printedMat().descriptions[tile], ...marks].join(" "));
}

function showDie({ live, roll, pick }) {
  const say = words();
  const face = roll && byId("faces").content.children[roll - 1].cloneNode(true);
  const isUnfair = roll && pick === null;
  byId("dice").classList.toggle("idle", live.length === 0);
  byId("die").hidden = live.length === 1;
  byId("die").replaceChildren(face ?? "?");
  if (live.length === 1) setText("die-hint", say.no_roll);
  else setText("die-hint", isUnfair ? say.again[roll] : say.how_to_count);
}
