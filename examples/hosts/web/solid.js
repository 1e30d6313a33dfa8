// The dungeon in 3D, to orbit or to walk. It draws only when something has moved.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { makeScenery } from "./scenery.js";
import { Walker } from "./walker.js";

/**
 * @import {Generator} from "./digdun/digdun.js"
 * @import {Model} from "./model.js"
 */

const COLUMNS_A_SECOND = 1.6;
const RADIANS_A_SECOND = 2.2;
const RADIANS_A_PIXEL = 0.005;

export class Solid {
    #scene = new THREE.Scene();
    #camera = new THREE.PerspectiveCamera();
    #renderer;
    #orbit;
    #generator;
    /** @type {Set<string>} By place on the keyboard, so that W A S D suit any layout. */
    #keys = new Set();
    /** @type {{model: Model, scenery: ReturnType<typeof makeScenery>, walker?: Walker} | undefined} */
    #shown;
    #isWalking = false;
    /** When the frame that is due was asked for; 0 if none is. */
    #asked = 0;

    /** Throws if the browser has no WebGL 2. @param {HTMLCanvasElement} canvas @param {Generator} generator */
    constructor(canvas, generator) {
        this.#generator = generator;
        this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true, preserveDrawingBuffer: true });
        const sun = new THREE.DirectionalLight("#fff", 1.3);
        sun.position.set(2, 3, 1);
        this.#scene.add(sun, new THREE.HemisphereLight("#fff", "#8a8088", 1.6));
        this.#orbit = new OrbitControls(this.#camera, canvas);
        this.#orbit.listenToKeyEvents(canvas);
        this.#orbit.addEventListener("change", () => this.#ask());
        new ResizeObserver(() => this.#ask()).observe(canvas);
        this.#listen(canvas);
    }

    /** @param {HTMLCanvasElement} canvas */
    #listen(canvas) {
        canvas.onkeydown = (event) => {
            if (!this.#isWalking || event.ctrlKey || event.metaKey || !/^(Key[WASD]|Arrow)/.test(event.code)) return;
            event.preventDefault();
            this.#keys.add(event.code);
            this.#ask();
        };
        canvas.onkeyup = ({ code }) => this.#keys.delete(code);
        canvas.onblur = () => this.#keys.clear();
        // A finger has no keys, so it walks on for as long as it is down.
        canvas.onpointerdown = (event) => {
            canvas.focus({ preventScroll: true });
            if (this.#isWalking && event.pointerType === "touch") this.#keys.add("KeyW");
            this.#ask();
        };
        canvas.onpointerup = canvas.onpointercancel = (event) => event.pointerType === "touch" && this.#keys.clear();
        canvas.onpointermove = ({ buttons, movementX, movementY }) => {
            const walker = this.#shown?.walker;
            if (!this.#isWalking || !walker || !buttons) return;
            walker.heading -= movementX * RADIANS_A_PIXEL;
            walker.pitch = THREE.MathUtils.clamp(walker.pitch - movementY * RADIANS_A_PIXEL, -1.5, 1.5);
            this.#ask();
        };
    }

    /** @param {Model} model @param {boolean} keepsOrbit */
    show(model, keepsOrbit) {
        this.#shown?.scenery.dispose();
        this.#shown?.walker?.free();
        this.#shown = { model, scenery: makeScenery(model) };
        this.#scene.add(this.#shown.scenery.group);
        this.look(this.#isWalking, keepsOrbit);
    }

    /** From the start, or at the whole. @param {boolean} isWalking */
    look(isWalking, keepsOrbit = false) {
        this.#isWalking = isWalking;
        this.#orbit.enabled = !isWalking;
        if (!this.#shown) return;
        const { model, scenery } = this.#shown;
        const { center, radius } = new THREE.Box3().setFromObject(scenery.group).getBoundingSphere(new THREE.Sphere());
        scenery.enlargeThings(isWalking ? 1 : 4);
        this.#scene.background = new THREE.Color(isWalking ? "#15122b" : "#f7f3ea");
        this.#scene.fog = isWalking ? new THREE.Fog("#15122b", 0, 12 * model.cellSize) : null;
        Object.assign(this.#camera, { fov: isWalking ? 70 : 35, near: model.cellSize / (isWalking ? 50 : 2), far: 20 * radius });
        this.#orbit.maxDistance = 10 * radius;
        if (isWalking) {
            this.#shown.walker ??= new Walker(this.#generator, model);
        } else if (!keepsOrbit) {
            const { clientWidth, clientHeight } = this.#renderer.domElement;
            this.#orbit.target.copy(center);
            this.#camera.position.set(0.3, 0.75, 0.6).setLength(2.6 * radius * Math.max(1, clientHeight / clientWidth || 1)).add(center);
            this.#orbit.update();
        }
        this.#ask();
    }

    /** @param {number} factor */
    zoom(factor) {
        this.#camera.position.lerp(this.#orbit.target, 1 - 1 / factor);
        this.#orbit.update();
    }

    #ask() {
        if (this.#asked) return;
        this.#asked = performance.now();
        requestAnimationFrame(() => this.#draw());
    }

    #draw() {
        const seconds = Math.min((performance.now() - this.#asked) / 1000, 0.25);
        const began = performance.now();
        this.#asked = 0;
        const { clientWidth, clientHeight, width, height } = this.#renderer.domElement;
        if (clientHeight === 0) return;
        if (width !== Math.floor(clientWidth * devicePixelRatio) || height !== Math.floor(clientHeight * devicePixelRatio))
            this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, devicePixelRatio);
        this.#camera.aspect = clientWidth / clientHeight;
        this.#camera.updateProjectionMatrix();
        if (this.#isWalking && this.#shown?.walker) this.#walk(this.#shown.walker, seconds);
        this.#renderer.render(this.#scene, this.#camera);
        if (this.#keys.size === 0) return;
        this.#ask();
        this.#asked = began;
    }

    /** @param {Walker} walker @param {number} seconds */
    #walk(walker, seconds) {
        /** @param {string} more @param {string} less */
        const lean = (more, less) => seconds * (Number(this.#keys.has(more)) - Number(this.#keys.has(less)));
        walker.heading += RADIANS_A_SECOND * lean("ArrowLeft", "ArrowRight");
        const opened = walker.walk(COLUMNS_A_SECOND * (lean("KeyW", "KeyS") || lean("ArrowUp", "ArrowDown")),
            COLUMNS_A_SECOND * lean("KeyD", "KeyA"));
        const leaf = this.#shown?.scenery.leaves.get(opened);
        if (leaf) leaf.visible = false;
        this.#camera.position.fromArray(walker.eye);
        this.#camera.rotation.set(walker.pitch, walker.heading, 0, "YXZ");
        this.#renderer.domElement.dataset.cell = `${walker.body.cell}`;
    }
}
