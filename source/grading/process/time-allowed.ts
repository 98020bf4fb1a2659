// The limit on CPU time is for one piece of work. Work that is long by design renews it.

let onRenewal = (): void => {};

export function renewTime(): void {
  onRenewal();
}

export function hearRenewals(listener: () => void): void {
  onRenewal = listener;
}
