// The robot's side of the table: its tile enlarged, the die, and in the end the diploma.

function robotPanel({ phase, turn, isGraduate }) {
  const isBetweenGames = !turn || phase === "graduated" || phase === "finished";
  if (isGraduate && isBetweenGames) return "diploma";
  return turn ? "turn" : "welcome";
}

// Lists the tiles that the banner's headline is about.
function tilesInUse(lesson, fast) {
  const { phase, row, position, turn } = lesson;
  if (phase === "explain") return lesson.newTiles();
  if (!turn) return [];
  // Fast still says that the robot gave up, after it has crossed off a move on an earlier tile.
  return [fast && row.ending === "resigned" ? position.tile : turn.tile];
}

function showRobot(lesson, [tile]) {
  const panel = robotPanel(lesson);
  for (const id of ["welcome", "turn", "diploma"]) byId(id).hidden = id !== panel;
  byId("diploma").classList.toggle("new", lesson.phase === "graduated");
  setText("games-taken", String(lesson.graduatedAfter ?? ""));
  if (!lesson.turn) return;
  // Another tile that has just had a cross takes the die's place, as it may be on another page.
  // Both are then shown as printed, with any twin's letters.
  const { crossed } = lesson.row;
  const [other] = crossed.find(([itsTile]) => itsTile !== tile) ?? [null];
  const forCounting = other === null && crossed.length < 2;
  byId("twin").hidden = other === null;
  byId("dice").hidden = other !== null;
  showTile(byId("tile"), tile, lesson, { forCounting });
  if (forCounting) showCount(byId("tile").firstElementChild, lesson.turn);
  if (other !== null) showTile(byId("twin"), other, lesson, { forCounting: false });
  showDie(lesson.turn);
}

function showTile(frame, tile, lesson, { forCounting }) {
  const closeUp = forCounting ? mat.closeUps[game.tiles[tile].code] : null;
  const drawing = `${forCounting ? "counting" : "printed"} ${tile}`;
  if (frame.dataset.drawing !== drawing) frame.innerHTML = closeUp ?? mat.tiles[tile];
  Object.assign(frame.dataset, { tile, drawing });
  markTile(frame, tile, lesson);
  describeTile(frame, tile, lesson);
}

function showDie({ live, roll, pick }) {
  const say = words();
  const face = roll && byId("faces").content.children[roll - 1].cloneNode(true);
  const isUnfair = roll && pick === null;
  byId("dice").classList.toggle("idle", live.length === 0);
  byId("die").hidden = live.length === 1;
  byId("die").classList.toggle("unrolled", !roll);
  byId("die").replaceChildren(face ?? "?");
  if (live.length === 1) setText("die-hint", say.no_roll);
  else setText("die-hint", isUnfair ? say.again[roll] : say.how_to_count);
}
