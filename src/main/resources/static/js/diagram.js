// Draws an object's process, and marks how far it has come. The page says the same in words.
import "/webjars/bpmn-js/dist/bpmn-viewer.production.min.js";

const frame = document.querySelector(".diagram");
if (frame) {
  const style = getComputedStyle(frame);
  const viewer = new BpmnJS({
    container: frame,
    bpmnRenderer: { defaultStrokeColor: style.getPropertyValue("--ink").trim() },
    textRenderer: { defaultStyle: { fontFamily: style.fontFamily, fontSize: 14 }, externalStyle: { fontSize: 12 } },
  });
  await viewer.importXML(await (await fetch(frame.dataset.source)).text());
  const canvas = viewer.get("canvas");

  const mark = () => {
    const reached = document.getElementById("now").dataset.reached.split(" ");
    const wasTaken = (flow) => reached.some((id, at) => id === flow.source.id && reached[at + 1] === flow.target.id);
    for (const element of viewer.get("elementRegistry").filter((each) => each.type !== "label")) {
      const classes = canvas.getGraphics(element).classList;
      classes.toggle("reached", element.waypoints ? wasTaken(element) : reached.includes(element.id));
      classes.toggle("here", element.id === reached.at(-1));
    }
  };
  mark();
  document.addEventListener("htmx:afterSwap", mark);
  new ResizeObserver(() => {
    canvas.resized();
    canvas.zoom("fit-viewport", "auto");
  }).observe(frame);
}
