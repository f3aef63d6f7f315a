import type { Service } from "./session";

export const lit: Service = {};
