// The little that a campaign's pages need beyond forms and htmx.
const all = (selector) => [...document.querySelectorAll(selector)];
const ticked = () => all("table input[name=object]:checked");
let typed = false;
document.addEventListener("input", () => (typed = true));

// A new plan is shown at once, unless that would sweep away what somebody is in the middle of.
document.addEventListener("htmx:afterSettle", (event) => {
  if (event.target.matches("dialog")) event.target.showModal();
  else if (document.querySelector("[data-planned]") && !typed && !document.querySelector("dialog[open]")) location.reload();
});

const bar = document.querySelector("[data-selection]");
if (bar) {
  const everything = bar.querySelector("input[name=all]");
  const show = () => {
    bar.hidden = !ticked().length;
    if (bar.hidden && everything) everything.checked = false;
    const count = everything?.checked ? Number(everything.value) : ticked().length;
    const words = bar.dataset.selection.replace("{0}", count.toLocaleString(document.documentElement.lang));
    all("[data-selection] [role=status], [data-count]").forEach((place) => (place.textContent = words));
  };
  document.addEventListener("change", show);
  addEventListener("pageshow", show);
  all("form[data-for-selection]").forEach((form) =>
    form.addEventListener("formdata", ({ formData }) =>
      (everything?.checked ? [everything] : ticked()).forEach((box) => formData.append(box.name, box.value))));
}

all("select[data-hints]").forEach((select) =>
  select.addEventListener("change", () => (document.querySelector(select.dataset.hints).textContent = select.selectedOptions[0].dataset.hint)));

// What is imported is what the page shows, so a changed reading must be read before the import is offered again.
const reading = document.querySelector("form[data-reading]");
reading?.addEventListener("change", (event) => {
  if (!event.target.matches("select")) return;
  all("[data-stale]").forEach((notice) => (notice.hidden = false));
  all("form[data-import] button.primary").forEach((button) => (button.disabled = true));
});
