const ignore = (event: { preventDefault(): void }): void => event.preventDefault();

/** Radix opens a navigation menu on hover, and the click that follows would then close it. Ours wait for the click. */
export const IGNORE_HOVER = { onPointerMove: ignore, onPointerLeave: ignore };
