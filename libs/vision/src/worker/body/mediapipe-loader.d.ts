declare module '@mediapipe/tasks-vision/vision_wasm_internal.js' {
  /** Emscripten's factory for the wasm runtime. Only MediaPipe calls it. */
  const factory: unknown;
  export default factory;
}
