// Vitest rewrites every `import()` in a test, and leaves a required file alone.
module.exports = (url) => import(url);
