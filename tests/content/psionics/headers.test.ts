import { expect, test } from 'vitest';
import { psionicPowers } from '#shared/content/psionics/powers';
import { powerSchema } from '#shared/model/power';
import { referenceTest } from '../../support/reference';
import { differences, srdPowers, wordsOf } from '../../support/srd-powers';
import first from './departures/a-f';
import second from './departures/g-w';

referenceTest('every power has the SRD’s header, and its augments cost what the SRD says', () => {
  const departures = { ...first, ...second };
  const faults = psionicPowers.flatMap((power) =>
    Object.entries(differences(power))
      .filter(([field]) => !departures[power.name]?.includes(field))
      .map(([field, printed]) => `${power.name}, ${field}: the SRD has ${printed}`),
  );
  expect(faults).toEqual([]);
});

test('every power is written once, and a campaign could store it, plain or augmented', () => {
  expect(new Set(psionicPowers.map(({ key }) => key)).size).toBe(psionicPowers.length);
  const faults = psionicPowers.flatMap((definition) =>
    [definition.power, definition.powerWith(definition.augments.map(({ most = 3 }) => most))].flatMap((power) =>
      (powerSchema.safeParse(power).error?.issues ?? []).map(
        ({ path, message }) => `${power.name}, ${path.join('.')}: ${message}`,
      ),
    ),
  );
  expect(faults).toEqual([]);
});

referenceTest('no power is missing', () => {
  const written = new Set(psionicPowers.map(({ name }) => wordsOf(name)));
  expect([...srdPowers()].flatMap(([words, { name }]) => (written.has(words) ? [] : name))).toEqual([]);
});
