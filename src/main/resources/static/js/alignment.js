// Two views, of a scan and of the model, on each of which a person picks the same three spots.
import * as THREE from "three";
import { Side, picker, sendOnClick } from "/js/picking.js";

const words = picker.dataset;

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
  discs.computeBoundingSphere();
  return discs;
}

async function points(query) {
  const sketch = JSON.parse((await vantage.send(`${words.api}/points${query}`, null, { method: "GET" })).responseText);
  return { shown: discsOf(sketch), ownFromShown: new THREE.Matrix4().set(...sketch.ownFromSketch.flat()) };
}

const scan = new Side("scan", () => points(`?${new URLSearchParams({ scan: words.scan })}`));
const model = new Side("model", () => points(""));

sendOnClick("picks", () => ({ scan: words.scan, pairs: scan.spots.map((onScan, pair) => ({ onScan, onModel: model.spots[pair] })) }));
