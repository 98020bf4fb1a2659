/** Each fenced block, with the paragraph that leads up to it. */
export function blocksOf(page) {
  return [...page.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    lead: page.slice(0, index).trimEnd().split('\n\n').at(-1),
  }));
}

/** The targets of the links and pictures that stay inside the project. */
export function linksOf(page) {
  const prose = withoutBlocks(page).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)\)|\b(?:src|href)="([^"]+)"/g)]
    .map(([, markdown, html]) => markdown ?? html)
    .filter((target) => !/^\w+:/.test(target));
}

/** What can follow `#` in a link to the page. */
export function anchorsOf(page) {
  return [...withoutBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function withoutBlocks(page) {
  return page.replace(/^```.*?^```$/gms, '');
}
