/** The package's own types cover the C functions, but not this wrapper around them. */
declare module 'libheif-js/libheif-wasm/libheif.js' {
  export interface HeifImage {
    get_width(): number;
    get_height(): number;
    is_primary(): boolean;
    display(target: ImageData, done: (result: ImageData | null) => void): void;
  }

  export default function createLibheif(options: { wasmBinary: Uint8Array }): {
    HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] };
  };
}
