import { describe, expect, test } from 'vitest';
import { listedSpell, spellLikeAbility } from '#shared/content/spells';
import { slotsLeft } from '#shared/rules/resolution/powers/resources';
import { cast, effectsOn, spell, times } from '../../../support/casting';
import { d100, d20, d4, d6, scene } from '../../../support/scene';
import { startService } from '../../../support/service';

const foe = { role: 'monster' };

describe('areas', () => {
  test('one roll of a fireball meets each target’s save, evasion and resistance', () => {
    const [evasion, improved] = [{ features: ['evasion'] }, { features: ['improved evasion'] }];
    const cast8 = {
      failed: {},
      saved: {},
      evaded: evasion,
      caught: evasion,
      monk: improved,
      rogue: { classes: [{ name: 'Rogue', level: 2 }] },
      held: evasion,
      tiefling: { defenses: { resistances: { fire: 5 } } },
    };
    const table = scene(cast8);
    table.run('effect.condition', { creatures: ['held'], condition: 'paralyzed', rounds: null });
    table.dice([2, 15, 15, 2, 2, 15, 20, 2].map(d20), [1, 2, 3, 5, 6].map(d6));
    cast(table, spell('fireball'), ...Object.keys(cast8));
    expect(Object.keys(cast8).map(table.damageTo)).toEqual([17, 8, 0, 17, 8, 0, 8, 12]);
  });

  test('spell resistance is checked before the save, with Spell Penetration', () => {
    const drow = { defenses: { spellResistance: 17 } };
    const table = scene({ wizard: { feats: ['Spell Penetration'] }, one: drow, other: drow });
    table.dice(d20(9), d20(10), d20(2), times(5, d6(2)));
    table.use('wizard', spell('fireball'), 'one', 'other');
    expect([table.damageTo('one'), table.damageTo('other')]).toEqual([0, 10]);
  });

  test('the unliving ignore a Fortitude save unless it works on objects', () => {
    const table = scene({ zombie: { type: 'Undead' } });
    cast(table, spell('flesh to stone'), 'zombie');
    expect(effectsOn(table, 'zombie')).toEqual([]);
    table.dice(d20(15), times(5, d6(2)));
    cast(table, spell('disintegrate', 11), 'zombie');
    expect(table.damageTo('zombie')).toBe(10);
  });

  test('half of a flame strike burns even a creature of fire', () => {
    const table = scene({ azer: { subtypes: ['fire'] } });
    table.dice(d20(2), times(9, d6(4)));
    cast(table, spell('flame strike', 9), 'azer');
    expect(table.damageTo('azer')).toBe(18);
  });

  test('sleep takes the weakest first, and a wound wakes a sleeper', () => {
    const table = scene({ bugbear: { racialHitDice: 3 }, gnoll: { racialHitDice: 2 }, goblin: { racialHitDice: 1 } });
    table.dice(d20(2), d20(2));
    cast(table, spell('sleep'), 'bugbear', 'gnoll', 'goblin');
    table.damage('goblin', 1);
    expect(['bugbear', 'gnoll', 'goblin'].map((key) => effectsOn(table, key))).toEqual([[], ['Asleep'], []]);
  });
});

describe('rays and missiles', () => {
  test('each scorching ray rolls to hit touch AC, and can be a critical', () => {
    const table = scene({ wizard: { bab: 5, abilities: { dex: 14 } }, knight: { ac: 25, touch: 12, flatFooted: 25 } });
    table.dice(d20(4), d20(5), d20(20), d20(10), times(12, d6(2)));
    table.use('wizard', spell('scorching ray', 11), 'knight');
    expect(table.damageTo('knight')).toBe(8 + 16);
  });

  test('magic missiles are shared out, and shield stops them', () => {
    const table = scene({ one: {}, other: {}, mage: {} });
    table.dice(d4(1), d4(2), d4(3));
    cast(table, spell('magic missile', 5), 'one', 'other');
    table.use('mage', spell('shield'));
    cast(table, spell('magic missile', 5), 'mage');
    expect(['one', 'other', 'mage'].map(table.damageTo)).toEqual([6, 3, 0]);
  });

  test('death ward keeps off enervation', () => {
    const hero = { classes: [{ name: 'Fighter', level: 8 }] };
    const table = scene({ warded: hero, bare: hero });
    cast(table, spell('death ward', 7), 'warded');
    table.dice(d4(3));
    table.reply('all');
    cast(table, spell('enervation', 9), 'warded', 'bare');
    expect(['warded', 'bare'].map((key) => table.get(key).negativeLevels.length)).toEqual([0, 3]);
  });

  test('harm leaves 1 hp to one who saves', () => {
    const table = scene({ fighter: { hp: 40 } });
    table.dice(d20(15));
    cast(table, spell('harm', 11), 'fighter');
    expect(table.get('fighter').hp).toBe(1);
  });
});

describe('slots, uses and recharge', () => {
  const spells = [
    { name: 'Daze', level: 0 },
    { name: 'Bane', level: 1, prepared: 1 },
    { name: 'Fly', level: 3, prepared: 1 },
  ];
  const caster = {
    classes: [{ name: 'Cleric', level: 7 }],
    casterLevel: 7,
    abilities: { wis: 16 },
    spellcasting: [{ className: 'Cleric', ability: 'wis', slots: [1, 2, 1, 1], spells }],
  };
  const castListed = (table, index, ...targets) =>
    table.run('power.use', {
      creature: 'cleric',
      power: listedSpell(spells[index]),
      targets,
      listing: { className: 'Cleric', ...spells[index] },
    });
  const left = (table) => slotsLeft(table.get('cleric'))[0];

  test('a prepared spell takes its DC from its caster, is spent, and comes back with rest', () => {
    const table = scene({ cleric: caster, orc: {} });
    table.dice(d20(13));
    castListed(table, 1, 'orc');
    expect(table.log).toContain('13 against DC 14');
    expect(left(table)).toEqual([1, 1, 1, 1]);
    castListed(table, 1);
    expect(table.asked).toEqual(['cleric has no bane left today.']);
    table.run('rest.take', { kind: 'night' });
    expect(left(table)).toEqual([1, 2, 1, 1]);
  });

  test('a known spell takes a higher slot when its own are gone, and an unknown name still counts', () => {
    const table = scene({ cleric: caster });
    for (const index of [0, 0, 2]) castListed(table, index);
    expect(left(table)).toEqual([0, 1, 1, 0]);
  });

  test('two negative levels take the two highest slots and two caster levels', () => {
    const table = scene({ cleric: caster });
    table.dice(d4(2));
    cast(table, spell('enervation', 9), 'cleric');
    expect(left(table)).toEqual([1, 2, 0, 0]);
    expect(table.get('cleric').figures.casterLevel).toBe(5);
  });

  test('a spell-like ability goes by Charisma and counts its uses', () => {
    const table = scene({ imp: { ...foe, abilities: { cha: 14 } }, guard: {} });
    const power = spellLikeAbility({ name: 'hold person', uses: 1, casterLevel: 6 });
    table.dice(d20(18));
    table.use('imp', power, 'guard');
    expect(table.log).toContain('against DC 15');
    table.use('imp', power);
    expect(table.asked).toEqual(['imp has no hold person left today.']);
  });

  test('a breath weapon is ready again after the rounds rolled', () => {
    const breath = { key: 'breath', name: 'Breath', recharge: '1d4', outcomes: [] };
    const table = scene({ dragon: foe, knight: {} });
    table.start({ dragon: 20, knight: 10 });
    table.dice(d4(2));
    table.use('dragon', breath, 'knight');
    table.next(3);
    expect(table.log).not.toContain('dragon: Breath is ready again');
    table.next();
    expect(table.log).toContain('dragon: Breath is ready again');
  });
});

describe('auras and gazes', () => {
  const immune = (to) => ({ defenses: { immunities: [to] } });
  const passive = (kind, fields = {}) => ({
    ...foe,
    powers: [
      {
        key: 'dread',
        name: 'Dread',
        passive: kind,
        save: { kind: 'will', dc: 15 },
        outcomes: [{ kind: 'condition', condition: 'sickened', rounds: '10' }],
        ...fields,
      },
    ],
  });

  test('an aura reaches a foe as its turn starts, and not one who has saved today', () => {
    const table = scene({ ghast: passive('aura', { onceADay: true }), one: {}, other: {} });
    table.start({ ghast: 20, one: 15, other: 10 });
    table.dice(d20(15), d20(14));
    table.next(5);
    expect([effectsOn(table, 'one'), effectsOn(table, 'other')]).toEqual([[], ['Sickened']]);
    expect(table.asked).toHaveLength(2);
  });

  test('all the auras are one question, and their saves another', async () => {
    const app = await startService();
    await app.request('createCampaign', { name: 'Warren', preset: 'by-the-book' });
    await app.run('party.add', { name: 'Wren', sheet: { hp: 30 } });
    await app.run('fight.add', { name: 'Reeker', count: 5, sheet: { hp: 9, powers: passive('aura').powers } });
    await app.run('fight.addParty');
    await app.run('fight.initiative', { creature: app.named('Wren').id, initiative: 99 });
    await app.run('fight.start');
    expect(app.campaign.waiting.asks.map(({ kind }) => kind)).toEqual(Array(5).fill('choice'));
    await app.answer('within', 'clear', 'within', 'clear', 'within');
    expect(app.campaign.waiting.asks.map(({ kind }) => kind)).toEqual(Array(3).fill('roll'));
    await app.answer(18, 2, 2);
    expect(app.campaign.waiting).toBeNull();
    expect(app.named('Wren').effects.map(({ name }) => name)).toEqual(['Sickened']);
  });

  test.each([
    ['is above its Hit Dice', { affects: 'hd < 5' }, { racialHitDice: 5 }],
    ['cannot have its condition', { outcomes: [{ kind: 'condition', condition: 'shaken' }] }, immune('fear')],
    ['cannot die of it', { outcomes: [{ kind: 'death' }] }, immune('death')],
    ['takes none of its damage', { outcomes: [{ kind: 'damage', amount: '1d6', type: 'fire' }] }, immune('fire')],
  ])('nothing is asked about a creature that %s', (_, fields, hero) => {
    const table = scene({ lich: passive('aura', fields), hero });
    table.start({ hero: 20, lich: 10 });
    expect(table.asked).toEqual([]);
  });

  test('nothing is asked about an aura whose like has already taken hold', () => {
    const table = scene({ one: passive('aura'), other: passive('aura'), hero: {} });
    table.dice(d20(2));
    table.start({ hero: 20, one: 10, other: 5 });
    table.next(3);
    expect([table.asked.length, effectsOn(table, 'hero')]).toEqual([2, ['Sickened']]);
  });

  test('averting the eyes avoids a gaze half of the time', () => {
    const table = scene({ medusa: passive('gaze'), hero: {} });
    table.start({ medusa: 20, hero: 10 });
    table.reply('averts', 'averts');
    table.dice(d100(50));
    table.next(2);
    expect(effectsOn(table, 'hero')).toEqual(['Eyes averted']);
    table.dice(d100(51), d20(3));
    table.next();
    expect(effectsOn(table, 'hero')).toEqual(['Eyes averted', 'Sickened']);
  });
});

describe('dispelling', () => {
  function warded() {
    const table = scene({ one: {}, other: {} });
    cast(table, spell('mage armor', 3), 'one');
    cast(table, spell('haste', 9), 'one');
    table.run('effect.condition', { creatures: ['one'], condition: 'prone', rounds: null });
    return table;
  }

  test('a targeted dispel checks each spell at 11 + its caster level, with at most +10', () => {
    const table = warded();
    table.dice(d20(9), d20(4));
    cast(table, spell('dispel magic', 15), 'one');
    expect(effectsOn(table, 'one')).toEqual(['Haste', 'Prone']);
  });

  test('an area dispel stops at the first spell that it ends', () => {
    const table = warded();
    table.dice(d20(10));
    cast(table, spell('dispel magic', 10), 'one', 'other');
    expect(effectsOn(table, 'one')).toEqual(['Mage armor', 'Prone']);
  });
});
