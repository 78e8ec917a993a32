// Draws the app's icon as a PNG on standard output: `node icons.mjs SIZE`.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const read = (path) => readFileSync(new URL(path, import.meta.url));
await initWasm(read("../node_modules/@resvg/resvg-wasm/index_bg.wasm"));
const icon = new Resvg(read("../assets/icon.svg"), { fitTo: { mode: "width", value: Number(process.argv[2]) } });
process.stdout.write(icon.render().asPng());
