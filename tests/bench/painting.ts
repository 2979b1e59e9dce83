/** Notes when a page first paints a fight. `__name` is a helper that tsx wraps functions in, and that a page lacks. */
export const prepare = (context) =>
  context.addInitScript(`
    globalThis.__name = (value) => value;
    globalThis.firstFight = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('[role=grid] [aria-current]')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true });
    });`);

/**
 * Starts watching a page. The function that it returns resolves to when the page next painted after `probe`'s result
 * changed: the DOM change, then an animation frame, then a task. Times are absolute, so that pages can be compared.
 * `probe` is a selector; its result is the text and the id of whatever matches, which must be something, or with
 * a leading `!` nothing.
 */
export async function watch(page, probe) {
  const handle = await page.evaluateHandle(
    ([selector, gone]) => {
      const read = () =>
        Array.from(document.querySelectorAll(selector), (found) => `#${found.id}${found.textContent}`).join();
      const before = read();
      const times = { input: 0, painted: null };
      const noteInput = (event) => (times.input = performance.timeOrigin + event.timeStamp);
      for (const type of ['keydown', 'pointerup']) addEventListener(type, noteInput, { capture: true, once: true });
      times.painted = new Promise((resolve, reject) => {
        const observer = new MutationObserver(() => {
          if (read() === before || (read() === '') !== gone) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
        setTimeout(() => reject(new Error(`${selector} did not change`)), 30_000);
      });
      times.painted.catch(() => {});
      return times;
    },
    [probe.replace(/^!/, ''), probe.startsWith('!')],
  );
  return () =>
    handle
      .evaluate(async (times) => ({ painted: await times.painted, input: times.input }))
      .finally(() => handle.dispose());
}

/** Milliseconds from the key or click that `act` makes to the paint of a change in `probe`. */
export async function timePaint(page, probe, act) {
  const done = await watch(page, probe);
  await act();
  const { painted, input } = await done();
  return painted - input;
}

/** A key is held as a person holds it, so that neither its release nor the test's next call falls in the time taken. */
export const press = (page, key) => page.keyboard.press(key, { delay: 50 });

/** Samples are a little apart, as a person's keys are, so that none waits for the frame before it. */
export async function sample(count, take) {
  const samples = [];
  for (let index = -5; index < count; index++) {
    await new Promise((resolve) => setTimeout(resolve, 60));
    const value = await take(index + 5);
    if (index >= 0) samples.push(value);
  }
  return samples;
}

/** The least that this machine can do: a bare page that recolours one row on a key. */
export async function floor(context) {
  const page = await context.newPage();
  await page.setContent(Array.from({ length: 10 }, (_, index) => `<p id="row${index}">Row ${index}</p>`).join(''));
  await page.evaluate(() => {
    let turn = 0;
    addEventListener('keydown', () => {
      document.querySelector('[style]')?.removeAttribute('style');
      document.getElementById(`row${turn++ % 10}`).setAttribute('style', 'background: gold');
    });
  });
  const samples = await sample(60, () => timePaint(page, '[style]', () => press(page, 'n')));
  await page.close();
  return samples;
}
