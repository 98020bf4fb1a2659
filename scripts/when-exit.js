// Bundled in place of the when-exit package, which atomically uses to remove its drafts. The real
// one listens for signals once imported, and then Ctrl-C cannot end a long headless run.
export default function whenExit(callback) {
  process.once('exit', callback);
}
