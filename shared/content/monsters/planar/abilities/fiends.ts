// What demons and devils can do.
import { on, stage } from '../../../../engine/points';
import { modifying } from '../../../../model/passive-features';
import { HOUR } from '../../../../model/time';
import { endEffects } from '../../../../rules/creature/effects';
import { isGone } from '../../../../rules/creature/injury/life';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { rollAbilityCheck } from '../../../../rules/creature/statistics/skills';
import { powerArriving } from '../../../../rules/points/abilities';
import { effectEnded } from '../../../../rules/points/effects';
import { damageIncoming, healed } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { singleBlows } from '../../../../rules/resolution/attacks/blows';
import { strikeAt } from '../../../../rules/resolution/attacks/strike';
import { damageWeapon } from '../../../../rules/resolution/manoeuvres/weapon-play';
import { condition, damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { follow } from '../../abilities/follow-ups';
import { radius } from '../../abilities/targets';
import { actionOn, effectOn, fromTheStart, inflict, sweep, toggle, whenStruck } from '../../abilities/toolkit';
import { slow } from '../../slow';
import {
  aura,
  effect,
  energyDrain,
  ex,
  fear,
  gaze,
  inflicts,
  lingering,
  penalty,
  power,
  reflexHalf,
  save,
} from '../../special-attacks';
import { devilChills } from '../words';
import { burns, makeSafe, whenTwoHit, whileHolding } from './helpers';

const NOT_DEMONS = 'not(has_demon_traits)';

export const demonTraits = ability({
  name: 'Demon traits',
  kind: 'quality',
  playedBy: 'book',
  description:
    'Unless its entry differs, a demon is immune to electricity and poison, resists 10 of acid, cold and fire, and has telepathy. Many of the attacks of demons spare their own kin.',
});

export const devilTraits = ability({
  name: 'Devil traits',
  kind: 'quality',
  playedBy: 'book',
  description:
    'Unless its entry differs, a devil is immune to fire and poison, resists 10 of acid and cold, sees in darkness and has telepathy. No devil’s aura of fear troubles another.',
});

export const seeInDarkness = ability({
  name: 'See in darkness',
  nature: 'Su',
  kind: 'sense',
  description: 'No darkness hides anything from the creature, not even that of a deeper darkness spell.',
});

export const mindless = ability({
  name: 'Mindless',
  nature: 'Ex',
  kind: 'quality',
  description: 'Nothing that affects the mind works on the creature.',
  parts: () => [{ kind: 'defense', defenses: { immunities: ['mind-affecting'] } }],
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

export const fearfulTouch = ability({
  name: 'Fear',
  of: 'Barbed Devil',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 20 },
  description:
    'A foe that is hit makes a Will save or is panicked for 9 rounds. One that saves is shaken for 1 round. Either way it is then safe from that devil for a day. The DC rests on Charisma.',
  powers: ({ dc }) => ({ ...fear(dc, 9), onceADay: true }),
  landed: (landed) => void (landed.saved || makeSafe(landed)),
});

export const impale = ability({
  name: 'Impale',
  nature: 'Ex',
  figures: { dice: '3d8+9' },
  description: 'Each grapple check that the devil wins drives its foe onto its barbs, for the piercing damage given.',
  changes: ({ dice }) => [on(grappleWon, (hold) => follow(hold, 'impale', 'piercing', () => dice))],
});

export const barbedDefense = ability({
  name: 'Barbed defense',
  nature: 'Su',
  kind: 'quality',
  figures: { dice: '1d8+6' },
  description:
    'Whoever hits the devil in melee takes the piercing and slashing damage given, unless it used a reach weapon.',
  changes: ({ dice }) => [whenStruck('close', (struck) => follow(struck, 'barb', 'piercing', () => dice))],
});

export const infernalWound = ability({
  name: 'Infernal wound',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 16 },
  description:
    'The wound costs its victim 2 hit points in each round. A Heal check at the DC given stops that, and so does a cure or heal spell. Such a spell does nothing for the victim unless its caster makes a caster level check at that DC. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Infernal wound', [
      lingering('Infernal wound', [damage('2')], undefined, {
        escape: { action: 'standard', test: { kind: 'heal', dc } },
        features: [{ id: 'open-wound' }],
      }),
    ]),
  landed({ target }, { dc }) {
    const wound = effectOn(target, 'infernal-wound');
    if (wound) wound.curseDc = dc;
  },
});

export const openWound = ability({
  name: 'Open wound',
  kind: 'quality',
  description: 'Magical healing that gets through closes an infernal wound.',
  changes: () => [
    on(healed, ({ table, creature, magical }) => void (magical && endEffects(table, creature, ['infernal-wound']))),
  ],
});

export const beard = ability({
  name: 'Beard',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 16, dice: '1d8+2' },
  description:
    'When both claws hit one foe, the beard does too, for the damage given. The victim makes a Fortitude save or catches devil chills, which after 1d4 days deal 1d4 Strength damage a day until it saves three times in a row. The DC rests on Constitution.',
  changes: ({ dc, dice }) => [
    whenTwoHit('claw', (attack) => {
      follow(attack, 'beard', 'piercing', () => dice);
      inflict(attack, devilChills(dc));
    }),
  ],
});

export const battleFrenzy = ability({
  name: 'Battle frenzy',
  nature: 'Ex',
  description:
    'Twice a day, for 6 rounds, the devil has +4 Strength, +4 Constitution, a +2 morale bonus on Will saves and −2 AC. It is not tired afterward.',
  powers: () =>
    power(
      'Battle frenzy',
      [
        effect(
          'Battle frenzy',
          {
            features: [
              modifying([
                { stat: 'str', amount: 4 },
                { stat: 'con', amount: 4 },
                { stat: 'will', amount: 2, type: 'morale' },
                { stat: 'ac', amount: -2 },
              ]),
            ],
          },
          '6',
        ),
      ],
      { aim: 'self', action: 'free', uses: 2 },
    ),
});

export const dancingChains = ability({
  name: 'Dancing chains',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'As a standard action the devil moves up to four chains within 20 feet. Each grows barbs and up to 15 feet of length, and attacks as the devil does. Whoever holds a chain keeps it still with a Will save, for a day. The devil climbs its chains at full speed. The DC rests on Charisma.',
  changes: () => [
    actionOn('Attack with dancing chains', {}, ({ table, creature, target }) => {
      const [chain] = singleBlows(table.stats(creature));
      for (
        let left = table.number(creature, 'How many chains?', 4, { min: 1, max: 4 });
        chain && left > 0 && !isGone(target);
        left--
      )
        strikeAt(table, creature, target, chain);
    }),
  ],
});

export const unnervingGaze = ability({
  name: 'Unnerving gaze',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'The devil wears the face of someone dear or hated. A foe within 30 feet that meets its gaze makes a Will save, or has −2 on attacks for 1d3 rounds. The DC rests on Charisma.',
  powers: ({ dc }) => gaze(power('Unnerving gaze', [penalty('Unnerved', -2, ['attack'], '1d3')], save('will', dc))),
});

export const ropeEntangle = ability({
  name: 'Entangle',
  of: 'Erinyes',
  nature: 'Ex',
  description:
    'Her 50-foot rope can be thrown 30 feet with no penalty, and entangles a foe of any size as by animate rope. A DC 20 Escape Artist or DC 23 Strength check gets free. She likes to carry the victim up and drop it.',
  powers: () =>
    power('Entangle', [
      effect('Roped', {
        conditions: ['entangled'],
        tags: ['fight'],
        escape: { action: 'standard', test: { kind: 'str', dc: 23, slip: 20 } },
      }),
    ]),
});

const unseen = { key: 'invisible-in-light', name: 'Invisible in light', conditions: ['invisible' as const] };

export const invisibleInLight = ability({
  name: 'Invisible in light',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Wherever a human has light to see by, the creature is invisible. In the dark it is a glowing outline, seen at 30 feet, or 60 with low-light vision. Magical darkness hides the glow.',
  changes: () => [fromTheStart(unseen), ...toggle('Step into the light', 'Step into the dark', unseen, 'free')],
});

export const chainStun = ability({
  name: 'Stun',
  of: 'Horned Devil',
  nature: 'Su',
  dcAbility: 'str',
  figures: { dc: 27 },
  description:
    'A foe that its spiked chain hits makes a Fortitude save or is stunned for 1d4 rounds. The power is the devil’s and not the chain’s. The DC rests on Strength.',
  powers: ({ dc }) => inflicts('Stun', 'fort', dc, 'stunned', '1d4', 'stunning'),
});

export const numbingCold = ability({
  name: 'Slow',
  of: 'Ice Devil',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 23 },
  description:
    'A foe that its tail or spear hits makes a Fortitude save or is slowed, as by the spell, for 1d6 rounds. The DC rests on Constitution.',
  powers: ({ dc }) => slow('fort', dc, '1d6'),
});
