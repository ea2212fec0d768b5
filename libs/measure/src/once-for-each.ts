/**
 * Works out an answer once for each object, or pair of objects, and forgets it with them. Nothing in a Scan ever
 * changes, and a tool's check, its analysis and each revision ask the same things of it.
 */
export function onceForEach<Inputs extends [object] | [object, object], Answer>(
  work: (...inputs: Inputs) => Answer,
): (...inputs: Inputs) => Answer {
  const answers = new WeakMap<object, WeakMap<object, Answer>>();
  return (...inputs) => {
    // Handed to `map`, it also gets an index.
    const [first, second = first] = inputs.slice(0, work.length);
    const known = answers.get(first) ?? new WeakMap<object, Answer>();
    if (!known.has(second)) answers.set(first, known.set(second, work(...inputs)));
    return known.get(second) as Answer;
  };
}
