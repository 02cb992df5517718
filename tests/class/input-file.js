// It crashes: the file that it reads is only at home.
console.log(require("fs").readFileSync("input.txt", "utf8").length);
