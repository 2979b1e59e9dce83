import { upTo } from '../../../model/armor-limits';
import { quality, words } from '../../characters/notation';
import { cue, power } from '../../spells/notation';
import { dailyPower, once } from '../features/levels';
import { castsAs, feature } from '../features/notation';
import { prestige, written } from '../notation';

// prettier-ignore
export const shadowdancer = prestige('Shadowdancer', 6, 'balance, bluff, decipher script, diplomacy, disguise, escape artist, hide, jump, listen, move silently, perform, profession, search, sleight of hand, spot, tumble, use rope',
  'club, hand crossbow, light crossbow, heavy crossbow, dagger, punching dagger, dart, light mace, heavy mace, morningstar, quarterstaff, rapier, sap, shortbow, short sword, light armor', {
  summary: 'A dancer who hides in shadows, steps between them and calls them to life.',
  prerequisites: { skills: { 'move silently': 8, hide: 10, 'perform (dance)': 5 }, feats: words('Combat Reflexes, Dodge, Mobility') },
  traits: [quality('Hide in plain sight'), quality('Evasion', 2, { condition: upTo('light') }), written('Darkvision', 2, 'darkvision 60 ft.'), quality('Uncanny dodge', 2),
    quality('Shadow illusion', 3), quality('Summon shadow', 3), quality('Shadow jump', 4), quality('Defensive roll', 5), quality('Improved uncanny dodge', 5),
    quality('Slippery mind', 7), quality('Improved evasion', 10, { condition: upTo('light') })],
});

const jump = power(
  'Shadow jump',
  'From one shadow to another. Each point is 10 feet.',
  { aim: 'self', origin: 'supernatural', portioned: true },
  cue('It steps 10 ft. for each point, from shadow to shadow, and can do nothing more this turn.'),
);

export const shadowdancerFeatures = [
  feature('Darkvision', 'A shadowdancer sees 60 feet in the dark, in black and white, as if always under the spell.'),
  feature('Shadow illusion', 'Once a day she can use *silent image* as a spell-like ability.', {
    changes: castsAs('Silent image', () => ({ uses: 1 })),
  }),
  feature(
    'Summon shadow',
    'From 3rd level an undead shadow serves her. It has her alignment, talks with her, makes no spawn, and cannot be turned, rebuked or commanded by anyone else. It gains 2 Hit Dice at 6th level and 2 more at 9th. If it is destroyed or dismissed she loses 200 XP for each shadowdancer level, or half that on a DC 15 Fortitude save, and can have no other for 30 days.',
    { applied: true },
  ),
  feature(
    'Shadow jump',
    'She moves as by *dimension door* from one patch of shadow to another, for 20 feet a day at 4th level, 40 at 6th, 80 at 8th and 160 at 10th. It can be split into several jumps, each rounded up to 10 feet.',
    {
      combine: once,
      changes: (params) => [
        dailyPower(jump, params, (_, level) =>
          params.amount ? Math.ceil(params.amount / 10) : 2 ** Math.max(1, Math.floor(Math.min(10, level) / 2) - 1),
        ),
      ],
    },
  ),
];
