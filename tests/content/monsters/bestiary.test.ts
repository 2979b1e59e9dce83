import { describe, expect, test } from 'vitest';
import { monsters } from '#shared/content/monsters/index';
import { sheetSchema } from '#shared/model/sheet';
import { scene } from '../../support/scene';

describe.each(monsters)('$name', ({ sheet }) => {
  test('shows its printed figures once the engine has taken them apart', () => {
    const { figures } = scene({ it: { role: 'monster', ...sheetSchema.parse(sheet) } }).get('it');
    const { hp, ac, touch, flatFooted, fort, ref, will, initiative, bab, grapple, speed, abilities } = sheet;
    expect(figures).toMatchObject({
      maxHp: hp,
      ac,
      touch,
      flatFooted,
      fort,
      ref,
      will,
      initiative,
      bab,
      grapple,
      speed,
      ...abilities,
    });
  });
});
