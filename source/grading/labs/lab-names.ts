/** Apart from the labs themselves, so that reading the command line does not load them. */
export const LAB_NAMES = ['wizard', 'dementor', 'phoenix'] as const;

export type LabName = (typeof LAB_NAMES)[number];
