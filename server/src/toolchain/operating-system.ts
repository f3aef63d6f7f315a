// What Node does not offer for child processes. Only Linux tells, through /proc; elsewhere these do the plain thing.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";

const TICKS_PER_SECOND = 100;

function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}

/** A process and all that it started: a tool is often a wrapper script. */
export function family(pid: number): number[] {
  const children = procFile(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return [pid, ...children.flatMap((child) => family(Number(child)))];
}

export function killFamily(pid: number): void {
  for (const member of family(pid)) {
    try {
      process.kill(member, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}

/** The CPU time of a process that is running or waiting for a core; undefined for one that sleeps. */
export function busySeconds(pid: number): number | undefined {
  const stat = procFile(pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "R" ? (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND : undefined;
}

function setLimit(pid: number, limit: string): void {
  if (process.platform === "linux") execFile("/usr/bin/prlimit", [`--pid=${pid}`, limit], () => {});
}

/**
 * llc aborts on every `LLVM ERROR`, so typing would fill the disk with core dumps. Children inherit this limit, and
 * Linux takes a limit of 1 to mean that not even a crash collector gets the dump.
 */
export function preventCoreDumps(): void {
  setLimit(process.pid, "--core=1:");
}

/** The kernel then ends a busy tool, by SIGXCPU or a second later by SIGKILL, even when nobody is left to watch it. */
export function limitCpuTime(pid: number, seconds: number): void {
  const whole = Math.ceil(seconds);
  for (const member of family(pid)) setLimit(member, `--cpu=${whole}:${whole + 1}`);
}
