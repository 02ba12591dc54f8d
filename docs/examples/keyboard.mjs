import readlineSync from "readline-sync";

function askQuestion(question) {
  for (;;) {
    const answer = readlineSync.question(`${question} `).trim().toLowerCase();
    if (answer === "yes" || answer === "y") return true;
    if (answer === "no" || answer === "n") return false;
    console.log("Please answer yes or no.");
  }
}

console.log(askQuestion("Does it fly?") ? "Is it an owl?" : "Is it a cat?");
