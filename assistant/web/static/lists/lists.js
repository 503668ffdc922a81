// Each side's army list, in the last step of set-up.
export const ArmyLists = () => null;
