/** `crypto.randomUUID` would do, but pages served over plain HTTP lack it. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');
}
