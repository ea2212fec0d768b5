declare module '*.css';

/** A file imported with `?url` is emitted under a hashed name, and the import is its address. */
declare module '*?url' {
  const url: string;
  export default url;
}
