// This starts the real app and Chromium, and works them as a GM and his players would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

const run = (program, ...words) =>
  execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();

export async function until(what, condition) {
  for (const deadline = Date.now() + 20000; !(await condition()); await pause(40)) {
    if (Date.now() > deadline) {
      throw new Error(`This never happened: ${what}`);
    }
  }
}

export class Gm {
  home = mkdtempSync(join(tmpdir(), "evening-"));
  file = join(this.home, "war.hmr");
  desktop = spawn("openbox", { stdio: "ignore" });
  keys = 0;

  constructor(program) {
    this.program = program;
    this.freshSample();
  }

  freshSample() {
    copyFileSync("../data/samples/peninsula-1809.hmr", this.file);
  }

  /** Starts the app, and reads each man's link from what it prints. */
  async start(port) {
    const folders = { XDG_CONFIG_HOME: this.home, XDG_DATA_HOME: this.home, XDG_RUNTIME_DIR: this.home };
    const env = { ...process.env, ...folders, QT_QPA_PLATFORM: "xcb" };
    await until("a window manager", () => run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK").includes("window id"));
    this.app = spawn(this.program, ["--table", `127.0.0.1:${port}`, this.file], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.links = new Map();
    createInterface(this.app.stdout).on("line", (line) => this.links.set(...line.split("\t")));
    await until("five links", () => this.links.size === 5);
    this.port = new URL(this.links.get("Abel Dobbs")).port;
    await this.awaitWindow("1809");
  }

  async awaitWindow(title) {
    await until(`the window ${title}`, () => {
      try {
        return run("xdotool", "getactivewindow", "getwindowname").includes(title);
      } catch {
        return false;
      }
    });
    await pause(200);
  }

  async press(...keys) {
    for (const key of keys) {
      run("xdotool", "key", key);
      this.keys += 1;
      await pause(150);
    }
  }

  /** Reads the QR code that is on the screen, as a phone's camera would. */
  scan() {
    run("import", "-window", "root", join(this.home, "screen.png"));
    return run("zbarimg", "--quiet", "--raw", "--oneshot", join(this.home, "screen.png"));
  }

  async quit() {
    this.app.kill();
    await once(this.app, "exit");
  }

  tidy() {
    this.app?.kill("SIGKILL");
    this.desktop.kill();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const launchBrowser = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium"),
    args: ["--disable-gpu", "--no-proxy-server"],
  });

/** Opens the link on a small phone of its own. Any error in the page goes into `faults`. */
export async function phoneAt(browser, link, faults) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    reducedMotion: "reduce",
  });
  // Loopback is a secure context, and a room's Wi-Fi is not.
  await context.addInitScript(() => {
    delete Crypto.prototype.randomUUID;
    delete Crypto.prototype.subtle;
    for (const name of ["wakeLock", "clipboard", "serviceWorker"]) {
      delete Navigator.prototype[name];
    }
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  await page.goto(link);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();

/** Taps a button, and waits for the table's answer. */
export async function tap(page, name) {
  await button(page, name).tap();
  await page.locator("fieldset:not([disabled])").waitFor({ state: "attached" });
}

export const says = async (page, text) =>
  (await page.locator("body").innerText()).toLowerCase().includes(text.toLowerCase());
export const sees = (page, text) => until(`the phone saying “${text}”`, () => says(page, text));

/** With HMR_PICTURES naming a folder, this saves the phone's screen there in both themes. */
export async function photograph(page, name) {
  const sideways = await page.evaluate(() =>
    [...document.querySelectorAll("html, main, .above, .turn")].some((each) => each.scrollWidth > each.clientWidth),
  );
  if (sideways) {
    throw new Error(`The screen “${name}” is wider than the phone.`);
  }
  for (const colorScheme of process.env.HMR_PICTURES ? ["dark", "light"] : []) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: join(process.env.HMR_PICTURES, `${name}-${colorScheme}.png`) });
  }
}
