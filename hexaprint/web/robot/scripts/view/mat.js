// The Brain Mat, a printed page at a time, with its pencil marks and the tile in use lit up.

const tileNumbers = new Map(game.tiles.map(({ code }, tile) => [code, tile]));

// Shows or hides the marks that Python drew on a tile.
function markTile(drawing, tile, { crossed, turn, row }) {
  const ringed = turn ? [[turn.tile, turn.pick], ...row.crossed] : [];
  for (const mark of drawing.querySelectorAll('[data-slot^="cross "], [data-slot^="pick "]')) {
    const [kind, letter] = mark.dataset.slot.split(" ");
    const move = game.tiles[tile].letters.indexOf(letter);
    const isRinged = ringed.some(([itsTile, itsMove]) => itsTile === tile && itsMove === move);
    mark.classList.toggle("on", kind === "cross" ? crossed[tile].has(move) : isRinged);
  }
}

function describeTile(frame, tile, { crossed }) {
  const marks = [...crossed[tile]].map((move) => {
    return fill(words().crossed_box, { code: codeOf([tile, move]) });
  });
  frame.setAttribute("aria-label", [printedMat().descriptions[tile], ...marks].join(" "));
}

function tileSlots() {
  return [...byId("sheet").querySelectorAll('[data-slot^="tile "]')].map((place) => {
    return [place, tileNumbers.get(place.dataset.slot.split(" ")[1])];
  });
}

function drawPage(number) {
  byId("sheet").innerHTML = printedMat().pages[number];
  byId("sheet").dataset.page = number;
  // A screen reader gets the tiles' buttons, and none of the page's small print.
  const drawing = byId("sheet").firstElementChild;
  drawing.removeAttribute("aria-hidden");
  drawing.setAttribute("role", "none");
  for (const text of drawing.querySelectorAll("text")) text.setAttribute("aria-hidden", true);
  for (const [place, tile] of tileSlots()) {
    const [width, height] = place.dataset.size.split(" ");
    place.insertAdjacentHTML("beforeend", mat.tiles[tile]);
    place.lastElementChild.setAttribute("width", width);
    place.lastElementChild.setAttribute("height", height);
    place.append(svgElement("foreignObject", { width, height }, zoomButton(tile)));
  }
}

function zoomButton(tile) {
  const button = document.createElement("button");
  button.dataset.tile = tile;
  button.setAttribute("aria-haspopup", "dialog");
  button.setAttribute("aria-label", fill(words().enlarge, { code: game.tiles[tile].code }));
  return button;
}

const wrapAround = (index, length) => ((index % length) + length) % length;

// `lit` lists the tiles to light up. `turned` is how many pages the reader has turned from the first
// one's; it may be negative.
function showMat(lesson, lit, turned) {
  const { pages, pageOf } = printedMat();
  const inUse = pageOf[lit[0] ?? 0];
  const number = wrapAround(inUse + turned, pages.length);
  if (byId("sheet").dataset.page !== String(number)) drawPage(number);
  setText("page-number", words().page[number]);
  const twins = lit.map(twinOf);
  for (const [place, tile] of tileSlots()) {
    place.classList.toggle("lit", lit.includes(tile));
    place.classList.toggle("twin", twins.includes(tile));
    markTile(place, tile, lesson);
  }
}
