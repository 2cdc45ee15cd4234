// Starts the real server and a real browser for a suite, and gives each test a fresh page.
// The browser is Chromium, unless FIREFOX holds the path of a Firefox.

import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {once} from 'node:events';
import {existsSync} from 'node:fs';
import {createServer, request as forward} from 'node:http';
import {delimiter, join} from 'node:path';
import {after, before, describe, it} from 'node:test';
import playwright from 'playwright-core';

import {startService} from '../client/service.js';
import {Playground} from './playground.js';

const {FIREFOX} = process.env;
// The first needs half the processor time of the whole browser.
const CHROMIUM_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
// Chromium itself logs every reply of status 400 or more, and every dropped connection.
const NETWORK_LOG = /^Failed to load resource/;
// Long enough for a machine that is busy with other work.
const PATIENCE_MS = 90_000;

function findChromium() {
  const found = CHROMIUM_NAMES
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(found, `none of ${CHROMIUM_NAMES.join(', ')} is on PATH`);
  return found;
}

/** A stock Firefox emulates no device for one context, so it is given preferences instead. */
function launchFirefox({colorScheme, forcedColors, hasTouch}) {
  return playwright._bidiFirefox.launch({
    executablePath: FIREFOX,
    firefoxUserPrefs: {
      'dom.events.testing.asyncClipboard': true,
      'ui.prefersReducedMotion': 1,
      'ui.useOverlayScrollbars': 1,
      'layout.css.prefers-color-scheme.content-override': colorScheme === 'dark' ? 0 : 1,
      'browser.display.document_color_use': forcedColors ? 2 : 1,
      ...hasTouch && {'ui.primaryPointerCapabilities': 1},
    },
  });
}

function launch(options = {}) {
  return FIREFOX ? launchFirefox(options) : playwright.chromium.launch(
    {executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic']});
}

/** Serves all that a server has under /prefix/. */
async function startGateway(url) {
  const gateway = createServer((request, response) => {
    const {method, headers} = request;
    request.pipe(forward(url + request.url.replace('/prefix', ''), {method, headers},
      (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))));
  }).listen(0, '127.0.0.1').unref();
  await once(gateway, 'listening');
  return `http://127.0.0.1:${gateway.address().port}/prefix`;
}

/** What a command prints when it is pasted into a shell. */
export function outputOf(command) {
  const env = {...process.env, no_proxy: '127.0.0.1'};
  return String(execFileSync('sh', {input: command, env, stdio: 'pipe', maxBuffer: 2 ** 26}));
}

/** Collects what no test should cause: errors in the console, and requests to anywhere else. */
function watchForFaults(page, url, failsRequests) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    const isFromApi = message.location().url.includes('/v1/');
    const isExpected = failsRequests && isFromApi && NETWORK_LOG.test(message.text());
    if (!isExpected) faults.push(message.text());
  });
  page.on('request', (request) => {
    if (!request.url().startsWith(url)) faults.push(`a request for ${request.url()}`);
  });
  return faults;
}

/**
 * Calls `define` with `test(name, body, options)`. The options are those of a Playwright context,
 * `failsRequests` for a test in which calls of the API are meant to fail, and `hasGateway`.
 */
export function suite(title, define) {
  describe(title, () => {
    let server;
    let browser;
    before(async () => {
      server = await startService();
      browser = await launch();
    });
    after(async () => {
      await browser?.close();
      await server?.stop();
    });

    define((name, body, {failsRequests, hasGateway, ...options} = {}) => it(name, async () => {
      const own = FIREFOX && Object.keys(options).length > 0 ? await launch(options) : undefined;
      const permissions = FIREFOX ? [] : ['clipboard-read', 'clipboard-write'];
      const context =
        await (own ?? browser).newContext({permissions, reducedMotion: 'reduce', ...options});
      try {
        context.setDefaultTimeout(PATIENCE_MS);
        const page = await context.newPage();
        const url = `${hasGateway ? await startGateway(server.url) : server.url}/`;
        const faults = watchForFaults(page, url, failsRequests);
        // A fault is reported first, since it is the likely cause of any other failure.
        await body(new Playground(page, url), page).finally(() => assert.deepEqual(faults, []));
      } finally {
        await context.close();
        await own?.close();
      }
    }));
  });
}
