// A model as objects of three.js.
import * as THREE from "three";
import { SYMBOLS } from "./symbols.js";

/** @import {Model} from "./model.js" */

const STONE = "#a39d96";
/** @type {Record<string, string>} */
const COLORS = {
    floor: "#c9b892", room_floor: "#bcdcae", ceiling: "#77727c", hollow: "#9db0d8", chasm: "#39345c", roof: "#b5654a",
    steps: "#e3d6b8", ladder: "#8a4a16", rope: "#8a4a16", elevator: "#8a4a16", platform: "#8a4a16", prop: "#d8d4dc",
    water: "#2e9bea", shallows: "#7ccbf7", deep: "#1747a6", lava: "#ff5a14", bridge: "#d9b077", frame: "#6e4a2a", door: "#a8571b",
};

/** A line along each column gives the eye a scale. */
const GRID = Object.assign(
    new THREE.DataTexture(Uint8Array.from({ length: 4 * 64 * 64 }, (_, at) => at < 4 * 64 || at % (4 * 64) < 4 ? 170 : 255), 64, 64),
    { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, minFilter: THREE.LinearMipmapLinearFilter, generateMipmaps: true, anisotropy: 4, needsUpdate: true });

/** @param {Model["meshes"][number]} triangles @param {THREE.Material[]} materials */
function meshOf({ positions, normals, uvs, indices, surfaces }, materials) {
    const geometry = new THREE.BufferGeometry();
    geometry.setAttribute("position", new THREE.BufferAttribute(positions, 3));
    geometry.setAttribute("normal", new THREE.BufferAttribute(normals, 3));
    geometry.setAttribute("uv", new THREE.BufferAttribute(uvs, 2));
    geometry.setIndex(new THREE.BufferAttribute(indices, 1));
    for (const { firstIndex, indexCount, material } of surfaces)
        geometry.addGroup(firstIndex, indexCount, materials.findIndex(({ name }) => name === material));
    return new THREE.Mesh(geometry, materials);
}

/** Faces are one-sided, so from outside one looks through the ceilings and near walls. @param {Model} model */
export function makeScenery(model) {
    const materials = model.materials.map((name) =>
        new THREE.MeshLambertMaterial({ name, map: GRID, color: COLORS[name] ?? STONE, emissive: name === "lava" ? COLORS.lava : "#000" }));
    const group = new THREE.Group().add(...model.meshes.map((mesh) => meshOf(mesh, materials)));
    /** @type {Map<number, THREE.Object3D>} By barrier. */
    const leaves = new Map();
    for (const leaf of model.leaves) {
        const mesh = meshOf(leaf, materials);
        mesh.position.fromArray(leaf.origin);
        mesh.rotation.y = -leaf.side * Math.PI / 2;
        leaves.set(leaf.barrier, mesh);
        group.add(mesh);
    }
    const gem = new THREE.OctahedronGeometry();
    /** @type {Record<string, THREE.Material>} */
    const paints = {};
    const gems = model.things.map(({ kind, position }) => {
        const mesh = new THREE.Mesh(gem, paints[kind] ??= new THREE.MeshLambertMaterial({ color: SYMBOLS[kind].color, flatShading: true }));
        mesh.position.fromArray(position).y += model.passageHeight / 4;
        mesh.userData.size = model.cellSize * (["start", "goal", "key", "gate"].includes(kind) ? 0.1 : 0.06);
        group.add(mesh);
        return mesh;
    });
    return {
        group,
        leaves,
        /** From far away they would be lost. @param {number} factor */
        enlargeThings: (factor) => gems.forEach((mesh) => mesh.scale.setScalar(factor * mesh.userData.size)),
        dispose() {
            group.removeFromParent().traverse((part) => part instanceof THREE.Mesh && part.geometry.dispose());
            for (const material of [...materials, ...Object.values(paints)]) material.dispose();
        },
    };
}
