// Picks the ends of a known distance, the corners of a colour card, or the pairs of points that place a photograph.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { PLYLoader } from "three/addons/loaders/PLYLoader.js";
import { Side, picker, sendOnClick } from "/js/picking.js";

const { api, task, photograph, width, height, webModel, frame, failed } = picker.dataset;
const unloaded = () => Promise.reject(new Error(failed));

async function master() {
  const geometry = await new PLYLoader().loadAsync(`${api}/surface`).catch(unloaded);
  geometry.computeVertexNormals();
  const vertexColors = geometry.hasAttribute("color");
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ vertexColors, color: vertexColors ? 0xffffff : 0xb9ae9c, side: THREE.DoubleSide }));
}

async function surface() {
  const shown = webModel ? (await new GLTFLoader().loadAsync(webModel).catch(unloaded)).scene.getObjectByProperty("isMesh", true) : await master();
  shown.geometry.computeBoundingSphere();
  shown.boundingSphere = shown.geometry.boundingSphere;
  return { shown, ownFromShown: new THREE.Matrix4().set(...JSON.parse(frame).flat()) };
}

/** The picture is as large as the original has pixels, with y turned to run down. */
async function picture() {
  const map = await new THREE.TextureLoader().loadAsync(`${api}/picture?${new URLSearchParams({ name: photograph, large: true })}`).catch(unloaded);
  map.colorSpace = THREE.SRGBColorSpace;
  const shown = new THREE.Mesh(new THREE.PlaneGeometry(width, height), new THREE.MeshBasicMaterial({ map }));
  shown.boundingSphere = new THREE.Sphere(new THREE.Vector3(), Math.max(width, height) / 2);
  return { shown, flat: true, ownFromShown: new THREE.Matrix4().makeScale(1, -1, 1).setPosition(width / 2, height / 2, 0) };
}

const model = task !== "card" && new Side("model", surface);
const photo = task !== "scale" && new Side("photograph", picture);
const pixels = () => photo.spots.map(({ x, y }) => ({ x, y }));
const BODIES = {
  scale: () => ({ from: model.spots[0], to: model.spots[1], distance: `${picker.querySelector("input").value} ${picker.querySelector("select").value}` }),
  card: () => ({ photograph, corners: pixels() }),
  picks: () => ({ photograph, pairs: pixels().map((pixel, pair) => ({ pixel, onModel: model.spots[pair] })) }),
};

sendOnClick(task, BODIES[task]);
