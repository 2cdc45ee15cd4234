import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/**
 * Starts the `takeaway` on the PATH on a free port, and returns once it accepts connections.
 * Its standard input closes with this process, so it cannot outlive a crash.
 * @returns {Promise<{url: string, stop: () => Promise<void>}>}
 */
export async function startService() {
  const server = spawn("takeaway", ["serve", "--listen", "127.0.0.1:0", "--exit-on-eof"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  await once(server, "spawn");
  const exit = once(server, "exit");

  async function stop() {
    server.stdin.end();
    const [status, signal] = await exit;
    if (status !== 0) throw new Error(`takeaway ended with ${signal ?? status}`);
  }

  for await (const line of createInterface(server.stdout)) {
    return { url: line.replace("takeaway listening on ", ""), stop };
  }
  throw new Error("takeaway did not start");
}
