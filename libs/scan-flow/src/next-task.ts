/** Lets the browser paint and answer a touch. Unlike a timer, a message is not held back in a background tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((done) => (port1.onmessage = () => done(port1.close())));
}
