import type { Service } from "./session";

export const workbench: Service = {};
