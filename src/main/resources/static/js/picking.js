// Views in which a person picks numbered spots, and the button that sends them.
import * as THREE from "three";
import { Stage } from "/js/stage.js";

const PIN_COLOURS = ["#a12622", "#27527d", "#2a6040", "#6b3f8c"];
export const picker = document.getElementById("picker");
const words = picker.dataset;
const sending = picker.querySelector("[data-sending]");
const sendButton = sending.querySelector("button");

function pinOf(index) {
  const pen = Object.assign(document.createElement("canvas"), { width: 64, height: 64 }).getContext("2d");
  pen.arc(32, 32, 28, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: PIN_COLOURS[index % PIN_COLOURS.length], strokeStyle: "#fff", lineWidth: 5 }).fill();
  pen.stroke();
  Object.assign(pen, { fillStyle: "#fff", font: "bold 38px sans-serif", textAlign: "center" }).fillText(index + 1, 32, 46);
  const map = Object.assign(new THREE.CanvasTexture(pen.canvas), { colorSpace: THREE.SRGBColorSpace });
  const pin = new THREE.Sprite(new THREE.SpriteMaterial({ map, depthTest: false, sizeAttenuation: false }));
  pin.scale.setScalar(0.036);
  return pin;
}

const sides = [];

export class Side {
  #pins = new THREE.Group();

  /** load() gives what to pick on, as { shown, ownFromShown, flat }. A flat thing can be moved and zoomed, but not turned. */
  constructor(name, load) {
    this.element = picker.querySelector(`[data-side=${name}]`);
    this.status = this.element.querySelector("[role=status]");
    this.undo = this.element.querySelector("button");
    sides.push(this);
    load().then((loaded) => this.#show(loaded)).catch((problem) => vantage.tell(picker, problem));
  }

  get count() {
    return this.#pins.children.length;
  }

  /** In the frame that the thing came from. */
  get spots() {
    return this.#pins.children.map((pin) => pin.position.clone().applyMatrix4(this.ownFromShown));
  }

  #show({ shown, ownFromShown, flat }) {
    this.ownFromShown = ownFromShown;
    try {
      this.stage = new Stage(this.element.querySelector(".stage"));
    } catch {
      throw new Error(words.noGraphics);
    }
    this.stage.scene.add(shown, this.#pins);
    this.stage.controls.zoomToCursor = true;
    if (flat) {
      Object.assign(this.stage.controls, { minAzimuthAngle: 0, maxAzimuthAngle: 0, minPolarAngle: Math.PI / 2, maxPolarAngle: Math.PI / 2 });
      this.stage.controls.mouseButtons.LEFT = THREE.MOUSE.PAN;
      this.stage.controls.touches.ONE = THREE.TOUCH.PAN;
    }
    this.stage.frame(shown.boundingSphere, new THREE.Vector3(0, 0, 1));
    // A hit then puts the count back.
    this.stage.canvas.addEventListener("keydown", (event) => event.key === "Enter" && (this.status.textContent = words.missed));
    this.stage.onPick(() => [shown], (hit) => this.#add(hit.point));
    this.undo.addEventListener("click", () => this.#removeLast());
    this.#changed();
  }

  /** One tap too many moves the last point. */
  #add(point) {
    if (this.count === Number(words.most)) this.#removeLast();
    const pin = pinOf(this.count);
    pin.position.copy(point);
    this.#pins.add(pin);
    this.#changed();
  }

  #removeLast() {
    this.#pins.children.at(-1).removeFromParent();
    this.#changed();
  }

  #changed() {
    this.status.textContent = words.count.replace("#", this.count);
    this.undo.disabled = !this.count;
    sendButton.disabled = this.count < Number(words.least) || sides.some((side) => side.count !== this.count);
    this.stage.draw();
  }
}

/** Has the button post what body() gives to an address under the picker's own. */
export function sendOnClick(address, body) {
  sendButton.addEventListener("click", async () => {
    sendButton.disabled = true;
    try {
      await vantage.send(`${words.api}/${address}`, JSON.stringify(body()), { type: "application/json" });
      location.assign(words.next);
    } catch (problem) {
      vantage.tell(sending, problem);
      sendButton.disabled = false;
    }
  });
}
