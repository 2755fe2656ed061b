// Solutions read "/dev/stdin", which Windows lacks, and many do so only if the platform is Linux.
const fs = require("fs");
const { readFileSync } = fs;
fs.readFileSync = (file, options) => readFileSync(file === "/dev/stdin" ? 0 : file, options);
Object.defineProperty(process, "platform", { value: "linux" });
