import { describe, expect, test } from 'vitest';
import {
  afflict,
  bite,
  claw,
  dummy,
  effectsOn,
  figuresOf,
  greatsword,
  longbow,
  longsword,
  shortSword,
} from '../../../support/arms';
import { d3, d6, d8, d20, d100, scene } from '../../../support/scene';

const duel = (hero = {}, foe = {}) => scene({ hero: { bab: 5, attacks: [longsword()], ...hero }, foe: dummy(foe) });
const conditions = (table, key) => table.get(key).conditions;
function play(table, action, dice, target = 'foe', by = 'hero') {
  table.dice(dice);
  table.act(by, action, target);
  return table;
}

describe('grappling', () => {
  const grappled = (hero, foe) => play(duel(hero, foe), 'grapple', [d20(7), d20(10), d20(10), d3(2)]);

  test('a touch and a won check start it, with unarmed damage', () => {
    const table = grappled();
    expect([conditions(table, 'hero'), conditions(table, 'foe')]).toEqual([['grappling'], ['grappling']]);
    expect(table.get('foe').nonlethal).toBe(2);
  });

  test('damage from the attack of opportunity spoils it, and Improved Grapple draws none', () => {
    const armed = { attacks: [longsword()] };
    expect(conditions(play(duel({}, armed), 'grapple', [d20(15), d8(1)]), 'foe')).toEqual([]);
    expect(conditions(grappled({ feats: ['Improved Grapple'] }, armed), 'foe')).toEqual(['grappling']);
  });

  test('a tie goes to the higher modifier, and then is rolled again', () => {
    expect(conditions(play(duel(), 'grapple', [d20(7), d20(5), d20(10), d3(1)]), 'foe')).toEqual(['grappling']);
    expect(conditions(play(duel({}, { bab: 5 }), 'grapple', [d20(7), d20(9), d20(9), d20(8), d20(9)]), 'foe')).toEqual(
      [],
    );
  });

  test('grapplers attack at −4, and lose Dexterity only to outsiders; the pinned have Dexterity 0 and −4', () => {
    const table = grappled({ attacks: [shortSword()] });
    table.add('friend', { attacks: [longsword({ bonus: 1 })] });
    expect(figuresOf(table)).toEqual({ bonus: 1, ac: 15 });
    expect(figuresOf(table, {}, { by: 'friend' }).ac).toBe(13);
    play(table, 'pin', [d20(10), d20(10)]);
    expect(figuresOf(table, {}, { by: 'friend' }).ac).toBe(10 + 3 - 5 - 4);
  });

  test('one escape ends the pin and a second the grapple', () => {
    const table = play(grappled(), 'pin', [d20(10), d20(10)]);
    play(table, 'escape', [d20(20), d20(2)], 'hero', 'foe');
    expect(conditions(table, 'foe')).toEqual(['grappling']);
    play(table, 'escape', [d20(20), d20(2)], 'hero', 'foe');
    expect([conditions(table, 'hero'), conditions(table, 'foe')]).toEqual([[], []]);
  });

  test('an escape must beat every opponent', () => {
    const table = grappled();
    table.add('friend', {});
    play(table, 'grapple', [d20(15), d20(2), d3(1)], 'foe', 'friend');
    play(table, 'escape', [d20(10), d20(2), d20(15)], 'hero', 'foe');
    expect(conditions(table, 'hero')).toEqual(['grappling']);
  });

  test('a second check in a turn is at −5, and a third is one too many', () => {
    const table = duel({ bab: 6 });
    table.start({ hero: 20, foe: 10 });
    play(table, 'grapple', [d20(7), d20(10), d20(10), d3(2)]);
    play(table, 'pin', [d20(8), d20(10)]);
    expect([table.asked, conditions(table, 'foe').includes('pinned')]).toEqual([[], false]);
    play(table, 'pin', [d20(2), d20(10)]);
    expect(table.asked).toEqual(['hero has no attack left this turn.']);
  });

  test('lethal damage takes −4 on the check', () => {
    const table = grappled();
    table.reply('lethal', 'lethal');
    play(table, 'grapple-damage', [d20(10), d20(12)]);
    play(table, 'grapple-damage', [d20(10), d20(10), d3(3)]);
    expect(table.damageTo('foe')).toBe(3);
  });

  test.each([
    ['dies', (table) => table.setHp('foe', -30)],
    ['leaves', (table) => table.run('fight.remove', { creatures: ['foe'] })],
    [
      'has its hold ended by the DM',
      (table) => table.run('effect.end', { creature: 'foe', effect: table.get('foe').effects[0].id }),
    ],
  ])('the hold ends when the opponent %s', (_, end) => {
    const table = grappled();
    end(table);
    expect(conditions(table, 'hero')).toEqual([]);
  });
});

describe('monsters’ attacks', () => {
  const snake = { size: 'Large', attacks: [bite({ properties: ['improved grab'] })], features: ['constrict 1d6+4'] };

  test('improved grab needs no touch, constricts, and goes on dealing both damages', () => {
    const table = duel(snake);
    table.dice(d20(15), d8(2), d20(10), d20(10), d6(1));
    table.attack('hero', 'foe');
    expect(table.get('foe')).toMatchObject({ wounds: 7, conditions: ['grappling'] });
    play(table, 'grapple-damage', [d20(10), d20(10), d8(3), d6(2)]);
    expect(table.damageTo('foe')).toBe(16);
  });

  test('improved grab works only on the smaller, unless it names a size', () => {
    const table = duel(snake, { size: 'Large' });
    table.dice(d20(15), d8(2));
    table.attack('hero', 'foe');
    expect(table.asked).toEqual([]);
    const bold = duel({ attacks: [bite({ properties: ['improved grab (large)'] })] }, { size: 'Large' });
    bold.dice(d20(15), d8(2), d20(10), d20(2));
    bold.attack('hero', 'foe');
    expect(conditions(bold, 'foe')).toEqual(['grappling']);
  });

  test('a wolf’s bite trips for free, and a failure cannot be turned on it', () => {
    const table = duel({ attacks: [bite({ properties: ['trip'] })] });
    table.dice(d20(15), d8(1), d20(2), d20(10), d20(15), d8(1), d20(13), d20(10));
    table.attack('hero', 'foe');
    expect([table.asked, conditions(table, 'foe')]).toEqual([[], []]);
    table.attack('hero', 'foe');
    expect(conditions(table, 'foe')).toEqual(['prone']);
  });

  test.each([
    [{ features: ['rend 2d6+9'] }],
    [{ features: ['rend'], abilities: { str: 23 } }],
    [{ powers: [{ key: 'rend', name: 'Rend', outcomes: [{ kind: 'damage', amount: '2d6+9', type: 'slashing' }] }] }],
  ])('two claws rend and one does not, case %#', (troll) => {
    const table = duel({ attacks: [claw()], routines: [[0, 0].map((attack) => ({ attack, bonus: 5 }))], ...troll });
    table.dice(d20(15), d6(1), d20(2), d20(15), d6(1), d20(15), d6(1), d6(3), d6(3));
    table.fullAttack('hero', 'foe');
    table.fullAttack('hero', 'foe');
    expect(table.damageTo('foe')).toBe(18);
  });

  test('a swarm hits without a roll, whatever the cover, distracts, and cannot be held', () => {
    const table = duel({ subtypes: ['swarm'], racialHitDice: 4, attacks: [claw({ name: 'Swarm' })] });
    table.dice(d6(4), d20(11));
    table.attack('hero', 'foe', { switches: { concealment: 1 } });
    expect(table.get('foe')).toMatchObject({ wounds: 4, conditions: ['nauseated'] });
    expect(() => table.act('foe', 'grapple', 'hero')).toThrow('no body');
  });
});

describe('trip, bull rush and overrun', () => {
  test('a trip is Strength against the better of Strength and Dexterity, and may be returned', () => {
    expect(conditions(play(duel(), 'trip', [d20(7), d20(13), d20(10)]), 'foe')).toEqual(['prone']);
    expect(conditions(play(duel(), 'trip', [d20(7), d20(12), d20(10), d20(11), d20(10)]), 'hero')).toEqual(['prone']);
  });

  test('size and four legs each count for 4', () => {
    const table = duel({}, { size: 'Large', type: 'Animal' });
    table.reply('no');
    expect(conditions(play(table, 'trip', [d20(7), d20(20), d20(10)]), 'foe')).toEqual([]);
    expect(conditions(play(table, 'trip', [d20(7), d20(20), d20(9)]), 'foe')).toEqual(['prone']);
  });

  test('Improved Trip adds 4 and a blow at the fallen; standing up ends it', () => {
    const table = play(duel({ feats: ['Improved Trip'] }), 'trip', [d20(7), d20(9), d20(10), d20(6), d8(5)]);
    expect(table.damageTo('foe')).toBe(5);
    table.act('foe', 'stand-up');
    expect(conditions(table, 'foe')).toEqual([]);
  });

  test('a tripping weapon provokes nothing, and can be dropped to stay up', () => {
    const table = duel({ attacks: [longsword({ name: 'Flail' })] }, { attacks: [longsword()] });
    play(table, 'trip', [d20(7), d20(2), d20(10), d20(15), d20(2)]);
    expect(effectsOn(table, 'hero')).toEqual(['Flail dropped']);
  });

  test('a bull rush goes 5 ft. further for each 5 of the margin, with +2 on a charge', () => {
    const table = duel();
    table.reply('yes');
    expect(play(table, 'bull-rush', [d20(18), d20(10)]).log).toContain('up to 15 ft.');
  });

  test('an overrun can be avoided, unless it is an improved one', () => {
    const table = duel();
    table.reply('avoid');
    expect(play(table, 'overrun', []).log).toContain('lets hero by');
    expect(conditions(play(duel({ feats: ['Improved Overrun'] }), 'overrun', [d20(9), d20(10)]), 'foe')).toEqual([
      'prone',
    ]);
  });

  test('a target two sizes larger draws an objection', () => {
    expect(play(duel({}, { size: 'Huge' }), 'bull-rush', [d20(2), d20(10)]).asked[0]).toContain('too big');
  });
});

describe('disarm and sunder', () => {
  const unopposed = { feats: ['Improved Disarm', 'Improved Sunder'] };

  test('two hands and the feat give +4 each, and a light weapon −4', () => {
    const table = duel({ ...unopposed, attacks: [greatsword()] }, { attacks: [shortSword()] });
    expect(effectsOn(play(table, 'disarm', [d20(2), d20(15)]), 'foe')).toEqual([]);
    expect(effectsOn(play(table, 'disarm', [d20(3), d20(15)]), 'foe')).toEqual(['Short sword on the ground']);
    figuresOf(table, {}, { by: 'foe', on: 'hero' });
    expect(table.asked).toEqual(['foe does not have that weapon in hand.']);
    table.act('foe', 'recover-weapon');
    expect(effectsOn(table, 'foe')).toEqual([]);
  });

  test('a failed disarm can be returned, though not with a bow', () => {
    const table = play(duel({}, { attacks: [longsword()] }), 'disarm', [d20(2), d20(5), d20(10), d20(10), d20(5)]);
    expect(effectsOn(table, 'hero')).toEqual(['Longsword on the ground']);
    expect(play(duel({}, { attacks: [longbow()] }), 'disarm', [d20(5), d20(10)]).asked).toEqual([]);
  });

  test('a longsword has hardness 10 and 5 hp', () => {
    const table = duel({ ...unopposed, attacks: [longsword({ damage: '1d8+10' })] }, { attacks: [longsword()] });
    expect(effectsOn(play(table, 'sunder', [d20(10), d20(10), d8(4)]), 'foe')).toEqual(['Longsword: 1 of 5 hp']);
    expect(effectsOn(play(table, 'sunder', [d20(10), d20(10), d8(1)]), 'foe')).toEqual(['Longsword destroyed']);
  });

  test('each +1 adds 2 hardness and 10 hp, and takes equal magic to harm', () => {
    const foe = { attacks: [longsword({ enhancement: 1 })] };
    expect(play(duel(unopposed, foe), 'sunder', [d20(10), d20(10)]).log).toContain('Only a +1 weapon');
    const table = duel({ ...unopposed, attacks: [longsword({ damage: '1d8+10', enhancement: 1 })] }, foe);
    expect(effectsOn(play(table, 'sunder', [d20(10), d20(10), d8(4)]), 'foe')).toEqual(['Longsword: 13 of 15 hp']);
  });

  test('a broken shield protects no more', () => {
    const included = [{ stat: 'ac', type: 'shield', amount: 2, label: 'Heavy wooden shield' }];
    const table = play(duel({ ...unopposed, attacks: [longsword({ damage: '20' })] }, { included }), 'sunder', [
      d20(10),
      d20(10),
    ]);
    expect(table.get('foe').figures).toMatchObject({ ac: 13, touch: 12 });
  });
});

describe('feint, aid and the coup de grace', () => {
  test('a feint denies Dexterity to one melee attack, up to the end of the next turn', () => {
    const table = duel({ skills: { bluff: 4 } }, { bab: 3 });
    table.start({ hero: 20, foe: 10 });
    play(table, 'feint', [d20(10), d20(10)]);
    table.next(2);
    expect([figuresOf(table).ac, figuresOf(table).ac]).toEqual([13, 15]);
    play(table, 'feint', [d20(10), d20(10)]);
    table.next(3);
    expect(figuresOf(table).ac).toBe(15);
  });

  test('a feint is at −8 against an animal, fails on a tie, and is lost on the mindless', () => {
    expect(
      effectsOn(play(duel({ skills: { bluff: 9 } }, { abilities: { int: 2 } }), 'feint', [d20(9), d20(10)]), 'hero'),
    ).toEqual([]);
    expect(() => duel({}, { abilities: { int: null } }).act('hero', 'feint', 'foe')).toThrow('no mind');
  });

  test('aid from two friends stacks, for one attack', () => {
    const table = duel();
    for (const friend of ['one', 'other']) {
      table.add(friend, {});
      play(table, 'aid-another', [d20(10)], 'hero', friend);
    }
    expect([figuresOf(table).bonus, figuresOf(table).bonus]).toEqual([9, 5]);
  });

  test('aid can go to Armor Class', () => {
    const table = duel({}, { attacks: [longsword()] });
    table.add('friend', {});
    table.reply('ac');
    play(table, 'aid-another', [d20(10)], 'hero', 'friend');
    expect([0, 1].map(() => figuresOf(table, {}, { by: 'foe', on: 'hero' }).ac)).toEqual([12, 10]);
  });

  test('a coup de grace is a critical with sneak attack, then a save at 10 + damage', () => {
    const table = duel({ features: ['sneak attack 1d6'] });
    afflict(table, 'foe', 'paralyzed');
    expect(play(table, 'coup-de-grace', [d8(2), d8(2), d6(1), d20(15)]).get('foe')).toMatchObject({
      wounds: 5,
      life: 'up',
    });
    expect(play(table, 'coup-de-grace', [d8(2), d8(2), d6(1), d20(14)]).get('foe').life).toBe('dead');
    expect(() => duel({}, { type: 'Undead' }).act('hero', 'coup-de-grace', 'foe')).toThrow('immune');
  });
});

describe('turning', () => {
  const undead = (racialHitDice, more) => ({ role: 'monster', type: 'Undead', racialHitDice, ...more });
  function turned(cleric, action, check, damage) {
    const table = scene({
      hero: { classes: [{ name: 'Cleric', level: 4 }], ...cleric },
      a: undead(2),
      b: undead(3, { features: ['turn resistance +2'] }),
      c: undead(4),
    });
    table.dice(d20(check), damage.map(d6));
    table.act('hero', action, 'a', 'b', 'c');
    return ['a', 'b', 'c'].map((key) => (table.get(key).life === 'dead' ? 'destroyed' : effectsOn(table, key).join()));
  }

  test('the check caps the Hit Dice of each, the damage caps their total, and the weak are destroyed', () => {
    expect(turned({}, 'turn-undead', 12, [6, 6])).toEqual(['destroyed', '', 'Turned']);
    expect(turned({}, 'turn-undead', 13, [3, 3])).toEqual(['destroyed', 'Turned', '']);
    expect(turned({}, 'turn-undead', 3, [])).toEqual(['', '', '']);
  });

  test('an evil cleric rebukes and commands', () => {
    expect(turned({ alignment: 'NE' }, 'rebuke-undead', 12, [6, 6])).toEqual(['Commanded', '', 'Rebuked']);
  });

  test('a paladin turns as a cleric three levels lower', () => {
    expect(turned({ classes: [{ name: 'Paladin', level: 5 }] }, 'turn-undead', 12, [6, 6])).toEqual(['Turned', '', '']);
  });
});

describe('mounts', () => {
  function mounted(hero = {}) {
    const table = duel(hero, { attacks: [longsword()] });
    table.add('horse', { role: 'npc', side: 'party', size: 'Large' });
    table.act('hero', 'mount', 'horse');
    return table;
  }

  test('a rider has the higher ground, and shoots at −8 at a run', () => {
    expect(figuresOf(mounted()).bonus).toBe(6);
    expect(figuresOf(mounted({ attacks: [longbow()] }), { 'mount running': 1 }).bonus).toBe(-3);
  });

  test.each([
    [[], 2],
    [['Spirited Charge'], 3],
  ])('a charging lance with %j deals damage %i times', (feats, times) => {
    const table = mounted({ feats, attacks: [longsword({ name: 'Lance' })] });
    table.dice(
      d20(10),
      Array.from({ length: times }, () => d8(4)),
    );
    table.attack('hero', 'foe', { switches: { charge: 1 } });
    expect(table.damageTo('foe')).toBe(4 * times);
  });

  test('Mounted Combat turns one hit a round', () => {
    const table = mounted({ feats: ['Mounted Combat'] });
    table.dice(d20(10), d20(16), d20(10), d8(3));
    table.attack('foe', 'horse');
    table.attack('foe', 'horse');
    expect(table.damageTo('horse')).toBe(3);
  });

  test('a rider falls with the mount unless a DC 15 Ride check is made, and may fall when dropped', () => {
    const table = mounted();
    table.dice(d20(14), d6(4));
    table.setHp('horse', -30);
    expect(table.get('hero')).toMatchObject({ wounds: 4, conditions: ['prone'] });
    const dropped = mounted();
    dropped.dice(d100(51), d6(2));
    dropped.setHp('hero', -1);
    expect(dropped.get('hero').hp).toBe(-3);
  });
});
