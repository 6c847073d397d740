// Roll tables from Rollbook. In Roll20, paste this file into Settings > Mod (API) Scripts > New Script.
// It makes each table once, and replaces its rows only when a later export has changed them.
on("ready", () => {
  const tables = TABLES;
  const made = (state.Rollbook = state.Rollbook || {});
  for (const { name, showplayers, items, version } of tables) {
    const [found] = findObjs({ type: "rollabletable", name });
    if (found && made[name] === version) continue;
    const table = found || createObj("rollabletable", { name, showplayers });
    table.set("showplayers", showplayers);
    const rollabletableid = table.id;
    for (const old of findObjs({ type: "tableitem", rollabletableid })) old.remove();
    for (const [text, weight] of items) createObj("tableitem", { rollabletableid, name: text, weight });
    made[name] = version;
  }
});
