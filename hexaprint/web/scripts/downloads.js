// index.html: shows the cards for the chosen paper and print size.

const picked = { paper: chosen("paper"), size: chosen("size") };

function showCards() {
  for (const [name, value] of Object.entries(picked)) {
    const inputs = radios(name);
    const input = inputs.find((it) => it.value === value) ?? inputs.find((it) => it.defaultChecked);
    input.checked = true;
    picked[name] = input.value;
  }
  for (const cards of page.querySelectorAll("[data-paper]")) {
    cards.hidden = cards.dataset.paper !== picked.paper || cards.dataset.size !== picked.size;
  }
}

page.addEventListener("change", ({ target: { name, value } }) => {
  if (!(name in picked)) return;
  picked[name] = value;
  remember(name, value);
  showCards();
});

startInLanguage(showCards);
