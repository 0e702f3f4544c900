import { assertAccessible, assertNoSidewaysScroll, newPage } from "../../support/browser.js";
import { trainedCollege } from "../../support/college.js";
import { openConsole } from "../../support/console.js";
import { encoderFolder } from "../../support/encoder.js";

describe("the console's encoder screen, in a browser", () => {
  it("turns a model on and shows what it is used for, accessibly and on a narrow screen", async () => {
    const admin = await openConsole(await trainedCollege());
    const page = await admin.visit(await newPage({ viewport: { width: 320, height: 700 } }), "/encoder");
    await page.getByLabel("Hugging Face name").fill(encoderFolder());
    await page.keyboard.press("Enter");
    await page.getByText("Used; there are too few cases").first().waitFor();
    await assertAccessible(page);
    await assertNoSidewaysScroll(page);
  });
});
