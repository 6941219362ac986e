// Two views, of a scan and of the model, on each of which a person picks the same three spots.
import * as THREE from "three";
import { Stage } from "/js/stage.js";

const PIN_COLOURS = ["#a12622", "#27527d", "#2a6040"];
const picker = document.getElementById("picker");
const words = picker.dataset;
const sending = picker.querySelector("[data-sending]");
const sendButton = sending.querySelector("button");

/** A disc for each point, so that the surface is lit, hides what is behind it, and can be tapped anywhere. */
function discsOf({ positions, normals, colours, spacing }) {
  const material = new THREE.MeshLambertMaterial({ color: colours.length ? 0xffffff : 0xb9ae9c, side: THREE.DoubleSide });
  const discs = new THREE.InstancedMesh(new THREE.CircleGeometry(1.3 * spacing, 6), material, positions.length / 3);
  const disc = new THREE.Object3D();
  const normal = new THREE.Vector3();
  const colour = new THREE.Color();
  for (let point = 0; point < discs.count; point++) {
    disc.position.fromArray(positions, 3 * point);
    disc.lookAt(normal.fromArray(normals, 3 * point).add(disc.position));
    disc.updateMatrix();
    discs.setMatrixAt(point, disc.matrix);
    if (colours.length) discs.setColorAt(point, colour.setHex(colours[point]));
  }
  return discs;
}

function pinOf(index) {
  const pen = Object.assign(document.createElement("canvas"), { width: 64, height: 64 }).getContext("2d");
  pen.arc(32, 32, 28, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: PIN_COLOURS[index], strokeStyle: "#fff", lineWidth: 5 }).fill();
  pen.stroke();
  Object.assign(pen, { fillStyle: "#fff", font: "bold 38px sans-serif", textAlign: "center" }).fillText(index + 1, 32, 46);
  const map = Object.assign(new THREE.CanvasTexture(pen.canvas), { colorSpace: THREE.SRGBColorSpace });
  const pin = new THREE.Sprite(new THREE.SpriteMaterial({ map, depthTest: false, sizeAttenuation: false }));
  pin.scale.setScalar(0.036);
  return pin;
}

class Side {
  #pins = new THREE.Group();

  constructor(element, query) {
    this.element = element;
    this.status = element.querySelector("[role=status]");
    this.undo = element.querySelector("button");
    this.#load(query).catch((problem) => vantage.tell(picker, problem));
  }

  get isComplete() {
    return this.#pins.children.length === PIN_COLOURS.length;
  }

  /** In the frame that the points came from. */
  get spots() {
    return this.#pins.children.map((pin) => pin.position.clone().applyMatrix4(this.ownFromSketch));
  }

  async #load(query) {
    const sketch = JSON.parse((await vantage.send(`${words.api}/points${query}`, null, { method: "GET" })).responseText);
    this.ownFromSketch = new THREE.Matrix4().set(...sketch.ownFromSketch.flat());
    try {
      this.stage = new Stage(this.element.querySelector(".stage"));
    } catch {
      throw new Error(words.noGraphics);
    }
    const discs = discsOf(sketch);
    this.stage.scene.add(discs, this.#pins);
    discs.computeBoundingSphere();
    this.stage.frame(discs.boundingSphere, new THREE.Vector3(0, 0, 1));
    // A hit then puts the count back.
    this.stage.canvas.addEventListener("keydown", (event) => event.key === "Enter" && (this.status.textContent = words.missed));
    this.stage.onPick(() => [discs], (hit) => this.#add(hit.point));
    this.undo.addEventListener("click", () => this.#removeLast());
    this.#changed();
  }

  /** A fourth tap moves the third point. */
  #add(point) {
    if (this.isComplete) this.#removeLast();
    const pin = pinOf(this.#pins.children.length);
    pin.position.copy(point);
    this.#pins.add(pin);
    this.#changed();
  }

  #removeLast() {
    this.#pins.children.at(-1).removeFromParent();
    this.#changed();
  }

  #changed() {
    this.status.textContent = words.count.replace("#", this.#pins.children.length);
    this.undo.disabled = !this.#pins.children.length;
    sendButton.disabled = !scan.isComplete || !model.isComplete;
    this.stage.draw();
  }
}

const scan = new Side(picker.querySelector("[data-side=scan]"), `?${new URLSearchParams({ scan: words.scan })}`);
const model = new Side(picker.querySelector("[data-side=model]"), "");

sendButton.addEventListener("click", async () => {
  const pairs = scan.spots.map((onScan, pair) => ({ onScan, onModel: model.spots[pair] }));
  sendButton.disabled = true;
  try {
    await vantage.send(`${words.api}/picks`, JSON.stringify({ scan: words.scan, pairs }), { type: "application/json" });
    location.assign(words.next);
  } catch (problem) {
    vantage.tell(sending, problem);
    sendButton.disabled = false;
  }
});
