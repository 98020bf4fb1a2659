const format = (number) => number.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** Prints a figure and, given `atLeast` or `atMost`, its target and whether that is met. */
export function report(label, value, { unit = '', atLeast, atMost } = {}) {
  const withUnit = (number) => `${format(number)}${/^\p{L}/u.test(unit) ? ' ' : ''}${unit}`;
  const verdict = (bound, limit, isMet) =>
    `${bound} ${withUnit(limit)}`.padEnd(20) + (isMet ? 'met' : 'MISSED');

  let target = '';
  if (atLeast !== undefined) target = verdict('at least', atLeast, value >= atLeast);
  if (atMost !== undefined) target = verdict('at most', atMost, value <= atMost);
  console.log(`  ${label.padEnd(60)}${withUnit(value).padStart(14)}   ${target}`.trimEnd());
}

export function heading(text) {
  console.log(` ${text}`);
}
