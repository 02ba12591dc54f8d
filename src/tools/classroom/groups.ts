/** @file Indexes a list once, so that finding each student's part of it does not mean a search. */

/** The items that have each key, in their order. Node 20 lacks `Map.groupBy`, which does the same. */
export function groupsOf<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
