import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const TURN = Math.PI / 24;
const ZOOM = 1.15;
const KEYS = {
  ArrowLeft: [TURN, 0, 1], ArrowRight: [-TURN, 0, 1], ArrowUp: [0, TURN, 1], ArrowDown: [0, -TURN, 1],
  "+": [0, 0, 1 / ZOOM], "=": [0, 0, 1 / ZOOM], "-": [0, 0, ZOOM],
};

/** A scene, y up, in an element of the class "stage". It is turned by pointer or keyboard, and drawn only when it changes. */
export class Stage {
  scene = new THREE.Scene();
  camera = new THREE.PerspectiveCamera(32, 1, 0.01, 100);
  sky = new THREE.HemisphereLight(0xffffff, 0x8a8478, 1.6);
  /** Moves with the camera. */
  lamp = new THREE.DirectionalLight(0xffffff, 1.7);
  #framed = new THREE.Sphere(new THREE.Vector3(), 1);
  #from = new THREE.Vector3(0, 0.35, 1);
  #due = false;

  /** Throws where the browser has no WebGL. The element's data-label names the view for a screen reader. */
  constructor(element) {
    this.renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.canvas = Object.assign(this.renderer.domElement, { tabIndex: 0, role: "application", ariaLabel: element.dataset.label });
    element.prepend(this.canvas);
    this.lamp.position.set(-0.5, 0.7, 1);
    this.scene.add(this.sky, this.camera.add(this.lamp, this.lamp.target));
    this.controls = new OrbitControls(this.camera, this.canvas);
    this.controls.addEventListener("change", () => this.draw());
    this.canvas.addEventListener("keydown", (event) => this.#press(event));
    this.camera.aspect = element.clientWidth / element.clientHeight || 1;
    new ResizeObserver(() => {
      this.renderer.setSize(element.clientWidth, element.clientHeight, false);
      this.camera.aspect = element.clientWidth / element.clientHeight || 1;
      this.camera.updateProjectionMatrix();
      this.draw();
    }).observe(element);
  }

  /** Shows the whole of an Object3D or a Sphere, from a direction. */
  frame(what = this.#framed, from = this.#from) {
    this.#framed = what.isObject3D ? new THREE.Box3().setFromObject(what).getBoundingSphere(new THREE.Sphere()) : what;
    this.#from = from;
    const { center, radius } = this.#framed;
    const halfAngle = Math.atan(Math.tan(THREE.MathUtils.degToRad(this.camera.fov / 2)) * Math.min(1, this.camera.aspect));
    const distance = radius / Math.sin(halfAngle);
    this.camera.position.copy(from).setLength(distance).add(center);
    Object.assign(this.camera, { near: radius / 100, far: radius * 100 }).updateProjectionMatrix();
    Object.assign(this.controls, { minDistance: radius / 20, maxDistance: distance * 8 }).target.copy(center);
    this.controls.update();
    this.draw();
  }

  /** Asks for the scene to be drawn again. Call it after any change. */
  draw() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.renderer.render(this.scene, this.camera);
    });
  }

  /** Calls back with the nearest hit on one of objects() for a click or a tap, and for Enter at the middle of the view. */
  onPick(objects, picked) {
    const pick = (x, y) => {
      const ray = new THREE.Raycaster();
      ray.params.Points.threshold = this.camera.position.distanceTo(this.controls.target) / 400;
      ray.setFromCamera(new THREE.Vector2(x, y), this.camera);
      const [hit] = ray.intersectObjects(objects());
      if (hit) picked(hit);
    };
    let down;
    this.canvas.addEventListener("pointerdown", (event) => (down = event));
    this.canvas.addEventListener("click", (event) => {
      if (down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 6) return;
      pick((2 * event.offsetX) / this.canvas.clientWidth - 1, 1 - (2 * event.offsetY) / this.canvas.clientHeight);
    });
    this.canvas.addEventListener("keydown", (event) => event.key === "Enter" && pick(0, 0));
  }

  /** Arrows turn, and with Shift they slide. */
  #press(event) {
    const move = KEYS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || (!move && event.key !== "Home")) return;
    event.preventDefault();
    if (!move) return this.frame();
    const [across, up, zoom] = move;
    const eye = new THREE.Spherical().setFromVector3(this.camera.position.clone().sub(this.controls.target));
    if (event.shiftKey && zoom === 1) {
      this.controls.target.add(new THREE.Vector3(-across, up, 0).multiplyScalar(eye.radius / 12).applyQuaternion(this.camera.quaternion));
    } else {
      eye.set(eye.radius * zoom, eye.phi + up, eye.theta + across).makeSafe();
    }
    this.camera.position.setFromSpherical(eye).add(this.controls.target);
    this.controls.update();
  }
}
