import assert from "node:assert/strict";
import express from "express";
import { college } from "../../support/college.js";
import { openConsole, wordsOf } from "../../support/console.js";
import { deadAddress } from "../../support/repository.js";
import { served } from "../../support/servers.js";

describe("the installation check", () => {
  let admin;
  before(async () => (admin = await openConsole(await college())));
  const check = async (publicUrl, headers = {}) => {
    await admin.post("/settings", { publicUrl }).expect(303);
    return wordsOf(
      await admin.post("/install/check", { host: "repo.example/items/1" }).set(headers).expect(200),
    );
  };

  it("knows this installation from another, from a wrong path and from silence", async () => {
    const words = await check(`${admin.origin}/deep/path/`);
    assert.match(words, /Failed Public address .* Failed HTTPS .* Passed Reachable .* Passed Visitors/);
    assert.ok(words.includes(`${admin.origin}/deep/path/widget.js`));
    assert.match(await check(`${admin.origin}/elsewhere`), /Failed Reachable .* status 404/);
    const other = await served(express().use((await (await college()).open()).router));
    assert.match(await check(other), /Failed Reachable .* other than this installation/);
    assert.match(
      await check((await deadAddress()).replace("http", "https")),
      /Passed HTTPS .* connection was refused/,
    );
  });

  it("notices an untrusted proxy, and admits the host's origin on request", async () => {
    assert.match(
      await check("", { "X-Forwarded-For": "192.0.2.1" }),
      /Set publicUrl .* Failed Your site .* Failed Visitors/,
    );
    await admin.post("/install/admit", { host: "https://repo.example" }).expect(303);
    assert.match(await check(""), /Passed Your site is admitted/);
  });
});
