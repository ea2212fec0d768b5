import fc from 'fast-check';
import { currentDay } from './quota-day';

const HOUR_MS = 3_600_000;

test.each([
  ['a half-hour zone', 'Asia/Kolkata', '2026-06-01T18:29:59Z', '2026-06-01T18:30:00.000Z'],
  ['a quarter-hour zone', 'Asia/Kathmandu', '2026-06-01T18:15:00Z', '2026-06-02T18:15:00.000Z'],
  ['the first zone', 'Pacific/Kiritimati', '2026-06-01T12:00:00Z', '2026-06-02T10:00:00.000Z'],
  ['the last zone', 'Etc/GMT+12', '2026-06-01T12:00:00Z', '2026-06-02T12:00:00.000Z'],
  ['a 23-hour day', 'Europe/Madrid', '2026-03-28T23:00:00Z', '2026-03-29T22:00:00.000Z'],
  ['a 25-hour day', 'Europe/Madrid', '2025-10-25T22:00:00Z', '2025-10-26T23:00:00.000Z'],
  ['a midnight that the clocks skip', 'America/Santiago', '2024-09-07T15:00:00Z', '2024-09-08T04:00:00.000Z'],
])('a day ends at local midnight in %s', (_name, timeZone, now, end) => {
  expect(currentDay(undefined, new Date(now), timeZone).ends_at.toISOString()).toBe(end);
});

test('naming the zone whose midnight comes next, every hour for a month, gives one allowance a date', () => {
  const zones = Array.from({ length: 27 }, (_, index) => `Etc/GMT${index < 14 ? '' : '+'}${index - 14}`);
  const days = new Set();
  let last;
  for (let hour = 0; hour < 30 * 24; hour++) {
    const now = new Date(Date.UTC(2026, 0, 1, hour));
    last = zones.map((zone) => currentDay(last, now, zone)).sort((a, b) => +a.ends_at - +b.ends_at)[0];
    days.add(+last.ends_at);
  }
  // The 30 days of UTC touch 31 December in the west and 31 January in the east.
  expect(days.size).toBeGreaterThanOrEqual(30);
  expect(days.size).toBeLessThanOrEqual(32);
});

test('however a visitor travels, a date is never used twice and the wait is at most two days and two hours', () => {
  const hop = fc.tuple(fc.integer({ min: 0, max: 30 }), fc.constantFrom(...Intl.supportedValuesOf('timeZone')));
  fc.assert(
    fc.property(fc.array(hop, { maxLength: 12 }), (hops) => {
      let now = Date.UTC(2026, 2, 20);
      let last;
      for (const [hours, zone] of hops) {
        now += hours * HOUR_MS;
        const day = currentDay(last, new Date(now), zone);
        if (last && day !== last) expect(day.day > last.day).toBe(true);
        expect(+day.ends_at).toBeGreaterThan(now);
        expect(+day.ends_at - now).toBeLessThanOrEqual(50 * HOUR_MS);
        last = day;
      }
    }),
    { seed: 20 },
  );
});
