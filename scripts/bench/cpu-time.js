/** The CPU time of the whole process so far, with its compiler and collector threads. */
export function cpuSecondsSoFar() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function cpuSecondsOf(work) {
  const start = cpuSecondsSoFar();
  work();
  return cpuSecondsSoFar() - start;
}
