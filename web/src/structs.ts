// The structs and numbers of corbel/corbel.h that the player uses. web/test/layouts.test.mjs holds them to it.
import { array, f32, f64, i32, i64, struct, text, u32, type ValueOf } from "./layout";

export const vec3 = struct({ x: f64, y: f64, z: f64 });
export const quat = struct({ x: f64, y: f64, z: f64, w: f64 });
export const pose = struct({ position: vec3, rotation: quat });
export const ray = struct({ origin: vec3, direction: vec3 });
export const bytes = struct({ data: u32, size: u32 });
export const options = struct({ scenario: u32, readFile: u32, parallelFor: u32, user: u32, historyMib: u32, terrainRadius: f64 });
export const info = struct({
  frame: i32, scenarioFrames: i32, firstFrame: i32, lastFrame: i32, isAtRest: i32, isHolding: i32,
  standing: i64, falling: i64, rubble: i64, broken: i64, lost: i64,
});
export const drawable = struct({ id: i64, pose, kind: i32 });
export const changes = struct({
  made: u32, changed: u32, moved: u32, removed: u32,
  madeCount: u32, changedCount: u32, movedCount: u32, removedCount: u32,
});
export const submesh = struct({ material: i32, firstIndex: u32, indexCount: u32 });
export const plant = struct({ x: f32, y: f32, z: f32, size: f32, yaw: f32, r: f32, g: f32, b: f32, model: i32 });
export const mesh = struct({
  vertices: u32, indices: u32, submeshes: u32, plants: u32,
  vertexCount: u32, indexCount: u32, submeshCount: u32, plantCount: u32,
});
export const material = struct({ name: text, like: text, color: u32, roughness: f64, metal: f64, opacity: f64, glow: f64, density: f64 });
export const image = struct({ pixels: u32, width: u32, height: u32 });
export const environment = struct({
  toSun: vec3, sun: vec3, zenith: vec3, sky: vec3, haze: vec3, fromAbove: vec3, fromBelow: vec3,
  low: vec3, high: vec3, spawn: vec3, spawnYaw: f64, fog: f64, water: f64, hasSpawn: i32, hasWater: i32,
});
export const rigging = struct({ from: vec3, to: vec3, length: f64, kind: i32 });
export const bit = struct({ position: array(f32, 3), rotation: array(f32, 4), scale: array(f32, 3), tint: array(f32, 3), model: i32, material: i32 });
export const puff = struct({ position: array(f32, 3), radius: f32, color: array(f32, 3), opacity: f32, turn: f32, sun: f32, glow: f32, spray: f32 });
export const scorch = struct({ at: vec3, radius: f64, flash: f64 });
export const forcing = struct({ groundAcceleration: vec3, windVelocity: vec3 });
export const mark = struct({ at: vec3, radius: f64 });
export const aftermath = struct({ bits: u32, puffs: u32, scorches: u32, bitCount: u32, puffCount: u32, scorchCount: u32, isAstir: i32 });
export const skyLight = struct({ low: vec3, light: u32, walls: u32, width: u32, depth: u32, height: u32 });
export const hit = struct({ point: vec3, normal: vec3, distance: f64, piece: i64, building: text, material: i32, isHit: i32 });
export const block = struct({ centre: vec3, size: f64, damage: f64, load: f64, piece: i64, building: text, material: i32, isThere: i32 });
export const box = struct({ block, rotation: quat, extent: vec3, wall: f64, profile: i32 });
export const crack = struct({ pose, size: vec3, piece: i64, hasSlipped: i32 });
export const piece = struct({ pose, velocity: vec3, spin: vec3, mass: f64, radius: f64, blocks: i32, isRubble: i32 });
export const property = struct({ name: text, text, number: f64, type: i32 });
export const entity = struct({ name: text, type: text, properties: u32, propertyCount: u32, isThere: i32, pose });
export const finding = struct({ text, standing: f64, falling: f64, rubble: f64, broken: f64, top: f64, frame: i32, holds: i32 });
export const challenge = struct({
  title: text, text, goals: u32, spare: u32, goalCount: u32, spareCount: u32,
  outcome: i32, stars: i32, lastFrame: i32, toolsGiven: array(i32, 8), toolsLeft: array(i32, 8),
});
export const briefing = struct({
  hints: u32, hintCount: u32, toolsForStars: array(i32, 3),
  toolsUsed: i32, torchesGiven: i32, torchesLeft: i32, isClockRunning: i32, awaitsOrdeal: i32,
});
export const plannedCharge = struct({ at: vec3, delay: f64, isPrimed: i32 });
export const volley = struct({ charges: u32, chargeCount: u32, firedFrame: i32 });
export const walk = struct({ move: vec3, yaw: f64, pitch: f64, runs: i32, jumps: i32, flies: i32, defers: i32 });
export const walker = struct({
  feet: vec3, velocity: vec3, sight: ray, actions: u32, actionCount: u32,
  isOnFloor: i32, isSwimming: i32, harm: i32, footstep: i32, footstepMaterial: i32,
});
export const event = struct({
  at: vec3, size: f64, energy: f64, piece: i64, number: i64, causeEvent: i64, causeAction: i64,
  type: i32, material: i32, entity: i32,
});

export type Vec3 = ValueOf<typeof vec3>;
export type Pose = ValueOf<typeof pose>;
export type Ray = ValueOf<typeof ray>;
export type Info = ValueOf<typeof info>;
export type Drawable = ValueOf<typeof drawable>;
export type Environment = ValueOf<typeof environment>;
export type Box = ValueOf<typeof box>;
export type Scorch = ValueOf<typeof scorch>;
export type PlannedCharge = ValueOf<typeof plannedCharge>;
export type Walk = ValueOf<typeof walk>;
export type WorldEvent = ValueOf<typeof event>;

export const GROUND = -1;
export const BIT_MODELS = 6;
export enum Picture { Inside = 65536, Cracks = -2, Billow = -3 }
export const FLOATS_PER_VERTEX = 12;
export const STEPS_PER_SECOND = 60;
export enum Status { Ok = 0, Refused = 4 }
export enum DrawableKind { Piece, Region, Terrain }
export enum RiggingKind { Rope, Cable, StuckCharge }
export enum FreeTool { Blast = 100, Throw, Dig }
export enum Outcome { Open, Won, Spoilt, Overspent, OutOfTools, OutOfTime }
export enum EventType { Broken = 2, Impact = 100, Placed, Blast, Dug, Creak, Click, Shot }
