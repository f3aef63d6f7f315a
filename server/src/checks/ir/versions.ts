/** The newest LLVM whose language these rules know. With no llc, it is the one that they judge by. */
export const NEWEST_KNOWN = 22;
