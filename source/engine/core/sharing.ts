/**
 * To make less garbage, the engine hands out one Color or Location where it could make several.
 * Students' code could see that with `===`, and no saved world records it, so it is off for them.
 */
export const sharing = { isOn: true };
