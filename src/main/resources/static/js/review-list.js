// The ticked rows of a registrar's list. Listeners are on the document, since the list may be replaced while it is shown.
const KEPT = "ticked";
const boxes = () => [...document.querySelectorAll("tbody [name=number]")];
const ticked = () => boxes().filter((box) => box.checked).map((box) => box.value);

function showSelection() {
  const bar = document.querySelector("[data-selection]");
  if (!bar) return;
  const count = ticked().length;
  const words = bar.querySelector("[role=status]");
  words.textContent = count ? words.dataset.some.replace("{0}", count) : words.dataset.none;
  bar.querySelectorAll("button").forEach((button) => (button.disabled = !count));
  document.querySelector("[data-select-all]").checked = count === boxes().length;
}

// Each dialog is a form of its own, and is given the ticks as it is sent.
document.addEventListener("formdata", ({ target, formData }) => {
  if (!target.matches("[data-for-selected]")) return;
  ticked().forEach((number) => formData.append("number", number));
  // Models that have just been described are likely to be approved next.
  if (target.matches("#fix form") && document.querySelector("[data-keeps-ticks]")) sessionStorage.setItem(KEPT, JSON.stringify(ticked()));
}, true);

// A list is not refreshed under the hands of somebody who is using it.
document.addEventListener("htmx:beforeSwap", (event) => {
  if (ticked().length || event.detail.target.contains(document.activeElement)) event.preventDefault();
});
document.addEventListener("htmx:afterSettle", showSelection);
document.addEventListener("change", showSelection);

const kept = document.querySelector("[data-keeps-ticks]") ? JSON.parse(sessionStorage.getItem(KEPT)) : null;
sessionStorage.removeItem(KEPT);
boxes().forEach((box) => (box.checked = kept?.includes(box.value) ?? false));
showSelection();
