// Usage: node browse.js CHROMIUM URL light|dark WIDTH SCREENSHOT [TEXT]. Opens a page and prints, as JSON, what
// it shows. With TEXT, it first opens every fold, prints "loaded", and waits for that text to appear.
import { chromium } from "playwright-core";

const [executablePath, url, theme, width, path, awaited] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const page = await browser.newPage({
  colorScheme: theme === "dark" ? "dark" : "light",
  viewport: { width: Number(width), height: 600 },
});

/** @type {string[]} */
const faults = [];
page.on("console", (message) => faults.push(message.text()));
page.on("pageerror", (error) => faults.push(error.message));
page.on("request", (request) => request.url() === url || faults.push(`fetched ${request.url()}`));

await page.goto(url);
if (awaited) {
  for (const summary of await page.locator("summary").all()) await summary.click();
  console.log("loaded");
  await page.getByText(awaited).first().waitFor({ timeout: 60_000 });
}
await page.screenshot({ path, fullPage: true });
const shown = await page.evaluate(() => ({
  text: document.body.innerText,
  background: getComputedStyle(document.body).backgroundColor,
  overflows: document.documentElement.scrollWidth > innerWidth,
  images: document.images.length,
  bars: document.querySelectorAll("rect.some").length,
  openFolds: document.querySelectorAll("details[open]").length,
}));
console.log(JSON.stringify({ ...shown, faults }));
await browser.close();
