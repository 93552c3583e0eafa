// Lets a pawn be dragged, by mouse, pen or finger. A drag that stays on its square is still a click.

// Calls `lift` with the pawn's square when the pointer leaves it, and `drop` with that square and
// the one on which the pawn is let go.
function onDrag({ lift, drop }) {
  let drag = null;
  const isDragging = ({ pointerId }) => drag?.start.pointerId === pointerId;

  function squareUnder({ clientX, clientY }) {
    return squares().indexOf(document.elementFromPoint(clientX, clientY));
  }

  function letGo() {
    drag?.pawn.style.removeProperty("transform");
    drag?.pawn.classList.remove("dragged");
    drag = null;
  }

  page.addEventListener("pointerdown", (start) => {
    if (!start.isPrimary || start.button !== 0 || !start.target.matches(".movable")) return;
    letGo();
    drag = { start, pawn: start.target.firstElementChild, origin: squares().indexOf(start.target) };
  });

  addEventListener("pointermove", (event) => {
    if (!isDragging(event)) return;
    const { start, pawn, origin, isLifted } = drag;
    pawn.classList.add("dragged");
    pawn.style.transform = `translate(${event.pageX - start.pageX}px, ${event.pageY - start.pageY}px)`;
    if (isLifted || squareUnder(event) === origin) return;
    drag.isLifted = true;
    lift(origin);
  });

  addEventListener("pointerup", (event) => {
    if (!isDragging(event)) return;
    const { origin, isLifted } = drag;
    letGo();
    if (isLifted) drop(origin, squareUnder(event));
  });

  addEventListener("pointercancel", letGo);
  addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
}
