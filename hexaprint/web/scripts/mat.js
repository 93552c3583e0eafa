// The Brain Mat, a printed page at a time, with its pencil marks and the tile in use lit up.

const tileNumbers = new Map(game.tiles.map(({ code }, tile) => [code, tile]));

// Shows or hides the marks that Python drew on a tile.
function markTile(drawing, tile, { crossed, turn }) {
  for (const mark of drawing.querySelectorAll('[data-slot^="cross "], [data-slot^="pick "]')) {
    const [kind, letter] = mark.dataset.slot.split(" ");
    const move = game.tiles[tile].letters.indexOf(letter);
    const isPicked = turn?.tile === tile && turn.pick === move;
    mark.classList.toggle("on", kind === "cross" ? crossed[tile].has(move) : isPicked);
  }
}

function tilePlaces() {
  return [...byId("sheet").querySelectorAll('[data-slot^="tile "]')].map((place) => {
    return [place, tileNumbers.get(place.dataset.slot.split(" ")[1])];
  });
}

function drawPage(number) {
  byId("sheet").innerHTML = printedMat().pages[number];
  byId("sheet").dataset.page = number;
  for (const [place, tile] of tilePlaces()) {
    const [width, height] = place.dataset.size.split(" ");
    place.insertAdjacentHTML("beforeend", mat.tiles[tile]);
    place.lastElementChild.setAttribute("width", width);
    place.lastElementChild.setAttribute("height", height);
  }
}

// `turned` is how many pages the reader has leafed on from the one in use.
function showMat(lesson, turned) {
  const { pages, pageOf } = printedMat();
  const inUse = pageOf[lesson.turn?.tile ?? 0];
  const number = (((inUse + turned) % pages.length) + pages.length) % pages.length;
  if (byId("sheet").dataset.page !== String(number)) drawPage(number);
  setText("page-number", words().page[number]);
  for (const [place, tile] of tilePlaces()) {
    place.classList.toggle("lit", tile === lesson.turn?.tile);
    markTile(place, tile, lesson);
  }
}
