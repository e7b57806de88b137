// Five players join the sample campaign, and play a fight, a skirmish and a hand of cards. Run it under Xvfb.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Gm, button, launchBrowser, phoneAt, photograph, says, sees, tap, until } from "./table.js";

const gm = new Gm(process.argv[2]);
const browser = await launchBrowser();
const faults = [];
const phones = [];

async function saved() {
  const before = readFileSync(gm.file, "utf8");
  await gm.press("ctrl+s");
  await until("a save", () => readFileSync(gm.file, "utf8") !== before);
  return JSON.parse(readFileSync(gm.file, "utf8"));
}

/** Answers whatever any phone is asked, and returns whether any was. */
async function playersAnswer(face) {
  let any = false;
  for (const phone of phones) {
    if (await says(phone, "It is your roll")) {
      any = true;
      if (await button(phone, "No set").isVisible()) {
        await tap(phone, `Set of ${face}s`);
        await tap(phone, /^Send/);
      } else {
        await phone.locator(".turn .keys button, .turn .buttons button").first().tap();
      }
    }
  }
  return any;
}

/** Plays until the first phone says `goal`. The GM presses his keys only while no phone is awaited. */
async function playUntil(goal, face, ...keys) {
  for (let step = 0; !(await goal()); step += 1) {
    assert.ok(step < 200, `The game should have ended: ${await phones[0].locator("body").innerText()}`);
    if (!(await playersAnswer(face))) {
      await gm.press(keys[step % keys.length]);
    }
  }
}

async function join() {
  await gm.start(0);
  await gm.press("ctrl+shift+l");
  await gm.awaitWindow("The table");
  const invitation = gm.scan();
  for (const [name, link] of gm.links) {
    // The first phones are seated while the code is still up, and the rest from the main window.
    if (phones.length === 2) {
      await gm.press("Escape");
      await gm.awaitWindow("1809");
    }
    const scans = phones.length < 4;
    const phone = await phoneAt(browser, scans ? invitation : link, faults);
    if (scans) {
      await tap(phone, new RegExp(name));
      await sees(phone, "Tell the GM that phone");
      await photograph(phone, "lobby");
      await gm.press("F4");
    }
    await phone.getByRole("heading", { level: 1, name }).waitFor();
    phones.push(phone);
  }
  const stranger = await phoneAt(browser, invitation.split("#")[0], faults);
  await sees(stranger, "This phone has no seat");
  assert.ok(!(await says(stranger, "Dobbs")));
  await stranger.close();
}

async function betweenFights(dobbs) {
  await tap(dobbs, "Sheet");
  await photograph(dobbs, "sheet");
  await tap(dobbs, "Spend XP");
  await tap(dobbs, "An Advantage");
  await tap(dobbs, /^Fearless/);
  await sees(dobbs, "+1d against threats");
  await photograph(dobbs, "advantage");
  await tap(dobbs, "Back");
  await tap(dobbs, "Back");
  await tap(dobbs, "A skill");
  await photograph(dobbs, "xp");
  await tap(dobbs, /^Climb 1/);
  await sees(dobbs, "It costs 1 of your 4 XP.");
  await tap(dobbs, "Confirm");
  await sees(dobbs, "3 XP");
  await tap(dobbs, "Write in your notes");
  await dobbs.getByLabel("Notes").fill("<img src=x onerror=alert(1)> Pike owes me 2s");
  await photograph(dobbs, "notes");
  await tap(dobbs, "Save");
  await sees(dobbs, "<img src=x onerror=alert(1)> Pike owes me 2s");
  await tap(dobbs, /^Lie/);
  await dobbs.getByText("Advantages and Reputations").tap();
  await tap(dobbs, /^Stake/);
  await sees(dobbs, "Failure damages");
  await photograph(dobbs, "stake");
  await dobbs.getByText("Advantages and Reputations").tap();
  await tap(dobbs, "Set of 8s");
  await tap(dobbs, /^Send/);
  await sees(phones[0], "Dobbs rolled 2×8");
  await tap(dobbs, "Story");
  await tap(dobbs, /^The road to Misarela/);
  await until("the map", () => dobbs.locator("img").evaluate((image) => image.naturalWidth > 0));
  await photograph(dobbs, "note");
  await gm.press("ctrl+k");
  await gm.awaitWindow("Search");
  await gm.press(..."road", "space", ..."to", "space", ..."misarela", "Return");
  await gm.awaitWindow("1809");
  await gm.press("ctrl+e", "ctrl+Home", ..."washedout", "ctrl+e");
  await sees(dobbs, "This has changed");
  assert.ok(!(await says(dobbs, "washedout")));
  await photograph(dobbs, "changed-note");
  await tap(dobbs, /^This has changed/);
  await sees(dobbs, "washedout");
  await tap(dobbs, "Play");
}

async function loseTouchInMidRoll(phone) {
  await tap(phone, "Set of 7s");
  await tap(phone, "Set of 7s");
  await photograph(phone, "roll");
  await phone.context().setOffline(true);
  await button(phone, "Send 3×7").tap();
  await sees(phone, "Out of touch");
  // The first post that gets through is carried out, but its answer is lost, so the page sends it again.
  await phone.route("**/act", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await phone.context().setOffline(false);
  await phone.locator("fieldset:not([disabled])").waitFor({ state: "attached" });
  await sees(phone, "rolled 3×7");
  assert.equal(await phone.getByRole("alert").innerText(), "");
}

async function fight() {
  const [ashworth, , pike, dobbs] = phones;
  await gm.press("ctrl+3", "F4");
  await sees(dobbs, "Say what you do");
  await photograph(dobbs, "declare");
  await tap(dobbs, "Fire");
  await photograph(dobbs, "targets");
  assert.ok(!(await says(dobbs, "Lefèvre")) && !(await says(dobbs, "Loft")));
  await tap(dobbs, "A stranger, 50 yards");
  for (const phone of phones.filter((each) => each !== dobbs)) {
    await tap(phone, /^Ready/);
  }
  gm.keys = 0;
  await gm.press("Return");
  await sees(dobbs, "It is your roll");
  await loseTouchInMidRoll(dobbs);
  await pike.reload();
  await sees(pike, "It is your roll");
  await playUntil(() => says(ashworth, "Round 2"), 8, "shift+Return", "Return");
  console.log(`A round with five phones cost the GM ${gm.keys} keys.`);
  assert.ok(gm.keys <= 10);
  const rolls = (await saved()).log.filter(
    (event) => event.by_player && event.roll && event.subjects[0].name === "Dobbs",
  );
  assert.equal(rolls.filter((event) => event.kind === "combat.rolls").length, 1);
}

async function restart() {
  await gm.quit();
  await sees(phones[0], "Out of touch");
  await gm.start(gm.port);
  for (const phone of phones) {
    await until("the seat coming back", async () => !(await says(phone, "Out of touch")));
    await sees(phone, "Round 2");
  }
}

async function skirmishAndCards() {
  const [ashworth, maguire, , dobbs] = phones;
  // The fight's dice were the app's, so the sample is opened afresh with the party unhurt.
  await gm.quit();
  gm.freshSample();
  await gm.start(gm.port);
  await gm.press("ctrl+5", "Return");
  await tap(dobbs, "Cheat");
  await sees(dobbs, "Stop cheating");
  await photograph(dobbs, "cards");
  assert.ok(!(await says(maguire, "cheating")));
  await playUntil(() => says(ashworth, "Hand 2"), 5, "Return");

  await gm.press("ctrl+4", "ctrl+Return");
  await sees(ashworth, "Take the bridge");
  await tap(maguire, "What you do");
  await photograph(maguire, "intent");
  await tap(maguire, "Fight");
  await tap(maguire, /^1 attack/);
  await tap(ashworth, "Set of 9s");
  await tap(ashworth, /^Send/);
  await photograph(ashworth, "skirmish");
  await playUntil(async () => !(await says(ashworth, "Faces ")), 10, "Return");
  assert.ok((await saved()).skirmishes.all[0].ending);
}

try {
  await join();
  await betweenFights(phones[3]);
  await fight();
  await restart();
  await skirmishAndCards();
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
  gm.tidy();
}
