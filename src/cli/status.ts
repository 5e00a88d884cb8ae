/** The statuses with which a command can end, besides 0. */
export const STATUS = { badFile: 1, badUsage: 2, unmet: 3 } as const;
