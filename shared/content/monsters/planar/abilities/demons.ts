import { on, stage } from '../../../../engine/points';
import { HOUR } from '../../../../model/time';
import { endEffects } from '../../../../rules/creature/effects';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { rollAbilityCheck } from '../../../../rules/creature/statistics/skills';
import { powerArriving } from '../../../../rules/points/abilities';
import { effectEnded } from '../../../../rules/points/effects';
import { damageIncoming } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { damageWeapon } from '../../../../rules/resolution/manoeuvres/weapon-play';
import { condition, damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { radius } from '../../abilities/targets';
import { effectOn, inflict, sweep, whenStruck } from '../../abilities/toolkit';
import { aura, effect, energyDrain, ex, inflicts, lingering, power, reflexHalf, save } from '../../special-attacks';
import { burns, whenTwoHit, whileHolding } from './helpers';

const NOT_DEMONS = 'not(has_demon_traits)';

export const demonTraits = ability({
  name: 'Demon traits',
  kind: 'quality',
  playedBy: 'book',
  description:
    'Unless its entry differs, a demon is immune to electricity and poison, resists 10 of acid, cold and fire, and has telepathy. Many of the attacks of demons spare their own kin.',
});

export const protectiveSlime = ability({
  name: 'Protective slime',
  nature: 'Su',
  kind: 'quality',
  dcAbility: 'con',
  figures: { dc: 18, dice: '1d8' },
  description:
    'A weapon that hits the creature takes the acid damage given, whatever its hardness. A magic one avoids that on a Reflex save. Whoever hits it unarmed, with a natural weapon or with a touch spell takes the damage too, unless it makes that save. The DC rests on Constitution.',
  changes: ({ dc, dice }) => [
    whenStruck('body', (struck) => inflict(struck, power('Protective slime', [damage(dice, 'acid')], save('ref', dc)))),
    whenStruck('weapon', ({ table, creature, target, strike: { blow } }) => {
      if (
        blow.attack.enhancement > 0 &&
        rollSave(table, target, 'ref', dc, `the slime, for the ${blow.attack.name.toLowerCase()}`)
      )
        return;
      damageWeapon(table, target, blow.id, table.rollFormula(creature, 'Protective slime', dice));
    }),
  ],
});

export const whipEntangle = ability({
  name: 'Entangle',
  of: 'Balor',
  nature: 'Ex',
  description:
    'A foe that the whip hits is entangled as by a net, and at once makes a Strength check against the balor’s. If it loses, it is dragged against the balor’s flaming body and held there. A full round and a DC 20 Escape Artist or DC 25 Strength check frees it. The whip has 20 hit points.',
  powers: () => power('Entangle', []),
  landed(landed) {
    const { table, creature, target } = landed;
    const [own, theirs] = [creature, target].map((each) => rollAbilityCheck(table, each, 'str').result.total) as [
      number,
      number,
    ];
    const flames = own > theirs && {
      eachTurn: { outcomes: [damage('6d6', 'fire')] },
      summary: 'Held against the flames.',
    };
    inflict(
      landed,
      ex(
        power('The whip', [
          effect('Caught in the whip', {
            conditions: ['entangled'],
            tags: ['fight'],
            escape: { action: 'full-round', test: { kind: 'str', dc: 25, slip: 20 } },
            ...flames,
          }),
        ]),
      ),
    );
  },
});

export const vorpalSword = ability({
  name: 'Vorpal sword',
  nature: 'Su',
  playedBy: 'book',
  description:
    'Its +1 vorpal longsword takes off a head on a natural 20 that is confirmed. It is destroyed when the balor dies, and so is the whip.',
});

export const flamingBody = ability({
  name: 'Flaming body',
  nature: 'Su',
  kind: 'quality',
  figures: { dice: '6d6' },
  description: 'Whoever grapples with the creature takes the fire damage given in each round.',
  changes: ({ dice }) => [whileHolding((hold) => inflict(hold, burns('Flaming body', dice)))],
});

export const rendArmor = ability({
  name: 'Rend armor',
  nature: 'Ex',
  figures: { dice: '4d6+18' },
  description:
    'When both claws hit, the foe’s armor takes the damage given. Armor has 5 hit points for each point of its own bonus, and hardness 10 if it is steel or 2 if it is leather. Each +1 adds 2 to the hardness and 10 hit points. At 0 it is destroyed, and until then an armorsmith can mend it.',
  leftToDm: ['Count the damage against the armor, and take the armor off once it is destroyed.'],
  changes: ({ dice }) => [
    whenTwoHit('claw', ({ table, creature, target }) =>
      table.log?.(
        'cue',
        `Any armor that ${target.name} wears takes `,
        table.rollFormula(creature, 'Rend armor', dice),
        ' damage.',
      ),
    ),
  ],
});

export const planeShift = ability({
  name: 'Plane shift',
  kind: 'quality',
  playedBy: 'book',
  description:
    'The creature crosses to another plane as by the spell. A bebilith goes alone, by a supernatural ability. A genie takes up to eight others who link hands with it, to an elemental plane, the Astral or the Material.',
});

export const hezrouStench = ability({
  name: 'Stench',
  of: 'Hezrou',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 24 },
  description:
    'Each living creature within 10 feet but a demon makes a Fortitude save. One that fails is nauseated while it stays and for 1d4 rounds more. One that succeeds is sickened while it stays, and then safe from that hezrou for a day. It counts as a poison, and its DC rests on Constitution.',
  leftToDm: ['The rounds start only when a victim leaves the stench.'],
  powers: ({ dc }) =>
    aura(10, {
      ...inflicts('Stench', 'fort', dc, 'nauseated', '1d4', 'poison'),
      onSave: [condition('sickened', '1')],
      affects: `living and ${NOT_DEMONS}`,
    }),
});

export const crushingCoils = ability({
  name: 'Crushing coils',
  nature: 'Ex',
  dcAbility: 'str',
  figures: { dc: 27 },
  description:
    'A foe that it constricts makes a Fortitude save, or is unconscious while it is held and for 2d4 rounds more. The DC rests on Strength.',
  changes: ({ dc }) => [
    on(grappleWon, (hold) => {
      if (!effectOn(hold.target, 'crushed'))
        inflict(
          hold,
          ex(power('Crushing coils', [effect('Crushed', { conditions: ['unconscious'] }, '2d4')], save('fort', dc))),
        );
    }),
    whileHolding(({ target }) => {
      const ends = effectOn(target, 'crushed')?.ends;
      if (ends) ends.at += 1;
    }),
  ],
});

const NIMBUS = 'unholy-nimbus';

export const nimbus = ability({
  name: 'Smite',
  of: 'Nalfeshnee',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 22 },
  description:
    'Three times a day the demon wraps itself in colored light, which bursts a round later. Everyone within 60 feet but a demon makes a Will save or is dazed for 1d10 rounds. The DC rests on Charisma.',
  powers: () => power('Smite', [effect('Unholy nimbus', {}, '1')], { aim: 'self', uses: 3 }),
  changes: ({ dc }) => [
    on(effectEnded, (ended) => {
      if (ended.effect.key === NIMBUS && ended.creature.life === 'up')
        sweep(ended, { ...inflicts('The nimbus', 'will', dc, 'dazed', '1d10'), area: radius(60), affects: NOT_DEMONS });
    }),
  ],
});

export const kiss = ability({
  name: 'Energy drain',
  of: 'Succubus',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 21 },
  description:
    'A kiss or an embrace gives one negative level. An unwilling victim must first be grappled. The victim also makes a Will save, or accepts the next kiss as by suggestion. A day later a Fortitude save decides whether the level is lost. The DCs rest on Charisma.',
  leftToDm: ['An unwilling victim must be grappled first.'],
  powers: ({ dc }) => energyDrain(dc),
  landed: (landed, { dc }) =>
    inflict(
      landed,
      power('Suggestion', [effect('Longs for another kiss', { tags: ['compulsion', 'encounter'], visible: false })], {
        ...save('will', dc),
        tags: ['compulsion', 'mind-affecting'],
      }),
    ),
});

const DANCE = 'dance-of-ruin';

export const danceOfRuin = ability({
  name: 'Dance of ruin',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 18 },
  description:
    'Three or more vrocks join hands and dance for 3 rounds. Then everyone within 100 feet but a demon takes 20d6 damage, or half on a Reflex save. Stunning, paralyzing or killing any dancer stops it. Start it for one of them. The DC rests on Charisma.',
  powers: () => power('Dance of ruin', [effect('Dance of ruin', {}, '3')], { aim: 'self', action: 'full-round' }),
  changes: ({ dc }) => [
    on(effectEnded, ({ table, creature, effect: { key } }) => {
      if (key !== DANCE || creature.life !== 'up') return;
      if (table.choose(creature, 'Have three vrocks danced to the end?', { yes: 'Yes', no: 'No' }) === 'yes')
        sweep(
          { table, creature },
          power('The ruin', [damage('20d6')], { ...reflexHalf(dc), area: radius(100), affects: NOT_DEMONS }),
        );
    }),
  ],
});

export const spores = ability({
  name: 'Spores',
  nature: 'Ex',
  description:
    'Once in 3 rounds, as a free action, the vrock sheds spores that deal 1d8 damage to all beside it, and then 1d4 in each of the next 10 rounds. Delay poison halts them. Bless, neutralize poison, remove disease or a vial of holy water kills them. The vines that they leave are harmless, and wither in 1d4 days.',
  powers: () =>
    power(
      'Spores',
      [damage('1d8'), lingering('Spores', [damage('1d4')], '10', { features: [{ id: 'sprouting-spores' }] })],
      { area: radius(5), action: 'free', recharge: '3' },
    ),
});

export const sproutingSpores = ability({
  name: 'Sprouting spores',
  kind: 'quality',
  description:
    'A vrock’s spores grow in the victim until bless, neutralize poison, remove disease or holy water kills them. Delay poison halts them.',
  changes: () => [
    stage(powerArriving, 'answer', ({ table, creature, use }) => {
      if (['bless', 'neutralize-poison', 'remove-disease', 'holy-water'].includes(use.power.key))
        endEffects(table, creature, ['spores']);
    }),
    stage(damageIncoming, 'save', ({ table, creature, cause }) =>
      cause === effectOn(creature, 'spores')?.name && table.stats(creature).hasFlag('delays-poison')
        ? 'stop'
        : undefined,
    ),
  ],
});

export const stunningScreech = ability({
  name: 'Stunning screech',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 22 },
  description:
    'Once an hour, everyone within 30 feet but a demon makes a Fortitude save or is stunned for 1 round. The DC rests on Constitution.',
  powers: ({ dc }) => ({
    ...inflicts('Stunning screech', 'fort', dc, 'stunned', '1', 'stunning'),
    area: radius(30),
    recharge: `${HOUR}`,
    affects: NOT_DEMONS,
  }),
});
