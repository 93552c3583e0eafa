// The Play Board: its pawns, and choosing the Trainer's move by pointer or keyboard.

const PAWNS = { R: "robot", T: "trainer" };
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const squares = () => [...byId("board").children];

const boardRoom = new ResizeObserver(([{ contentRect }]) => {
  byId("board").style.setProperty("--room-width", `${contentRect.width}px`);
  byId("board").style.setProperty("--room-height", `${contentRect.height}px`);
});

// Keeps the board fitted to its place in a browser that has no container query units.
function fitBoard() {
  if (CSS.supports("width", "1cqw")) return;
  boardRoom.disconnect();
  boardRoom.observe(byId("board").parentElement);
}

// Says which of the `square_` sentences labels a square.
function squareKind(pawn, isTarget) {
  if (isTarget) return pawn ? "capture" : "step";
  return pawn ?? "empty";
}

// `moves` are those that the reader may play, and `held` is the square of the pawn in hand.
function showBoard(lesson, moves, held) {
  const say = words();
  const robotMove = lesson.phase === "picked" ? lesson.position.moves[lesson.turn.pick] : [];
  const [robotOrigin, robotTarget] = robotMove;
  const [firstMovable] = moves[0] ?? [0];
  const tabStop = held ?? firstMovable;
  squares().forEach((button, square) => {
    const pawn = PAWNS[lesson.position.board[square]];
    const isMovable = moves.some(([origin]) => origin === square);
    const isTarget = moves.some(([origin, target]) => origin === held && target === square);
    if (button.dataset.pawn !== (pawn ?? "")) button.innerHTML = icons[pawn] ?? "";
    button.dataset.pawn = pawn ?? "";
    button.classList.toggle("movable", isMovable);
    button.classList.toggle("target", isTarget || square === robotTarget);
    button.classList.toggle("held", square === held || square === robotOrigin);
    button.classList.toggle("left", square === lesson.lastStep?.origin);
    button.setAttribute("aria-label", say[`square_${squareKind(pawn, isTarget)}`][square]);
    button.setAttribute("aria-disabled", !isMovable && !isTarget);
    if (isMovable) button.setAttribute("aria-pressed", square === held);
    else button.removeAttribute("aria-pressed");
    button.tabIndex = square === tabStop ? 0 : -1;
  });
}

// Returns the move that a click on a square means, or null. With no pawn in hand, it is enough
// to click a square that only one pawn can reach.
function moveTo(square, moves, held) {
  const inHand = held === null ? moves : moves.filter(([origin]) => origin === held);
  const reaching = inHand.filter(([, target]) => target === square);
  return reaching.length === 1 ? reaching[0] : null;
}

function moveFocus(square, [across, down]) {
  const column = (square % game.columns) + across;
  const neighbor = squares()[square + across + down * game.columns];
  if (!neighbor || column < 0 || column >= game.columns) return;
  for (const button of squares()) button.tabIndex = button === neighbor ? 0 : -1;
  neighbor.focus();
}
