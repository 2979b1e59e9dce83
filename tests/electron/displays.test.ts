import { expect, test } from 'vitest';
import { choosePlayersDisplay, placeDmWindow } from '../../electron/displays';

const display = (id, x, width = 1920, height = 1080) => {
  const bounds = { x, y: 0, width, height };
  return { id, bounds, workArea: bounds };
};
const [laptop, tv, projector] = [display(1, 0), display(2, 1920), display(3, -1280, 1280, 720)];
const centredOnLaptop = { x: 240, y: 90, width: 1440, height: 900 };
const onTv = { x: 2000, y: 50, width: 1200, height: 800 };

test('one display, or a mirror of it, leaves none for the players', () => {
  expect(choosePlayersDisplay([laptop], laptop)).toBeUndefined();
  expect(choosePlayersDisplay([laptop, display(2, 0)], laptop, 2)).toBeUndefined();
});

test('the players get the remembered display, else the first free one', () => {
  expect(choosePlayersDisplay([laptop, tv, projector], laptop, 3)).toBe(projector);
  expect(choosePlayersDisplay([laptop, tv], laptop, 3)).toBe(tv);
});

test('the players never get the display that the DM is on, even if it is remembered', () => {
  expect(choosePlayersDisplay([laptop, tv], tv, 2)).toBe(laptop);
});

test('the DM’s window returns to where it was', () => {
  expect(placeDmWindow([laptop, tv], laptop, onTv)).toEqual(onTv);
});

test('the DM’s window returns neither to the players’ display nor to one that is gone', () => {
  expect(placeDmWindow([laptop, tv], laptop, onTv, 2)).toEqual(centredOnLaptop);
  expect(placeDmWindow([laptop, tv], tv, undefined, 2)).toEqual(centredOnLaptop);
  expect(placeDmWindow([laptop], laptop, onTv)).toEqual(centredOnLaptop);
});

test('the only display is the DM’s, and the window fits it', () => {
  expect(placeDmWindow([projector], projector, undefined, 3)).toEqual(projector.workArea);
});
