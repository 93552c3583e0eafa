// The banner: what is happening now, and the button for what comes next.

// For each phase of a lesson, a function that returns [headline, detail, button's label, aside].
// Only screen readers get the aside.
const NARRATORS = {
  trainer({ row, lastStep }, say, { isJustReset }) {
    const last = row.played.at(-1);
    if (isJustReset) return [say.your_move, say.kept];
    if (!last) return [say.your_move, say.how_to_move];
    const [origin, target] = [say.square[lastStep.origin], say.square[lastStep.target]];
    const aside = fill(say.move, { letter: letterOf(last), origin, target });
    return [say.your_move, fill(say.robot_played, { code: codeOf(last) }), null, aside];
  },

  found({ turn }, say) {
    if (turn.roll) return [say.again[turn.roll], say.uneven, say.do_roll];
    return [tileFound(turn, say), say.live[turn.live.length], say.do_roll];
  },

  picked({ turn }, say) {
    const move = [turn.tile, turn.pick];
    const values = { code: codeOf(move), letter: letterOf(move) };
    const play = fill(turn.flipped ? say.play_it_flipped : say.play_it, values);
    if (!turn.roll) return [tileFound(turn, say), `${say.no_roll} ${play}`, say.do_play];
    const detail = [...countingHints(turn, say), play].join(" ");
    return [fill(say.picked[turn.roll], values), detail, say.do_play, countAloud(turn, say)];
  },

  lost(lesson, say) {
    const { row } = lesson;
    const [code, twin] = withTwin(row.played.at(-1)).map(codeOf);
    const instruction = fill(twin ? say.blame_twins : say.blame, { code, twin });
    const button = twin ? say.do_cross_twins : say.do_cross;
    return [say[row.ending], withGraduateRemark(lesson, say, instruction), button];
  },

  over(lesson, say, { fast, training }) {
    if (training) return [say.trained[training.played], say.look_back, say.do_next];
    const { row } = lesson;
    const button = lesson.isDueToEnd ? say.do_finish : say.do_next;
    const [code, twin] = row.crossed.map(codeOf);
    const reason = row.winner === "trainer" ? say.no_blame : say.no_loss;
    if (!code) return [say[row.ending], withGraduateRemark(lesson, say, reason), button];
    if (fast) {
      // The cross-off did not wait for a press, so the headline must still say who won.
      const crossed = fill(twin ? say.crossed_twins : say.crossed, { code, twin });
      return [say[row.ending], withGraduateRemark(lesson, say, crossed), button];
    }
    const detail = twin ? fill(say.learned_twin, { twin }) : say.learned;
    return [fill(say.crossed, { code }), detail, button];
  },

  graduated({ graduatedAfter, isClosed, crossed }, say) {
    const hasLearned = crossed.some((moves) => moves.size > 0);
    const took = hasLearned ? say.took : say.took_unbeaten;
    return [say.graduated, took[graduatedAfter], isClosed ? say.do_restart : say.do_more];
  },

  finished(_, say) {
    return [say.lesson_over, say.look_back, say.do_restart];
  },
};

function withGraduateRemark({ row, isGraduate }, say, detail) {
  return isGraduate && row.winner === "trainer" ? `${say.graduate_beaten} ${detail}` : detail;
}

function tileFound({ tile, flipped }, say) {
  return fill(flipped ? say.found_flipped : say.found, { code: game.tiles[tile].code });
}

function countingHints(turn, say) {
  const skipped = skippedBy(turn);
  const letters = new Intl.ListFormat(document.documentElement.lang).format(skipped);
  const hints = [];
  if (skipped.length > 0) hints.push(fill(say.skip, { letters }));
  if (turn.roll > turn.live.length) hints.push(say.around);
  return hints;
}

function countAloud(turn, say) {
  const steps = countOf(turn).map((move, index) => `${index + 1} ${letterOf([turn.tile, move])}`);
  return fill(say.count, { steps: steps.join(", ") });
}

function narrate(lesson, moment) {
  const say = words();
  const { training } = moment;
  if (training?.isRunning) return [training.isTest ? say.lab.testing : say.training, say.training_how];
  const narrators = lesson instanceof Lab ? { ...NARRATORS, ...LAB_NARRATORS } : NARRATORS;
  return narrators[lesson.phase](lesson, say, moment);
}

// Unchanged text is left alone, or a screen reader would announce it again.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).replaceChildren(...withCodesUnbroken(text));
}

// Wraps each tile code, such as 2-07, in a span, so that no line breaks at its hyphen.
function withCodesUnbroken(text) {
  return text.split(/(\d+-\d+)/).map((part, index) => {
    const isCode = index % 2 === 1;
    if (!isCode) return part;
    return Object.assign(document.createElement("span"), { className: "unbroken", textContent: part });
  });
}

// While the page takes steps by itself there is no button, which would change under the pointer.
function showNarration(lesson, moment) {
  const [headline, detail, label, aside] = narrate(lesson, moment);
  const button = moment.isAutomatic ? null : label;
  setText("headline", headline);
  setText("detail", detail);
  setText("aside", aside ?? "");
  setText("next", button ?? "");
  byId("next").hidden = !button;
}
