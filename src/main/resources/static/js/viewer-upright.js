import * as THREE from "three";

const UP = new THREE.Vector3(0, 1, 0);
/** Three points whose triangle is lower than this share of its longest side fix no plane well enough. */
const LEAST_HEIGHT = 0.05;

/** Stands a model on a floor: on three points of its base, or by steps. The page's field "turn" holds the result. */
export class Upright {
  #marks = new THREE.Group();
  #points = [];

  constructor(viewer) {
    this.viewer = viewer;
    const panel = viewer.panel("upright");
    const saved = viewer.holder.quaternion.clone();
    this.output = panel.querySelector("output");
    this.floor = new THREE.GridHelper(3 * viewer.bounds.radius, 12, 0x625d54, 0xb9b2a4);
    viewer.holder.add(this.#marks);
    panel.querySelectorAll("[data-nudge]").forEach((button) =>
      button.addEventListener("click", () => {
        const axis = new THREE.Vector3(...button.dataset.nudge.split(" ").map(Number)).applyAxisAngle(UP, this.#bearing());
        this.#turn(new THREE.Quaternion().setFromAxisAngle(axis, THREE.MathUtils.degToRad(Number(panel.querySelector("select").value))));
      }));
    panel.querySelector("[data-act=front]").addEventListener("click", () => {
      this.#turn(new THREE.Quaternion().setFromAxisAngle(UP, -this.#bearing()));
      this.#faceFront();
    });
    panel.querySelector("[data-act=undo]").addEventListener("click", () =>
      this.#turn(saved.clone().multiply(viewer.holder.quaternion.clone().invert())));
  }

  show(on) {
    this.viewer.stage.scene[on ? "add" : "remove"](this.floor);
    this.#begin("");
  }

  pick(hit) {
    this.#points.push(hit.point);
    this.#marks.add(this.viewer.mark(this.viewer.holder.worldToLocal(hit.point.clone())));
    this.output.textContent = this.#ask();
    this.viewer.stage.draw();
    if (this.#points.length < 3) return;
    const base = new THREE.Triangle(...this.#points);
    const longest = Math.max(base.a.distanceTo(base.b), base.b.distanceTo(base.c), base.c.distanceTo(base.a));
    if (2 * base.getArea() <= LEAST_HEIGHT * longest ** 2) return this.#begin(this.output.dataset.inLine);
    const up = base.getNormal(new THREE.Vector3());
    if (up.dot(base.a) > 0) up.negate(); // the middle of the model, at zero, is above its base
    this.#turn(new THREE.Quaternion().setFromUnitVectors(up, UP));
    this.#faceFront();
  }

  #bearing() {
    return this.viewer.stage.controls.getAzimuthalAngle();
  }

  #faceFront() {
    this.viewer.stage.frame(undefined, new THREE.Vector3(0, 0.2, 1));
  }

  #turn(further) {
    const turn = this.viewer.holder.quaternion.premultiply(further).normalize();
    const field = document.querySelector("input[name=turn]");
    field.value = turn.toArray().join(" ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
    this.#begin(this.output.dataset.done);
  }

  #begin(news) {
    this.#points = [];
    this.#marks.clear();
    this.viewer.holder.updateMatrixWorld();
    this.floor.position.y = new THREE.Box3().setFromObject(this.viewer.mesh, true).min.y;
    this.output.textContent = `${news} ${this.#ask()}`;
    this.viewer.stage.draw();
  }

  #ask() {
    return this.output.dataset.ask.replace("{0}", this.#points.length + 1);
  }
}
