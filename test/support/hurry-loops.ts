import { onTestFinished } from 'vitest';

const MS_A_READING = 0.02;

/**
 * Until the test ends, each reading of the clock moves it on a little. An endless loop reads it all
 * the time, so its two seconds pass at once, and other work hardly notices.
 */
export function hurryLoops() {
  const now = performance.now.bind(performance);
  let ahead = 0;
  performance.now = () => {
    ahead += MS_A_READING;
    return now() + ahead;
  };
  onTestFinished(() => void delete performance.now);
}
