/** The build copies the file beside the bundle. Importing it gives its URL, relative to that. */
declare module '*.wasm' {
  const url: string;
  export default url;
}
