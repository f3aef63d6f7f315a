/** The settings that choose and limit programs. Empty means unset. */
export interface ToolSettings {
  readonly llc: string;
  /** A path, `auto` or `off`. */
  readonly ptxas: string;
  readonly timeoutSeconds: number;
}
